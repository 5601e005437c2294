// Which ships can be seen, attacked or grappled.
import { isFoe, mayAttack } from "../../engine/stances.js";
import { isFighting, shipOf } from "../../engine/state.js";
import type { Attack, Ship, State } from "./state.js";
import { isOnline } from "./weapons.js";

/** The ships that any of these attacks can still reach. */
export function shipsThreatenedBy(state: State, attacks: readonly Attack[]): Ship[] {
  return state.ships.filter((ship) => canBeHit(ship) && attacks.some(({ target }) => target === ship.id));
}

/** It has yet to see an enemy. */
export function isUnaware(state: State, ship: Ship): boolean {
  return state.ships.every((other) => other.hidden || !isFoe(state, ship, other));
}

/** Out of the fight, but still there to be grappled. */
export function isHulk({ status }: Ship): boolean {
  return status === "disabled" || status === "surrendered";
}

/** The enemy hulks that a ship could take in tow, which are none unless it has a working grappler. */
export function prizesFor(state: State, ship: Ship): Ship[] {
  if (!ship.weapons.some((weapon) => weapon.type === "grappler" && isOnline(state, weapon))) return [];
  return state.ships.filter((other) => isHulk(other) && mayAttack(state, ship, other));
}

/** The neutral ships that a person could turn on. They do not resist a change of range. */
export function bystandersOf(state: State, ship: Ship): Ship[] {
  if (ship.autopilot || !state.sides[ship.side]?.stances.some((stance) => stance === "neutral")) return [];
  return state.ships.filter(
    (other) => isFighting(other) && mayAttack(state, ship, other) && !isFoe(state, ship, other),
  );
}

export function canLand(state: State, { type, target }: Attack): boolean {
  const ship = shipOf(state, target);
  return canBeHit(ship) || (type === "grappler" && isHulk(ship));
}

/** A ship that has fled can still be caught by a torpedo. */
export function canBeHit(ship: Ship): boolean {
  return ship.status === "fighting" || (ship.status === "fled" && !ship.removed);
}
