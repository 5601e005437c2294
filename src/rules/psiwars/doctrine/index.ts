import { at, bestOf } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import type { Doctrine } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { flightOf } from "../formation.js";
import type { PsiWars } from "../game.js";
import { NOBODY } from "../questions.js";
import { isKeptBack } from "../round/escape.js";
import { stuntSkill } from "../round/stunts.js";
import { hitPointsLeft, isBattered } from "../ship.js";
import type { System } from "../state.js";
import { hitPointsAt } from "../tables.js";
import { chooseTargets } from "./gunnery.js";
import { missionOf } from "./mission.js";
import { chooseOrders } from "./orders.js";
import { choosePrey, isArmed } from "./prey.js";
import { sentry } from "./sentry.js";
import { talentAnswers } from "./talents.js";
import { TEMPERS, type Temper } from "./temper.js";
import { chooseWork } from "./work.js";

/** A Flesh Wound would leave it disabled at worst, and so within reach of repair. */
function isVital({ kind, condition, output }: System): boolean {
  return condition === "destroyed" && (kind === "battery" || kind === "control room" || output > 0);
}

function thinking(temper: Temper): Doctrine<PsiWars> {
  return {
    orders: (question, state) => chooseOrders(question, state, temper),
    work: chooseWork,
    ...talentAnswers,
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
        flightOf(state, shipOf(state, ship)).some((member) => choosePrey(state, member))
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
      // A mate with no guns left has nothing better to give, and a sound one can spare a battered ship.

      const able = mates.filter(
        (mate) => isArmed(ward) && (!isArmed(mate) || (isBattered(ward) && mate.damage === 0)),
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
