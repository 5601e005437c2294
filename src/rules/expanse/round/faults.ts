import { sum } from "../../../dice/sum.js";
import type { Table } from "../game.js";
import type { Ship, Weapon } from "../state.js";
import type { System } from "../tables.js";

/** The first time that a Faulty System matters, it fails on a 1 or 2. */
export function trySystem(ship: Ship, system: System, table: Table): void {
  for (const fault of ship.faults) {
    if (fault.system !== system || fault.condition !== "untried") continue;
    const failed =
      table.roll(sum, { purpose: "faulty system", ship: ship.id, count: 1, modifiers: [] }).total <= 2;
    fault.condition = failed ? "failed" : "sound";
    table.log({ type: "fault", ship: ship.id, system, failed });
  }
}

/** A weapon also needs the ship's sensors, which a hidden ship has not yet used. */
export function tryWeapon(ship: Ship, weapon: Weapon, table: Table): void {
  if (ship.faults.length === 0) return;
  trySystem(ship, "sensors", table);
  trySystem(ship, "weapons", table);
  trySystem(ship, weapon.type, table);
}
