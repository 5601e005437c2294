// GURPS: roll 3d6, and hope for no more than the effective skill, which is the sum of the roll's modifiers.

import { clamp } from "../base/numbers.js";
import { signed } from "../base/words.js";
import { chanceOfAtLeast, oddsOfTotal } from "./distribution.js";
import type { Fraction } from "./fraction.js";
import { die, type Faces, type Mechanic, type Roll, seededFace, totalOf, workingText } from "./roll.js";
import { facesTotalling, numberedDice, pipsOf } from "./sum.js";

/** Below this, only a defense may be rolled. */
export const LEAST_SKILL = 3;
const ALWAYS_SUCCEEDS = 4;
const MAY_SUCCEED = 16;

export interface SuccessRoll extends Roll {
  isDefense?: boolean;
}

export interface Verdict {
  passed: boolean;
  /** A critical success if it passed, and otherwise a critical failure. */
  critical: boolean;
  /** The effective skill less the dice. */
  margin: number;
}

/** The highest total that succeeds. */
function toRoll(skill: number, isDefense: boolean): number {
  return skill < LEAST_SKILL && !isDefense ? 0 : clamp(skill, ALWAYS_SUCCEEDS, MAY_SUCCEED);
}

export function judge(skill: number, total: number, isDefense: boolean = false): Verdict {
  const needed = toRoll(skill, isDefense);
  const passed = total <= needed;
  const critical = passed
    ? total <= clamp(skill - 10, 4, 6)
    : needed > 0 && total >= Math.min(skill + 10, skill > 15 ? 18 : 17);
  return { passed, critical, margin: skill - total };
}

export function oddsOfVerdict(skill: number, counts: (verdict: Verdict) => boolean): Fraction {
  return oddsOfTotal(3, 6, (total) => counts(judge(skill, total)));
}

/** The autopilot asks these constantly, so they are tables: the chance of each total or less. */
const [ON_THREE_DICE, ON_SIX_DICE] = [3, 6].map((count) =>
  Float64Array.from({ length: 6 * count + 1 }, (_, total) => chanceOfAtLeast(7 * count - total, count)),
) as [Float64Array, Float64Array];

export function chanceOfAtMost(total: number): number {
  return ON_THREE_DICE[clamp(total, 0, 18)] as number;
}

export function chanceOfSuccess(skill: number, isDefense: boolean = false): number {
  return chanceOfAtMost(toRoll(skill, isDefense));
}

/** The chance of winning a Quick Contest by `margin` or more, with a skill `edge` above the opponent's. */
export function chanceOfVictory(edge: number, margin: number = 1): number {
  return ON_SIX_DICE[clamp(21 + edge - margin, 0, 36)] as number;
}

const D6 = die("d6", 6);

function seededPips(hash: number): number {
  return seededFace(D6, 0, hash) + seededFace(D6, 1, hash) + seededFace(D6, 2, hash);
}

const THREE_DICE = {
  dice: () => numberedDice(3),
  shorthand: () => "the total",
  facesFor: (_: Roll, typed: string) => facesTotalling(typed, 3),
};

function rollText({ modifiers }: Roll, faces?: Faces): string {
  return `3d6${faces ? ` = ${pipsOf(faces)}` : ""} against ${workingText(modifiers)}`;
}

export const successRoll: Mechanic<SuccessRoll, Verdict> = {
  ...THREE_DICE,
  name: "success roll",
  read: ({ modifiers, isDefense }, faces) => judge(totalOf(modifiers), pipsOf(faces), isDefense),
  cast: ({ modifiers, isDefense }, hash) => judge(totalOf(modifiers), seededPips(hash), isDefense),
  chance: ({ modifiers, isDefense }) => chanceOfSuccess(totalOf(modifiers), isDefense),
  explain(roll, faces) {
    if (!faces) return rollText(roll);
    const { passed, critical } = successRoll.read(roll, faces);
    return `${rollText(roll, faces)}, ${critical ? "critical " : ""}${passed ? "success" : "failure"}`;
  },
};

/** One side of a Quick Contest. Its result is the margin, since criticals count for nothing here. */
export const contestRoll: Mechanic<Roll, number> = {
  ...THREE_DICE,
  name: "quick contest",
  read: ({ modifiers }, faces) => totalOf(modifiers) - pipsOf(faces),
  cast: ({ modifiers }, hash) => totalOf(modifiers) - seededPips(hash),
  chance: () => undefined,
  explain: (roll, faces) =>
    faces ? `${rollText(roll, faces)}, margin ${signed(contestRoll.read(roll, faces))}` : rollText(roll),
};
