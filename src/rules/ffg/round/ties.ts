// What binds two ships, and ends for good as soon as either is out of the fight or their stance changes.

import { removeWhere } from "../../../base/lists.js";
import { isFoe } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { isLeading, leaderOf } from "../squadron.js";
import type { Effect, Ship, State } from "../state.js";

function isFightingFoe(state: State, ship: Ship, other: Ship): boolean {
  return isFighting(other) && isFoe(state, ship, other);
}

function isBroken(state: State, ship: Ship, { kind, subject }: Effect): boolean {
  switch (kind) {
    case "tractored":
      return !isFightingFoe(state, ship, shipOf(state, subject));
    case "duel":
      return !isFighting(ship) || !isFightingFoe(state, ship, shipOf(state, subject));
    case "in squadron":
      return !leaderOf(state, ship);
    case "attack formation":
      return !isLeading(state, ship);
    default:
      return false;
  }
}

export function endBrokenTies(state: State): void {
  for (const ship of state.ships)
    if (ship.effects.length > 0) removeWhere(ship.effects, (effect) => isBroken(state, ship, effect));
}
