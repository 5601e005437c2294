import { chanceOfSuccess } from "../../../dice/gurps.js";
import { allows, type PickField } from "../../../engine/question.js";
import { friendsOf, opponentsOf } from "../../../engine/stances.js";
import { flightOf } from "../formation.js";
import type { CrewOrders, ManeuverChoice } from "../questions.js";
import { isEngaged, rangeBetween } from "../ranges.js";
import { mayEngineer } from "../round/engineering.js";
import { canPursue, enemyLeaders, isKeptBack } from "../round/escape.js";
import { barToJump } from "../round/navigation.js";
import { STUNTS, stuntSkill } from "../round/stunts.js";
import { hasScenery } from "../scenery.js";
import { canManeuver, isBattered, isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { hitPointsAt } from "../tables.js";
import { chanceAgainst, choosePrey, isArmed } from "./prey.js";
import type { Temper } from "./temper.js";

/** A ship with less chance than this of getting away gives up. */
const HOPELESS = 0.2;
/** A stunt escape is worth trying with this chance of flying it. */
const SAFE_STUNT = 0.9;
/** A shaky ship runs once it has lost this share of its hit points. */
const SHAKY_BREAKING_POINT = 1 / 3;

function chanceToEscape(state: State, ship: Ship): number {
  if (isKeptBack(state, ship)) return 0;
  if (!barToJump(state, ship)) return 1;
  if (!canManeuver(ship) || ship.holds.length > 0) return 0;
  let chance = 1;
  for (const foe of enemyLeaders(state, ship)) {
    if (!canPursue(foe) || !isArmed(foe)) continue;
    // Where engagement is automatic, a ship that has been caught once will be caught every turn.
    if (state.settings.automaticEngagement && rangeBetween(ship, foe) !== "neutral") return 0;
    chance = Math.min(chance, chanceAgainst(state, ship, "retreat", foe));
  }
  return chance;
}

export function dodging(moves: PickField<ManeuverChoice>): ManeuverChoice {
  return allows(moves, "evade") ? "evade" : coasting(moves);
}

export function coasting(moves: PickField<ManeuverChoice>): ManeuverChoice {
  return allows(moves, "hold course") ? "hold course" : "controlled drift";
}

/** It gets back to Neutral and stays there, by a stunt if it has the scenery and the skill. */
export function keepClear(
  state: State,
  ship: Ship,
  moves: PickField<ManeuverChoice>,
  orders: CrewOrders,
): void {
  orders.move = ship.hidden || !opponentsOf(state, ship).some(isArmed) ? coasting(moves) : dodging(moves);
  if (!isEngaged(state, ship) || !hasScenery(state) || !allows(moves, "stunt escape")) return;
  const skill = Math.min(...flightOf(state, ship).map((member) => stuntSkill(state, member, 0, 0)));
  const stunt = STUNTS.findLast((penalty) => chanceOfSuccess(skill - penalty) >= SAFE_STUNT);
  if (!stunt) return;
  orders.move = "stunt escape";
  orders.stunt = stunt;
}

/** For a ship whose mission is to leave. Returns the reason. */
export function getAway(
  state: State,
  ship: Ship,
  moves: PickField<ManeuverChoice>,
  orders: CrewOrders,
): string {
  keepClear(state, ship, moves, orders);
  if (isKeptBack(state, ship)) return "it keeps its distance until it can leave";
  if (isEngaged(state, ship)) return "it must break away before it can leave";
  orders.jump = !barToJump(state, ship);
  if (ship.hidden && hasScenery(state) && allows(moves, "hide")) orders.move = "hide";
  else if (!(ship.hidden && orders.jump) && allows(moves, "retreat")) orders.move = "retreat";
  return "its mission is to get away";
}

export function isBroken(state: State, ship: Ship, { breakingPoint }: Temper): boolean {
  if (ship.morale === "fearless") return false;
  const limit = ship.morale === "shaky" ? SHAKY_BREAKING_POINT : breakingPoint;
  return ship.damage >= limit * hitPointsAt(ship.sm) && chanceToEscape(state, ship) >= HOPELESS;
}

export function run(state: State, ship: Ship, moves: PickField<ManeuverChoice>, orders: CrewOrders): void {
  orders.jump = !barToJump(state, ship);
  orders.move = allows(moves, "retreat") ? "retreat" : dodging(moves);
}

/** Holed, adrift under the enemy's guns and with nobody to mend it, it has nothing to hold out for. */
function isHulk(state: State, ship: Ship): boolean {
  return isBattered(ship) && !canManeuver(ship) && !mayEngineer(state, ship) && isEngaged(state, ship);
}

/** A large ship does not strike its colors while its escorts fly. */
function hasEscorts(state: State, ship: Ship): boolean {
  return (
    !isFighter(ship) &&
    friendsOf(state, ship).some((ally) => isArmed(ally) && canManeuver(ally) && ally.sm < ship.sm)
  );
}

export function withdraw(
  state: State,
  ship: Ship,
  moves: PickField<ManeuverChoice>,
  orders: CrewOrders,
): string {
  const isSafe = (): boolean =>
    canManeuver(ship) && !opponentsOf(state, ship).some((foe) => choosePrey(state, foe));
  if (chanceToEscape(state, ship) >= HOPELESS || isSafe()) {
    run(state, ship, moves, orders);
    return "it can harm nobody here";
  }
  const hasHope =
    hasEscorts(state, ship) ||
    (!isHulk(state, ship) && friendsOf(state, ship).some((ally) => choosePrey(state, ally)));
  orders.move = hasHope ? dodging(moves) : "surrender";
  return hasHope ? "it holds out while its allies fight" : "it can harm nobody, and cannot get away";
}
