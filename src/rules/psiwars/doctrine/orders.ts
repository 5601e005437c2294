// Each person's share of a turn's orders.
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { leaderOf } from "../formation.js";
import { type CrewOrders, NOBODY, type OrdersForm, type OrdersQuestion } from "../questions.js";
import { standingOrders } from "../round/declaration.js";
import type { Ship, State } from "../state.js";
import { chooseCommand, chooseEngineering, chooseRival, chooseScreen } from "./crew.js";
import { missionOf } from "./mission.js";
import { fly, isPilotTheGunner } from "./piloting.js";
import type { Temper } from "./temper.js";

/** The last result of `fly`. Only the questions of one crew's turn share a `moves` object, so it cannot be reused once the state has changed. */
let lastFlown:
  | { moves: object; state: State; temper: Temper; orders: CrewOrders; reason: string }
  | undefined;

/** As `fly`, but a pilot who is asked after the engineer does not think the same turn through again. */
function flyOnce(
  { ship: id, moves, leads }: OrdersQuestion,
  state: State,
  temper: Temper,
  orders: CrewOrders,
): string {
  if (lastFlown?.moves === moves && lastFlown.state === state && lastFlown.temper === temper) {
    Object.assign(orders, lastFlown.orders);
    return lastFlown.reason;
  }
  const ship = shipOf(state, id);
  const reason = fly(state, leaderOf(state, ship), moves, temper, orders);
  // The leader's pilot is asked last.
  lastFlown = leads
    ? undefined
    : { moves, state, temper, orders: Object.assign(standingOrders(ship), orders), reason };
  return reason;
}

/** Anyone but a commander thinks the whole turn through as the pilot would, so that the crew's answers agree. */
export function chooseOrders(
  question: OrdersQuestion,
  state: State,
  temper: Temper,
): Suggestion<Partial<CrewOrders>> {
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
function reasonAboard(ship: Ship, input: OrdersForm, { engineering, screen, jump }: CrewOrders): string {
  if (typeof engineering === "number") return "the repair that matters most";
  if (engineering !== "none") return "a system is short of power";
  if (input.jump && jump) return "it is time to leave";
  if (!input.screen || screen === ship.screenAngle) return "nothing needs changing";
  return screen === "even" ? "fire may come from any side" : "the enemy's fire will fall there";
}
