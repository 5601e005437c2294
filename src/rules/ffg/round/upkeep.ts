// The end of a round.
import { isFighting, shipOf } from "../../../engine/state.js";
import { isStanding } from "../crew.js";
import { drop, effectOn, lapseAtRoundEnd } from "../effects.js";
import type { Table } from "../game.js";
import { canJump, isAfloat } from "../ship.js";
import type { Ship, State } from "../state.js";
import { fester } from "./criticals.js";

export function endRound(state: State, table: Table): void {
  for (const ship of state.ships) {
    if (!isAfloat(ship)) continue;
    if (ship.faults.length > 0) fester(state, ship, table);
    if (isFighting(ship)) leaveIfDue(state, ship, table);
    if (ship.status === "disabled") ship.speed = 0;
    refresh(state, ship);
  }
  releaseTractors(state);
  for (const slot of state.slots) slot.status = "open";
}

function leaveIfDue(state: State, ship: Ship, table: Table): void {
  if (!ship.crew.some(isStanding) && !ship.hands.some(isStanding)) {
    ship.status = "disabled";
    table.log({ type: "crewless", ship: ship.id });
  } else if (
    effectOn(ship, "jumping")?.ends.round === state.round &&
    canJump(ship) &&
    !effectOn(ship, "tractored")
  ) {
    ship.status = "fled";
    table.log({ type: "jumped", ship: ship.id });
  }
}

function refresh(state: State, ship: Ship): void {
  const lasts = ({ until }: { until: number }): boolean => until > state.round;
  lapseAtRoundEnd(state, ship);
  ship.pilotManeuvers = 0;
  ship.pilotActed = false;
  if (ship.knockedOut.length > 0) ship.knockedOut = ship.knockedOut.filter(lasts);
  for (const weapon of ship.weapons)
    if (weapon.resting.length > 0) weapon.resting = weapon.resting.filter(lasts);
}

/** A beam holds only while its ship fights on. */
export function releaseTractors(state: State): void {
  for (const ship of state.ships)
    for (const effect of ship.effects)
      if (effect.kind === "tractored" && !isFighting(shipOf(state, effect.subject))) drop(ship, effect);
}
