import { at, gather } from "../../../base/lists.js";
import { bandBetween, setBand } from "../../../engine/ranges.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import type { Attack, Ship, State } from "../state.js";
import { CLOSE, HULLS } from "../tables.js";
import { isHulk } from "../targets.js";
import { isOnline } from "../weapons.js";

export function lockOn(state: State, { attacker: ship, weapon, target }: Attack, table: Table): void {
  if (weapon !== null) state.grapples.push({ ship, weapon, target });
  setBand(shipOf(state, ship), shipOf(state, target), CLOSE);
  table.log({ type: "grappled", ship, target });
}

/** A grappler that holds one ship cannot be fired at another. */
export function isHolding(state: State, ship: Ship, weapon: number): boolean {
  return state.grapples.some((grapple) => grapple.ship === ship.id && grapple.weapon === weapon);
}

export function isGrappling(state: State, ship: Ship): boolean {
  return state.grapples.some((grapple) => grapple.ship === ship.id);
}

/** The ships that this one holds or is held by. */
export function partnersOf(state: State, { id }: Ship): Ship[] {
  return gather(state.grapples, ({ ship, target }) => {
    if (ship === id) return [shipOf(state, target)];
    return target === id ? [shipOf(state, ship)] : [];
  });
}

export function release(state: State, ship: Ship, table: Table): void {
  for (const grapple of state.grapples) {
    if (grapple.ship === ship.id) table.log({ type: "released", ship: ship.id, target: grapple.target });
  }
  state.grapples = state.grapples.filter((grapple) => grapple.ship !== ship.id);
}

/** A grapple ends when its grappler is offline or its ship out, when the catch is gone, or when the two are no longer Close. */
export function loosenGrapples(state: State, table?: Table): void {
  if (state.grapples.length === 0) return;
  state.grapples = state.grapples.filter((grapple) => {
    const [ship, target] = [shipOf(state, grapple.ship), shipOf(state, grapple.target)];
    const isThere = isFighting(target) || isHulk(target);
    if (!isFighting(ship) || !isThere || bandBetween(ship, target) !== CLOSE) return false;
    if (isOnline(state, at(ship.weapons, grapple.weapon))) return true;
    table?.log({ type: "released", ship: ship.id, target: target.id });
    return false;
  });
}

export function areGrappled({ grapples }: State, one: number, other: number): boolean {
  return grapples.some(
    ({ ship, target }) => (ship === one && target === other) || (ship === other && target === one),
  );
}

/** A drive that hauls a grappled pair moves one size more than the larger of the two. */
export function sizeUnderThrust(state: State, ship: Ship): number {
  let size = ship.size;
  for (const grapple of state.grapples) {
    if (grapple.ship !== ship.id && grapple.target !== ship.id) continue;
    size = Math.max(size, shipOf(state, grapple.ship).size + 1, shipOf(state, grapple.target).size + 1);
  }
  return Math.min(size, HULLS.length - 1);
}
