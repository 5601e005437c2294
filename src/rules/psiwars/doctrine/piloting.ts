import { countOf } from "../../../base/lists.js";
import { chanceOfSuccess, chanceOfVictory } from "../../../dice/gurps.js";
import { allows, type PickField } from "../../../engine/question.js";
import { isOpponent, opponentsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { advantageOver, facingOf, isOnTail } from "../course.js";
import { gunnersOf, isOccupied } from "../crew.js";
import { fliesWith, flightOf } from "../formation.js";
import type { CrewOrders, ManeuverChoice } from "../questions.js";
import { isLargeEnoughToHug, rangeBetween } from "../ranges.js";
import { closingRoll, DEDICATED_BONUS } from "../round/closing.js";
import { barToClosing } from "../round/maneuvers.js";
import { isReady } from "../round/stations.js";
import { STUNTS, stuntSkill } from "../round/stunts.js";
import { canManeuver, isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { DECISIVE_MARGIN, SECTIONS } from "../tables.js";
import { bears } from "../weapons.js";
import { coasting, dodging, getAway, isBroken, keepClear, run, withdraw } from "./leaving.js";
import { missionOf, prioritiesOf } from "./mission.js";
import {
  bestFirepower,
  chanceAgainst,
  choosePrey,
  currentPrey,
  edgeOver,
  isArmed,
  LONG_SHOT,
  type Prey,
} from "./prey.js";
import { chanceToDodge } from "./prospect.js";
import type { Temper } from "./temper.js";

/** With no enemy in sight by this round, a hidden ship shows itself, since the enemy may be hiding too. */
const PATIENCE = 10;
/** What losing control costs, where winning the contest is worth 1. */
const MISHAP = 2.5;

export function isPilotTheGunner(ship: Ship): boolean {
  return isFighter(ship) && gunnersOf(ship).length < countOf(ship.batteries, isReady);
}

/** Fills in the pilot's orders, and returns the reason for them. */
export function fly(
  state: State,
  ship: Ship,
  moves: PickField<ManeuverChoice>,
  temper: Temper,
  orders: CrewOrders,
): string {
  const mission = missionOf(state, ship);
  const foes = opponentsOf(state, ship);
  if (mission.standBy || isOccupied(ship, ship.pilot)) {
    orders.move = coasting(moves);
    return mission.standBy ? "this is not its fight" : "the pilot is busy with something else";
  }
  if (mission.flee && (canManeuver(ship) || ship.figures.canJump)) return getAway(state, ship, moves, orders);
  if (!mission.holdOut && isBroken(state, ship, temper)) {
    run(state, ship, moves, orders);
    return "too badly hurt to go on";
  }
  if (
    foes.length === 0 &&
    !ship.jumping &&
    !state.salvos.some(({ target }) => fliesWith(shipOf(state, target), ship))
  ) {
    const isRestless =
      ship.hidden && state.round >= PATIENCE && state.arrivals.length + state.objectives.length === 0;
    orders.move = isRestless ? dodging(moves) : coasting(moves);
    return isRestless ? "it has waited long enough" : "it waits, with no enemy in sight";
  }
  const priorities = prioritiesOf(state, ship, mission);
  const isLasting = mission.holdOut && mission.attack.length + mission.guard.length === 0;
  if (mission.holdFire || ((mission.keepAway || isLasting) && canManeuver(ship))) {
    keepClear(state, ship, moves, orders);
    if (mission.holdFire) return "it is to hold its fire";
    return mission.keepAway ? "it keeps away, and leaves the fighting to others" : "it has only to last";
  }
  const wanted = priorities.foes.length > 0 ? choosePrey(state, ship, priorities.foes, mission) : undefined;
  if (wanted) return `${priorities.reason}: ${attack(state, ship, wanted, temper, orders)}`;
  const prey =
    currentPrey(state, ship) ?? choosePrey(state, ship, foes, mission) ?? wingmansPrey(state, ship);
  if (prey) return attack(state, ship, prey, temper, orders);

  const hasMissilesOut = state.salvos.some(({ owner }) => owner === ship.id);
  if (foes.length === 0 || hasMissilesOut || ship.jumping) {
    orders.move = dodging(moves);
    if (ship.jumping) return "it is about to jump";
    return foes.length === 0 ? "missiles are still after it" : "it waits for its missiles to strike";
  }
  const victim =
    temper.rams &&
    mission.capture.length === 0 &&
    allows(moves, "close") &&
    foes.find((foe) => isArmed(foe) && !isOnTail(state, foe, ship));
  if (victim && chanceAgainst(state, ship, "close", victim) > 0.4) {
    orders.move = "close";
    orders.target = victim.id;
    orders.goal = "ram";
    return "the ship is the only weapon that it has left";
  }
  if (ship.morale === "fearless" || mission.holdOut) {
    orders.move = dodging(moves);
    return "it can harm nobody, but will not leave";
  }
  return withdraw(state, ship, moves, orders);
}

/** A leader whose own guns are gone still leads those who have theirs. */
function wingmansPrey(state: State, leader: Ship): Prey | undefined {
  const wingman = flightOf(state, leader).find((ship) => ship.id !== leader.id && isArmed(ship));
  return wingman && choosePrey(state, wingman);
}

/** The most dangerous place for an enemy to be is behind. */
function tailOf(state: State, ship: Ship): Ship | undefined {
  return state.ships.find(
    (foe) =>
      foe.advantage !== null && isOpponent(state, ship, foe) && isOnTail(state, foe, ship) && isArmed(foe),
  );
}

/** Only a fighter's missiles run out, so there is no waiting out a larger ship's. */
function mustOutrunMissiles(state: State, ship: Ship, { caution }: Temper): boolean {
  return (
    isFighter(ship) &&
    caution >= 1 &&
    state.salvos.some(({ owner, target }) => target === ship.id && isFighter(shipOf(state, owner)))
  );
}

function evadeFiringBack(ship: Ship, orders: CrewOrders): void {
  orders.move = "evade";
  orders.shoots &&= ship.batteries.some((battery) => bears(battery, "rear"));
}

export function attack(state: State, ship: Ship, prey: Prey, temper: Temper, orders: CrewOrders): string {
  const { foe, firepower, broadside } = prey;
  orders.target = foe.id;
  orders.shoots = isPilotTheGunner(ship);
  if (!canManeuver(ship)) {
    orders.move = "controlled drift";
    orders.facing = broadside;
    return "it turns its guns to the enemy";
  }

  const isOnTop = Boolean(advantageOver(state, ship, foe));
  if (!isOnTop && mustOutrunMissiles(state, ship, temper)) {
    evadeFiringBack(ship, orders);
    return "a missile is after it";
  }
  const tail = tailOf(state, ship);
  if (tail && !isOnTop) {
    const shakes = chanceAgainst(state, ship, "evasive action", tail);
    const mustShake =
      tail.id === foe.id ? firepower.rear < bestFirepower(prey) / 2 : isFighter(ship) && temper.caution >= 1;
    if (mustShake && shakes >= (tail.id === foe.id ? LONG_SHOT : 0.4)) {
      evadeFiringBack(ship, orders);
      return "an enemy is on its tail";
    }
  }

  const isFar = rangeBetween(ship, foe) === "neutral";
  const hasOvershot = SECTIONS.indexOf(prey.section) < SECTIONS.indexOf(facingOf(state, foe, ship));
  const isFrontGood = firepower.front >= 0.7 * bestFirepower(prey);
  const keepsItsDistance = temper.caution > 1 && !isFighter(ship) && isFighter(foe);
  const isWorthClosing =
    !hasOvershot && !keepsItsDistance && prey.catches >= LONG_SHOT && (isFrontGood || isFar);
  if (!isWorthClosing || barToClosing(state, ship, foe, "close")) {
    orders.move = "hold course";
    orders.facing = broadside;
    return hasOvershot ? "the enemy is too well covered from behind" : "this brings the most guns to bear";
  }

  const busy = Number(orders.shoots);
  const edge = edgeOver(state, ship, closingRoll(state, ship, foe, "close", busy).total, foe);
  let bonus = 0;
  orders.move = "close";
  if (!barToClosing(state, ship, foe, "ambush")) {
    orders.move = "ambush";
    bonus = state.settings.ambushBonus;
  } else if (isWorthDedicating(state, ship, foe, edge, temper)) {
    orders.move = "dedicated close";
    bonus = DEDICATED_BONUS;
  }
  orders.stunt = bestStunt(state, ship, edge + bonus, isFar, busy, temper);
  if (
    !isFar &&
    rangeBetween(ship, foe) !== "hugging" &&
    isLargeEnoughToHug(foe, ship) &&
    facingOf(state, foe, ship) === "rear"
  ) {
    orders.goal = "hug";
    return "a run at point-blank range";
  }
  return isFar ? "its guns do best from close in" : "it works round to the enemy's tail";
}

function isInDanger(state: State, ship: Ship): boolean {
  return (
    state.salvos.some(({ target }) => target === ship.id) ||
    state.ships.some((other) => isOpponent(state, ship, other) && isArmed(other))
  );
}

/** A Dedicated close gives up dodging, so it suits a ship that dodges badly or that nobody can shoot at. */
function isWorthDedicating(state: State, ship: Ship, foe: Ship, edge: number, temper: Temper): boolean {
  const gain = chanceOfVictory(edge + DEDICATED_BONUS) - chanceOfVictory(edge);
  if (gain < 0.05) return false;
  if (isFighter(ship)) return !isInDanger(state, ship);
  return 2 * temper.caution * chanceToDodge(state, ship, foe, false) < gain || !isInDanger(state, ship);
}

function prospectsAt(edge: number, isFar: boolean): number {
  return chanceOfVictory(edge) + (isFar ? chanceOfVictory(edge, DECISIVE_MARGIN) / 2 : 0);
}

function bestStunt(
  state: State,
  ship: Ship,
  edge: number,
  isFar: boolean,
  busy: number,
  temper: Temper,
): number {
  const stunt = bestStuntAt(stuntSkill(state, ship, 0, busy), edge, isFar, temper);
  if (stunt === 0 || !ship.inFormation) return stunt;
  // The whole formation has to follow it through.
  let skill = Number.POSITIVE_INFINITY;
  for (const member of flightOf(state, ship)) skill = Math.min(skill, stuntSkill(state, member, 0, busy));
  return bestStuntAt(skill, edge, isFar, temper);
}

function bestStuntAt(skill: number, edge: number, isFar: boolean, { caution }: Temper): number {
  let best = 0;
  let highest = prospectsAt(edge, isFar);
  for (const stunt of STUNTS) {
    const chance = chanceOfSuccess(skill - stunt);
    if (chance < 0.75) break;
    const prospect = chance * prospectsAt(edge + stunt / 2, isFar) - (1 - chance) * MISHAP * caution;
    if (prospect <= highest) continue;
    best = stunt;
    highest = prospect;
  }
  return best;
}
