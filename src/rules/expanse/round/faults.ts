import type { Table } from "../game.js";
import { rollD6 } from "../rolls.js";
import type { Ship, State, Weapon } from "../state.js";
import type { System } from "../tables.js";

/** The first time that a Faulty System matters, it fails on a 1 or 2. */
export function trySystem(state: State, ship: Ship, system: System, table: Table): void {
  for (const fault of ship.faults) {
    if (fault.system !== system || fault.condition !== "untried") continue;
    const failed = rollD6(state, { ship }, "faulty system", table) <= 2;
    fault.condition = failed ? "failed" : "sound";
    table.log({ type: "fault", ship: ship.id, system, failed });
  }
}

/** A weapon also needs the ship's sensors, which a hidden ship has not yet used. */
export function tryWeapon(state: State, ship: Ship, weapon: Weapon, table: Table): void {
  if (ship.faults.length === 0) return;
  trySystem(state, ship, "sensors", table);
  trySystem(state, ship, "weapons", table);
  trySystem(state, ship, weapon.type, table);
}
