// What follows from a ship's state: its figures as damage has left them.

import { bestOf, countOf, numberAt } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import type { System } from "../../engine/mission/state.js";
import { opponentsOf } from "../../engine/stances.js";
import { isPlayers, type SideId } from "../../engine/state.js";
import { strengthOf } from "./effects.js";
import { NONE, type Outage, type Ship, type State } from "./state.js";
import { CAPITAL, type Component, FASTEST, type FaultName, MOST_DEFENSE } from "./tables.js";
import { pilotsRanks } from "./talents/held.js";

const LIMPING = { speed: 1, handling: -3 };
const POWER_UP_HANDLING = 2;
const FORE = 0;
const AFT = 1;
export const TWO_ZONES = [FORE, AFT];
export const FOUR_ZONES = [0, 1, 2, 3];

export function isCapital(ship: Ship): boolean {
  return ship.silhouette >= CAPITAL;
}

/** For options and their reasons, which must not give away the size of a mere contact. */
export function looksCapital(ship: Ship): boolean {
  return apparentSilhouette(ship) >= CAPITAL;
}

const CONTACT_SILHOUETTE = 4;

export function apparentSilhouette(ship: Ship): number {
  return ship.visibility === "contact" ? CONTACT_SILHOUETTE : ship.silhouette;
}

export function zonesOf(ship: Ship): readonly number[] {
  return isCapital(ship) ? FOUR_ZONES : TWO_ZONES;
}

function countFaults({ faults }: Ship, name: FaultName): number {
  return countOf(faults, (fault) => fault.name === name);
}

export function hasFault(ship: Ship, name: FaultName): boolean {
  return countFaults(ship, name) > 0;
}

function covers(outage: Outage | null, component: Component, part: number): boolean {
  return outage?.component === component && (outage.part === part || outage.part === NONE);
}

export function isOut(ship: Ship, component: Component, part: number = NONE): boolean {
  return (
    ship.knockedOut.length + ship.faults.length > 0 &&
    (isKnockedOut(ship, component, part) || isWrecked(ship, component, part))
  );
}

function isKnockedOut({ knockedOut }: Ship, component: Component, part: number): boolean {
  return knockedOut.some((outage) => covers(outage, component, part));
}

export function topSpeedOf(ship: Ship): number {
  if (hasFault(ship, "Engines Down")) return 0;
  const lost = countFaults(ship, "Engine Damaged") + strengthOf(ship, "debilitated");
  const gained = strengthOf(ship, "full throttle") + strengthOf(ship, "power up");
  const damaged = Math.min(FASTEST, Math.max(Math.min(1, ship.topSpeed), ship.topSpeed - lost) + gained);
  return ship.limping ? Math.min(LIMPING.speed, damaged) : damaged;
}

export function handlingOf(ship: Ship): number {
  return ship.limping ? LIMPING.handling : ship.handling - POWER_UP_HANDLING * strengthOf(ship, "power up");
}

export function isShielded(ship: Ship): boolean {
  return ship.defense.some(Boolean);
}

export function armorOf(ship: Ship): number {
  const overloads = countFaults(ship, "Shield Overload");
  return overloads === 0 || isShielded(ship) ? ship.armor : Math.max(0, ship.armor - overloads);
}

function destabilized(ship: Ship, threshold: number): number {
  return hasFault(ship, "Destabilized") ? Math.ceil(threshold / 2) : threshold;
}

/** A minion group's is the sum of its members'. */
export function hullThreshold(ship: Ship): number {
  return ship.minions > 0 ? ship.hull * ship.minions : destabilized(ship, ship.hull);
}

export function strainThreshold(ship: Ship): number {
  return destabilized(ship, ship.strain);
}

/** `driving` is the pilot's Defensive Driving which, like a droid's warnings, needs no shields. */
export function defenseOf(
  ship: Ship,
  zone: number,
  driving: number = pilotsRanks(ship, "Defensive Driving"),
): number {
  if (ship.overwhelmed) return 0;
  const isDown = isOut(ship, "shields", zone);
  let points = driving + (isDown ? 0 : numberAt(ship.shields, zone));
  for (const { kind, subject, value } of ship.effects) {
    if (subject !== zone) continue;
    if (kind === "watched" || (kind === "shields boosted" && !isDown)) points += value;
    if (kind === "sliced" || kind === "stripped") points -= value;
  }
  return clamp(points, 0, MOST_DEFENSE);
}

export function strongestZone(ship: Ship): number {
  const driving = pilotsRanks(ship, "Defensive Driving");
  if (!isCapital(ship)) return defenseOf(ship, AFT, driving) > defenseOf(ship, FORE, driving) ? AFT : FORE;
  return bestOf(FOUR_ZONES, (zone) => defenseOf(ship, zone, driving)) ?? FORE;
}

export function weakestZone(ship: Ship): number {
  return bestOf(zonesOf(ship), (zone) => -defenseOf(ship, zone)) ?? 0;
}

/** The zone of a capital ship that is turned to another ship. */
export function zoneToward(ship: Ship, other: Ship): number {
  return numberAt(ship.facing, other.id);
}

/** Still on the table with someone aboard, though perhaps adrift. */
export function isAfloat({ status }: Ship): boolean {
  return status === "fighting" || status === "disabled";
}

/** A hidden ship keeps silent, like one that is jammed or has lost its comms. */
export function isInTouch(ship: Ship): boolean {
  return !ship.hidden && strengthOf(ship, "jammed") === 0 && !isOut(ship, "comms");
}

export function canJump(ship: Ship): boolean {
  return ship.hyperdrive > 0 && !hasFault(ship, "Navicomputer Failure") && !isOut(ship, "hyperdrive");
}

/** What a side has learnt by scanning the ship, if it has. */
export function scanBy({ scans }: Ship, side: SideId): Ship["scans"][number] | undefined {
  return scans.find((scan) => scan.side === side);
}

/** The ship through which the game master is asked about this one: itself, unless it is the players'. */
export function refereeFor(state: State, ship: Ship, target?: Ship): Ship {
  if (!isPlayers(state, ship)) return ship;
  if (target && !isPlayers(state, target)) return target;
  const foes = opponentsOf(state, ship);
  // To ask another player would give a hidden ship away.
  const otherwise = ship.hidden ? ship : (foes[0] ?? target ?? ship);
  return foes.find((foe) => !isPlayers(state, foe)) ?? otherwise;
}

/** Out until it is repaired, and not just for a round. */
export function isWrecked({ faults }: Ship, component: Component, part: number = NONE): boolean {
  return faults.some(({ outage }) => covers(outage, component, part));
}

export function isCrippled(ship: Ship, system: System): boolean {
  switch (system) {
    case "engines":
      return topSpeedOf(ship) === 0 || isWrecked(ship, "engines");
    case "weapons":
      return ship.limping || ship.weapons.every((_, index) => isWrecked(ship, "weapon", index));
    case "hyperdrive":
      return ship.hyperdrive === 0 || hasFault(ship, "Navicomputer Failure") || isWrecked(ship, "hyperdrive");
  }
}
