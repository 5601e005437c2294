// What follows from a ship's state: who does each job, what still works, and how far away others are.
import { at, clamp } from "../../base/lists.js";
import type { Modifier } from "../../dice/roll.js";
import { shipOf } from "../../engine/state.js";
import type { Officer, Ship, State, Weapon } from "./state.js";
import {
  type Band,
  HIGHEST_BURN,
  HULLS,
  type Hull,
  type Quality,
  type Role,
  type Skill,
  type System,
} from "./tables.js";

/** Sensors can be blinded or fail down to this, the bottom of the usual scale. */
export const WORST_USUAL_SENSORS = -2;

export function has(ship: Ship, quality: Quality): boolean {
  return ship.qualities.includes(quality);
}

export function isStanding(officer: Officer): boolean {
  return officer.harm < officer.health;
}

/** The place in the crew of whoever has this job, unless it falls to the unnamed crew. */
export function officerFor(ship: Ship, role: Role): number | undefined {
  const index = ship.crew.findIndex((officer) => officer.role === role && isStanding(officer));
  return index < 0 ? undefined : index;
}

const SKILL_NAMES: Record<Skill, string> = {
  piloting: "Piloting",
  computers: "Computers",
  engineering: "Engineering",
  repair: "Repair",
  stamina: "Stamina",
  leadership: "Leadership",
};

export function skillOf(ship: Ship, crew: number | undefined, skill: Skill): Modifier {
  return crew === undefined
    ? { source: "Crew competence", value: ship.competence }
    : { source: SKILL_NAMES[skill], value: at(ship.crew, crew).bonuses[skill] };
}

export function shortHanded(ship: Ship): Modifier {
  return { source: "Short-handed", value: 0 - ship.shortHanded };
}

/** What goes into every Piloting test. */
export function pilotingModifiers(ship: Ship): Modifier[] {
  const agility = has(ship, "highly maneuverable") ? 2 : Number(has(ship, "maneuverable"));
  return [
    skillOf(ship, officerFor(ship, "pilot"), "piloting"),
    shortHanded(ship),
    { source: "Maneuverable", value: agility },
    { source: "Lumbering", value: has(ship, "lumbering") ? -1 : 0 },
    { source: "Maneuverability loss", value: 0 - ship.losses.maneuverability },
  ];
}

export function hasFailed(ship: Ship, system: System): boolean {
  return (
    ship.faults.length > 0 &&
    ship.faults.some((fault) => fault.system === system && fault.condition === "failed")
  );
}

export function sensorsOf(ship: Ship): number {
  const sensors = ship.sensors - ship.losses.sensors;
  const blinded = hasFailed(ship, "sensors") ? Number.POSITIVE_INFINITY : ship.passing.blinded;
  return Math.min(sensors, Math.max(WORST_USUAL_SENSORS, sensors - blinded));
}

export function driveWorks(state: State, ship: Ship): boolean {
  return (!ship.driveOffline || ship.driveRiggedUntil >= state.round) && !hasFailed(ship, "drive");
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
    isOnline(state, weapon) &&
    weapon.ammo !== 0 &&
    !hasFailed(ship, weapon.type) &&
    !hasFailed(ship, "weapons")
  );
}

export function hullOf(ship: Ship, againstPlasmaTorpedo: boolean = false): Hull {
  const row = ship.size - Number(has(ship, "fragile")) - Number(againstPlasmaTorpedo);
  return at(HULLS, clamp(row, 0, HULLS.length - 1));
}

export function bandBetween(ship: Ship, other: Ship): Band {
  return ship.id > other.id ? at(ship.ranges, other.id) : at(other.ranges, ship.id);
}

export function setBand(ship: Ship, other: Ship, band: Band): void {
  if (ship.id > other.id) ship.ranges[other.id] = band;
  else other.ranges[ship.id] = band;
}

export function areGrappled({ grapples }: State, one: number, other: number): boolean {
  return (
    grapples.length > 0 &&
    grapples.some(
      ({ ship, target }) => (ship === one && target === other) || (ship === other && target === one),
    )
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

/** A ship that has fled can still be caught by a torpedo. */
export function canBeHit(ship: Ship): boolean {
  return ship.status === "fighting" || (ship.status === "fled" && !ship.removed);
}
