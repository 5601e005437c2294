// Which attacks are arriving, and which defenses can meet them.
import { shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import type { Attack, Ship, State } from "../state.js";
import { isTorpedo, LONG } from "../tables.js";
import { isHulk } from "../targets.js";
import { hasPointDefense } from "../weapons.js";
import { areGrappled } from "./grapples.js";

export function arrivingAt(state: State, ship: Ship): Attack[] {
  return state.attacks.filter(({ target, arrives }) => target === ship.id && arrives <= state.round);
}

export function isTooFast({ type, launchedAt }: Attack): boolean {
  return isTorpedo(type) && launchedAt === LONG;
}

/** Every attack ends with a line in the log, even one whose target has dropped out meanwhile. */
export function tellTooLate({ attacker, target, name, type }: Attack, table: Table): void {
  table.log({ type: "too late", ship: attacker, target, weapon: name, kind: type });
}

export function canEvade(state: State, attack: Attack): boolean {
  if (isHulk(shipOf(state, attack.target))) return false;
  if (attack.type === "hazard") return true;
  return !isTooFast(attack) && !areGrappled(state, attack.attacker, attack.target);
}

export function canShootDown(state: State, attack: Attack): boolean {
  return isTorpedo(attack.type) && hasPointDefense(state, shipOf(state, attack.target));
}
