// How a ship's other ranges follow when one of them changes.
// The table stays sound: two ships at close range are within one band of agreeing about any third.

import { clamp } from "../../base/numbers.js";
import { bandBetween, setBand } from "../../engine/ranges.js";
import { isFriend } from "../../engine/stances.js";
import { isAfloat } from "./ship.js";
import type { Ship, State } from "./state.js";
import { CLOSE, EXTREME, flightCost, SHORT } from "./tables.js";

/** Where the ship that is being placed may end up from another, and where it would most naturally be. */
interface Leeway {
  other: Ship;
  nearest: number;
  farthest: number;
  natural: number;
}

/** The range that the placed ship ends at from another. */
interface Range {
  other: Ship;
  band: number;
}

/** Enough to get from any band to any other, at any speed. */
const LONGEST_FLIGHT = flightCost(1, CLOSE, EXTREME);

function anywhere(other: Ship, natural: number): Leeway {
  return { other, nearest: CLOSE, farthest: EXTREME, natural };
}

function exactly(other: Ship, band: number): Leeway {
  return { other, nearest: band, farthest: band, natural: band };
}

function keepWithinOneBand(leeway: Leeway, nearest: number, farthest: number): void {
  leeway.nearest = Math.max(leeway.nearest, nearest - 1);
  leeway.farthest = Math.min(leeway.farthest, farthest + 1);
}

/** Ships that are close to each other must agree about the placed one, and so must any that are close to those. */
function bringIntoAgreement(leeways: readonly Leeway[]): void {
  const room = (): number => leeways.reduce((sum, { nearest, farthest }) => sum + farthest - nearest, 0);
  for (let before = Number.NaN; before !== room(); ) {
    before = room();
    for (const one of leeways)
      for (const next of leeways)
        if (bandBetween(one.other, next.other) === CLOSE) keepWithinOneBand(next, one.nearest, one.farthest);
  }
}

/** The most natural sound ranges with which the ship is close to just these others, if there are any. */
function rangesBeside(companions: readonly Leeway[], given: readonly Leeway[]): Range[] | undefined {
  const leeways = given.map((leeway) => {
    const narrowed = companions.includes(leeway)
      ? { ...leeway, farthest: CLOSE }
      : { ...leeway, nearest: Math.max(SHORT, leeway.nearest) };
    for (const companion of companions) {
      const band = bandBetween(companion.other, leeway.other);
      keepWithinOneBand(narrowed, band, band);
    }
    return narrowed;
  });
  bringIntoAgreement(leeways);
  if (leeways.some(({ nearest, farthest }) => nearest > farthest)) return undefined;

  for (const leeway of leeways) leeway.farthest = clamp(leeway.natural, leeway.nearest, leeway.farthest);
  bringIntoAgreement(leeways);
  return leeways.map(({ other, farthest }) => ({ other, band: farthest }));
}

/** The natural ranges need no change. */
function isNaturallySound(leeways: readonly Leeway[]): boolean {
  const agree = (one: Leeway, next: Leeway): boolean => {
    const apart = bandBetween(one.other, next.other);
    if (one.natural === CLOSE && Math.abs(next.natural - apart) > 1) return false;
    return apart !== CLOSE || Math.abs(next.natural - one.natural) <= 1;
  };
  return leeways.every(
    (one) =>
      one.nearest <= one.natural && one.natural <= one.farthest && leeways.every((next) => agree(one, next)),
  );
}

/** Sound ranges, with the ship close to as many as it can be of those that it naturally would be. */
function soundRanges(leeways: readonly Leeway[]): Range[] | undefined {
  if (isNaturallySound(leeways)) return leeways.map(({ other, natural }) => ({ other, band: natural }));
  const wanted = leeways.filter(({ natural }) => natural === CLOSE);
  const besideAll = rangesBeside(wanted, leeways);
  if (besideAll) return besideAll;

  const companions = wanted.filter(({ farthest }) => farthest === CLOSE);
  let ranges = rangesBeside(companions, leeways);
  for (const candidate of ranges ? wanted : []) {
    const besideOneMore = rangesBeside([...companions, candidate], leeways);
    if (!besideOneMore) continue;
    companions.push(candidate);
    ranges = besideOneMore;
  }
  return ranges;
}

