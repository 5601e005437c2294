import { dotted } from "../base/words.js";
import { progressOf, shipsIn } from "../engine/mission/objectives.js";
import type { Goal, Objective, Verdict } from "../engine/mission/state.js";
import { objectiveText } from "../engine/mission/wording.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Sight } from "../engine/sight.js";
import type { Arrival, ShipId, SideId, State } from "../engine/state.js";

export interface ObjectiveView {
  side: SideId;
  goal: Goal;
  text: string;
  status: Verdict;
  /** How it stands, such as "2 of 3 · 4 rounds left", or why it failed. */
  note: string;
  optional: boolean;
  secret: boolean;
  /** The ships on the board that it is about. */
  ships: ShipId[];
}

export interface ArrivalView {
  name: string;
  /** Its name, less any copy's number. */
  stem: string;
  side: SideId;
  /** Null while it waits for the game master's cue. */
  round: number | null;
  /** Its enemies have been told of it. */
  announced: boolean;
  /** Only for the game master. */
  control?: Pick<Arrival, "autopilot" | "ownDice">;
}

/** `state` is as the viewer sees it, so that no count includes a ship that they do not know of. */
export function objectivesFor(rules: Ruleset, state: State, sight: Sight): ObjectiveView[] {
  return state.objectives.map((objective) => ({
    side: sight.numberOfSide(objective.side),
    goal: objective.goal,
    text: objectiveText(objective),
    status: objective.status,
    note: noteOn(rules, state, objective, sight),
    optional: objective.optional,
    secret: objective.secret,
    ships: shipsIn(state, objective).map(({ id }) => sight.idOf(id)),
  }));
}

/** Nobody is due once the battle is over. */
export function arrivalsFor({ arrivals, outcome }: State, sight: Sight): ArrivalView[] {
  if (outcome) return [];
  return arrivals.map(({ name, stem, side, round, announced, autopilot, ownDice }) => ({
    stem,
    name,
    side: sight.numberOfSide(side),
    round,
    announced,
    control: sight.viewer === "game master" ? { autopilot, ownDice } : undefined,
  }));
}

function noteOn(rules: Ruleset, state: State, objective: Objective, sight: Sight): string {
  const { status, goal, names, until, by = until } = objective;
  if (status !== "open") return sight.causeOf(objective);
  const { met, needed } = progressOf(rules, state, objective);
  const tasks =
    goal === "task"
      ? shipsIn(state, objective).flatMap((ship) => ship.tasks.filter(({ name }) => names.includes(name)))
      : [];
  const counts = tasks.map(({ progress, needs }) => `${progress} of ${needs}`);
  if (needed > 1 && goal !== "protect" && goal !== "survive" && goal !== "task")
    counts.push(`${met} of ${needed}`);
  const left = by === undefined ? undefined : by - state.round + 1;
  const time =
    left === undefined
      ? undefined
      : left > 1
        ? `${left} rounds left`
        : left === 1
          ? "last round"
          : "shots still in flight";
  return dotted(...counts, time);
}
