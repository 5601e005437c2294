import { at, bestOf, sumOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import type { Doctrine, Suggestion } from "../../../engine/ruleset.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import type { TestRoll } from "../dice.js";
import type { Expanse } from "../game.js";
import type { DefenseQuestion, FateQuestion, NextHitQuestion, Terms, TermsQuestion } from "../questions.js";
import { evasionTest, pointDefenseTest } from "../round/defenses.js";
import type { State } from "../state.js";
import { chooseEvasiveBurn } from "./burns.js";
import { chooseStunt } from "./command.js";
import { choosePurchase, chooseSoak } from "./fortune.js";
import { chooseTargets } from "./gunnery.js";
import { chooseLosses } from "./losses.js";
import { missionOf, mustLast } from "./mission.js";
import { chooseCourse } from "./piloting.js";
import { sentry } from "./sentry.js";
import { TEMPERS, type Temper, withMorale } from "./temper.js";
import { Guard, hasShotsComing, isArmed, severity } from "./threat.js";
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

function chooseFate(
  { ship, target }: FateQuestion,
  state: State,
  { fate }: Temper,
): Suggestion<Temper["fate"]> {
  if (fate === "disabled") return { answer: fate, reason: "a hulk is no threat" };
  const isPrize = missionOf(state, shipOf(state, ship)).capture.some(({ id }) => id === target);
  return isPrize
    ? { answer: "disabled", reason: "a hulk is no threat" }
    : { answer: fate, reason: "it takes no prisoners" };
}

function chooseDefense(question: DefenseQuestion, state: State): Suggestion<"point defense" | "evasion"> {
  const attack = at(state.attacks, question.attack);
  const ease = ({ modifiers, target = [] }: TestRoll): number => totalOf(modifiers) - totalOf(target);
  const shoots = ease(pointDefenseTest(state, attack)) >= ease(evasionTest(state, attack));
  return { answer: shoots ? "point defense" : "evasion", reason: "the better odds" };
}

function chooseTerms(question: TermsQuestion, state: State, temper: Temper): Suggestion<Terms> {
  const ship = shipOf(state, question.ship);
  if (ship.morale === "fearless") return { answer: "fight on", reason: "it will not give up" };
  if (ship.morale === "steady" && mustLast(missionOf(state, ship)))
    return { answer: "fight on", reason: "it has to hold on" };
  const hasStruck = state.hits.some(({ attacker }) => attacker === ship.id);
  if (isFighting(ship) && !isArmed(state, ship) && !hasStruck && !hasShotsComing(state, ship))
    return { answer: "surrender", reason: "it is hit and cannot hit back" };
  const guard = new Guard(state, ship);
  const peril = sumOf(state.hits, (hit) => (hit.target === ship.id ? severity(state, hit, guard) : 0));
  if (peril > temper.despair) return { answer: "surrender", reason: "it is unlikely to survive these hits" };
  return { answer: "fight on", reason: isFighting(ship) ? "it can still fight" : "it may yet get away" };
}

function chooseNextHit(question: NextHitQuestion, state: State): Suggestion<number> {
  const guard = new Guard(state, shipOf(state, question.ship));
  const { options } = question.input;
  const worst = bestOf(options, (place) => severity(state, at(state.hits, place), guard));
  return { answer: worst ?? at(options, 0), reason: "the worst hit first, while the hull is at its best" };
}

export const doctrines = {
  standard: thinking(TEMPERS.standard),
  aggressive: thinking(TEMPERS.aggressive),
  cautious: thinking(TEMPERS.cautious),
  sentry,
};
