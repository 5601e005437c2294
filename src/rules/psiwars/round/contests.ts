// The pilots' Quick Contest, on which all movement turns.

import type { RollBuilder } from "../../../engine/rolls.js";
import { isAdrift, isDrift, isFleeing } from "../course.js";
import { motivationFor } from "../crew.js";
import { fliesWith, leaderOf } from "../formation.js";
import type { Table } from "../game.js";
import { contend, skillRoll } from "../rolls.js";
import { accelerationBonus } from "../ship.js";
import type { Ship, State } from "../state.js";
import type { Maneuver } from "../tables.js";

/** A formation goes no faster than its slowest ship. */
function paceOf(state: State, ship: Ship): number {
  let pace = accelerationBonus(ship);
  if (ship.inFormation)
    for (const other of state.ships)
      if (fliesWith(ship, other)) pace = Math.min(pace, accelerationBonus(other));
  return pace;
}

/**
 * What a leader rolls against: on its own turn, or on an enemy's with the maneuver and tasks of its last.
 * One roll to get away is made against every enemy at once, and so has no `against`.
 */
export function maneuverRoll(
  state: State,
  ship: Ship,
  against: Ship | undefined,
  maneuver: Maneuver = ship.course.maneuver,
  busy: number = ship.busy,
): RollBuilder {
  const pace = isDrift(maneuver) ? 0 : paceOf(state, ship);
  const flees = isFleeing(maneuver);
  return skillRoll(state, "piloting", ship, ship.pilot, against)
    .add(flees ? "Acceleration, doubled" : "Acceleration", flees ? 2 * pace : pace)
    .add("Handling", ship.figures.handling)
    .subtract("Multitasking", busy)
    .add("Motivated", motivationFor(ship, "piloting"));
}

export function stuntBonus(stunt: number): number {
  return stunt / 2;
}

/** The margin of a ship that answers an enemy's maneuver. */
export function oppose(state: State, ship: Ship, enemy: Ship, table: Table, stunt: number = 0): number {
  return contend(table, "opposing", maneuverRoll(state, ship, enemy).add("Stunt", stuntBonus(stunt)));
}

/** By how much a ship or missile that rolled `margin` wins its attempt to close. A drifting ship does not resist. */
export function leadOver(state: State, ship: Ship, target: Ship, margin: number, table: Table): number {
  const leader = leaderOf(state, target);
  if (isAdrift(leader)) return margin === 0 ? 1 : margin;
  return margin - oppose(state, leader, ship, table);
}
