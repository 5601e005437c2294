// A round: each slot in turn (initiative.ts) is a character's turn (turn.ts), made of activities (activities.ts).
// An attack is rolled in attacks.ts, shaped in spending.ts, and lands in shot.ts, damage.ts and criticals.ts.

import { countOf } from "../../../base/lists.js";
import type { WhoseTurn } from "../../../engine/journal.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { named } from "../crew.js";
import type { Table } from "../game.js";
import type { Ship, State, Turn } from "../state.js";
import { rollDestiny } from "../talents/destiny.js";
import { homeIn } from "./attacks.js";
import { isChaseDue, playChase } from "./chase.js";
import { doomOf } from "./criticals.js";
import { droidAfter, fillSlot, rollInitiative, rollInitiativeAgain } from "./initiative.js";
import { endRound } from "./round-end.js";
import { isAmbushed } from "./surprise.js";
import { endBrokenTies } from "./ties.js";
import { beginTurn, continueTurn, endTurn } from "./turn.js";

export function step(state: State, table: Table): boolean {
  const granted = state.granted.at(0);
  if (granted) {
    continueTurn(state, granted, table);
    state.granted.shift();
  } else if (state.turn) {
    playTurn(state, state.turn, table);
  } else if (state.destiny === null) {
    rollDestiny(state, table);
  } else if (state.rolled < state.ships.length) {
    rollInitiative(state, shipOf(state, state.rolled), table);
    state.rolled++;
  } else if (isOpening(state) && state.ships.some(isAmbushed)) {
    for (const ship of state.ships.filter(isAmbushed)) rollInitiativeAgain(state, ship, table);
  } else if (isOpening(state) && isChaseDue(state)) {
    playChase(state, table);
  } else if (!beginNextTurn(state, table) && !homeInNextMissile(state, table)) {
    endRound(state, table);
    return true;
  }
  endBrokenTies(state);
  return false;
}

function playTurn(state: State, turn: Turn, table: Table): void {
  if (!continueTurn(state, turn, table)) return;
  endTurn(state, turn);
  const droid = droidAfter(state, turn);
  if (droid) beginTurn(droid, turn.slot, table);
}

/** Nobody has taken a turn this round. */
function isOpening({ slots }: State): boolean {
  return slots.every(({ status }) => status === "open");
}

function beginNextTurn(state: State, table: Table): boolean {
  for (const slot of state.slots) {
    if (slot.status !== "open") continue;
    const actor = fillSlot(state, slot, table);
    slot.status = actor ? "taken" : "skipped";
    if (!actor) continue;
    beginTurn(actor, state.slots.indexOf(slot), table);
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
export function currentTurn(state: State): { id: string; whose: WhoseTurn } {
  const finished = countOf(state.slots, ({ status }) => status === "taken") - (state.turn ? 1 : 0);
  return { id: String(finished), whose: whoseTurn(state) };
}

function whoseTurn(state: State): WhoseTurn {
  const { turn, slots, rolled, ships } = state;
  if (turn) return { ship: turn.ship, crew: named(shipOf(state, turn.ship), turn.place) };
  if (rolled < ships.length) return { phase: "initiative" };
  return slots.some(({ status }) => status === "open") ? {} : { phase: "end of round" };
}

export function perilUntil(state: State, ship: Ship): number {
  if (!isFighting(ship)) return 0;
  const missiles = state.missiles.filter(({ target }) => target === ship.id).map(({ round }) => round);
  const breakUps = ship.faults.map((fault) =>
    fault.name === "Breaking Up" ? (doomOf(ship, fault) ?? 0) : 0,
  );
  return Math.max(0, ...missiles, ...breakUps);
}
