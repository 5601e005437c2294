// The pilots' Quick Contest, on which all movement turns.

import { type Terms, totalOnly } from "../../../dice/terms.js";
import { motivationFor, pilotingOf } from "../crew.js";
import { contend, termsFor } from "../dice.js";
import type { Table } from "../game.js";
import { isAdrift, isDrift, isFlight, leaderOf, nextMate } from "../position.js";
import { accelerationBonus } from "../ship.js";
import type { Ship, State } from "../state.js";
import type { Maneuver } from "../tables.js";

/** A formation goes no faster than its slowest ship. */
function paceOf(state: State, ship: Ship): number {
  let pace = accelerationBonus(ship);
  if (!ship.inFormation) return pace;
  for (let mate: Ship | undefined = leaderOf(state, ship); mate; mate = nextMate(state, mate))
    pace = Math.min(pace, accelerationBonus(mate));
  return pace;
}

/** What a leader rolls against: on its own turn, or on an enemy's with the maneuver and tasks of its last. */
export function contestTerms(
  terms: Terms,
  state: State,
  ship: Ship,
  maneuver: Maneuver = ship.course.maneuver,
  busy: number = ship.busy,
): Terms {
  const pace = isDrift(maneuver) ? 0 : paceOf(state, ship);
  const flees = isFlight(maneuver);
  return terms
    .add("Piloting", pilotingOf(ship))
    .add(flees ? "Acceleration, doubled" : "Acceleration", flees ? 2 * pace : pace)
    .add("Handling", ship.figures.handling)
    .subtract("Multitasking", busy)
    .add("Motivated", motivationFor(ship, "piloting"));
}

export function contestSkill(state: State, ship: Ship, maneuver?: Maneuver, busy?: number): number {
  return contestTerms(totalOnly(), state, ship, maneuver, busy).total;
}

export function stuntBonus(stunt: number): number {
  return stunt / 2;
}

/** The margin of a ship that answers an enemy's maneuver. */
export function oppose(state: State, ship: Ship, table: Table, stunt: number = 0): number {
  const terms = contestTerms(termsFor(table), state, ship);
  if (stunt > 0) terms.add("Stunt", stuntBonus(stunt));
  return contend(table, "opposing", ship, ship.pilot, terms);
}

/** By how much a ship or missile that rolled `margin` wins its attempt to close. A drifting ship does not resist. */
export function leadOver(state: State, target: Ship, margin: number, table: Table): number {
  const leader = leaderOf(state, target);
  if (isAdrift(leader)) return margin === 0 ? 1 : margin;
  return margin - oppose(state, leader, table);
}
