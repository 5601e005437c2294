// The pilots' Quick Contest, on which all movement turns.
import type { Modifier } from "../../../dice/roll.js";
import { motivated, multitasking, pilotingOf } from "../crew.js";
import { contend } from "../dice.js";
import type { Table } from "../game.js";
import { fliesWith, isAdrift, isDrift, isFlight, leaderOf } from "../position.js";
import { accelerationBonus } from "../ship.js";
import type { Ship, State } from "../state.js";
import type { Maneuver } from "../tables.js";

/** A formation goes no faster than its slowest ship. */
function paceOf(state: State, leader: Ship): number {
  let pace = accelerationBonus(leader);
  if (!leader.inFormation) return pace;
  for (const ship of state.ships) if (fliesWith(ship, leader)) pace = Math.min(pace, accelerationBonus(ship));
  return pace;
}

/** What a leader rolls against: on its own turn, or on an enemy's with the maneuver and tasks of its last. */
export function contestTerms(
  state: State,
  ship: Ship,
  maneuver: Maneuver = ship.course.maneuver,
  busy: number = ship.busy,
): Modifier[] {
  const pace = isDrift(maneuver) ? 0 : paceOf(state, ship);
  return [
    { source: "Piloting", value: pilotingOf(ship) },
    isFlight(maneuver)
      ? { source: "Acceleration, doubled", value: 2 * pace }
      : { source: "Acceleration", value: pace },
    { source: "Handling", value: ship.figures.handling },
    multitasking(busy),
    motivated(ship, "piloting"),
  ];
}

export function stuntBonus(stunt: number): Modifier {
  return { source: "Stunt", value: stunt / 2 };
}

/** The margin of a ship that answers an enemy's maneuver. */
export function oppose(state: State, ship: Ship, table: Table, stunt: number = 0): number {
  const modifiers = contestTerms(state, ship);
  if (stunt > 0) modifiers.push(stuntBonus(stunt));
  return contend(table, "opposing", ship, ship.pilot, modifiers);
}

/** By how much a ship or missile that rolled `margin` wins its attempt to close. A drifting ship does not resist. */
export function leadOver(state: State, target: Ship, margin: number, table: Table): number {
  const leader = leaderOf(state, target);
  if (isAdrift(leader)) return margin === 0 ? 1 : margin;
  return margin - oppose(state, leader, table);
}
