// How a hidden ship gives itself away, and whom that surprises.
import { bandBetween } from "../../../engine/ranges.js";
import { isFoe, isFriend, openHostilities, opponentsOf } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { addEffect, effectOn, untilUndone } from "../effects.js";
import type { Table } from "../game.js";
import type { Ship, State } from "../state.js";
import { CLOSE } from "../tables.js";

export function isAmbushed(ship: Ship): boolean {
  return effectOn(ship, "ambushed") !== undefined;
}

/** Any hostile act. From hiding, on a side that has no enemy in sight, it is an ambush. */
export function actAgainst(state: State, ship: Ship, target: Ship, table: Table): void {
  const isAmbush = ship.hidden && opponentsOf(state, target).length === 0;
  openHostilities(state, ship, target, table);
  if (!isAmbush) return;
  for (const victim of state.ships) {
    if (!isFriend(state, target, victim) || !isFighting(victim) || victim.hidden || victim.surprised)
      continue;
    victim.surprised = true;
    addEffect(victim, "ambushed", untilUndone());
    table.log({ type: "ambushed", ship: victim.id });
  }
}

/** Nothing stays hidden from an enemy at close range. */
export function meetAtCloseRange(state: State, mover: Ship, table: Table): void {
  for (const other of state.ships) {
    if (!isFighting(other) || !isFoe(state, mover, other) || bandBetween(mover, other) !== CLOSE) continue;
    reveal(other, table);
    if (mover.hidden) actAgainst(state, mover, other, table);
  }
}