/** An old save may hold a table so unsound that nothing fits it. The natural ranges are then the best there are. */
function settle(ship: Ship, leeways: readonly Leeway[]): void {
  const ranges =
    soundRanges(leeways) ??
    leeways.map(({ other, natural, nearest, farthest }) => ({
      other,
      band: clamp(natural, nearest, farthest),
    }));
  for (const { other, band } of ranges) {
    setBand(ship, other, band);
    if (band !== CLOSE) continue;
    // Whichever of them closed the gap, neither is on its way to the other any more.
    stopClosing(ship, other);
    stopClosing(other, ship);
  }
}

function stopClosing(ship: Ship, other: Ship): void {
  if (ship.passage?.closing && ship.passage.target === other.id) ship.passage = null;
}

/** A ship that the game master lets fly at speed 0 does so at speed 1. */
export function costOfMove(ship: Ship, from: number, to: number): number {
  return flightCost(Math.max(1, ship.speed), from, to);
}

/** A Fly/Drive: the ship, and the band that it is to reach from its target. */
export interface Course {
  state: State;
  ship: Ship;
  target: Ship;
  band: number;
}

/** It flies straight toward the target or away. Other ranges change only as far as that makes them. */
function leewaysOn({ state, ship, target, band }: Course, maneuvers: number): Leeway[] {
  const others = state.ships.filter((other) => other !== ship);
  const gained = bandBetween(ship, target) - band;
  const isWhereItEnds = (other: Ship): boolean =>
    bandBetween(other, target) === band && bandBetween(ship, other) === gained;
  const joined = band === CLOSE ? target : others.find(isWhereItEnds);

  return others.map((other) => {
    if (other === target) return exactly(other, band);
    const present = bandBetween(ship, other);
    const beyond = bandBetween(target, other);
    const natural = joined
      ? bandBetween(joined, other)
      : clamp(present, Math.abs(band - beyond), gained < 0 ? EXTREME : band + beyond);
    // A wreck, or a ship that has left, holds nobody back. Nor does a hidden one, which that would give away.
    if (!isAfloat(other) || other.hidden) return anywhere(other, natural);
    const isCovered = (to: number): boolean =>
      Math.abs(to - present) <= 1 || costOfMove(ship, present, to) <= maneuvers;
    const leeway = anywhere(other, natural);
    while (!isCovered(leeway.nearest)) leeway.nearest++;
    while (!isCovered(leeway.farthest)) leeway.farthest--;
    return leeway;
  });
}

/** The listed cost, unless the move would change the range to a third ship by more than that covers. */
export function costOfCourse(course: Course): number {
  const { ship, target, band } = course;
  const listed = costOfMove(ship, bandBetween(ship, target), band);
  for (let maneuvers = listed; listed > 0 && maneuvers <= LONGEST_FLIGHT; maneuvers++)
    if (soundRanges(leewaysOn(course, maneuvers))) return maneuvers;
  return listed;
}

export function completeCourse(course: Course, maneuvers: number): void {
  settle(course.ship, leewaysOn(course, maneuvers));
}

/** The game master's correction moves the first ship, whose other ranges change no more than they must. */
export function correctRange(state: State, ship: Ship, target: Ship, band: number): void {
  const leewayTo = (other: Ship): Leeway =>
    other === target ? exactly(other, band) : anywhere(other, bandBetween(ship, other));
  settle(ship, state.ships.filter((other) => other !== ship).map(leewayTo));
}

/** A newcomer keeps the range at which it arrives from all but its friends, and is beside those only if they are too. */
export function placeNewcomer(state: State, ship: Ship): void {
  const strangers = state.ships.filter((other) => !isFriend(state, ship, other));
  const band = strangers[0] ? bandBetween(ship, strangers[0]) : CLOSE;
  const enemies = strangers.filter(isAfloat);
  const beside = state.ships.find(
    (ally) => isFriend(state, ship, ally) && enemies.every((enemy) => bandBetween(ally, enemy) === band),
  );
  if (beside) {
    ship.ranges = state.ships.map((other) => bandBetween(beside, other));
    return;
  }
  const leewayTo = (other: Ship): Leeway => {
    // It cannot be close to two enemies that are far apart.
    if (enemies.includes(other)) return band === CLOSE ? anywhere(other, CLOSE) : exactly(other, band);
    const nearestEnemy = Math.min(EXTREME, ...enemies.map((enemy) => bandBetween(other, enemy)));
    return anywhere(
      other,
      isFriend(state, ship, other) ? Math.abs(band - nearestEnemy) : Math.max(SHORT, band),
    );
  };
  settle(ship, state.ships.map(leewayTo));
}
