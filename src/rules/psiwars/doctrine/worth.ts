// What a shot is worth, as a rough share of putting its target out of the fight.
import { at } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { chanceOfSuccess, chanceOfVictory } from "../../../dice/gurps.js";
import { totalOf } from "../../../dice/roll.js";
import type { Hand } from "../crew.js";
import { leaderOf } from "../position.js";
import { beamAttackTerms, lockTerms, type Mark, missileAttackTerms } from "../round/aiming.js";
import { beamBlow } from "../round/beams.js";
import { contestTerms } from "../round/contests.js";
import { armorAgainst, type Blow, screenAgainst, toDestroy, toDisable } from "../round/damage.js";
import { canDodge, dodgeTerms } from "../round/defenses.js";
import { missileBlow } from "../round/missiles.js";
import type { Use } from "../round/stations.js";
import { hasGap, isFighter } from "../ship.js";
import type { Battery, Ship, State, System } from "../state.js";
import {
  AIMS,
  type Aim,
  aimAt,
  BEAMS,
  CORE,
  categoryOf,
  DECISIVE_MARGIN,
  hitPointsAt,
  isEngine,
  MISSILE_TYPES,
  MISSILES,
  type MissileType,
  type Section,
} from "../tables.js";
import { attacksOf, type BeamBattery, isBeam, reaches, shotsPerAttack } from "../weapons.js";

export interface Shot {
  use: Use;
  aim: Aim;
  worth: number;
}

/** Below this a shot is not worth the name. */
export const HARMLESS = 0.002;
const NO_SHOT: Shot = { use: "fire", aim: "hull", worth: 0 };

/** Ships are hard to kill: a full load of HP lost, and a system struck at random, are each a small step. */
const HIT_POINTS_WORTH = 0.25;
const ANY_SYSTEM_WORTH = 0.08;
const HOLD_WORTH = 0.05;
const MISFIRE_COST = 0.2;
const MOST_HITS_COUNTED = 8;

const EXCESS: number[][] = [];

/** The mean of how far `count` dice pass `bar`, counting 0 where they do not. */
function meanExcess(count: number, bar: number): number {
  if (bar >= 6 * count) return 0;
  const whole = Math.floor(bar);
  EXCESS[count] ??= tabulateExcess(count);
  return at(at(EXCESS, count), whole) - (bar - whole) * chanceOfAtLeast(whole + 1, count);
}

function tabulateExcess(count: number): number[] {
  const excess = [3.5 * count];
  for (let bar = 1; bar < 6 * count; bar++) excess.push(at(excess, bar - 1) - chanceOfAtLeast(bar, count));
  return excess;
}

function worthOfSystem(target: Ship, { kind, condition, battery }: System): number {
  if (condition !== "working") return 0;
  if (battery !== null) return at(target.batteries, battery).guns > 0 ? 0.8 / target.batteries.length : 0;
  if (kind === "control room") return 1;
  if (kind === "reactor" || kind === "force screen") return 0.2;
  return isEngine(kind) ? 0.1 : 0;
}

/** The system on a section whose loss would hurt most. */
function prizeOn(target: Ship, section: Section): System | undefined {
  let prize: System | undefined;
  let highest = ANY_SYSTEM_WORTH;
  for (const system of target.systems) {
    if (system.section !== section || system.slot === CORE) continue;
    const worth = worthOfSystem(target, system);
    if (worth <= highest) continue;
    prize = system;
    highest = worth;
  }
  return prize;
}

function worthOfHit(
  state: State,
  blow: Blow,
  { target, section }: Mark,
  aim: Aim,
  systemWorth: number,
): number {
  const { dice, divisor, halved, disrupts } = blow;
  const { isGap } = AIMS[aim];
  const scale = dice[1] / (halved ? 2 : 1);
  const stopped =
    screenAgainst(target, section, divisor) +
    armorAgainst(state, target, target.figures.armor[section], divisor, aim);
  const hitPoints = hitPointsAt(target.sm);
  const through = Math.min(
    scale * meanExcess(dice[0], stopped / scale),
    isGap ? toDestroy(target, true) : 4 * hitPoints,
  );
  const disables = chanceOfAtLeast(Math.ceil((stopped + toDisable(target, isGap)) / scale), dice[0]);
  return (disrupts ? 0 : (HIT_POINTS_WORTH * through) / hitPoints) + disables * systemWorth;
}

/** How much likelier than usual a critical failure is, as it is for a wild shot. */
function extraRisk(skill: number): number {
  return Math.max(0, chanceOfAtLeast(skill + 10, 3) - chanceOfAtLeast(17, 3));
}

