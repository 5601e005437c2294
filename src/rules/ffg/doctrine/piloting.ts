// Where to fly in a fight, and how fast.

import { at, bestOf, countOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { Terms } from "../../../engine/rolls.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFriend, opponentsOf } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { headcountLessDroids } from "../crew.js";
import { effectOn } from "../effects.js";
import { chanceOf } from "../odds.js";
import type { CourseQuestion, Payment, PaymentQuestion } from "../questions.js";
import { costOfMove } from "../ranges.js";
import { skillPool } from "../rolls.js";
import { ADVANTAGE_SPEED } from "../round/actions.js";
import {
  barToMoreFlying,
  barToPayment,
  needsPayment,
  SECOND_MANEUVER_STRAIN,
  strainsTheShip,
} from "../round/allowance.js";
import { BARRAGE_SPEED } from "../round/barrages.js";
import { paidToward } from "../round/flight.js";
import { STANCE_SPEED } from "../round/maneuvers.js";
import { addTerrainDifficulty, isInTerrain, needsAction } from "../round/terrain.js";
import { hasAdvantage } from "../round/zones.js";
import {
  defenseOf,
  isCapital,
  looksCapital,
  strainThreshold,
  topSpeedOf,
  zonesOf,
  zoneToward,
} from "../ship.js";
import { NONE, type Ship, type State } from "../state.js";
import { BANDS, CLOSE, EXTREME, flightCost, SHORT } from "../tables.js";
import { canHarm, enduranceOf, firepowerByZone, Matchup } from "./matchup.js";
import { priorityOf } from "./mission.js";
import type { Order, Situation } from "./situation.js";
import type { Temper } from "./temper.js";

/** A turn or a change of range must be this much better to be worth a maneuver. */
const MARGIN_TO_MOVE = 1.15;
/** A cautious ship waits until this round for faster enemies to come to it. */
const PATIENCE = 10;
/** The least chance of getting through terrain that a pilot will fly at. */
const SAFE_ENOUGH = 0.5;
/** So many shots coming in for the one going out are worth a harder shot. */
const OUTNUMBERED = 2;
/** Below this a ship covers ground at half the rate. */
export const CRUISING_SPEED = 2;

/** The enemy that is quickest to reach and put out of the fight. Undefined if it can harm none. */
export function quarryOf({ ship, foes, mission }: Situation): Ship | undefined {
  if (mission.holdFire) return undefined;
  const priority = priorityOf(mission, foes);
  return (priority && easiestOf(ship, priority.ships)) ?? easiestOf(ship, foes);
}

function easiestOf(ship: Ship, foes: readonly Ship[]): Ship | undefined {
  if (foes.length === 1) return foes.find((foe) => canHarm(ship, foe, CLOSE));
  let quarry: Ship | undefined;
  let best = 0;
  for (const foe of foes) {
    const distance = bandBetween(ship, foe) - Number(ship.passage?.target === foe.id);
    const appeal =
      new Matchup(ship, foe).firepower(CLOSE) / enduranceOf(foe) / (1 + 2 * Math.max(0, distance));
    if (appeal <= best) continue;
    quarry = foe;
    best = appeal;
  }
  return quarry;
}

/** The range, no farther than the present one, at which the exchange is best. */
function bandWanted(ship: Ship, foe: Ship, { caution }: Temper): number {
  const present = bandBetween(ship, foe);
  if (present === CLOSE) return CLOSE;
  const ours = new Matchup(ship, foe);
  const theirs = new Matchup(foe, ship);
  let wanted = CLOSE;
  let best = 0;
  for (let band = present; band >= CLOSE; band--) {
    const dealt = ours.firepower(band);
    const odds = dealt === 0 ? 0 : dealt / Math.sqrt(1 + caution * theirs.firepower(band));
    if (odds <= best * MARGIN_TO_MOVE) continue;
    wanted = band;
    best = odds;
  }
  return wanted;
}

/** Keeps the present zone unless another is clearly better. */
function betterZone(ship: Ship, present: number, merit: (zone: number) => number): number {
  return bestOf(zonesOf(ship), (zone) => merit(zone) * (zone === present ? MARGIN_TO_MOVE : 1)) ?? present;
}

function bestArc(ship: Ship, foe: Ship, band: number): number {
  const guns = firepowerByZone(ship, foe, band);
  return betterZone(
    ship,
    zoneToward(ship, foe),
    (zone) => (0.01 + at(guns, zone)) * (1 + defenseOf(ship, zone) / 10),
  );
}

/** Which of a capital ship's arcs is safest for a small attacker. */
function safestArc(ship: Ship, foe: Ship): number {
  const guns = firepowerByZone(foe, ship, CLOSE);
  return betterZone(
    foe,
    zoneToward(foe, ship),
    (zone) => 1 / ((3 + at(guns, zone)) * (5 + defenseOf(foe, zone))),
  );
}

export function chooseCourse(
  question: CourseQuestion,
  state: State,
  temper: Temper,
): Suggestion<AnswerTo<CourseQuestion["input"]>> {
  const { input } = question;
  const bands = input.band.options;
  const ship = shipOf(state, question.ship);
  const foe = shipOf(state, question.target);
  const present = bandBetween(ship, foe);
  const isLeaving = at(bands, 0) > present;
  const isAlly = isFriend(state, ship, foe);
  const goal = isLeaving ? EXTREME : isAlly ? CLOSE : bandWanted(ship, foe, temper);
  const band = bestOf(bands, (option) => -Math.abs(option - goal)) ?? present;
  const ownZone = input.ownZone.options.length > 1 ? bestArc(ship, foe, band) : NONE;
  const theirZone = input.theirZone.options.length > 1 ? safestArc(ship, foe) : NONE;
  return {
    answer: { band, ownZone, theirZone },
    reason: isLeaving
      ? "as far away as it can get"
      : isAlly
        ? "as near as it can get"
        : "where its guns do best",
  };
}

export function canStrain({ ship, temper }: Pick<Situation, "ship" | "temper">, strain: number): boolean {
  return ship.systemStrain + strain <= temper.daring * strainThreshold(ship);
}

/** The ship's systems can pay for a second maneuver, and leave the pilot the action. */
function canKeepTheAction(situation: Situation): boolean {
  return (
    !barToPayment(situation, situation.turn, "system strain") && canStrain(situation, SECOND_MANEUVER_STRAIN)
  );
}

/** A first maneuver is free. A second is made only in a hurry, and within the ship's means. */
export function canFlyOn(situation: Situation, inAHurry: boolean): boolean {
  const { turn } = situation;
  if (barToMoreFlying(situation)) return false;
  if (strainsTheShip(situation, turn, "pilot maneuver"))
    return inAHurry && canStrain(situation, SECOND_MANEUVER_STRAIN);
  if (!needsPayment(situation, turn, "pilot maneuver")) return true;
  return inAHurry && ((!turn.acted && !needsAction(situation)) || canKeepTheAction(situation));
}

function isAManeuverFromAShot(ship: Ship, foe: Ship): boolean {
  const present = bandBetween(ship, foe);
  const maneuvers = paidToward(ship, foe.id, true) + 1;
  return BANDS.some((_, band) => costOfMove(ship, present, band) <= maneuvers && canHarm(ship, foe, band));
}

/** The ship is strained only to keep the action for a shot. */
export function choosePayment(
  { ship: id, input: { options } }: PaymentQuestion,
  state: State,
  temper: Temper,
): Suggestion<Payment> {
  const usual = { answer: at(options, 0), reason: "the action is worth more than the strain" };
  if (!options.includes("action") || options.includes("strain")) return usual;
  const ship = shipOf(state, id);
  const hasAShot =
    headcountLessDroids(ship) <= ship.weapons.length &&
    opponentsOf(state, ship).some((foe) => isAManeuverFromAShot(ship, foe));
  if (!hasAShot) return { answer: "action", reason: "there is no shot to give up" };
  return canStrain({ ship, temper }, SECOND_MANEUVER_STRAIN)
    ? usual
    : { answer: "action", reason: "the ship can bear no more strain" };
}

/** Its top speed, or as near to that as the pilot can hope to hold in the terrain. */
export function safeSpeed(situation: Situation): number {
  let speed = topSpeedOf(situation.ship);
  if (speed <= CRUISING_SPEED || !isInTerrain(situation)) return speed;
  const own = skillPool(situation, "piloting").modifiers;
  for (; speed > CRUISING_SPEED; speed--) {
    const { modifiers } = addTerrainDifficulty(new Terms(), situation, speed);
    if (chanceOf({ modifiers: own.concat(modifiers) }) >= SAFE_ENOUGH) break;
  }
  return speed;
}

/** It has only to last, or it is a cautious hauler and the enemy is a fighter that will come to it anyway. */
function standsOff({ state, ship, mission, temper }: Situation, foe: Ship): boolean {
  const isOutranged =
    canHarm(foe, ship, bandBetween(ship, foe)) && !canHarm(ship, foe, bandBetween(ship, foe));
  if (mission.holdOut && mission.attack.length === 0) return !isOutranged;
  const isFighter =
    foe.silhouette < ship.silhouette && topSpeedOf(foe) > topSpeedOf(ship) && canHarm(foe, ship, CLOSE);
  return temper.waitsForFighters && isFighter && !isOutranged && !ship.hidden && state.round < PATIENCE;
}

function approach(situation: Situation, quarry: Ship, wanted: number): Order | undefined {
  const { ship } = situation;
  const band = bandBetween(ship, quarry);
  const top = isCapital(ship) ? Math.min(BARRAGE_SPEED, safeSpeed(situation)) : safeSpeed(situation);
  const owed =
    ship.speed === 0
      ? Number.POSITIVE_INFINITY
      : costOfMove(ship, band, wanted) - paidToward(ship, quarry.id, true);
  // A lone pilot who gave up the action to arrive would only give the enemy the first shot.
  const gainsByHaste = owed > 1 || headcountLessDroids(ship) > 1 || canKeepTheAction(situation);
  if (!canFlyOn(situation, gainsByHaste && !situation.turn.acted && !canHarm(ship, quarry, band)))
    return undefined;

  const saves = (speed: number): boolean =>
    speed > ship.speed && speed <= top && flightCost(speed, band, wanted) < owed;
  if (saves(ship.speed + 1)) return situation.orderIfOpen("accelerate", "more speed gets it there as soon");
  if (saves(top) && canStrain(situation, top - ship.speed) && situation.can("punch it"))
    return situation.order("punch it", "it has ground to make up");
  const priority = priorityOf(situation.mission, situation.foes);
  if (!priority?.ships.includes(quarry))
    return situation.orderIfOpen("close in", "to bring its guns into range", quarry);
  // A ship that the mission hangs on may run, and only speed will catch it then.
  return saves(top) && band > SHORT
    ? situation.orderIfOpen("accelerate", "it needs the speed to run its target down")
    : situation.orderIfOpen("close in", priority.reason, quarry);
}

function bringGunsToBear(situation: Situation, quarry: Ship): Order | undefined {
  const { ship } = situation;
  if (ship.speed > BARRAGE_SPEED) return situation.orderIfOpen("decelerate", "it is too fast for barrages");
  if (bestArc(ship, quarry, bandBetween(ship, quarry)) === zoneToward(ship, quarry)) return undefined;
  return ship.speed === 0
    ? situation.orderIfOpen("accelerate", "it cannot turn at a standstill")
    : situation.orderIfOpen("reposition", "to turn its best guns on the enemy", quarry);
}

/** Its share of the enemies nearby. */
function shotsComingIn({ state, ship, foes }: Situation): number {
  const friends = countOf(state.ships, (other) => isFriend(state, ship, other) && isFighting(other));
  return countOf(foes, (foe) => bandBetween(ship, foe) <= SHORT) / friends;
}

/** Evasion costs each side as much for every shot, so it pays the side that takes more shots than it fires. */
function takeStance(situation: Situation): Order | undefined {
  const { ship, foes, temper } = situation;
  if (ship.speed < STANCE_SPEED)
    return topSpeedOf(ship) >= STANCE_SPEED
      ? situation.orderIfOpen("accelerate", "it takes speed 3 to evade or stay on target")
      : undefined;
  if (
    ship.speed < ADVANTAGE_SPEED &&
    topSpeedOf(ship) >= ADVANTAGE_SPEED &&
    headcountLessDroids(ship) > 1 &&
    !isInTerrain(situation)
  )
    return situation.orderIfOpen("accelerate", "it takes speed 4 to gain the advantage");
  const incoming = shotsComingIn(situation);
  const outgoing =
    headcountLessDroids(ship) === 1 && situation.turn.acted
      ? 0
      : Math.min(ship.weapons.length, headcountLessDroids(ship));
  if (incoming * temper.caution > outgoing)
    return effectOn(ship, "evading")
      ? undefined
      : situation.orderIfOpen("evade", "more fire is coming in than going out");
  if (effectOn(ship, "on target") || outgoing <= incoming) return undefined;
  const hasATarget = foes.some((foe) => canHarm(ship, foe, bandBetween(ship, foe)));
  return hasATarget
    ? situation.orderIfOpen("stay on target", "more fire is going out than coming in")
    : undefined;
}

/** A lone pilot with a shot to take would rather aim, unless they are outnumbered or the advantage makes evading free. */
function weaveAndFire(situation: Situation, quarry: Ship): Order | undefined {
  const { ship } = situation;
  if (ship.minions > 0 || ship.speed < STANCE_SPEED || effectOn(ship, "evading")) return undefined;
  if (hasAdvantage(ship, quarry))
    return situation.orderIfOpen("evade", "with the advantage it costs no accuracy");
  return shotsComingIn(situation) * situation.temper.caution >= OUTNUMBERED
    ? situation.orderIfOpen("evade", "more fire is coming in than going out")
    : undefined;
}

/** The pilot's next maneuver in a fight. */
export function fly(situation: Situation, hasShot: boolean): Order | undefined {
  const { ship, turn, temper } = situation;
  const quarry = canFlyOn(situation, !turn.acted) ? quarryOf(situation) : undefined;
  if (!quarry) return undefined;
  const wanted = bandWanted(ship, quarry, temper);
  const closing =
    wanted < bandBetween(ship, quarry) && !standsOff(situation, quarry)
      ? approach(situation, quarry, wanted)
      : undefined;
  if (closing || !canFlyOn(situation, false)) return closing;
  if (isCapital(ship)) return bringGunsToBear(situation, quarry);

  const isInItsGuns =
    looksCapital(quarry) &&
    bandBetween(ship, quarry) === CLOSE &&
    safestArc(ship, quarry) !== zoneToward(quarry, ship);
  if (isInItsGuns && situation.can("reposition"))
    return situation.order("reposition", "to slip into its weakest arc", quarry);
  return hasShot && headcountLessDroids(ship) === 1 ? weaveAndFire(situation, quarry) : takeStance(situation);
}
