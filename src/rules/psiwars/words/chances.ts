// The exact odds that prompts show. Null is a chance that depends on a ship the viewer does not know.

import { sumOf, times } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { chanceOfAtMost, chanceOfSuccess, chanceOfVictory, judge, LEAST_SKILL } from "../../../dice/gurps.js";
import { totalOnly } from "../../../dice/terms.js";
import type { Sight } from "../../../engine/view/sight.js";
import { isAdrift, leaderOf } from "../position.js";
import type { Orders } from "../questions.js";
import { hitsFrom, type Mark } from "../round/aiming.js";
import { closingTerms } from "../round/closing.js";
import { contestSkill } from "../round/contests.js";
import { armorAgainst, type Blow, screenAgainst } from "../round/damage.js";
import { canDodge, dodgeOf, hitsDodged } from "../round/defenses.js";
import { stuntSkill } from "../round/stunts.js";
import type { Ship, State } from "../state.js";

const TOTALS = times(16, (index) => index + 3);

/** The mean of a figure over one roll of 3d6. */
function overDice(figure: (total: number) => number): number {
  return sumOf(TOTALS, (total) => (chanceOfAtMost(total) - chanceOfAtMost(total - 1)) * figure(total));
}

/** Of winning a closing contest by `margin` or more, the stunt included. */
export function chanceToClose(
  state: State,
  ship: Ship,
  target: Ship,
  { move, stunt }: Orders,
  busy: number,
  margin: number = 1,
): number {
  const flying = stuntSkill(ship, stunt, busy);
  const tries = stunt > 0 && flying >= LEAST_SKILL;
  const skill = closingTerms(totalOnly(), state, ship, move, tries ? stunt : 0, busy).total;
  const leader = leaderOf(state, target);
  const wins = isAdrift(leader)
    ? chanceOfAtMost(margin > 1 ? skill - margin : skill)
    : chanceOfVictory(skill - contestSkill(state, leader), margin);
  return wins * (tries ? chanceOfSuccess(flying) : 1);
}

/** Of one roll beating a roll by each of several enemies. `skills` are any more opponents, such as tractor beams. */
export function chanceToBeatAll(
  state: State,
  skill: number,
  enemies: readonly Ship[],
  sight: Sight,
  skills: readonly number[] = [],
): number | null {
  if (enemies.some(({ id }) => !sight.knows(id))) return null;
  const theirs = [...enemies.map((enemy) => contestSkill(state, enemy)), ...skills];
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
  const dodge = dodgeOf(state, target, attacker, isMissile);
  return overDice((total) => {
    const { passed, critical, margin } = judge(skill, total);
    if (!passed || critical || !canDodge(target)) return Number(passed);
    const hits = hitsFrom(margin, recoil, shots);
    return overDice((dodged) => Number(hitsDodged(judge(dodge, dodged, true), hits) < hits));
  });
}

/** That one hit gets any damage past the screen and the section's whole armor. */
export function chanceToPenetrate(
  state: State,
  { dice, divisor, halved }: Blow,
  { target, section, aim }: Mark,
): number {
  const stopped =
    screenAgainst(target, section, divisor) +
    armorAgainst(state, target, target.figures.armor[section], divisor, aim);
  return chanceOfAtLeast(Math.ceil(((stopped + 1) * (halved ? 2 : 1)) / dice[1]), dice[0]);
}
