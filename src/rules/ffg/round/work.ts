// Working at one of the ship's tasks, such as mending its hyperdrive.
import { at } from "../../../base/lists.js";
import { openTasks, workAt } from "../../../engine/mission/tasks.js";
import { impossible, pick } from "../../../engine/question.js";
import { taskRoll } from "../checks.js";
import { named } from "../crew.js";
import { attempt } from "../rolls.js";
import type { Activity } from "./activity.js";
import { checkOf } from "./rolled-check.js";
import { spendSymbols } from "./spending.js";

const NO_TASK = impossible("the ship has no task to work at");

export const WORK: Activity = {
  takes: "action",
  bar: ({ ship }) => (openTasks(ship).length === 0 ? NO_TASK : undefined),
  roll(intent) {
    const [only, another] = openTasks(intent.ship);
    return only === undefined || another !== undefined
      ? undefined
      : taskRoll(intent, at(intent.ship.tasks, only));
  },
  perform(intent, table) {
    const { ship, place } = intent;
    const crew = named(ship, place);
    const task = table.choose({
      kind: "work",
      ship: ship.id,
      crew,
      place,
      input: pick("task", openTasks(ship)),
    });
    const tally = attempt(intent, taskRoll(intent, at(ship.tasks, task)), table);
    workAt(ship, task, crew, Math.max(0, tally.success), table);
    spendSymbols(checkOf(intent, tally), table);
  },
};
