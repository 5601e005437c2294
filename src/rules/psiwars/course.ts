// What follows from a ship's latest maneuver: whom it is after, its Advantage, and the section that it shows.
import { shipOf } from "../../engine/state.js";
import { fliesWith } from "./formation.js";
import { canManeuver } from "./ship.js";
import type { Advantage, Course, Ship, State } from "./state.js";
import type { Maneuver, Section } from "./tables.js";

export function courseOf(
  maneuver: Maneuver,
  target: Ship | null = null,
  facing: Section = "central",
): Course {
  return { maneuver, target: target?.id ?? null, facing, dedicated: false, lurking: false, ramsFrom: null };
}

export function isDrift(maneuver: Maneuver): boolean {
  return maneuver === "controlled drift" || maneuver === "uncontrolled drift";
}

/** Drifting by choice, or for want of an engine. */
export function isAdrift(ship: Ship): boolean {
  return isDrift(ship.course.maneuver) || !canManeuver(ship);
}

export function isFleeing(maneuver: Maneuver): boolean {
  return maneuver === "evasive action" || maneuver === "retreat";
}

export function hasAsTarget(state: State, { course }: Ship, other: Ship): boolean {
  return course.target !== null && fliesWith(shipOf(state, course.target), other);
}

/** A ship that starts the battle closing has named no target yet, and is closing on every enemy. */
export function isClosingOn(state: State, ship: Ship, other: Ship): boolean {
  const { maneuver, target } = ship.course;
  return maneuver === "close" && (target === null || hasAsTarget(state, ship, other));
}

/** Advantage over one ship is Advantage over its whole formation. */
export function advantageOver(state: State, { advantage }: Ship, target: Ship): Advantage | null {
  return advantage && fliesWith(shipOf(state, advantage.target), target) ? advantage : null;
}

export function isOnTail(state: State, ship: Ship, target: Ship): boolean {
  return advantageOver(state, ship, target)?.section === "rear";
}

export function facingByCourse(state: State, ship: Ship, viewer: Ship): Section {
  const { maneuver, facing } = ship.course;
  if (maneuver === "close") return "front";
  if (isFleeing(maneuver)) return "rear";
  return isDrift(maneuver) || hasAsTarget(state, ship, viewer) ? facing : "central";
}

/** The section that a ship shows to another: where it is hit from there, and which of its weapons bear. */
export function facingOf(state: State, ship: Ship, viewer: Ship): Section {
  const shown = facingByCourse(state, ship, viewer);
  const forced = advantageOver(state, viewer, ship)?.section;
  return forced && shown !== "rear" ? forced : shown;
}
