// Which weapons can fire, and which can shoot down a torpedo.
import { at } from "../../base/lists.js";
import { hasFailed } from "./ship.js";
import type { Ship, State, Weapon } from "./state.js";
import { type Band, CLOSE, givesPointDefense, isTorpedo } from "./tables.js";

export function weaponAt({ weapons }: Ship, place: number): Weapon {
  return at(weapons, place);
}

export function isOnline(state: State, weapon: Weapon): boolean {
  return (
    weapon.condition === "working" || (weapon.condition === "offline" && weapon.riggedUntil >= state.round)
  );
}

export function canFire(state: State, ship: Ship, weapon: Weapon): boolean {
  return (
    isOnline(state, weapon) && weapon.ammo !== 0 && (ship.faults.length === 0 || !isFaulty(ship, weapon))
  );
}

function isFaulty(ship: Ship, { type }: Weapon): boolean {
  return hasFailed(ship, type) || hasFailed(ship, "weapons");
}

/** The farthest band from which a weapon's attack lands in the round that it is made. */
export function instantReach({ type, reach }: Weapon): Band {
  return isTorpedo(type) ? CLOSE : reach;
}

export function canGivePointDefense(state: State, ship: Ship, weapon: Weapon): boolean {
  return givesPointDefense(weapon.type) && canFire(state, ship, weapon);
}

export function hasPointDefense(state: State, ship: Ship): boolean {
  return ship.weapons.some((weapon) => canGivePointDefense(state, ship, weapon));
}
