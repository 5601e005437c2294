import { at, bestOf } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import type { Doctrine, Suggestion } from "../../../engine/ruleset.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { PsiWars } from "../game.js";
import { flightOf, leaderOf } from "../position.js";
import type { OrdersForm } from "../questions.js";
import { NOBODY, type Orders, type OrdersQuestion } from "../questions.js";
import { standingOrders } from "../round/declaration.js";
import { isKeptBack } from "../round/escape.js";
import { stuntSkill } from "../round/stunts.js";
import { hitPointsLeft } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { hitPointsAt } from "../tables.js";
import { chooseCommand, chooseEngineering, chooseRival, chooseScreen } from "./crew.js";
import { chooseTargets } from "./gunnery.js";
import { missionOf } from "./mission.js";
import { fly, isPilotTheGunner } from "./piloting.js";
import { spending } from "./points.js";
import { chooseQuarry, isArmed } from "./quarry.js";
import { sentry } from "./sentry.js";
import { TEMPERS, type Temper } from "./temper.js";
import { chooseWork } from "./work.js";

/** A crew's questions for one turn share their `moves`, which are made anew whenever the state changes. */
let lastFlight: { moves: object; state: State; temper: Temper; orders: Orders; reason: string } | undefined;

/** As `fly`, but a pilot who is asked after the engineer does not think the same turn through again. */
function flyOnce(
  { ship: id, moves, leads }: OrdersQuestion,
  state: State,
  temper: Temper,
  orders: Orders,
): string {
  if (lastFlight?.moves === moves && lastFlight.state === state && lastFlight.temper === temper) {
    Object.assign(orders, lastFlight.orders);
    return lastFlight.reason;
  }
  const ship = shipOf(state, id);
  const reason = fly(state, leaderOf(state, ship), moves, temper, orders);
  // The leader's pilot is asked last.
  lastFlight = leads
    ? undefined
    : { moves, state, temper, orders: Object.assign(standingOrders(ship), orders), reason };
  return reason;
}

/** Anyone but a commander thinks the whole turn through as the pilot would, so that the crew's answers agree. */
function chooseOrders(question: OrdersQuestion, state: State, temper: Temper): Suggestion<Partial<Orders>> {
  const { ship: id, input } = question;
  const ship = shipOf(state, id);
  const leader = leaderOf(state, ship);
  const flies = Boolean(input.move ?? input.follows);
  const orders = standingOrders(ship);
  let reason = "";

  if (input.command && !(flies || input.screen || input.jump || input.engineering)) {
    const foe = chooseRival(state, ship);
    const rival = foe === NOBODY ? input.rival?.options[0] : foe;
    return {
      answer: { command: chooseCommand(state, ship, foe), rival },
      reason: "the order that helps most",
    };
  }
  if (isFighting(ship) && (flies || input.command || input.screen || input.jump)) {
    reason = flyOnce(question, state, temper, orders);
    if (input.command) orders.command = chooseCommand(state, ship, orders.target);
    if (input.screen) orders.screen = chooseScreen(state, ship, orders);
    const anyone = (input.rival ?? input.target)?.options[0] ?? NOBODY;
    if (orders.target === NOBODY) orders.target = anyone;
    orders.rival = orders.command === "none" ? anyone : orders.target;
    orders.jump &&= input.jump?.options.includes(true) ?? false;
  }
  if (leader.id !== id) {
    orders.shoots = isPilotTheGunner(ship) && orders.move !== "evade" && orders.move !== "retreat";
    orders.follows = missionOf(state, ship).flee === missionOf(state, leader).flee;
    reason = orders.follows ? "it keeps to its leader's wing" : "its mission is not its leader's";
  }
  const tasks = input.engineering?.options;
  if (tasks) orders.engineering = chooseEngineering(state, ship, tasks);
  return { answer: orders, reason: flies ? reason : reasonAboard(ship, input, orders) };
}

