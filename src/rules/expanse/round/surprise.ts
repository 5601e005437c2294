// The first strike of a ship that opens the battle from hiding.

import { idsOf, opponentsOf } from "../../../engine/stances.js";
import { reveal } from "../../../engine/table.js";
import type { Table } from "../game.js";
import type { Course } from "../questions.js";
import type { Ship, State } from "../state.js";
import { isUnaware } from "../targets.js";

/** A ship that lights its drive only to get away surprises nobody. */
export function springsAmbush(course: Course): boolean {
  return course === "hold" || course === "close" || course === "close fast";
}

/** The enemies that a ship would surprise by showing itself now: those that have yet to see any enemy. */
export function unwaryOf(state: State, ship: Ship): Ship[] {
  return ship.hidden ? opponentsOf(state, ship).filter((enemy) => isUnaware(state, enemy)) : [];
}

/** These ships strike together, so that none of them gives the others away. */
export function springAmbush(state: State, ships: readonly Ship[], table: Table): void {
  if (!ships.some(({ hidden }) => hidden)) return;
  const ambushes = ships.map((ship) => ({ ship, victims: unwaryOf(state, ship) }));
  for (const { ship, victims } of ambushes) {
    if (victims.length === 0) continue;
    reveal(ship, table);
    ship.passing.ambushing = true;
    const others = idsOf(victims.filter(({ passing }) => !passing.surprised));
    for (const victim of victims) victim.passing.surprised = true;
    if (others.length > 0) table.log({ type: "ambush", ship: ship.id, others });
  }
}
