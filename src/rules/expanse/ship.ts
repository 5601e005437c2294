// What follows from a ship's state: who does each job, what still works, and what can still be hit.

import { at, placesOf } from "../../base/lists.js";
import type { System as Crippled } from "../../engine/mission/state.js";
import { isFoe, mayAttack } from "../../engine/stances.js";
import { isFighting, shipOf } from "../../engine/state.js";
import type { Attack, Officer, Ship, State, Weapon } from "./state.js";
import {
  givesPointDefense,
  HIGHEST_BURN,
  HULLS,
  type Hull,
  JOB_SKILLS,
  type Quality,
  type Role,
  type Skill,
  type System,
  USUAL_HEALTH,
} from "./tables.js";

/** Sensors can be blinded or fail down to this, the bottom of the usual scale. */
const WORST_USUAL_SENSORS = -2;

export function has(ship: Ship, quality: Quality): boolean {
  return ship.qualities.some((each) => each === quality);
}

export function officerAt({ crew }: Ship, place: number): Officer {
  return at(crew, place);
}

export function weaponAt({ weapons }: Ship, place: number): Weapon {
  return at(weapons, place);
}

export function isStanding(officer: Officer): boolean {
  return officer.harm < officer.health;
}

export function hasUnnamedCrew({ aboard, crew }: Ship): boolean {
  return aboard === null || aboard > crew.length;
}

/** The Health that the unnamed crew have left, which is 0 if there are none. */
export function unnamedHealth(ship: Ship): number {
  return hasUnnamedCrew(ship) ? USUAL_HEALTH - ship.unnamedHarm : 0;
}

export function isCrewed(ship: Ship): boolean {
  return unnamedHealth(ship) > 0 || ship.crew.some(isStanding);
}

/**
 * The place in the crew of whoever does a job, unless it falls to the unnamed crew. A job that was given to
 * nobody goes to the named person who is best at it, if they are better than the unnamed crew. With no unnamed
 * crew standing, so does every job that has lost its officer.
 */
export function officerFor(ship: Ship, role: Role, skill?: Skill): number | undefined {
  if (ship.crew.length === 0) return undefined;
  const officer = ship.crew.findIndex((member, crew) => member.role === role && isFree(ship, crew));
  return officer >= 0 ? officer : deputyFor(ship, role, skill ?? JOB_SKILLS[role]);
}

function deputyFor(ship: Ship, role: Role, tested: Skill | undefined): number | undefined {
  if (!tested) return undefined;
  const isGiven = ship.crew.some((member) => member.role === role);
  if (isGiven && unnamedHealth(ship) > 0) return undefined;
  if (unnamedHealth(ship) > 0) return bestAmong(ship, isFree, tested, ship.competence + 1);
  return bestAmong(ship, isFree, tested) ?? bestAt(ship, tested);
}

/** On their feet, and not taken up by a task or a check. */
function isFree(ship: Ship, crew: number): boolean {
  return isStanding(officerAt(ship, crew)) && !isBusy(ship, crew);
}

/** `crew` is a place in the crew, or REPAIR_PARTY. */
export function isBusy({ passing }: Ship, crew: number): boolean {
  return passing.busy.some((each) => each === crew);
}

export function freeHands(ship: Ship): number[] {
  return placesOf(ship.crew, (_, crew) => isFree(ship, crew));
}

/** Whoever aboard is best at a skill, unless that is the unnamed crew. */
export function bestAt(ship: Ship, skill: Skill): number | undefined {
  const least = unnamedHealth(ship) > 0 ? ship.competence : undefined;
  return bestAmong(ship, (_, crew) => isStanding(officerAt(ship, crew)), skill, least);
}

function bestAmong(
  ship: Ship,
  canDoIt: (ship: Ship, crew: number) => boolean,
  skill: Skill,
  least: number = Number.NEGATIVE_INFINITY,
): number | undefined {
  let best: number | undefined;
  let toMatch = least;
  for (let crew = 0; crew < ship.crew.length; crew++) {
    const bonus = skillOf(ship, crew, skill);
    if (bonus < toMatch || !canDoIt(ship, crew)) continue;
    best = crew;
    toMatch = bonus + 1;
  }
  return best;
}

export function skillOf(ship: Ship, crew: number | undefined, skill: Skill): number {
  return crew === undefined ? ship.competence : officerAt(ship, crew).bonuses[skill];
}

export function juiceOf(ship: Ship): number {
  return (has(ship, "good juice") ? 2 : 0) - (has(ship, "bad juice") ? 1 : 0);
}

function hasFailed(ship: Ship, system: System): boolean {
  return ship.faults.some((fault) => fault.system === system && fault.condition === "failed");
}

export function sensorsOf(ship: Ship): number {
  const sensors = ship.sensors - ship.losses.sensors;
  const blinded = hasFailed(ship, "sensors") ? WORST_USUAL_SENSORS : sensors - ship.passing.blinded;
  return Math.min(sensors, Math.max(WORST_USUAL_SENSORS, blinded));
}

export function driveWorks(state: State, ship: Ship): boolean {
  return (!ship.driveOffline || ship.driveRiggedUntil >= state.round) && !hasFailed(ship, "drive");
}

/** No ship here has a hyperdrive. A jury-rig does not count as a repair. */
export function isCrippled(ship: Ship, system: Crippled): boolean {
  if (system === "engines") return ship.driveOffline || hasFailed(ship, "drive");
  if (system === "hyperdrive") return true;
  return !ship.weapons.some(({ condition, dice }) => condition === "working" && dice > 0);
}

export function hardestBurn(state: State, ship: Ship): number {
  if (!driveWorks(state, ship)) return 0;
  return ship.crew.some(isStanding) ? HIGHEST_BURN : state.settings.unnamedBurnLimit;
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

export function standsGuard(state: State, ship: Ship, weapon: Weapon): boolean {
  return givesPointDefense(weapon.type) && canFire(state, ship, weapon);
}

export function hasPointDefense(state: State, ship: Ship): boolean {
  return ship.weapons.some((weapon) => standsGuard(state, ship, weapon));
}

/** A place in HULLS. */
export function hullRow(ship: Ship, against?: Attack["type"]): number {
  return Math.max(0, ship.size - (has(ship, "fragile") ? 1 : 0) - (against === "plasma torpedo" ? 1 : 0));
}

export function hullOf(ship: Ship, against?: Attack["type"]): Hull {
  return at(HULLS, hullRow(ship, against));
}

export function hullBonus(ship: Ship): number {
  return ship.hullPlating - ship.losses.hull;
}

export function areGrappled({ grapples }: State, one: number, other: number): boolean {
  return grapples.some(
    ({ ship, target }) => (ship === one && target === other) || (ship === other && target === one),
  );
}

/** A drive that hauls a grappled pair moves one size more than the larger of the two. */
export function sizeUnderThrust(state: State, ship: Ship): number {
  let size = ship.size;
  for (const grapple of state.grapples) {
    if (grapple.ship !== ship.id && grapple.target !== ship.id) continue;
    size = Math.max(size, shipOf(state, grapple.ship).size + 1, shipOf(state, grapple.target).size + 1);
  }
  return Math.min(size, HULLS.length - 1);
}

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
