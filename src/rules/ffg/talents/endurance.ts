// Talents that keep a ship going.
import { removeWhere } from "../../../base/lists.js";
import { pilotOf, strainToSpare } from "../crew.js";
import type { Table } from "../game.js";
import { strainThreshold } from "../ship.js";
import type { Ship, State } from "../state.js";
import { flipDestiny, pointsFor } from "./destiny.js";
import { holdersOf, ranksOf } from "./held.js";
import { offer, use } from "./offers.js";

/** What is left of some system strain once a pilot with High-G Training has taken their share. */
export function afterHighG(ship: Ship, strain: number, table: Table): number {
  const place = ship.talents && pilotOf(ship);
  if (place === undefined) return strain;
  const pilot = { ship, place };
  const most = Math.min(strain, ranksOf(pilot, "High-G Training"), strainToSpare(ship, place));
  const excess = ship.systemStrain + strain - strainThreshold(ship);
  const taken = offer(
    pilot,
    "High-G Training",
    { most, gain: most, isDire: excess > 0 && excess <= most },
    table,
  );
  if (taken > 0) use(pilot, "High-G Training", table, taken);
  return strain - taken;
}

/** For a ship that is about to be destroyed. Returns true if it is left disabled. */
export function notToday(state: State, ship: Ship, table: Table): boolean {
  const [place] = holdersOf(ship, "Not Today");
  if (place === undefined || ship.minions > 0 || pointsFor(state, ship) === 0) return false;
  if (!offer({ ship, place }, "Not Today", { gain: 1, isDire: true }, table)) return false;
  flipDestiny(state, ship);
  use({ ship, place }, "Not Today", table);
  removeWhere(ship.faults, ({ name }) => name === "Breaking Up");
  ship.status = "disabled";
  table.log({ type: "spared", ship: ship.id });
  return true;
}
