// What a ship's mission and morale make of its doctrine.

import { bestOf } from "../../../base/lists.js";
import { type Orders, ordersOf } from "../../../engine/mission/orders.js";
import { bandBetween } from "../../../engine/ranges.js";
import { opponentsOf } from "../../../engine/stances.js";
import { isCrippled } from "../ship.js";
import type { Ship, State } from "../state.js";
import { LONG } from "../tables.js";
import { isArmed, rivalOf } from "./threat.js";

export type Mission = Orders<Ship>;

export function missionOf(state: State, ship: Ship): Mission {
  return ordersOf<Ship>(state, ship, isCrippled);
}

/** The mission hangs on this ship's own safety. */
export function mustLast({ flee, keepAway, holdOut }: Mission): boolean {
  return flee || keepAway || holdOut;
}

export function hasFightToPick({ attack, guard }: Mission): boolean {
  return attack.length + guard.length > 0;
}

/** The enemies to go for before any other, and why. */
export function prioritiesOf(
  state: State,
  ship: Ship,
  mission: Mission,
): { ships: readonly Ship[]; why: string } {
  if (mission.attack.length > 0) return { ships: mission.attack, why: "its chosen target" };
  return { ships: threatsTo(state, ship, mission.guard), why: "whoever threatens its charge" };
}

/** The armed enemies that are nearest to a charge, or have a shot on its way to one. */
function threatsTo(state: State, ship: Ship, charges: readonly Ship[]): Ship[] {
  if (charges.length === 0) return [];
  const armed = opponentsOf(state, ship).filter((foe) => isArmed(state, foe));
  const distance = (foe: Ship): number =>
    charges.reduce((band, charge) => Math.min(band, bandBetween(charge, foe)), LONG);
  const nearest = armed.reduce((band, foe) => Math.min(band, distance(foe)), LONG);
  const isFiring = (foe: Ship): boolean =>
    state.attacks.some(
      ({ attacker, target }) => attacker === foe.id && charges.some(({ id }) => id === target),
    );
  return armed.filter((foe) => distance(foe) === nearest || isFiring(foe));
}

/** The enemy that a pilot steers by. */
export function markOf(state: State, ship: Ship, mission: Mission): Ship | undefined {
  const wanted = mustLast(mission) ? [] : prioritiesOf(state, ship, mission).ships;
  return bestOf(wanted, (foe) => -bandBetween(ship, foe)) ?? rivalOf(state, ship);
}
