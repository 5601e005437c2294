// The pilots' opposed tests, which settle the declared courses into a new range for each pair of enemies.
import { at, countOf } from "../../../base/lists.js";
import { bandBetween, setBand } from "../../../engine/ranges.js";
import { isFoe } from "../../../engine/stances.js";
import type { ShipId } from "../../../engine/state.js";
import type { TestResult, TestRoll } from "../dice.js";
import type { SizeBonus } from "../events.js";
import type { Table } from "../game.js";
import { NOBODY } from "../questions.js";
import { SHIFTS, shiftedBand, type Wish } from "../ranges.js";
import { pilotingRoll, SPEED, toTest } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { type Band, LONG } from "../tables.js";
import { bystandersOf, isHulk, prizesFor } from "../targets.js";
import { type Contender, contend, improveInTurn, lead, tell, withResult } from "../tests.js";
import type { Declaration } from "./declaration.js";
import { areGrappled, sizeUnderThrust } from "./grapples.js";
import { takeGuidance } from "./guidance.js";
import { strainUnnamedCrew } from "./high-g.js";
import { carryAlong, followsLeader, type Tow } from "./towing.js";

interface Pilot extends Declaration {
  shift: Wish;
  size: number;
  /** Those who want another range than it does. */
  rivals: Pilot[];
  sizeBonus: SizeBonus;
  roll: Contender | undefined;
  /** Enemies whose range it changed, by their new band, and those whose change it prevented. */
  moved: (ShipId[] | undefined)[];
  thwarted: ShipId[];
  /** Some enemy keeps it from leaving the battle. */
  isCaught: boolean;
  /** Some enemy keeps it from having its way. */
  isOutflown: boolean;
  hasShifted: boolean;
}

/** Returns the ships that shifted a range by their own course. */
export function changeRanges(
  state: State,
  declarations: readonly Declaration[],
  tows: readonly Tow[],
  table: Table,
): Ship[] {
  const pilots = declarations.map(
    ({ ship, course, burn, against }): Pilot => ({
      ship,
      course,
      burn,
      against,
      shift: SHIFTS[course],
      size: sizeUnderThrust(state, ship),
      rivals: [],
      sizeBonus: { least: 0, most: 0 },
      roll: undefined,
      moved: [undefined, undefined, undefined],
      thwarted: [],
      isCaught: false,
      isOutflown: false,
      hasShifted: false,
    }),
  );
  forEachPair(state, pilots, tows, findContest);
  for (const pilot of pilots) declare(state, pilot, table);
  improveRolls(state, pilots, table);
  forEachPair(state, pilots, tows, settle);
  for (const pilot of pilots) passHulks(state, pilot);
  for (const pilot of pilots) passBystander(state, pilot);
  for (const pilot of pilots) announce(pilot, table);
  for (const tow of tows)
    carryAlong(state, tow, headwayOf(pilots.find(({ ship }) => ship === tow.leader)), table);
  return pilots
    .filter(({ ship, hasShifted }) => hasShifted || ship.status === "fled")
    .map(({ ship }) => ship);
}

/** How many bands a ship has moved from the battle as a whole. */
function headwayOf(pilot: Pilot | undefined): number {
  return pilot?.against === NOBODY && !pilot.isOutflown ? (pilot.shift ?? 0) : 0;
}

/** A hulk cannot resist. The range to one matters only to a ship that could grapple it. */
function passHulks(state: State, pilot: Pilot): void {
  const { ship, shift, against } = pilot;
  if (!shift || !state.ships.some(isHulk)) return;
  for (const hulk of prizesFor(state, ship)) {
    if (areGrappled(state, ship.id, hulk.id) || (against !== hulk.id && headwayOf(pilot) === 0)) continue;
    const band = bandBetween(ship, hulk);
    move(pilot, hulk, band, shiftedBand(band, shift) - band);
  }
}

/** The range to a neutral ship changes only by a course that names it. */
function passBystander(state: State, pilot: Pilot): void {
  const { ship, shift, against } = pilot;
  const bystander = against !== NOBODY && bystandersOf(state, ship).find(({ id }) => id === against);
  if (!shift || !bystander) return;
  const band = bandBetween(ship, bystander);
  move(pilot, bystander, band, shiftedBand(band, shift) - band);
}

export function maneuverTest(state: State, ship: Ship, burn: number): TestRoll {
  const roll = pilotingRoll(state, SPEED, ship).add("High-g", burn);
  return toTest(state, "maneuver", roll, { dramatic: true });
}

/** Visits each pair of enemies that no grapple settles the range for. */
function forEachPair(
  state: State,
  pilots: readonly Pilot[],
  tows: readonly Tow[],
  visit: (one: Pilot, other: Pilot, band: Band) => void,
): void {
  for (const later of pilots) {
    for (const earlier of pilots) {
      if (earlier === later) break;
      if (!isFoe(state, earlier.ship, later.ship)) continue;
      if (state.grapples.length + tows.length > 0 && isTied(state, tows, earlier.ship, later.ship)) continue;
      visit(earlier, later, bandBetween(earlier.ship, later.ship));
    }
  }
}

function isTied(state: State, tows: readonly Tow[], one: Ship, other: Ship): boolean {
  return (
    areGrappled(state, one.id, other.id) ||
    tows.some((tow) => followsLeader(state, tow, one, other) || followsLeader(state, tow, other, one))
  );
}

