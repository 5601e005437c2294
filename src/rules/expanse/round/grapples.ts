import { at } from "../../../base/lists.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import { areGrappled, bandBetween, isOnline, setBand } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { CLOSE } from "../tables.js";

export function lockOn(state: State, { attacker: ship, weapon, target }: Attack, table: Table): void {
  if (weapon !== null && !areGrappled(state, ship, target)) state.grapples.push({ ship, weapon, target });
  setBand(shipOf(state, ship), shipOf(state, target), CLOSE);
  table.log({ type: "grappled", ship, target });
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
export function loosenGrapples(state: State): void {
  const holding = state.grapples.filter((grapple) => {
    const [ship, target] = [shipOf(state, grapple.ship), shipOf(state, grapple.target)];
    const together = isFighting(ship) && isFighting(target) && bandBetween(ship, target) === CLOSE;
    return together && isOnline(state, at(ship.weapons, grapple.weapon));
  });
  if (holding.length < state.grapples.length) state.grapples = holding;
}

/** A grappling ship goes where its catch goes, so their common enemies are as far from one as from the other. */
export function dragGrapplers(state: State): void {
  for (const grapple of state.grapples) {
    const [ship, target] = [shipOf(state, grapple.ship), shipOf(state, grapple.target)];
    for (const other of state.ships) {
      const isCommonEnemy = other.side !== ship.side && other.side !== target.side;
      if (isCommonEnemy && !areGrappled(state, ship.id, other.id))
        setBand(ship, other, bandBetween(target, other));
    }
  }
}
