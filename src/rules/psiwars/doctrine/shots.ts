// The harm to expect from a battery's fire, counting the chance that it lands.

import { chanceOfSuccess, chanceOfVictory, LEAST_SKILL } from "../../../dice/gurps.js";
import { isOpponent } from "../../../engine/stances.js";
import { type Hand, UNNAMED } from "../crew.js";
import { damageRoll } from "../rolls.js";
import { beamAttackRoll, lockRoll, type Mark, missileAttackRoll } from "../round/aiming.js";
import { beamBlow } from "../round/beams.js";
import { type Blow, screenAgainst } from "../round/damage.js";
import { chaseRoll, missileBlow } from "../round/missiles.js";
import { isFighter } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { categoryOf, DECISIVE_MARGIN, isTorpedo, MISSILE_TYPES, type MissileType } from "../tables.js";
import { attacksOf, type BeamBattery, beamOf, isBeam, reaches, shotsPerAttack } from "../weapons.js";
import { bestAim, type Shot } from "./aim.js";
import { missionOf } from "./mission.js";
import { Prospect } from "./prospect.js";

/** A shot that is expected to do less harm than this counts as doing none. */
export const HARMLESS = 0.002;
const NO_SHOT: Shot = { use: "fire", aim: "hull", expectedHarm: 0 };

const HOLD_HARM = 0.05;

const MOST_HITS_COUNTED = 8;

function meanHits(skill: number, recoil: number, shots: number): number {
  let hits = 0;
  for (let extra = 0; extra < shots && extra < MOST_HITS_COUNTED; extra++)
    hits += chanceOfSuccess(skill - extra * recoil);
  return hits;
}

/** The screen's DR, less the damage roll's bonus. Undefined if the screen would stop even the best roll. */
function screenToPass({ state, ship, mark }: Prospect, blow: Blow): number | undefined {
  const { target, section } = mark;
  const { dice, divisor, halved, hand } = blow;
  const screen = screenAgainst(target, section, divisor);
  const bonus = damageRoll(state, ship, target, hand).total / (halved ? 2 : 1);
  return target.figures.screen > 0 && screen >= 6 * dice[0] * dice[1] + bonus ? undefined : screen - bonus;
}

/** Unnamed crew fire all but one of a battery's turrets. */
function beamSkill({ state, ship, mark }: Prospect, battery: BeamBattery, hand: Hand, shots: number): number {
  return beamAttackRoll(
    state,
    ship,
    battery,
    attacksOf(state, ship, battery) > 1 ? UNNAMED : hand,
    shots,
    mark,
  ).total;
}

function undodgedAttacks(prospect: Prospect, battery: Battery): number {
  return attacksOf(prospect.state, prospect.ship, battery) * (1 - prospect.chanceToDodgeBeam);
}

function tractorShot(prospect: Prospect, battery: BeamBattery, hand: Hand): Shot {
  const { state, ship, mark } = prospect;
  const { sm, holds, figures } = mark.target;
  if (categoryOf(sm) > categoryOf(ship.sm) || holds.length > 0 || figures.gravities <= 0) return NO_SHOT;
  const skill = beamSkill(prospect, battery, hand, shotsPerAttack(state, battery));
  const chance = Math.min(1, undodgedAttacks(prospect, battery) * chanceOfSuccess(skill));
  return { use: "fire", aim: "hull", expectedHarm: HOLD_HARM * chance };
}

function beamShot(prospect: Prospect, battery: BeamBattery, hand: Hand): Shot {
  const { state, ship, mark } = prospect;
  if (!reaches(ship, battery, mark.range)) return NO_SHOT;
  if (battery.weapon === "tractor") return tractorShot(prospect, battery, hand);
  const blow = beamBlow(ship, battery, mark, hand);
  const screen = screenToPass(prospect, blow);
  if (screen === undefined) return NO_SHOT;
  const shots = shotsPerAttack(state, battery);
  const skill = beamSkill(prospect, battery, hand, shots);
  if (skill < LEAST_SKILL) return NO_SHOT;
  const landing = undodgedAttacks(prospect, battery);
  const { recoil } = beamOf(battery);
  const hitsAt = (penalty: number): number => landing * meanHits(skill + penalty, recoil, shots);
  return bestAim(prospect, { use: "fire", blow, screen, skill, hitsAt });
}

/** About how many of its five turns a missile will spend striking, and not chasing. */
function strikesOf(edge: number): number {
  const wins = chanceOfVictory(edge);
  return 2 * wins * wins + 2 * chanceOfVictory(edge, DECISIVE_MARGIN);
}

function salvoShot(prospect: Prospect, type: MissileType, count: number, lock: number): Shot {
  const { state, ship, mark } = prospect;
  const { target } = mark;
  if (isFighter(ship) && isFighter(target) && isTorpedo(type) && hasLargerFoe(state, ship)) return NO_SHOT;
  const blow = missileBlow(state, type);
  const screen = screenToPass(prospect, blow);
  if (screen === undefined) return NO_SHOT;
  const skill = missileAttackRoll(state, ship, type, count, mark).total;
  const undodged = 1 - prospect.chanceToDodgeMissile;
  const edge = chaseRoll(state, ship, type, target).total - prospect.resistance;
  const strikes = strikesOf(edge) + Number(mark.range === "hugging");
  const hitsAt = (penalty: number): number => {
    const each = (undodged * meanHits(skill + penalty, 1, count)) / count;
    return (
      chanceOfSuccess(lock + penalty) * count * ((strikes * each) / (1 + Math.max(0, strikes - 1) * each))
    );
  };
  return bestAim(prospect, { use: type, blow, screen, skill: lock, hitsAt });
}

function missileShot(prospect: Prospect, { guns, load }: Battery, hand: Hand): Shot {
  const lock = lockRoll(prospect.state, prospect.ship, hand, guns, prospect.mark).total;
  if (lock < LEAST_SKILL) return NO_SHOT;
  let best = NO_SHOT;
  MISSILE_TYPES.forEach((type, place) => {
    const shot = load[place] === 0 ? NO_SHOT : salvoShot(prospect, type, guns, lock);
    if (shot.expectedHarm > best.expectedHarm) best = shot;
  });
  return best;
}

/** A fighter keeps its torpedoes for such a ship. */
function hasLargerFoe(state: State, ship: Ship): boolean {
  return state.ships.some((other) => isOpponent(state, ship, other) && !isFighter(other));
}

/** The best that a battery can do to a prospect, supposing that it bears. */
export function bestShotAt(prospect: Prospect, battery: Battery, hand: Hand): Shot {
  return isBeam(battery) ? beamShot(prospect, battery, hand) : missileShot(prospect, battery, hand);
}

export function bestShot(state: State, ship: Ship, battery: Battery, hand: Hand, mark: Mark): Shot {
  return bestShotAt(new Prospect(state, ship, mark, missionOf(state, ship)), battery, hand);
}
