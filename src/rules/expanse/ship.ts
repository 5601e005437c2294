// What follows from a ship's state: its figures as damage has left them.
import { at } from "../../base/lists.js";
import type { System as MissionSystem } from "../../engine/mission/state.js";
import { isStanding } from "./crew.js";
import type { Attack, Ship, State } from "./state.js";
import { HIGHEST_BURN, HULLS, type Hull, type Quality, type System } from "./tables.js";

/** Sensors can be blinded or fail down to this, the bottom of the usual scale. */
const WORST_USUAL_SENSORS = -2;

export function has(ship: Ship, quality: Quality): boolean {
  return ship.qualities.some((each) => each === quality);
}

export function juiceOf(ship: Ship): number {
  return (has(ship, "good juice") ? 2 : 0) - (has(ship, "bad juice") ? 1 : 0);
}

export function hasFailed(ship: Ship, system: System): boolean {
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
export function isCrippled(ship: Ship, system: MissionSystem): boolean {
  if (system === "engines") return ship.driveOffline || hasFailed(ship, "drive");
  if (system === "hyperdrive") return true;
  return !ship.weapons.some(({ condition, dice }) => condition === "working" && dice > 0);
}

export function hardestBurn(state: State, ship: Ship): number {
  if (!driveWorks(state, ship)) return 0;
  return ship.crew.some(isStanding) ? HIGHEST_BURN : state.settings.unnamedBurnLimit;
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
