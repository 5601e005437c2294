import { chanceOfSuccess, chanceOfVictory } from "../../../dice/gurps.js";
import { totalOf } from "../../../dice/roll.js";
import { foesOf, isFoe } from "../../../engine/state.js";
import { gunnersOf } from "../crew.js";
import {
  advantageOver,
  facingOf,
  flightOf,
  isDrift,
  isLargeEnoughToHug,
  isOnTail,
  leaderOf,
  rangeBetween,
} from "../position.js";
import type { Move, Orders } from "../questions.js";
import { DEDICATED_BONUS } from "../round/closing.js";
import { contestTerms } from "../round/contests.js";
import { canPursue, enemyLeaders } from "../round/escape.js";
import { barToJump } from "../round/navigation.js";
import { barToClosing } from "../round/piloting.js";
import { STUNTS, stuntTerms } from "../round/stunts.js";
import { canManeuver, isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { DECISIVE_MARGIN, hitPointsAt } from "../tables.js";
import { bears } from "../weapons.js";
import { chooseQuarry, isArmed, type Quarry, worthOf } from "./quarry.js";
import type { Temper } from "./temper.js";
import { chanceToDodge } from "./worth.js";

/** A ship with less chance than this of getting away gives up. */
const HOPELESS = 0.2;
/** What losing control costs, where winning the contest is worth 1. */
const MISHAP = 2.5;

export function isPilotTheGunner(ship: Ship): boolean {
  return isFighter(ship) && gunnersOf(ship).length < ship.batteries.length && isArmed(ship);
}

/** How much better the ship's contest roll would be than an enemy's. Nobody resists from a drift. */
function edgeOver(state: State, skill: number, foe: Ship): number {
  const leader = leaderOf(state, foe);
  return skill - (isDrift(leader.course.maneuver) ? 10 : totalOf(contestTerms(state, leader)));
}

/** Fills in the pilot's orders, and returns the reason for them. */
export function fly(
  state: State,
  ship: Ship,
  moves: readonly Move[],
  temper: Temper,
  orders: Orders,
): string {
  if (ship.damage >= temper.breakingPoint * hitPointsAt(ship.sm) && canManeuver(ship)) {
    return withdraw(state, ship, moves, orders) ?? "too badly hurt to go on";
  }
  const quarry = chooseQuarry(state, ship) ?? wingmansQuarry(state, ship);
  if (quarry) return attack(state, ship, quarry, moves, temper, orders);

  const foes = foesOf(state, ship);
  const hasMissilesOut = state.salvos.some(({ owner }) => owner === ship.id);
  if (foes.length === 0 || hasMissilesOut || ship.jumping) {
    orders.move = moves.includes("evade") ? "evade" : "controlled drift";
    return foes.length === 0 ? "missiles are still after it" : "it waits for its missiles to strike";
  }
  const victim =
    temper.rams && moves.includes("close") && foes.find((foe) => isArmed(foe) && !isOnTail(state, foe, ship));
  if (victim && edgeOver(state, totalOf(contestTerms(state, ship, "close", 0)), victim) >= 0) {
    orders.move = "close";
    orders.target = victim.id;
    orders.goal = "ram";
    return "the ship is the only weapon that it has left";
  }
  return withdraw(state, ship, moves, orders) ?? "it can harm nobody, and cannot get away";
}

/** A leader whose own guns are gone still leads those who have theirs. */
function wingmansQuarry(state: State, leader: Ship): Quarry | undefined {
  const wingman = flightOf(state, leader).find((ship) => ship.id !== leader.id && isArmed(ship));
  return wingman && chooseQuarry(state, wingman);
}

/** Undefined where there is nothing for it but to surrender. */
function withdraw(state: State, ship: Ship, moves: readonly Move[], orders: Orders): string | undefined {
  const skill = totalOf(contestTerms(state, ship, "retreat", 0));
  let chance = canManeuver(ship) && ship.holds.length === 0 ? 1 : 0;
  for (const foe of enemyLeaders(state, ship)) {
    if (canPursue(foe) && isArmed(foe))
      chance = Math.min(chance, chanceOfVictory(edgeOver(state, skill, foe)));
  }
  orders.jump = !barToJump(state, ship);
  if (chance < HOPELESS && !orders.jump) {
    orders.move = "surrender";
    return undefined;
  }
  orders.move = moves.includes("retreat")
    ? "retreat"
    : moves.includes("evade")
      ? "evade"
      : "controlled drift";
  return "it can do no more good here";
}

/** The most dangerous place for an enemy to be is behind. */
function tailOf(state: State, ship: Ship): Ship | undefined {
  return state.ships.find(
    (foe) => foe.advantage !== null && isFoe(ship, foe) && isOnTail(state, foe, ship) && isArmed(foe),
  );
}

function attack(
  state: State,
  ship: Ship,
  quarry: Quarry,
  moves: readonly Move[],
  temper: Temper,
  orders: Orders,
): string {
  const { foe, firepower, broadside } = quarry;
  orders.target = foe.id;
  orders.shoots = isPilotTheGunner(ship);
  if (!canManeuver(ship)) {
    orders.move = "controlled drift";
    orders.facing = broadside;
    return "it turns its guns to the enemy";
  }

  const tail = tailOf(state, ship);
  if (tail && !advantageOver(state, ship, foe)) {
    const edge = edgeOver(state, totalOf(contestTerms(state, ship, "evasive action", 0)), tail);
    const mustShake =
      tail.id === foe.id ? firepower.rear < worthOf(quarry) / 2 : isFighter(ship) && temper.caution >= 1;
    if (mustShake && (edge > -2 || (tail.id === foe.id && firepower.rear === 0))) {
      orders.move = "evade";
      orders.shoots &&= ship.batteries.some((battery) => bears(battery, "rear"));
      return "an enemy is on its tail";
    }
  }

  const busy = Number(orders.shoots);
  const edge = edgeOver(state, totalOf(contestTerms(state, ship, "close", busy)), foe);
  const isFar = rangeBetween(ship, foe) === "neutral";
  const isWorthClosing = firepower.front >= 0.7 * worthOf(quarry) || (isFar && edge > -3);
  if (!isWorthClosing || barToClosing(state, ship, foe, "close")) {
    orders.move = "hold course";
    orders.facing = broadside;
    return "this brings the most guns to bear";
  }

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
    moves.includes("close") &&
    facingOf(state, foe, ship) === "rear"
  ) {
    orders.goal = "hug";
    return "a run at point-blank range";
  }
  return isFar ? "its guns do best from close in" : "it works round to the enemy's tail";
}

