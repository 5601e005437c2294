// Ships that fly as one, behind a leader.
import { isSameSide } from "../../engine/stances.js";
import { isFighting, shipOf } from "../../engine/state.js";
import { canManeuver } from "./ship.js";
import type { Ship, State } from "./state.js";

export function fliesWith(ship: Ship, other: Ship): boolean {
  return ship.leader === other.leader;
}

/** The ship's formation, leader first, or the ship alone. */
export function flightOf(state: State, ship: Ship): Ship[] {
  return ship.inFormation ? state.ships.filter((other) => fliesWith(ship, other)) : [ship];
}

export function leaderOf(state: State, ship: Ship): Ship {
  return shipOf(state, ship.leader);
}

/** The first ship listed leads. Hidden ships fly apart from the rest, who would give them away. */
export function regroup(state: State): void {
  const leaders: Ship[] = [];
  for (const ship of state.ships) {
    if (!ship.inFormation || !isFighting(ship)) {
      ship.leader = ship.id;
      continue;
    }
    const leader = leaders.find((other) => belongsWith(ship, other));
    if (!leader) leaders.push(ship);
    ship.leader = (leader ?? ship).id;
  }
}

export function belongsWith(ship: Ship, other: Ship): boolean {
  return isSameSide(ship, other) && ship.formation === other.formation && ship.hidden === other.hidden;
}

export function canKeepFormation(ship: Ship): boolean {
  return canManeuver(ship) && ship.holds.length === 0 && ship.formation !== "";
}
