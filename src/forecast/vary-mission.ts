// Objectives and waves have no names, so `--vary` finds them by what they are about.
import { InputError } from "../base/errors.js";
import { findWord, fold } from "../base/words.js";
import type { ObjectiveSpec } from "../engine/mission/spec.js";
import { GOALS } from "../engine/mission/state.js";
import type { Scenario } from "../engine/ruleset.js";
import { deadlineKey, wavesIn } from "./timings.js";

/** Where a value goes. */
export type Property = [owner: object, key: string];

const OBJECTIVE_KEYS = ["deadline", "by", "survive", "least", "secret", "optional"] as const;

/** For "deadline", "Crew.survive", "Pilgrim.by", "Crew.objectives.2.least" or "arrives". None for any other path. */
export function missionProperties(scenario: Scenario, path: readonly string[]): Property[] {
  const typed = path.at(-1) ?? "";
  if (path.length === 1 && findWord(typed, ["arrives", "arrival", "wave"])) {
    const [wave = [], ...others] = wavesIn(scenario);
    return others.length > 0 ? [] : wave.map((ship) => [ship, "arrives"]);
  }
  const key = findWord(typed, OBJECTIVE_KEYS);
  if (!key) return [];

  const keyOn = (objective: ObjectiveSpec): keyof ObjectiveSpec =>
    key === "deadline" ? deadlineKey(objective) : key;
  const valueOn = (objective: ObjectiveSpec): unknown => objective[keyOn(objective)];
  const named = objectivesNamed(scenario, path.slice(0, -1));
  if (named.length === 0 && path.length > 1) return [];
  const holders = named.filter((objective) => valueOn(objective) !== undefined);
  if (holders.length === 0 && key === "survive") throw new InputError('no such objective has a "survive".');
  if (named.length === 0) throw new InputError("the scenario has no objectives.");
  const chosen = holders.length > 0 ? holders : named;
  if (holders.length > 0 ? new Set(holders.map(valueOn)).size > 1 : named.length > 1) {
    throw new InputError(
      `several objectives fit. Say whose, of what kind or about which ship, as in "SIDE.${key}", "SIDE.escape.${key}" or "SHIP.${key}".`,
    );
  }
  return chosen.map((objective) => [objective, keyOn(objective)]);
}

/** Each word is an objective's side, its kind, its number in the side's list, or something that it names. */
function objectivesNamed({ sides }: Scenario, words: readonly string[]): ObjectiveSpec[] {
  return sides.flatMap(({ name, objectives = [] }) =>
    objectives.filter((objective, place) => {
      const about = GOALS.flatMap((goal) =>
        objective[goal] === undefined ? [] : [goal, objective[goal]].flat(),
      );
      const names = about.filter((word) => typeof word === "string");
      const known = [name, "objective", "objectives", String(place + 1), ...names].map(fold);
      // A name may itself hold full stops.
      return [words, [words.join(".")]].some((reading) =>
        reading.every((word) => known.includes(fold(word))),
      );
    }),
  );
}
