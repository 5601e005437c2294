import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isFighting } from "../../../engine/state.js";
import { navigatorOf } from "../crew.js";
import type { Table } from "../game.js";
import { isEngaged } from "../ranges.js";
import { attempt, skillRoll } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { leave } from "./consequences.js";
import type { Declaration } from "./declaration.js";

export const ENGAGED = forbidden("an enemy is Engaged with the ship");
export const HELD = forbidden("a tractor beam holds the ship");
const NO_HYPERDRIVE = forbidden("the hyperdrive is damaged or has no power");

export const UNFINISHED = forbidden("a task must be finished before the ship can leave");

export function barToJump(state: State, ship: Ship): Bar | undefined {
  if (taskInTheWay(ship)) return UNFINISHED;
  if (!ship.figures.canJump) return NO_HYPERDRIVE;
  if (ship.holds.length > 0) return HELD;
  return isEngaged(state, ship) ? ENGAGED : undefined;
}

export function jumpRoll(state: State, ship: Ship, busy: number): RollBuilder {
  return skillRoll(state, "navigation", ship, navigatorOf(ship)).subtract("Multitasking", busy);
}

export function plotJump(state: State, { ship, orders, busy }: Declaration, table: Table): void {
  if (!orders.jump) return;

  const { passed } = attempt(table, "navigation", jumpRoll(state, ship, busy.navigator));
  ship.jumping = passed;
  table.log({ type: "jump plotted", ship: ship.id, passed });
}

/** Only the loss of the hyperdrive, or of the ship, stops a jump that has been plotted. */
export function jumpIfPlotted(state: State, ship: Ship, table: Table): void {
  if (!ship.jumping) return;
  ship.jumping = false;
  if (isFighting(ship) && ship.figures.canJump) leave(state, [ship], "hyperspace", table);
}
