import { at, bestOf, sumOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import type { AnswerTo } from "../../../engine/question.js";
import type { Doctrine, Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { TestRoll } from "../dice.js";
import type { Expanse } from "../game.js";
import type { RepairJob, Stunt, StuntQuestion } from "../questions.js";
import { evasionTest, pointDefenseTest } from "../round/defenses.js";
import { STUNTS } from "../round/stunts.js";
import type { State } from "../state.js";
import { chooseSplit, chooseTargets } from "./gunnery.js";
import { chooseLosses } from "./losses.js";
import { chooseCourse, chooseEvasiveBurn } from "./piloting.js";
import { sentry } from "./sentry.js";
import { TEMPERS, type Temper } from "./temper.js";
import { isArmed, severity } from "./threat.js";

const REPAIR_ORDER: readonly RepairJob[] = [
  "nothing",
  "drive offline",
  "maneuverability",
  "weapons",
  "sensors",
  "weapon offline",
];
const STUNT_ORDER: readonly Stunt[] = [
  "set-up",
  "perceived weakness",
  "on-target",
  "blinding maneuver",
  "evasive action",
  "guidance",
];

function thinking(temper: Temper): Doctrine<Expanse> {
  return {
    maneuver: (question, state) => chooseCourse(question, state, temper),
    split: (question, state) => chooseSplit(question, state, temper),
    attack: (question, state) => chooseTargets(question, state, temper),
    "evasive burn": (question, state) => chooseEvasiveBurn(question, state, temper),
    losses: chooseLosses,
    stunt: chooseStunt,
    fate: () => ({
      answer: temper.fate,
      reason: temper.fate === "disabled" ? "a hulk is no threat" : "it takes no prisoners",
    }),

    defense({ attack: index }, state) {
      const attack = at(state.attacks, index);
      const ease = ({ modifiers, target = [] }: TestRoll): number => totalOf(modifiers) - totalOf(target);
      const shoots = ease(pointDefenseTest(state, attack)) >= ease(evasionTest(state, attack));
      return { answer: shoots ? "point defense" : "evasion", reason: "the better odds" };
    },

    terms(question, state) {
      const ship = shipOf(state, question.ship);
      const peril = sumOf(state.hits, (hit) =>
        hit.target === ship.id ? severity(hit, hit.weaponsLoss, ship) : 0,
      );
      const hasShotsComing = state.attacks.some(({ attacker }) => attacker === ship.id);
      if (!isArmed(state, ship) && !hasShotsComing)
        return { answer: "surrender", reason: "it is hit and cannot hit back" };
      if (temper.caution > 1 && peril > 1.2)
        return { answer: "surrender", reason: "it is unlikely to survive these hits" };
      return { answer: "fight on", reason: "it can still fight" };
    },

    "next hit"({ ship, input: { options } }, state) {
      const worst = bestOf(options, (index) => severity(at(state.hits, index), 0, shipOf(state, ship)));
      return {
        answer: worst ?? at(options, 0),
        reason: "the worst hit first, while the hull is at its best",
      };
    },

    repair({ input: { options } }) {
      const urgency = (job: RepairJob): number =>
        job.startsWith("faulty") ? REPAIR_ORDER.length : REPAIR_ORDER.indexOf(job);
      return { answer: bestOf(options, urgency) ?? "nothing", reason: "the repair that matters most" };
    },
  };
}

function chooseStunt(
  { ship, test, input }: StuntQuestion,
  state: State,
): Suggestion<AnswerTo<StuntQuestion["input"]>> {
  const [{ options }, { max: points }, enemies] = input;
  const enemy = at(enemies.options, 0);
  const isUseful = (stunt: Stunt): boolean => {
    if (stunt === "guidance") return test !== "maneuver";
    if (stunt === "perceived weakness") return state.hits.some(({ attacker }) => attacker === ship);
    return stunt !== "evasive action" || state.hits.some(({ target }) => target === ship);
  };
  const stunt = STUNT_ORDER.find((candidate) => options.includes(candidate) && isUseful(candidate)) ?? "none";
  if (stunt === "none")
    return { answer: [stunt, 1, enemy], reason: "saving its points for later in the round" };
  return {
    answer: [stunt, STUNTS[stunt].step ? points : STUNTS[stunt].cost, enemy],
    reason: "the best use for its points",
  };
}

export const doctrines = {
  standard: thinking(TEMPERS.standard),
  aggressive: thinking(TEMPERS.aggressive),
  cautious: thinking(TEMPERS.cautious),
  sentry,
};
