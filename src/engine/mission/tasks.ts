// Work that takes several passed checks, such as mending a hyperdrive. Each rule set makes the checks.
import { at, placesOf } from "../../base/lists.js";
import type { EventLog } from "../events.js";
import type { Ship } from "../state.js";
import type { Task } from "./state.js";

export function isDone({ progress, needs }: Task): boolean {
  return progress >= needs;
}

/** The places of the ship's tasks that are still to do. */
export function openTasks({ tasks }: Ship): number[] {
  return placesOf(tasks, (task) => !isDone(task));
}

/** The task that keeps the ship from leaving, if one does. */
export function taskInTheWay({ tasks }: Ship): Task | undefined {
  return tasks.find((task) => task.unlocks === "escape" && !isDone(task));
}

/** Tells of the check just rolled. `gained` is 0 for a failure. */
export function workAt(
  ship: Ship,
  place: number,
  crew: number | undefined,
  gained: number,
  table: EventLog,
): void {
  const task = at(ship.tasks, place);
  task.progress = Math.min(task.needs, task.progress + gained);
  table.log({ type: "headway", ship: ship.id, crew, task, gained });
}
