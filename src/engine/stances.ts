// Who is whose enemy. Rules ask here, and never compare sides.

import { at, placesOf } from "../base/lists.js";
import type { EventLog } from "./events.js";
import { type Fleet, isFighting, type Ship, type SideId, type Stance } from "./state.js";
import { reveal } from "./table.js";

export function stanceBetween({ sides }: Fleet<Ship>, side: SideId, other: SideId): Stance {
  const stance = sides[side]?.stances[other];
  if (!stance) throw new RangeError(`There is no stance between sides ${side} and ${other}`);
  return stance;
}

/** Whatever state either is in. */
export function isFoe(state: Fleet<Ship>, ship: Ship, other: Ship): boolean {
  return stanceBetween(state, ship.side, other.side) === "foe";
}

/** On its own side, or an allied one. */
export function isFriend(state: Fleet<Ship>, ship: Ship, other: Ship): boolean {
  return stanceBetween(state, ship.side, other.side) === "friend";
}

/** Under one command, as ships must be to share a formation or initiative slots. */
export function isSameSide(ship: Ship, other: Ship): boolean {
  return ship.side === other.side;
}

/** An enemy that the ship can see and fight. */
export function isOpponent(state: Fleet<Ship>, ship: Ship, other: Ship): boolean {
  return isFighting(other) && !other.hidden && isFoe(state, ship, other);
}

/** The autopilot finds enemies only through this. */
export function opponentsOf<S extends Ship>(state: Fleet<S>, ship: Ship): S[] {
  return state.ships.filter((other) => isOpponent(state, ship, other));
}

/** A person may attack a neutral ship. The autopilot never does. */
export function mayAttack(state: Fleet<Ship>, ship: Ship, other: Ship): boolean {
  return !other.hidden && (ship.autopilot ? isFoe(state, ship, other) : !isFriend(state, ship, other));
}

/** The fighting ships that a prompt offers as targets. */
export function targetsOf<S extends Ship>(state: Fleet<S>, ship: Ship): S[] {
  return state.ships.filter((other) => isFighting(other) && mayAttack(state, ship, other));
}

/** The other friendly ships that are still fighting. */
export function friendsOf<S extends Ship>(state: Fleet<S>, ship: Ship): S[] {
  return state.ships.filter(
    (other) => other.id !== ship.id && isFighting(other) && isFriend(state, ship, other),
  );
}

export function idsOf(ships: readonly Ship[]): number[] {
  return ships.map(({ id }) => id);
}

/** A side and its allies. */
export function campOf(state: Fleet<Ship>, side: SideId): SideId[] {
  return sidesWith(state, side, "friend");
}

export function enemiesOf(state: Fleet<Ship>, side: SideId): SideId[] {
  return sidesWith(state, side, "foe");
}

/** It has no enemy, so it neither wins nor keeps a battle going. */
export function isNeutral({ sides }: Fleet<Ship>, side: SideId): boolean {
  return !at(sides, side).stances.some((stance) => stance === "foe");
}

function sidesWith({ sides }: Fleet<Ship>, side: SideId, stance: Stance): SideId[] {
  return placesOf(at(sides, side).stances, (each) => each === stance);
}

function setStance({ sides }: Fleet<Ship>, side: SideId, other: SideId, stance: Stance): void {
  at(sides, side).stances[other] = stance;
  at(sides, other).stances[side] = stance;
}

/** Allies go along with a new stance. If the two were allies, `other` leaves the alliance alone. */
export function realign(state: Fleet<Ship>, side: SideId, other: SideId, stance: Stance): void {
  const ours = campOf(state, side);
  const theirs = ours.includes(other) ? [other] : campOf(state, other);
  for (const one of ours)
    for (const two of theirs) if (!theirs.includes(one)) setStance(state, one, two, stance);
}

/** What follows from any hostile act: the ship gives itself away, and a neutral target becomes its enemy. */
export function openHostilities(state: Fleet<Ship>, ship: Ship, target: Ship, table: EventLog): void {
  reveal(ship, table);
  if (stanceBetween(state, ship.side, target.side) !== "neutral") return;
  setStance(state, ship.side, target.side, "foe");
  table.log({ type: "realigned", side: target.side, other: ship.side, stance: "foe" });
}
