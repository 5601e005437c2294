import { at } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { Stunt, StuntQuestion } from "../questions.js";
import { STUNTS } from "../round/stunts.js";
import type { Ship, State } from "../state.js";
import { canFire, instantReach } from "../weapons.js";
import { rivalOf } from "./threat.js";

const BEST_FIRST = [
  "perceived weakness",
  "evasive action",
  "blinding maneuver",
  "on-target",
  "guidance",
] as const;

/** Spends the points at the first moment when they would do some good. */
export function chooseStunt(
  question: StuntQuestion,
  state: State,
): Suggestion<AnswerTo<StuntQuestion["input"]>> {
  const { options } = question.input.stunt;
  const { points, enemy: enemies } = question.input;
  const ship = shipOf(state, question.ship);
  const rival = rivalOf(state, ship);
  const enemy = rival && enemies.options.includes(rival.id) ? rival.id : at(enemies.options, 0);
  const isUseful = (stunt: Stunt): boolean => {
    switch (stunt) {
      case "blinding maneuver":
        return rival !== undefined && !ship.hidden && canStrikeNow(state, rival, ship);
      case "on-target":
        return rival !== undefined && canStrikeNow(state, ship, rival);
      default:
        return question.test !== "maneuver";
    }
  };
  const stunt = BEST_FIRST.find((candidate) => options.includes(candidate) && isUseful(candidate));
  if (!stunt)
    return {
      answer: { stunt: "none", points: 1, enemy },
      reason: "saving its points for later in the round",
    };
  const { step, cost } = STUNTS[stunt];
  return {
    answer: { stunt, points: step ? points.max : cost, enemy },
    reason: "the best use for its points",
  };
}

function canStrikeNow(state: State, ship: Ship, target: Ship): boolean {
  const band = bandBetween(ship, target);
  return ship.weapons.some((weapon) => canFire(state, ship, weapon) && band <= instantReach(weapon));
}