/** The reason for someone who has no part in the flying. */
function reasonAboard(ship: Ship, input: OrdersForm, { engineering, screen, jump }: Orders): string {
  if (typeof engineering === "number") return "the repair that matters most";
  if (engineering !== "none") return "a system is short of power";
  if (input.jump && jump) return "it is time to leave";
  if (!input.screen || screen === ship.screenAngle) return "nothing needs changing";
  return screen === "even" ? "fire may come from any side" : "the enemy's fire will fall there";
}

/** A Flesh Wound would leave it disabled at worst, and so within reach of repair. */
function isVital({ kind, condition, output }: System): boolean {
  return condition === "destroyed" && (kind === "battery" || kind === "control room" || output > 0);
}

function thinking(temper: Temper): Doctrine<PsiWars> {
  return {
    orders: (question, state) => chooseOrders(question, state, temper),
    work: chooseWork,
    ...spending,
    gunnery: (question, state) => chooseTargets(question, state, temper),
    power: ({ input }) => ({
      answer: input.map(({ options }) => at(options, 0)),
      reason: "everything has a use",
    }),
    hidden({ ship: id }, state) {
      const ship = shipOf(state, id);
      if (isKeptBack(state, ship)) return { answer: "lie in wait", reason: "it cannot leave yet" };
      if (missionOf(state, ship).flee) return { answer: "slip away", reason: "its mission is to get away" };
      return isArmed(ship)
        ? { answer: "lie in wait", reason: "it can still spring an ambush" }
        : { answer: "slip away", reason: "it has nothing to ambush with" };
    },

    "match stunt"({ ship, stunt }, state) {
      const chance = chanceOfSuccess(stuntSkill(state, shipOf(state, ship), stunt));
      return (1 - chance) * temper.caution < 0.2
        ? { answer: true, reason: "the pilot is up to it" }
        : { answer: false, reason: "too likely to lose control" };
    },

    pursue({ ship, target }, state) {
      const { attack, flee, keepAway, holdFire } = missionOf(state, shipOf(state, ship));
      if (attack.some(({ id }) => id === target)) return { answer: true, reason: "it must not get away" };
      return temper.caution <= 1 &&
        !(flee || keepAway || holdFire) &&
        flightOf(state, shipOf(state, ship)).some((member) => chooseQuarry(state, member))
        ? { answer: true, reason: "the enemy can still be caught" }
        : { answer: false, reason: "it is glad to see the enemy go" };
    },

    "point defense": ({ input: { options }, missiles }) => ({
      answer: options.findLast((shots) => shots >= 4 * missiles) ?? at(options, 0),
      reason: "enough to be fairly sure",
    }),

    "sacrificial dodge"({ ship, input }, state) {
      const ward = shipOf(state, ship);
      const mates = input.options.filter((id) => id !== NOBODY).map((id) => shipOf(state, id));
      // A mate with no guns left has nothing better to give, and a sound one can spare a stricken ship.
      const isStricken = hitPointsLeft(ward) <= 0;
      const able = mates.filter(
        (mate) => isArmed(ward) && (!isArmed(mate) || (isStricken && mate.damage === 0)),
      );
      const shield = bestOf(
        able.filter((mate) => mate.crew.length === 0),
        hitPointsLeft,
      );
      return shield
        ? { answer: shield.id, reason: "a wingman could better afford the hit" }
        : { answer: NOBODY, reason: "no wingman could better afford the hit" };
    },

    "flesh wound"({ ship: id, through, systems, input }, state) {
      const ship = shipOf(state, id);
      const isGrave =
        2 * through >= hitPointsAt(ship.sm) ||
        ship.damage >= 2 * hitPointsAt(ship.sm) ||
        systems.some((place) => isVital(at(ship.systems, place)));
      const payer = bestOf(input.options, (place) => ship.crew[place]?.characterPoints ?? 0) ?? NOBODY;
      return isGrave
        ? { answer: payer, reason: "this hit is worth a character point" }
        : { answer: NOBODY, reason: "worse may be coming" };
    },
  };
}

export const doctrines = {
  standard: thinking(TEMPERS.standard),
  aggressive: thinking(TEMPERS.aggressive),
  cautious: thinking(TEMPERS.cautious),
  sentry,
};
