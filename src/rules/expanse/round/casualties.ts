// Harm to the people aboard, and what becomes of a ship that has none left standing.

import { at } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import { isCrewed, isStanding, unnamedHealth } from "../crew.js";
import type { Toll, Wound } from "../events.js";
import type { Table } from "../game.js";
import type { Ship, State } from "../state.js";
import { soak } from "../talents/fortune.js";
import { canBeHit } from "../targets.js";

/** Fortune may stop some of it. Returns the Health that it really cost. */
export function hurt(ship: Ship, crew: number, damage: number, table: Table): Wound {
  const officer = at(ship.crew, crew);
  const fortune = soak(ship, crew, damage, table);
  const harm = clamp(damage - fortune, 0, officer.health - officer.harm);
  officer.harm += harm;
  return { crew, harm, down: !isStanding(officer), fortune: fortune || undefined };
}

export function hurtUnnamed(ship: Ship, damage: number): Toll {
  const harm = clamp(damage, 0, unnamedHealth(ship));
  ship.unnamedHarm += harm;
  return { harm, down: unnamedHealth(ship) === 0 };
}

export function disableUncrewedShips(state: State, table: Table): void {
  for (const ship of state.ships) {
    if (isCrewed(ship) || !canBeHit(ship)) continue;
    ship.status = "disabled";
    table.log({ type: "nobody standing", ship: ship.id });
  }
}
