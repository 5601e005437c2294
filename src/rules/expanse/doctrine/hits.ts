// How to meet a shot, when to roll over, and what becomes of a beaten enemy.
import { at, bestOf, sumOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { TestRoll } from "../dice.js";
import type {
  DefenseQuestion,
  FateQuestion,
  NextHitQuestion,
  TermsChoice,
  TermsQuestion,
} from "../questions.js";
import { evasionTest, pointDefenseTest } from "../round/defenses.js";
import type { State } from "../state.js";
import { missionOf, mustLast } from "./mission.js";
import type { Temper } from "./temper.js";
import { Defender, hasShotsComing, isArmed, severity } from "./threat.js";

export function chooseFate(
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

export function chooseDefense(
  question: DefenseQuestion,
  state: State,
): Suggestion<"point defense" | "evasion"> {
  const attack = at(state.attacks, question.attack);
  const ease = ({ modifiers, target = [] }: TestRoll): number => totalOf(modifiers) - totalOf(target);
  const shoots = ease(pointDefenseTest(state, attack)) >= ease(evasionTest(state, attack));
  return { answer: shoots ? "point defense" : "evasion", reason: "the better odds" };
}

export function chooseTerms(question: TermsQuestion, state: State, temper: Temper): Suggestion<TermsChoice> {
  const ship = shipOf(state, question.ship);
  if (ship.morale === "fearless") return { answer: "fight on", reason: "it will not give up" };
  if (ship.morale === "steady" && mustLast(missionOf(state, ship)))
    return { answer: "fight on", reason: "it has to hold on" };
  const hasStruck = state.hits.some(({ attacker }) => attacker === ship.id);
  if (isFighting(ship) && !isArmed(state, ship) && !hasStruck && !hasShotsComing(state, ship))
    return { answer: "surrender", reason: "it is hit and cannot hit back" };
  const defender = new Defender(state, ship);
  const peril = sumOf(state.hits, (hit) => (hit.target === ship.id ? severity(state, hit, defender) : 0));
  if (peril > temper.despair) return { answer: "surrender", reason: "it is unlikely to survive these hits" };
  return { answer: "fight on", reason: isFighting(ship) ? "it can still fight" : "it may yet get away" };
}

export function chooseNextHit(question: NextHitQuestion, state: State): Suggestion<number> {
  const defender = new Defender(state, shipOf(state, question.ship));
  const { options } = question.input;
  const worst = bestOf(options, (place) => severity(state, at(state.hits, place), defender));
  return { answer: worst ?? at(options, 0), reason: "the worst hit first, while the hull is at its best" };
}
