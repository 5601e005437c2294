// Settles every ship's declared course into a new range for each pair of enemies.
import { clamp } from "../../../base/lists.js";
import type { ShipId } from "../../../engine/state.js";
import { type Contender, lead, type TestRoll, test, usesCriticals } from "../dice.js";
import type { Table } from "../game.js";
import { type Course, NOBODY } from "../questions.js";
import {
  areGrappled,
  bandBetween,
  officerFor,
  pilotingModifiers,
  setBand,
  sizeUnderThrust,
} from "../ship.js";
import type { Ship, State } from "../state.js";
import { CLOSE, LONG } from "../tables.js";
import { takeGuidance } from "./stunts.js";

export interface Plan {
  ship: Ship;
  course: Exclude<Course, "roll over">;
  burn: number;
  /** The one enemy that the course is meant for; against the rest the ship holds. */
  against: ShipId;
}

/** Bands gained or lost. Null lets the other ship have its way. */
type Wish = number | null;

const SHIFTS: Record<Plan["course"], Wish> = {
  "close fast": -2,
  close: -1,
  hold: 0,
  open: 1,
  "open fast": 2,
  flee: 1,
  drift: null,
};

interface Pilot extends Plan {
  shift: Wish;
  size: number;
  contested: boolean;
  roll: Contender | undefined;
  /** Enemies whose range it changed, by their new band, and those whose change it prevented. */
  moved: [ShipId[], ShipId[], ShipId[]];
  thwarted: ShipId[];
  caught: boolean;
}

export function changeRanges(state: State, plans: readonly Plan[], table: Table): void {
  const pilots = plans.map(({ ship, course, burn, against }): Pilot => {
    const size = sizeUnderThrust(state, ship);
    return {
      ship,
      course,
      burn,
      against,
      shift: SHIFTS[course],
      size,
      contested: false,
      roll: undefined,
      moved: [[], [], []],
      thwarted: [],
      caught: false,
    };
  });

  forEachPair(state, pilots, (one, other) => {
    if (clash(wishOf(one, other), wishOf(other, one))) one.contested = other.contested = true;
  });
  for (const pilot of pilots) declare(state, pilot, table);
  forEachPair(state, pilots, settle);
  for (const pilot of pilots) announce(pilot, table);
}

export function maneuverTest(state: State, ship: Ship, burn: number): TestRoll {
  return {
    purpose: "maneuver",
    ship: ship.id,
    crew: officerFor(ship, "pilot"),
    criticals: usesCriticals(state),
    dramatic: true,
    modifiers: [...pilotingModifiers(ship), { source: "High-g", value: burn }],
  };
}

function forEachPair(
  state: State,
  pilots: readonly Pilot[],
  visit: (one: Pilot, other: Pilot) => void,
): void {
  for (const one of pilots) {
    for (const other of pilots) {
      if (other === one) break;
      if (one.ship.side !== other.ship.side && !areGrappled(state, one.ship.id, other.ship.id))
        visit(other, one);
    }
  }
}

/** What one pilot wants of the range to another ship. Nobody can resist, or chase, a ship that they cannot see. */
function wishOf(pilot: Pilot, other: Pilot): Wish {
  const { shift, against, course, ship } = pilot;
  if (shift === null || other.ship.hidden) return null;
  if (against !== NOBODY && against !== other.ship.id) return 0;
  if (course === "flee") return shift;
  const band = bandBetween(ship, other.ship);
  return clamp(band + shift, CLOSE, LONG) - band;
}

function clash(wish: Wish, otherWish: Wish): boolean {
  return wish !== null && otherWish !== null && Math.sign(wish) !== Math.sign(otherWish);
}

function declare(state: State, pilot: Pilot, table: Table): void {
  const { ship, course, burn, against } = pilot;
  if (pilot.contested) {
    const roll = maneuverTest(state, ship, burn);
    pilot.roll = { result: test(table, takeGuidance(ship, roll)), ability: roll.modifiers[0]?.value ?? 0 };
  }
  table.log({
    type: "course",
    ship: ship.id,
    course,
    burn,
    target: against === NOBODY ? undefined : against,
  });
}

function settle(one: Pilot, other: Pilot): void {
  const [wish, otherWish] = [wishOf(one, other), wishOf(other, one)];
  const isContest = clash(wish, otherWish);
  const ahead =
    isContest && one.roll && other.roll
      ? lead(one.roll, other.roll, other.size - one.size)
      : Math.abs(wish ?? 0) - Math.abs(otherWish ?? 0) || 1;
  const winner = ahead > 0 ? one : other;
  const loser = ahead > 0 ? other : one;
  const shift = ahead === 0 ? 0 : ((ahead > 0 ? wish : otherWish) ?? 0);

  if (shift <= 0 && isContest) one.caught = other.caught = true;
  if (shift === 0) {
    if (isContest) winner.thwarted.push(loser.ship.id);
    return;
  }
  const band = bandBetween(one.ship, other.ship) + shift;
  if (band > LONG) return;
  setBand(one.ship, other.ship, band);
  winner.moved[band]?.push(loser.ship.id);
}

function announce({ ship, course, moved, thwarted, caught }: Pilot, table: Table): void {
  moved.forEach((others, band) => {
    if (others.length > 0) table.log({ type: "range changed", ship: ship.id, others, band });
  });
  if (thwarted.length > 0) table.log({ type: "range kept", ship: ship.id, others: thwarted });
  if (course !== "flee" || caught) return;
  ship.status = "fled";
  table.log({ type: "fled", ship: ship.id });
}
