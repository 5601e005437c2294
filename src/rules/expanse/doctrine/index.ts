import type { Doctrine } from "../../../engine/ruleset.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { Expanse } from "../game.js";
import type { State } from "../state.js";
import { chooseEvasiveBurn } from "./burns.js";
import { chooseStunt } from "./command.js";
import { chooseTargets } from "./gunnery.js";
import { chooseDefense, chooseFate, chooseNextHit, chooseTerms } from "./hits.js";
import { chooseLosses } from "./losses.js";
import { chooseCourse } from "./piloting.js";
import { sentry } from "./sentry.js";
import { choosePurchase, chooseSoak } from "./talents.js";
import { TEMPERS, type Temper, withMorale } from "./temper.js";
import { chooseSplit } from "./warfare.js";
import { chooseHands, chooseRepair, mostUrgent } from "./work.js";

function thinking(usual: Temper): Doctrine<Expanse> {
  const temperIn = ({ ship }: { ship: ShipId }, state: State): Temper =>
    withMorale(usual, shipOf(state, ship).morale);
  return {
    maneuver: (question, state) => chooseCourse(question, state, temperIn(question, state)),
    split: (question, state) => chooseSplit(question, state, usual),
    attack: (question, state) => chooseTargets(question, state, usual),
    "evasive burn": (question, state) => chooseEvasiveBurn(question, state, usual),
    defense: chooseDefense,
    terms: (question, state) => chooseTerms(question, state, temperIn(question, state)),
    "next hit": chooseNextHit,
    losses: chooseLosses,
    fate: (question, state) => chooseFate(question, state, usual),
    repair: chooseRepair,
    "next repair": ({ input }) => mostUrgent(input.options),
    hands: chooseHands,
    stunt: chooseStunt,
    fortune: choosePurchase,
    soak: chooseSoak,
  };
}

export const doctrines = {
  standard: thinking(TEMPERS.standard),
  aggressive: thinking(TEMPERS.aggressive),
  cautious: thinking(TEMPERS.cautious),
  sentry,
};
