// What follows when a ship is damaged, mended or gone.

import { at } from "../../../base/lists.js";
import { isFriend } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { courseOf } from "../course.js";
import type { PsiWarsEvent } from "../events.js";
import { canKeepFormation, flightOf, regroup } from "../formation.js";
import type { Table } from "../game.js";
import { refit } from "../ship.js";
import type { Ship, State } from "../state.js";

function isInSight(state: State, id: number): boolean {
  const ship = shipOf(state, id);
  return isFighting(ship) && !ship.hidden;
}

/** A ship that is still in sight, or else one of the formation that it has just been lost from. */
function survivorOf(state: State, id: number): number | undefined {
  if (isInSight(state, id)) return id;
  return flightOf(state, shipOf(state, id)).find((mate) => isInSight(state, mate.id))?.id;
}

/** Advantage and heading are toward a whole formation, and outlast any one ship of it. A ram does not. */
function retarget(state: State, ship: Ship): void {
  const { advantage, course } = ship;
  if (course.target !== null && !course.ramsFrom)
    course.target = survivorOf(state, course.target) ?? course.target;
  if (!advantage) return;
  const target = survivorOf(state, advantage.target);
  if (target === undefined) ship.advantage = null;
  else advantage.target = target;
}

/** Forgets every Advantage, tractor hold and missile that rests on a ship or a weapon that is gone. */
export function forgetLostTargets(state: State, table?: Table): void {
  for (const ship of state.ships) {
    const isOut = !isFighting(ship);
    if (isOut) ship.advantage = null;
    else retarget(state, ship);

    if (ship.holds.length === 0) continue;
    ship.holds = ship.holds.filter(
      (hold) =>
        !isOut &&
        isInSight(state, hold.ship) &&
        at(shipOf(state, hold.ship).batteries, hold.battery).guns > 0,
    );
  }
  for (const { owner, target, type, count } of state.salvos)
    if (count > 0 && !isInSight(state, target))
      table?.log({ type: "missile lost", ship: owner, target, missile: type, count });
  state.salvos = state.salvos.filter(({ target }) => isInSight(state, target));
  regroup(state);
}

/** After a change of side or stance, nothing of the ship's stays aimed at a friend. */
export function standDown(state: State, ship: Ship): void {
  const isFriendly = (id: number | null = null): boolean =>
    id !== null && isFriend(state, ship, shipOf(state, id));
  if (isFriendly(ship.advantage?.target)) ship.advantage = null;
  if (isFriendly(ship.course.target)) ship.course = courseOf("hold course");
  if (isFriendly(ship.tactics?.foe)) ship.tactics = null;
  ship.holds = ship.holds.filter((hold) => !isFriendly(hold.ship));
  state.salvos = state.salvos.filter(({ owner, target }) => owner !== ship.id || !isFriendly(target));
}

export function leaveFormation(state: State, ship: Ship, table: Table): void {
  if (!ship.inFormation) return;
  if (flightOf(state, ship).length > 1) {
    ship.advantage = null;
    table.log({ type: "left formation", ship: ship.id });
  }
  ship.inFormation = false;
  regroup(state);
}

/** To be called once a ship's systems, power or hit points have changed. */
export function settle(state: State, ship: Ship, table: Table, before: Ship["status"] = ship.status): void {
  refit(ship);
  settleRefitted(state, ship, table, before);
}

export function settleRefitted(state: State, ship: Ship, table: Table, before: Ship["status"]): void {
  if (ship.status !== before) {
    table.log(
      isFighting(ship)
        ? { type: "back in action", ship: ship.id }
        : { type: "out", ship: ship.id, fate: "disabled" },
    );
  }
  if (isFighting(ship) && !canKeepFormation(ship)) leaveFormation(state, ship, table);
  // A ship that keeps its status can leave nothing behind but the hold of a lost tractor beam.
  if (ship.status !== before || ship.batteries.some(({ weapon }) => weapon === "tractor"))
    forgetLostTargets(state, table);
}

export function destroy(state: State, ship: Ship, fate: "destroyed" | "exploded", table: Table): void {
  ship.status = "destroyed";
  ship.fuse = "none";
  table.log({ type: "out", ship: ship.id, fate });
  forgetLostTargets(state, table);
}

export function leave(
  state: State,
  ships: readonly Ship[],
  how: Extract<PsiWarsEvent, { type: "left" }>["how"],
  table: Table,
): void {
  for (const ship of ships) {
    table.log({ type: "left", ship: ship.id, how });
    ship.status = "fled";
  }
  forgetLostTargets(state, table);
}
