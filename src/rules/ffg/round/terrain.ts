// Flying through rocks, dust or traffic.

import type { SymbolTally } from "../../../dice/narrative/dice.js";
import type { Unit } from "../../../dice/narrative/pool.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import type { Terms } from "../../../engine/rolls.js";
import { effectOn } from "../effects.js";
import type { Actor, Table } from "../game.js";
import { attempt, type CheckRoll, skillPool, toCheckRoll } from "../rolls.js";
import { NONE, type State, type Turn } from "../state.js";
import { CUSHION, FORMIDABLE } from "../tables.js";
import { cannotPay, isGranted } from "./allowance.js";
import { collide } from "./criticals.js";
import { checkOf } from "./rolled-check.js";
import { spendSymbols } from "./spending.js";

const NO_ACTION_LEFT = forbidden("flying through this terrain takes the action");

export function isInTerrain({ state, ship }: Pick<Actor, "state" | "ship">): boolean {
  return state.settings.terrain > 0 && !effectOn(ship, "clear run");
}

/** Of speed and half the silhouette, the higher is the difficulty and the lower its upgrades. */
export function addTerrainDifficulty(
  pool: Terms<Unit>,
  { ship }: Actor,
  speed: number = ship.speed,
): Terms<Unit> {
  const bulk = Math.ceil(ship.silhouette / 2);
  return pool
    .add("Speed and size", Math.min(FORMIDABLE, Math.max(speed, bulk)), "difficulty")
    .add("Speed and size", Math.min(speed, bulk), "difficulty upgrade");
}

function terrainRoll(actor: Actor): CheckRoll {
  const pool = skillPool(actor, "piloting");
  addTerrainDifficulty(pool, actor);
  return toCheckRoll(pool, "terrain", "piloting", "flying through the terrain");
}

/** The turn in which a Fly/Drive made now would need a check: only a turn's first does. */
function turnToCheck(actor: Actor): Turn | undefined {
  const turn = turnInPlay(actor.state);
  return isInTerrain(actor) && turn && !turn.terrainChecked ? turn : undefined;
}

function turnInPlay({ granted, turn }: State): Turn | null {
  return granted.at(0) ?? turn;
}

function takesTheAction({ state }: Actor, turn: Turn): boolean {
  return state.settings.terrainTakesAction === true && !isGranted(turn);
}

export function rollToFly(actor: Actor): CheckRoll | undefined {
  return turnToCheck(actor) && terrainRoll(actor);
}

export function barToTerrain(actor: Actor): Bar | undefined {
  const turn = turnToCheck(actor);
  if (!turn || !takesTheAction(actor, turn)) return undefined;
  return turn.acted || cannotPay(actor, turn, { takes: "pilot maneuver", needsAction })
    ? NO_ACTION_LEFT
    : undefined;
}

/** A Fly/Drive made now would use the action for its check. */
export function needsAction(actor: Actor): boolean {
  const turn = turnToCheck(actor);
  return turn !== undefined && takesTheAction(actor, turn);
}

/** A failure costs a point of speed. A Despair is a collision, and a major one on a failure. */
export function sufferTerrain(
  { state, ship, place }: Actor,
  { success, despair }: SymbolTally,
  table: Table,
): void {
  const passed = success > 0;
  if (!passed) ship.speed = Math.max(0, ship.speed - 1);
  table.log({ type: "terrain", ship: ship.id, place, passed, speed: ship.speed });
  if (despair > 0) collide(state, ship, passed ? CUSHION.minor : CUSHION.major, table);
}

/** Makes a Fly/Drive, unless a failed check loses it. */
export function flyThroughTerrain(actor: Actor, table: Table, move: () => void): void {
  const { state, ship, place } = actor;
  const turn = turnToCheck(actor);
  if (!turn) {
    move();
    return;
  }
  turn.terrainChecked = true;
  if (takesTheAction(actor, turn)) turn.acted = true;
  const tally = attempt(actor, terrainRoll(actor), table);
  sufferTerrain(actor, tally, table);
  const check = checkOf({ state, ship, place, target: ship, weapon: NONE }, tally);
  if (tally.despair > 0) {
    check.bad.rare--;
    check.bought.push(check.passed ? "minor collision" : "major collision");
  }
  if (check.passed && ship.status === "fighting") move();
  if (ship.status === "fighting") spendSymbols(check, table);
}
