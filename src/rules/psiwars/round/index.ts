// A round: each ship or formation takes a whole turn, the fastest pilot first.

import type { WhoseTurn } from "../../../engine/journal.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { canKeepFormation, fliesWith, flightOf, regroup } from "../formation.js";
import type { Table } from "../game.js";
import type { Ship, State } from "../state.js";
import { endRisks } from "../talents/piloting.js";
import { endChaseIfOver, openChase } from "./chase.js";
import { ram } from "./collisions.js";
import { command } from "./command.js";
import { destroy, leaveFormation } from "./consequences.js";
import { searchFor } from "./detection.js";
import { endBoost, engineer } from "./engineering.js";
import { fireNext } from "./gunnery.js";
import { announce, dropStragglers, pilot } from "./maneuvers.js";
import { flyNextSalvo } from "./missiles.js";
import { jumpIfPlotted, plotJump } from "./navigation.js";
import { takeOrders } from "./orders.js";
import { setAmbushes, spoilAmbushes } from "./surprise.js";
import { nextToAct, settleTurnOrder } from "./turn-order.js";

export function step(state: State, table: Table): boolean {
  switch (state.phase) {
    case "turn order":
      setAmbushes(state);
      openChase(state);
      settleTurnOrder(state, table);
      state.phase = "orders";
      return false;
    case "orders": {
      regroup(state);
      const leader = nextToAct(state);
      if (!leader) return true;
      beginTurn(state, leader, table);
      break;
    }
    case "gunnery":
      fireNext(state, table);
      break;
    case "ramming":
      for (const id of state.acting) ram(state, shipOf(state, id), table);
      break;
    case "missiles":
      flyNextSalvo(state, table);
      break;
  }
  state.phase = nextPhase(state);
  if (state.phase !== "orders") return false;
  endTurn(state, table);
  return nextToAct(state) === undefined;
}

function nextPhase(state: State): State["phase"] {
  const { acting, toFire, salvos, round } = state;
  if (toFire.length > 0) return "gunnery";
  if (acting.some((id) => shipOf(state, id).course.ramsFrom)) return "ramming";
  return salvos.some(({ owner, movedIn }) => movedIn < round && acting.includes(owner))
    ? "missiles"
    : "orders";
}

/** All that lasts "until the ship's next turn" ends here. */
function refresh(state: State, ship: Ship, table: Table): void {
  ship.screenLost = 0;
  ship.inspired = false;
  endRisks(ship);
  ship.tactics = null;
  if (ship.fuse === "lit") ship.fuse = "burning";
  jumpIfPlotted(state, ship, table);
  endBoost(state, ship, table);
  if (!canKeepFormation(ship)) leaveFormation(state, ship, table);
}

/** A ship whose turn has come, with those of its formation that have yet to act. */
function dueWith(state: State, first: Ship): Ship[] {
  return flightOf(state, first).filter(({ actedIn }) => actedIn < state.round);
}

function beginTurn(state: State, first: Ship, table: Table): void {
  state.acting = [first.id];
  for (const ship of dueWith(state, first)) refresh(state, ship, table);
  if (first.hidden) {
    for (const ship of dueWith(state, first)) searchFor(state, ship, table);
    regroup(state);
  }
  spoilAmbushes(state);
  // Whoever has just dropped out of the formation, or now chooses to, takes a turn of its own later.
  const flight = dueWith(state, first);
  const declarations = takeOrders(state, flight, table);
  const ships = declarations?.map(({ ship }) => ship) ?? flight;
  state.acting = ships.map(({ id }) => id);
  for (const ship of ships) ship.actedIn = state.round;
  if (!declarations) return;

  const leading = declarations.find(
    ({ ship }) => ship.leader === ship.id && isFighting(ship) && ship.surprise !== "frozen",
  );
  if (leading) {
    dropStragglers(state, leading, table);
    announce(
      state,
      leading,
      ships.some((ship) => ship.id !== leading.ship.id && fliesWith(ship, leading.ship)),
      table,
    );
    command(state, leading, table);
  }
  for (const declared of declarations) engineer(state, declared, table);
  for (const declared of declarations) plotJump(state, declared, table);
  if (leading) pilot(state, leading, table);
  for (const ship of ships) {
    for (const battery of ship.batteries) battery.guard = null;
    if (isFighting(ship) && ship.surprise !== "frozen" && ship.batteries.length > 0)
      state.toFire.push(ship.id);
  }
}

function endTurn(state: State, table: Table): void {
  for (const id of state.acting) {
    const ship = shipOf(state, id);
    ship.motivation = null;
    ship.surprise = "none";
    if (ship.ambush === "sprung") ship.ambush = "none";
    if (ship.fuse === "burning") destroy(state, ship, "exploded", table);
  }
  state.acting = [];
  endChaseIfOver(state, table);
}

export function currentTurn(state: State): { id: string; whose: WhoseTurn } {
  const [leader] = state.acting;
  const whose =
    state.phase === "turn order" ? { phase: state.phase } : { ship: leader ?? nextToAct(state)?.id };
  return { id: String(leader), whose };
}

export function perilUntil({ salvos, round }: State, ship: Ship): number {
  const burnouts = salvos
    .filter(({ target }) => target === ship.id)
    .map(({ turnsLeft, movedIn }) => round + turnsLeft - Number(movedIn < round));
  return Math.max(isFighting(ship) && ship.fuse !== "none" ? round + 1 : 0, ...burnouts);
}
