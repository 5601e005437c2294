// The range between two ships, and what follows when it changes.
import { at } from "../../base/lists.js";
import { bandBetween, setBand } from "../../engine/ranges.js";
import { isOpponent, mayAttack } from "../../engine/stances.js";
import { isFighting } from "../../engine/state.js";
import { advantageOver } from "./course.js";
import type { Ship, State } from "./state.js";
import { categoryOf, RANGES, type Range } from "./tables.js";

export function rangeBetween(ship: Ship, other: Ship): Range {
  return at(RANGES, bandBetween(ship, other));
}

/** Parting to Neutral ends any Advantage between the two. */
export function setRange(state: State, ship: Ship, other: Ship, range: Range): void {
  setBand(ship, other, RANGES.indexOf(range));
  if (range !== "neutral") return;
  if (advantageOver(state, ship, other)) ship.advantage = null;
  if (advantageOver(state, other, ship)) other.advantage = null;
}

/** The ship may fire on it, close on it or ram it. */
export function isTarget(state: State, ship: Ship, other: Ship): boolean {
  return isFighting(other) && mayAttack(state, ship, other);
}

export function isEngaged(state: State, ship: Ship): boolean {
  return state.ships.some(
    (other) => isOpponent(state, ship, other) && rangeBetween(ship, other) !== "neutral",
  );
}

export function isLargeEnoughToHug(target: Ship, ship: Ship): boolean {
  return categoryOf(target.sm) - categoryOf(ship.sm) >= 2;
}

export function correctRange(state: State, ship: Ship, other: Ship, band: number): void {
  setRange(state, ship, other, at(RANGES, band));
}
