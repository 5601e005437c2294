import type { Terms } from "../../../dice/terms.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import { isFighting } from "../../../engine/state.js";
import { navigatorOf, skillTerms } from "../crew.js";
import { attempt, termsFor } from "../dice.js";
import type { Table } from "../game.js";
import { isEngaged } from "../position.js";
import type { Ship, State } from "../state.js";
import type { Tasks } from "./orders.js";
import { leave } from "./upkeep.js";

export const ENGAGED = forbidden("an enemy is Engaged with the ship");
export const HELD = forbidden("a tractor beam holds the ship");
const NO_HYPERDRIVE = forbidden("the hyperdrive is damaged or has no power");

export function barToJump(state: State, ship: Ship): Bar | undefined {
  if (!ship.figures.canJump) return NO_HYPERDRIVE;
  if (ship.holds.length > 0) return HELD;
  return isEngaged(state, ship) ? ENGAGED : undefined;
}

export function jumpTerms(terms: Terms, ship: Ship, busy: number): Terms {
  return skillTerms(terms, ship, navigatorOf(ship), "navigation").subtract("Multitasking", busy);
}

export function plotJump({ ship, orders, busy }: Tasks, table: Table): void {
  if (!orders.jump) return;

  const terms = jumpTerms(termsFor(table), ship, busy.navigator);
  const { passed } = attempt(table, "navigation", ship, navigatorOf(ship), terms);
  ship.jumping = passed;
  table.log({ type: "jump plotted", ship: ship.id, passed });
}

/** Only the loss of the hyperdrive, or of the ship, stops a jump that has been plotted. */
export function jumpIfPlotted(state: State, ship: Ship, table: Table): void {
  if (!ship.jumping) return;
  ship.jumping = false;
  if (isFighting(ship) && ship.figures.canJump) leave(state, [ship], "hyperspace", table);
}
