import { at } from "../../../base/lists.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import { areGrappled, bandBetween, isOnline, setBand } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { CLOSE } from "../tables.js";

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

export function release(state: State, ship: Ship, table: Table): void {
  for (const grapple of state.grapples) {
    if (grapple.ship === ship.id) table.log({ type: "released", ship: ship.id, target: grapple.target });
  }
  state.grapples = state.grapples.filter((grapple) => grapple.ship !== ship.id);
}

/** A grapple ends when its grappler is offline, either ship is out, or the two are no longer Close. */
export function loosenGrapples(state: State, table?: Table): void {
  if (state.grapples.length === 0) return;
  const holding = state.grapples.filter((grapple) => {
    const [ship, target] = [shipOf(state, grapple.ship), shipOf(state, grapple.target)];
    if (!isFighting(ship) || !isFighting(target) || bandBetween(ship, target) !== CLOSE) return false;
    if (isOnline(state, at(ship.weapons, grapple.weapon))) return true;
    table?.log({ type: "released", ship: ship.id, target: target.id });
    return false;
  });
  if (holding.length < state.grapples.length) state.grapples = holding;
}

/** The ship that `ship` has grappled and so moves with, as far as its range to a common enemy goes. */
export function towOf(state: State, ship: Ship, enemy: Ship): Ship | undefined {
  for (const grapple of state.grapples) {
    if (grapple.ship !== ship.id) continue;
    const held = shipOf(state, grapple.target);
    // Of two ships that hold each other, one has to lead.
    const leads = ship.id < held.id && holds(state, held, ship);
    if (held.side !== enemy.side && !leads) return held;
  }
  return undefined;
}

function holds({ grapples }: State, ship: Ship, target: Ship): boolean {
  return grapples.some((grapple) => grapple.ship === ship.id && grapple.target === target.id);
}

/** A grappling ship goes where its catch goes, so their common enemies are as far from one as from the other. */
export function dragGrapplers(state: State, table: Table): void {
  for (const grapple of state.grapples) {
    const ship = shipOf(state, grapple.ship);
    let isMoved = false;
    for (const enemy of state.ships) {
      if (enemy.side === ship.side || !isFighting(enemy) || areGrappled(state, ship.id, enemy.id)) continue;
      const tow = towOf(state, ship, enemy);
      if (tow?.id !== grapple.target || bandBetween(tow, enemy) === bandBetween(ship, enemy)) continue;
      setBand(ship, enemy, bandBetween(tow, enemy));
      isMoved ||= !enemy.hidden;
    }
    if (isMoved) table.log({ type: "towed", ship: ship.id, target: grapple.target });
  }
}