/** All out is for a ship that could not have dodged anyway, or that nobody can shoot at. */
function isWorthDedicating(state: State, ship: Ship, foe: Ship, edge: number, temper: Temper): boolean {
  const gain = chanceOfVictory(edge + DEDICATED_BONUS) - chanceOfVictory(edge);
  if (gain < 0.05) return false;
  const isInDanger =
    state.salvos.some(({ target }) => target === ship.id) ||
    state.ships.some((other) => isFoe(ship, other) && isArmed(other));
  return (
    !isInDanger || (!isFighter(ship) && 2 * temper.caution * chanceToDodge(state, ship, foe, false) < gain)
  );
}

function bestStunt(
  state: State,
  ship: Ship,
  edge: number,
  isFar: boolean,
  busy: number,
  temper: Temper,
): number {
  const prospects = (bonus: number): number =>
    chanceOfVictory(edge + bonus) + (isFar ? chanceOfVictory(edge + bonus, DECISIVE_MARGIN) / 2 : 0);
  let skill = totalOf(stuntTerms(ship, 0, busy));
  // The whole formation has to follow it through.
  for (const wingman of flightOf(state, ship))
    if (wingman.id !== ship.id) skill = Math.min(skill, totalOf(stuntTerms(wingman, 0, busy)));
  let best = 0;
  let highest = prospects(0);
  for (const stunt of STUNTS) {
    const chance = chanceOfSuccess(skill - stunt);
    const worth = chance * prospects(stunt / 2) - (1 - chance) * MISHAP * temper.caution;
    if (worth <= highest) continue;
    best = stunt;
    highest = worth;
  }
  return best;
}
