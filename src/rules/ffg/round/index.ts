import { countOf } from "../../../base/lists.js";
import { isFighting, type SideId, shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import { hasFault } from "../ship.js";
import type { State } from "../state.js";
import { homeIn } from "./attacks.js";
import { fillSlot, rollInitiative } from "./initiative.js";
import { beginTurn, continueTurn, endTurn } from "./turn.js";
import { endRound } from "./upkeep.js";

export function step(state: State, table: Table): boolean {
  const granted = state.granted.at(0);
  if (granted) {
    continueTurn(state, granted, table);
    state.granted.shift();
  } else if (state.turn) {
    if (continueTurn(state, state.turn, table)) endTurn(state, state.turn);
  } else if (state.rolled < state.ships.length) {
    rollInitiative(state, shipOf(state, state.rolled++), table);
  } else if (!beginNextTurn(state, table) && !homeInNextMissile(state, table)) {
    endRound(state, table);
    return true;
  }
  return false;
}

function beginNextTurn(state: State, table: Table): boolean {
  for (let index = 0; index < state.slots.length; index++) {
    const slot = state.slots[index];
    if (slot?.status !== "open") continue;
    const actor = fillSlot(state, slot, table);
    slot.status = actor ? "taken" : "skipped";
    if (!actor) continue;
    beginTurn(actor, index, table);
    return true;
  }
  return false;
}

function homeInNextMissile(state: State, table: Table): boolean {
  const missile = state.missiles.at(0);
  if (!missile || missile.round > state.round) return false;
  homeIn(state, missile, table);
  state.missiles.shift();
  return true;
}

/** Choosing who fills a slot is part of the turn taken in it. */
export function turnsFinished({ slots, turn }: State): number {
  return countOf(slots, ({ status }) => status === "taken") - Number(turn !== null);
}

export function isInPeril(state: State, side: SideId): boolean {
  return state.ships.some(
    (ship) =>
      ship.side === side &&
      isFighting(ship) &&
      (hasFault(ship, "Breaking Up") || state.missiles.some(({ target }) => target === ship.id)),
  );
}