/** What one pilot wants of the range to another ship. Nobody can resist, or chase, a ship that they cannot see. */
function wishOf({ shift, against, course }: Pilot, other: Pilot, band: Band): Wish {
  if (shift === null || other.ship.hidden) return null;
  if (against !== NOBODY && against !== other.ship.id) return 0;
  if (course === "flee") return shift;
  if (shift > 0 && other.course === "flee" && band === LONG) return null;
  return shiftedBand(band, shift) - band;
}

function clash(wish: Wish, otherWish: Wish): boolean {
  return wish !== null && otherWish !== null && Math.sign(wish) !== Math.sign(otherWish);
}

function findContest(one: Pilot, other: Pilot, band: Band): void {
  if (!clash(wishOf(one, other, band), wishOf(other, one, band))) return;
  oppose(one, other);
  oppose(other, one);
}

function oppose(pilot: Pilot, other: Pilot): void {
  const { sizeBonus } = pilot;
  // The log must not give away the size of a mere contact.
  const bonus = other.ship.visibility === "contact" ? 0 : Math.max(0, other.size - pilot.size);
  sizeBonus.least = pilot.rivals.length > 0 ? Math.min(sizeBonus.least, bonus) : bonus;
  sizeBonus.most = Math.max(sizeBonus.most, bonus);
  pilot.rivals.push(other);
}

function declare(state: State, pilot: Pilot, table: Table): void {
  const { ship, course, burn, against, sizeBonus } = pilot;
  if (pilot.rivals.length > 0)
    pilot.roll = contend(state, table, takeGuidance(ship, maneuverTest(state, ship, burn)));
  const target = against === NOBODY ? undefined : against;
  const unnamed = strainUnnamedCrew(state, ship, burn, table);
  table.log({ type: "course", ship: ship.id, course, burn, target, sizeBonus, unnamed });
}

/** A pilot who loses to anyone has failed. */
function improveRolls(state: State, pilots: readonly Pilot[], table: Table): void {
  const opposed = pilots.filter((pilot): pilot is Pilot & { roll: Contender } => pilot.roll !== undefined);
  if (opposed.length === 0) return;
  const contenders = opposed.map(({ roll }) => roll);
  const losers = improveInTurn(state, table, contenders, (contender) => {
    const { rivals, size } = at(opposed, contenders.indexOf(contender));
    const leadOver = (rival: Pilot, result: TestResult): number =>
      rival.roll ? lead(withResult(contender, result), rival.roll, rival.size - size) : 0;
    return {
      hasFailed: (result) => rivals.some((rival) => leadOver(rival, result) < 0),
      gain: (result) => countOf(rivals, (rival) => leadOver(rival, result) > 0),
      unit: rivals.length > 1 ? "ships outflown" : undefined,
      rivals: rivals.map(({ ship }) => ship.id),
    };
  });
  for (const loser of losers) tell(loser, table);
}

function settle(one: Pilot, other: Pilot, band: Band): void {
  // An enemy that has only now come out of hiding may be too near to flee from.
  if (band < LONG) {
    one.isCaught ||= !other.ship.hidden;
    other.isCaught ||= !one.ship.hidden;
  }
  const wish = wishOf(one, other, band);
  const otherWish = wishOf(other, one, band);
  if (!clash(wish, otherWish) || !one.roll || !other.roll) {
    if (wish) one.hasShifted = true;
    if (otherWish) other.hasShifted = true;
    if (Math.abs(wish ?? 0) >= Math.abs(otherWish ?? 0)) move(one, other.ship, band, wish ?? 0);
    else move(other, one.ship, band, otherWish ?? 0);
    return;
  }

  const ahead = lead(one.roll, other.roll, other.size - one.size);
  if (ahead > 0) prevail(one, other, band, wish ?? 0);
  else if (ahead < 0) prevail(other, one, band, otherWish ?? 0);
  else if (wish === 0) prevail(one, other, band, 0);
  else prevail(other, one, band, 0);
  if (ahead === 0) one.isOutflown = other.isOutflown = true;
}

function prevail(winner: Pilot, loser: Pilot, band: Band, shift: number): void {
  loser.isOutflown = true;
  if (shift <= 0) winner.isCaught = loser.isCaught = true;
  if (shift === 0) winner.thwarted.push(loser.ship.id);
  else move(winner, loser.ship, band, shift);
}

function move(pilot: Pilot, other: Ship, from: Band, shift: number): void {
  const band = from + shift;
  if (shift === 0 || band > LONG) return;
  setBand(pilot.ship, other, band);
  pilot.hasShifted = true;
  pilot.moved[band] ??= [];
  pilot.moved[band].push(other.id);
}

function announce({ ship, course, shift, moved, thwarted, isCaught }: Pilot, table: Table): void {
  const closing = shift !== null && shift < 0;
  moved.forEach((others, band) => {
    if (others) table.log({ type: "range changed", ship: ship.id, others, band, closing });
  });
  if (thwarted.length > 0) table.log({ type: "range kept", ship: ship.id, others: thwarted });
  if (course !== "flee" || isCaught) return;
  ship.status = "fled";
  table.log({ type: "fled", ship: ship.id });
}
