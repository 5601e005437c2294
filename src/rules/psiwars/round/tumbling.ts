// Losing control, after a failed stunt or a collision.

import { at } from "../../../base/lists.js";
import { courseOf } from "../course.js";
import type { Table } from "../game.js";
import { rollDie } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { isEngine, SECTIONS } from "../tables.js";

export function disableEngines(ship: Ship): void {
  for (const system of ship.systems)
    if (isEngine(system.kind) && system.condition === "working") system.condition = "disabled";
}

/** An uncontrolled drift, which shows a random section until the ship's next turn. */
export function tumble(state: State, ship: Ship, table: Table): void {
  const facing = at(SECTIONS, sectionOnDie(rollDie(state, "tumbling", ship, table), 2, 4));
  ship.course = courseOf("uncontrolled drift", null, facing);
  ship.advantage = null;
  table.log({ type: "tumbling", ship: ship.id, facing });
}

/** A place in SECTIONS, given the highest faces that mean the front and the central hull. */
export function sectionOnDie(face: number, front: number, central: number): number {
  return Number(face > front) + Number(face > central);
}
