// The end of a round.

import { removeWhere } from "../../../base/lists.js";
import { isFighting } from "../../../engine/state.js";
import { isStanding } from "../crew.js";
import { effectOn, lapseAtRoundEnd } from "../effects.js";
import type { Table } from "../game.js";
import { isAfloat } from "../ship.js";
import type { Ship, State } from "../state.js";
import { endSpentChase } from "./chase.js";
import { sufferLingeringCriticals } from "./criticals.js";
import { limitSpeed } from "./faults.js";
import { jumpIfDue } from "./hyperspace.js";
import { endBrokenTies } from "./ties.js";

export function endRound(state: State, table: Table): void {
  for (const ship of state.ships) {
    if (!isAfloat(ship)) continue;
    sufferLingeringCriticals(state, ship, table);
    if (isFighting(ship)) driftIfCrewless(ship, table);
  }
  endBrokenTies(state);
  for (const ship of state.ships) {
    if (!isAfloat(ship)) continue;
    jumpIfDue(state, ship, table);
    if (ship.status === "disabled") ship.speed = 0;
    refresh(state, ship);
  }
  endBrokenTies(state);
  endSpentChase(state);
  for (const slot of state.slots) slot.status = "open";
}

function driftIfCrewless(ship: Ship, table: Table): void {
  if (ship.crew.some(isStanding) || ship.hands.some(isStanding)) return;
  ship.status = "disabled";
  table.log({ type: "crewless", ship: ship.id });
}

function refresh(state: State, ship: Ship): void {
  const isOver = ({ until }: { until: number }): boolean => until <= state.round;
  const wasPushed = effectOn(ship, "full throttle") ?? effectOn(ship, "power up");
  lapseAtRoundEnd(state, ship);
  if (wasPushed) limitSpeed(ship);
  ship.pilotManeuvers = 0;
  ship.pilotActed = false;
  removeWhere(ship.knockedOut, isOver);
  for (const { resting } of ship.weapons) removeWhere(resting, isOver);
}