/** `hitsAt` gives the hits to expect with a called shot's penalty. Only a skilled shot is worth calling. */
function bestAim(
  state: State,
  use: Use,
  blow: Blow,
  mark: Mark,
  skill: number,
  hitsAt: (penalty: number) => number,
): Shot {
  const best: Shot = { use, aim: "hull", worth: 0 };
  const consider = (aim: Aim, systemWorth: number): void => {
    const hits = hitsAt(AIMS[aim].penalty);
    const isCalled = AIMS[aim].slot > 0;
    // One system can be lost only once, however many hits find it.
    const harm =
      hits * worthOfHit(state, blow, mark, aim, isCalled && hits > 1 ? systemWorth / hits : systemWorth);
    const worth = harm - MISFIRE_COST * extraRisk(skill + AIMS[aim].penalty);
    if (worth <= best.worth) return;
    best.aim = aim;
    best.worth = worth;
  };
  consider("hull", ANY_SYSTEM_WORTH);
  if (skill < 12) return best;
  const prize = prizeOn(mark.target, mark.section);
  if (prize) consider(aimAt(prize.slot, false), worthOfSystem(mark.target, prize));
  if (skill < 14) return best;
  consider("weak point", ANY_SYSTEM_WORTH);
  if (prize && hasGap(prize)) consider(aimAt(prize.slot, true), worthOfSystem(mark.target, prize));
  return best;
}

export function chanceToDodge(state: State, ship: Ship, attacker: Ship, isMissile: boolean): number {
  return canDodge(ship) ? chanceOfSuccess(totalOf(dodgeTerms(state, ship, attacker, isMissile)), true) : 0;
}

function meanHits(skill: number, recoil: number, shots: number): number {
  let hits = 0;
  for (let extra = 0; extra < shots && extra < MOST_HITS_COUNTED; extra++)
    hits += chanceOfSuccess(skill - extra * recoil);
  return hits;
}

function beamShot(state: State, ship: Ship, battery: BeamBattery, hand: Hand, mark: Mark): Shot {
  const { target } = mark;
  if (!reaches(ship, battery, mark.range)) return NO_SHOT;
  const shots = shotsPerAttack(state, battery);
  const skill = totalOf(beamAttackTerms(state, ship, battery, hand, shots, mark));
  const landing = attacksOf(state, ship, battery) * (1 - chanceToDodge(state, target, ship, false));
  if (battery.weapon === "tractor") {
    const holds =
      categoryOf(target.sm) <= categoryOf(ship.sm) &&
      target.holds.length === 0 &&
      target.figures.gravities > 0;
    return {
      use: "fire",
      aim: "hull",
      worth: holds ? HOLD_WORTH * Math.min(1, landing * chanceOfSuccess(skill)) : 0,
    };
  }
  const { recoil } = BEAMS[battery.weapon];
  return bestAim(
    state,
    "fire",
    beamBlow(ship, battery, mark),
    mark,
    skill,
    (penalty) => landing * meanHits(skill + penalty, recoil, shots),
  );
}

/** About how many of its five turns a missile will spend striking, and not chasing. */
function strikesOf(state: State, type: MissileType, target: Ship): number {
  const edge = MISSILES[type].closing - totalOf(contestTerms(state, leaderOf(state, target)));
  const wins = chanceOfVictory(edge);
  return 2 * wins * wins + 2 * chanceOfVictory(edge, DECISIVE_MARGIN);
}

function missileShot(state: State, ship: Ship, battery: Battery, hand: Hand, mark: Mark): Shot {
  const { target } = mark;
  const count = battery.guns;
  const lock = totalOf(lockTerms(state, ship, hand, count, mark));
  const undodged = 1 - chanceToDodge(state, target, ship, true);
  let best = NO_SHOT;
  MISSILE_TYPES.forEach((type, place) => {
    if (at(battery.load, place) === 0) return;
    const skill = totalOf(missileAttackTerms(state, ship, type, count, mark));
    const strikes = strikesOf(state, type, target) + Number(mark.range === "hugging");
    const shot = bestAim(state, type, missileBlow(state, type), mark, lock, (penalty) => {
      const each = (undodged * meanHits(skill + penalty, 1, count)) / count;
      return (
        chanceOfSuccess(lock + penalty) * count * ((strikes * each) / (1 + Math.max(0, strikes - 1) * each))
      );
    });
    if (isFighter(ship) && type === "light torpedo" && isFighter(target) && hasLargerFoe(state, ship)) return;
    if (shot.worth > best.worth) best = shot;
  });
  return best;
}

/** A fighter keeps its torpedoes for such a ship. */
function hasLargerFoe(state: State, ship: Ship): boolean {
  return state.ships.some(
    (other) => other.side !== ship.side && other.status === "fighting" && !other.hidden && !isFighter(other),
  );
}

/** The best that a battery can do to a mark, supposing that it bears. */
export function bestShot(state: State, ship: Ship, battery: Battery, hand: Hand, mark: Mark): Shot {
  return isBeam(battery)
    ? beamShot(state, ship, battery, hand, mark)
    : missileShot(state, ship, battery, hand, mark);
}
