// A mission's tasks, at which anyone aboard may work in place of their usual job.
import { at } from "../../../base/lists.js";
import { isDone, openTasks, workAt } from "../../../engine/mission/tasks.js";
import { pick } from "../../../engine/question.js";
import { checkRoll } from "../checks.js";
import { crewOf, freeHands } from "../crew.js";
import type { Table } from "../game.js";
import { USUAL_JOB, type WorkQuestion } from "../questions.js";
import { attempt } from "../rolls.js";
import type { Ship, State } from "../state.js";

/** Each pass adds 1. Someone whose task is finished before they start goes back to their job. */
export function work(state: State, ship: Ship, table: Table): void {
  ship.occupied = ship.calledAway;
  ship.calledAway = [];
  if (ship.tasks.every(isDone) || ship.surprise === "frozen") return;

  const input = pick("task", [USUAL_JOB, ...openTasks(ship)]);
  const hands = freeHands(ship);
  const answers = table.chooseAll(
    hands.map((hand): WorkQuestion => ({ kind: "work", ship: ship.id, crew: crewOf(hand), hand, input })),
  );
  hands.forEach((hand, index) => {
    const place = at(answers, index);
    if (place === USUAL_JOB || isDone(at(ship.tasks, place))) return;
    ship.occupied.push(hand);
    const { passed } = attempt(table, "task", checkRoll(state, ship, hand, at(ship.tasks, place)));
    workAt(ship, place, crewOf(hand), Number(passed), table);
  });
}
