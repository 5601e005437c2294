// The sentences for what can happen under any rules.
import { capitalized, listed } from "../base/words.js";
import type { CommonEvent } from "../engine/events.js";
import { isDone } from "../engine/mission/tasks.js";
import { objectiveText } from "../engine/mission/wording.js";
import type { Sight } from "../engine/sight.js";
import type { RollView } from "./roll.js";

type EventOf<Type> = Extract<CommonEvent, { type: Type }>;

/** Undefined keeps it from this viewer. */
export function commonSentence(
  event: CommonEvent,
  rolls: readonly RollView[],
  sight: Sight,
): string | undefined {
  switch (event.type) {
    case "revealed":
      return `${sight.name(event.ship)} is revealed.`;
    case "identified":
      return `Contact ${event.contact} is identified as ${sight.name(event.ship)}.`;
    case "arrived":
      return `${sight.name(event.ship)} arrives.`;
    case "realigned":
      return stanceSentence(event, sight);
    case "changed side":
      return `${sight.name(event.ship)} goes over to ${sight.sideName(event.side)}.`;
    case "objective":
      return objectiveSentence(event, sight);
    case "headway":
      return sight.knows(event.ship) ? taskSentence(event, sight) : undefined;
    case "check":
      return sight.knows(event.ship)
        ? `${sight.crewName(event.ship, event.crew)} ${event.passed ? "passes" : "fails"} a check of ${capitalized(event.skill)}.`
        : undefined;
    case "battle over": {
      const { winner, winners = winner === null ? [] : [winner] } = event;
      return winners.length === 0
        ? "The battle ends with no winner."
        : `The battle is won by ${listed(winners.map((side) => sight.sideName(side)))}.`;
    }
    case "ruling":
      return `Ruling: ${event.text}`;
    case "rolled":
      return `Rolled so far: ${listed([...new Set(rolls.map(({ roller, label }) => `${roller}'s ${label}`))])}.`;
  }
}

function stanceSentence({ side, other, stance }: EventOf<"realigned">, sight: Sight): string | undefined {
  if (!sight.knowsOfSide(side) || !sight.knowsOfSide(other)) return undefined;
  const relation = { friend: "allies", neutral: "at peace", foe: "enemies" }[stance];
  return `${sight.sideName(side)} and ${sight.sideName(other)} are now ${relation}.`;
}

function objectiveSentence(event: EventOf<"objective">, sight: Sight): string | undefined {
  const objective = sight.asNowNamed(event);
  if (!sight.knowsObjective(objective)) return undefined;
  const verdict = { open: "Objective for", met: "Objective met by", failed: "Objective failed by" }[
    objective.status
  ];
  const cause = sight.causeOf(objective);
  return `${verdict} ${sight.sideName(objective.side)}: ${objectiveText(objective)}${cause && ` (${cause})`}.`;
}

function taskSentence({ ship, crew, task, gained }: EventOf<"headway">, sight: Sight): string {
  const result = isDone(task)
    ? "done"
    : `${gained > 0 ? "now" : "no headway, still"} ${task.progress} of ${task.needs}`;
  return `${sight.crewName(ship, crew)} works at "${task.name}": ${result}.`;
}
