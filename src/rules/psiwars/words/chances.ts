// The exact odds that prompts show. Null is a chance that depends on a ship the viewer does not know.

import { sumOf, times } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { chanceOfAtMost, chanceOfSuccess, chanceOfVictory, judge, LEAST_SKILL } from "../../../dice/gurps.js";
import type { Sight } from "../../../engine/sight.js";
import { isAdrift } from "../course.js";
import type { Hand } from "../crew.js";
import { flightOf, leaderOf } from "../formation.js";
import { rangeBetween } from "../ranges.js";
import { damageRoll } from "../rolls.js";
import { hitsFrom, type Mark } from "../round/aiming.js";
import { closingRoll } from "../round/closing.js";
import { maneuverRoll, stuntBonus } from "../round/contests.js";
import { armorAgainst, armorOver, type Blow, screenAgainst } from "../round/damage.js";
import { canDodge, dodgeOf, hitsDodged } from "../round/defenses.js";
import { stuntSkill } from "../round/stunts.js";
import { surpriseRoll, wouldSurprise } from "../round/surprise.js";
import type { Ship, State } from "../state.js";
import { AIMS, SLOTS_IN_SECTION } from "../tables.js";
import { rerollFactor, withRisk } from "../talents/piloting.js";
import type { Scene } from "./scene.js";

const TOTALS = times(16, (index) => index + 3);

/** The mean of a figure over one roll of 3d6. */
export function overDice(figure: (total: number) => number): number {
  return sumOf(TOTALS, (total) => (chanceOfAtMost(total) - chanceOfAtMost(total - 1)) * figure(total));
}

/** A formation's roll rests on its slowest ship as well as on its leader. */
export function knowsFlight(state: State, ship: Ship, sight: Sight): boolean {
  return flightOf(state, ship).every(({ id }) => sight.knows(id));
}

/** The cover that a ship has from hugging another rests on that one's size. */
export function knowsCover(state: State, ship: Ship, sight: Sight): boolean {
  return (
    !state.settings.huggingCover ||
    state.ships.every((other) => sight.recognizes(other.id) || rangeBetween(ship, other) !== "hugging")
  );
}

export function chanceToPass(ship: Ship, hand: Hand, skill: number): number {
  return chanceOfSuccess(skill) * rerollFactor(ship, hand, skill);
}

export function chanceToStunt(ship: Ship, skill: number): number {
  return chanceOfSuccess(skill) * rerollFactor(ship, ship.pilot, skill, true);
}

/** Of winning a closing contest by `margin` or more, the stunt included. A margin of 0 asks only for the stunt. */
export function chanceToClose(
  { state, ship, sight, orders, busy }: Scene,
  target: Ship,
  margin: number,
): number | null {
  const flying = stuntSkill(state, ship, orders.stunt, busy);
  const stunt = flying >= LEAST_SKILL ? orders.stunt : 0;
  const keepsControl = stunt > 0 ? chanceToStunt(ship, flying) : 1;
  if (margin === 0) return keepsControl;
  if (!knowsFlight(state, target, sight)) return null;
  const skill =
    withRisk(closingRoll(state, ship, target, orders.move, busy), ship, stunt > 0).total + stuntBonus(stunt);
  const usual = leaderOf(state, target);
  const leader: Ship = wouldSurprise(state, ship, target) ? { ...usual, surprise: "startled" } : usual;
  const wins = isAdrift(leader)
    ? chanceOfAtMost(margin > 1 ? skill - margin : skill)
    : chanceOfVictory(skill - maneuverRoll(state, leader, ship).total, margin);
  return keepsControl * wins;
}

/** Of one roll beating a roll by each of several enemies. `skills` are any more opponents, such as tractor beams. */
export function chanceToBeatAll(
  state: State,
  ship: Ship,
  skill: number,
  enemies: readonly Ship[],
  sight: Sight,
  skills: readonly number[] = [],
): number | null {
  if (!enemies.every((enemy) => knowsFlight(state, enemy, sight))) return null;
  const theirs = [...enemies.map((enemy) => maneuverRoll(state, enemy, ship).total), ...skills];
  return overDice((total) =>
    theirs.reduce((chance, other) => chance * chanceOfAtLeast(other - skill + total + 1, 3), 1),
  );
}

/** That one attack roll leaves at least one hit after the target's dodge. */
export function chanceToLand(
  state: State,
  attacker: Ship,
  target: Ship,
  skill: number,
  recoil: number,
  shots: number,
  isMissile: boolean,
): number {
  const against = (surprise: Ship["surprise"]): number =>
    chancePastDodge(state, attacker, { ...target, surprise }, skill, recoil, shots, isMissile);
  if (!wouldSurprise(state, attacker, target)) return against(target.surprise);
  const roll = surpriseRoll(state, target);
  const reacts = roll ? chanceOfSuccess(roll.total) : 1;
  return reacts * against("startled") + (1 - reacts) * against("frozen");
}

function chancePastDodge(
  state: State,
  attacker: Ship,
  target: Ship,
  skill: number,
  recoil: number,
  shots: number,
  isMissile: boolean,
): number {
  const dodge = dodgeOf(state, target, attacker, isMissile);
  return overDice((total) => {
    const { passed, critical, margin } = judge(skill, total);
    if (!passed || critical || !canDodge(target)) return Number(passed);
    const hits = hitsFrom(margin, recoil, shots);
    return overDice((dodged) => Number(hitsDodged(judge(dodge, dodged, true), hits) < hits));
  });
}

/** That one hit gets any damage past the screen and the armor. */
export function chanceToPenetrate(
  state: State,
  attacker: Ship,
  { dice, divisor, halved, hand }: Blow,
  { target, section, aim }: Mark,
): number {
  const { slot: called } = AIMS[aim];
  const slots = called > 0 ? [called] : times(SLOTS_IN_SECTION, (index) => index + 1);
  const bonus = damageRoll(state, attacker, target, hand).total;
  const chanceAt = (slot: number): number => {
    const stopped =
      screenAgainst(target, section, divisor) +
      armorAgainst(state, target, armorOver(target, section, slot), divisor, aim);
    return chanceOfAtLeast(Math.ceil(((stopped + 1) * (halved ? 2 : 1) - bonus) / dice[1]), dice[0]);
  };
  return sumOf(slots, chanceAt) / slots.length;
}
