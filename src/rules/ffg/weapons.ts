// Which guns can fire, and at what.

import { at, placesOf, sumOf } from "../../base/lists.js";
import { bandBetween } from "../../engine/ranges.js";
import { characterAt, isGunCrew } from "./crew.js";
import type { Actor } from "./game.js";
import { armorOf, isCapital, isOut, zoneToward } from "./ship.js";
import type { Ship, Weapon } from "./state.js";
import { PERSONAL_SCALE } from "./tables.js";

export function weaponAt({ weapons }: Ship, index: number): Weapon {
  return at(weapons, index);
}

export function isEmpty(weapon: Weapon): boolean {
  return weapon.ammo === 0 && weapon.qualities["Limited Ammo"] > 0;
}

export function fullLoad({ count, qualities }: Pick<Weapon, "count" | "qualities">): number {
  return count * qualities["Limited Ammo"];
}

export function readyMounts(ship: Ship, index: number): number {
  const weapon = weaponAt(ship, index);
  const ready = weapon.resting.reduce((left, { mounts }) => left - mounts, weapon.count);
  if (ready <= 0 || ship.limping || isOut(ship, "weapon", index)) return 0;
  return weapon.qualities["Limited Ammo"] > 0 ? Math.min(ready, weapon.ammo) : ready;
}

/** There is one unnamed gunner for each entry, so none of them can fire an entry after another gunner has. */
export function hasHadItsGunner({ state, ship, place }: Actor, index: number): boolean {
  return isGunCrew(ship, place) && wasFiredByGunner(weaponAt(ship, index), state.round);
}

function wasFiredByGunner({ resting, qualities }: Weapon, round: number): boolean {
  return resting.some(({ until, byGunner }) => byGunner && until === round + qualities["Slow-Firing"]);
}

export function canFire(actor: Actor, index: number): boolean {
  return readyMounts(actor.ship, index) > 0 && !hasHadItsGunner(actor, index);
}

export function discharge({ state, ship, place }: Actor, index: number, mounts: number): void {
  const weapon = weaponAt(ship, index);
  const byGunner = characterAt(ship, place).role === "gunner";
  weapon.resting.push({ mounts, until: state.round + weapon.qualities["Slow-Firing"], byGunner });
  weapon.ammo = Math.max(0, weapon.ammo - mounts);
}

/** How many bands the target lies past the weapon's range. */
export function bandsOutOfRange(ship: Ship, weapon: Weapon, target: Ship): number {
  return Math.max(0, bandBetween(ship, target) - weapon.range);
}

/** `sniped` is the bands that a Sniper Shot adds. Every band of a personal weapon's lies within close range. */
export function isInRange(ship: Ship, weapon: Weapon, target: Ship, sniped: number): boolean {
  return bandsOutOfRange(ship, weapon, target) <= (weapon.personal ? 0 : sniped);
}

function covers({ arcs }: Weapon, zone: number): boolean {
  return arcs.includes(zone);
}

/** Bombs and the like, which bear on no ship in flight. */
export function firesOnlyDown({ arcs }: Weapon): boolean {
  return arcs.length === 0;
}

/** A ship below silhouette 5 can bring any arc to bear. */
export function isInArc(ship: Ship, weapon: Weapon, target: Ship): boolean {
  return isCapital(ship) ? covers(weapon, zoneToward(ship, target)) : !firesOnlyDown(weapon);
}

export function bearsOn(ship: Ship, weapon: Weapon, target: Ship, sniped: number = 0): boolean {
  return isInRange(ship, weapon, target, sniped) && isInArc(ship, weapon, target);
}

/** Weapons with the same figures are of one type. */
export function sortIntoTypes(weapons: readonly Weapon[]): void {
  if (weapons.length === 1) return;
  const figures = weapons.map(({ damage, critical, range, qualities, personal }) =>
    JSON.stringify([damage, critical, range, qualities, personal]),
  );
  for (const [index, weapon] of weapons.entries()) weapon.type = figures.indexOf(at(figures, index));
}

/** The weapons of the same type as this one that cover any of some arcs. */
export function batteryOf(ship: Ship, index: number, arcs: readonly number[]): number[] {
  const { type } = weaponAt(ship, index);
  return placesOf(ship.weapons, (weapon) => weapon.type === type && arcs.some((arc) => covers(weapon, arc)));
}

export function mountsIn(ship: Ship, battery: readonly number[]): number {
  return sumOf(battery, (index) => readyMounts(ship, index));
}

export function dischargeAll(actor: Actor, battery: readonly number[]): void {
  for (const index of battery) {
    const mounts = readyMounts(actor.ship, index);
    if (mounts > 0) discharge(actor, index, mounts);
  }
}

/** What is left of a hit once scale and armor have had their share. */
export function pastArmor(weapon: Weapon, damage: number, target: Ship): number {
  const planetary = weapon.personal ? Math.floor(damage / PERSONAL_SCALE) : damage;
  return Math.max(0, planetary - Math.max(0, armorOf(target) - weapon.qualities.Breach));
}
