// The seven narrative dice, and how their symbols cancel.
import { at } from "../../base/lists.js";
import { type Die, die, type Faces } from "../roll.js";

export const KINDS = [
  "proficiency",
  "ability",
  "boost",
  "challenge",
  "difficulty",
  "setback",
  "force",
] as const;
export type Kind = (typeof KINDS)[number];

/** Symbols after cancelling. Net failure and net threat are negative. */
export interface SymbolTally {
  /** Counts each Triumph as a success, and each Despair as a failure. */
  success: number;
  advantage: number;
  triumph: number;
  despair: number;
  light: number;
  dark: number;
}

export type Sign = keyof SymbolTally | "failure" | "threat";

export interface NarrativeDie extends Die {
  name: Kind;
  /** What each face is worth. */
  tallies: readonly Readonly<SymbolTally>[];
}

export function blankTally(): SymbolTally {
  return { success: 0, advantage: 0, triumph: 0, despair: 0, light: 0, dark: 0 };
}

/** Adds symbols as they are named, so that a Triumph's own success is not among them. */
export function addSigns(tally: SymbolTally, sign: Sign, count: number): void {
  if (sign === "failure") tally.success -= count;
  else if (sign === "threat") tally.advantage -= count;
  else tally[sign] += count;
}

/** Symbols as they lie on the dice, where a Triumph is also a success and a Despair also a failure. */
export function tallyOfSigns(signs: readonly Sign[]): SymbolTally {
  const tally = blankTally();
  for (const sign of signs) addSigns(tally, sign, 1);
  tally.success += tally.triumph - tally.despair;
  return tally;
}

function narrativeDie(name: Kind, faces: readonly (readonly Sign[])[]): NarrativeDie {
  const tallies = faces.map(tallyOfSigns);
  const symbols = faces.map((signs) => signs.join(" "));
  return { ...die(name, faces.length, symbols), name, tallies };
}

const [S, A, F, T, L, D] = ["success", "advantage", "failure", "threat", "light", "dark"] as const;

// biome-ignore format: one die to a line
export const DICE: Readonly<Record<Kind, NarrativeDie>> = {
  boost: narrativeDie("boost", [[], [], [S], [S, A], [A, A], [A]]),
  setback: narrativeDie("setback", [[], [], [F], [F], [T], [T]]),
  ability: narrativeDie("ability", [[], [S], [S], [S, S], [A], [A], [S, A], [A, A]]),
  difficulty: narrativeDie("difficulty", [[], [F], [F, F], [T], [T], [T], [T, T], [F, T]]),
  proficiency: narrativeDie("proficiency", [[], [S], [S], [S, S], [S, S], [A], [S, A], [S, A], [S, A], [A, A], [A, A], ["triumph"]]),
  challenge: narrativeDie("challenge", [[], [F], [F], [F, F], [F, F], [T], [T], [F, T], [F, T], [T, T], [T, T], ["despair"]]),
  force: narrativeDie("force", [[D], [D], [D], [D], [D], [D], [D, D], [L], [L], [L, L], [L, L], [L, L]]),
};

export function addFace(tally: SymbolTally, { name, tallies }: NarrativeDie, face: number): void {
  const shown = tallies[face - 1];
  if (!shown) throw new RangeError(`The ${name} die has no such face`);
  tally.success += shown.success;
  tally.advantage += shown.advantage;
  tally.triumph += shown.triumph;
  tally.despair += shown.despair;
  tally.light += shown.light;
  tally.dark += shown.dark;
}

export function tallyOf(dice: readonly NarrativeDie[], faces: Faces): SymbolTally {
  const tally = blankTally();
  for (const [index, die] of dice.entries()) addFace(tally, die, at(faces, index));
  return tally;
}
