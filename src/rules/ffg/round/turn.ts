import { at } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import { offersChoice } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import { characterAt, characterId, isStanding, pilotOf } from "../crew.js";
import { addEdge, effectOn, endEffect, lapseAt, thisTurnsEnd } from "../effects.js";
import type { Actor, Table } from "../game.js";
import { attempt, checkRoll } from "../rolls.js";
import { isInTouch } from "../ship.js";
import { NONE, type State, type Turn } from "../state.js";
import { EASY, FORMIDABLE } from "../tables.js";
import { activityNamed } from "./activities.js";
import { isGranted, MOST_MANEUVERS, performActivity } from "./allowance.js";
import { canTakeTurn } from "./initiative.js";
import { intentOf, turnQuestion } from "./menu.js";
import { checkOf } from "./rolled-check.js";
import { spendSymbols } from "./spending.js";

export function beginTurn(actor: Actor, slot: number, table: Table): void {
  const { state, ship, place } = actor;
  characterAt(ship, place).actedIn = state.round;
  const acted = effectOn(ship, "busy", place) !== undefined;
  endEffect(ship, "busy", place);
  state.turn = { ship: ship.id, place, slot, maneuvers: 0, acted, freeManeuver: false };
  lapseAt(state, "turn start", characterId(ship, place));

  const favor = at(state.favors, ship.side);
  if (favor > 0 && isInTouch(ship)) {
    addEdge(ship, "assisted", place, favor);
    state.favors[ship.side] = 0;
  }
  if (effectOn(ship, "off course") && place === pilotOf(ship) && ship.status === "fighting")
    regainControl(actor, table);
}

/** Pass or fail, the pilot has no maneuvers this turn. */
function regainControl(actor: Actor, table: Table): void {
  const { state, ship, place } = actor;
  const roll = checkRoll(actor, "regaining control", "piloting", clamp(ship.speed, EASY, FORMIDABLE));
  const tally = attempt(actor, roll, table);
  const offCourse = effectOn(ship, "off course");
  if (offCourse && tally.success > 0) offCourse.ends = thisTurnsEnd(actor);
  table.log({ type: "control", ship: ship.id, regained: tally.success > 0 });
  spendSymbols(checkOf({ state, ship, place, target: ship, weapon: NONE }, tally), table);
}

/** Plays the turn's next maneuver or action. Returns true if the turn is over. */
export function continueTurn(state: State, turn: Turn, table: Table): boolean {
  const ship = shipOf(state, turn.ship);
  const { place } = turn;
  if (!canTakeTurn(ship, place) || !isStanding(characterAt(ship, place))) return true;
  if (turn.acted && turn.maneuvers >= MOST_MANEUVERS) return true;

  const question = turnQuestion({ state, ship, place }, turn);
  if (!offersChoice(question.input.activity)) return true;
  const answer = table.choose(question);
  const name = answer.activity;
  if (name === "end turn") return true;

  const activity = activityNamed(name);
  const intent = intentOf(question, answer, state, activity);
  const fires = activity.needsWeapon && activity.takes === "action";
  if (name !== "aim" && !fires && activity.takes !== "incidental") endEffect(ship, "aim", place);
  performActivity(intent, turn, activity, table);
  return isGranted(turn);
}

export function endTurn(state: State, { ship, place }: Turn): void {
  lapseAt(state, "turn end", characterId(shipOf(state, ship), place));
  state.turn = null;
}
