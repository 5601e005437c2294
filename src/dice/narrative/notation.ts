// Pools and symbols as people write them.
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { sumOf } from "../../base/lists.js";
import { quoted } from "../../base/words.js";
import { addSigns, blankTally, KINDS, type Kind, type Sign, type SymbolTally } from "./dice.js";
import { emptyPool, type Pool } from "./pool.js";

const DIE_NAMES: Readonly<Record<Kind, readonly string[]>> = {
  ability: ["a", "ability", "abilities", "green"],
  proficiency: ["p", "proficiency", "proficiencies", "yellow"],
  boost: ["b", "boost", "blue"],
  difficulty: ["d", "difficulty", "difficulties", "purple"],
  challenge: ["c", "challenge", "red"],
  setback: ["s", "setback", "black"],
  force: ["f", "force", "white"],
};

const SIGN_NAMES: Readonly<Record<Sign, readonly string[]>> = {
  success: ["s", "success", "successes"],
  failure: ["f", "fail", "failure"],
  advantage: ["a", "adv", "advantage"],
  threat: ["t", "threat"],
  triumph: ["tr", "tri", "triumph"],
  despair: ["d", "des", "despair"],
  light: ["light"],
  dark: ["dark"],
};

/** "2a 1p", "2a1p", "2 green, yellow": each name with its count. Undefined if anything else is there. */
function countsIn<Key extends string>(
  typed: string,
  names: Readonly<Record<Key, readonly string[]>>,
): [Key, number][] | undefined {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\b(and|vs|dice|die)\b|[,;+]/g, " ");
  const keys = Object.keys(names) as Key[];
  const counts: [Key, number][] = [];
  let count: number | undefined;
  for (const [token] of text.matchAll(/\d+|[a-z]+|\S/g)) {
    if (count === undefined && /^\d/.test(token)) {
      count = Number(token);
      continue;
    }
    const isName = (name: string): boolean => token === name || (name.length > 2 && token === `${name}s`);
    const key = keys.find((candidate) => names[candidate].some(isName));
    if (!key) return undefined;
    counts.push([key, count ?? 1]);
    count = undefined;
  }
  return count === undefined && counts.length > 0 ? counts : undefined;
}

export function parsePool(typed: string): Pool {
  const counts = countsIn(typed, DIE_NAMES);
  if (!counts) {
    throw new InputError(
      `${quoted(typed)} is not a dice pool. Write it like "2a 1p 1b 2d 1c 1s", for ability, proficiency, ` +
        "boost, difficulty, challenge and setback dice; f is Force. Full names and colours work too.",
    );
  }
  if (sumOf(counts, ([, count]) => count) > LIMITS.dice) {
    throw new InputError(`A pool has at most ${LIMITS.dice} dice.`);
  }
  const pool = emptyPool();
  for (const [kind, count] of counts) pool[kind] += count;
  return pool;
}

export const SYMBOLS_HELP =
  'the net symbols, such as "2s 1t", "1f 2a 1 triumph" or "none" (net success already counts each Triumph and Despair)';

export function parseSymbols(typed: string): SymbolTally {
  const tally = blankTally();
  if (/^(none|nothing|blank|0)$/i.test(typed.trim())) return tally;
  const counts = countsIn(typed, SIGN_NAMES);
  if (!counts) throw new InputError(`${quoted(typed)} is not a result. Type ${SYMBOLS_HELP}.`);
  for (const [sign, count] of counts) addSigns(tally, sign, count);
  return tally;
}

function countsText(counts: readonly (readonly [string, number])[], none: string): string {
  const parts = counts.filter(([, count]) => count > 0).map(([name, count]) => `${count} ${name}`);
  return parts.join(", ") || none;
}

/** "1 proficiency, 2 ability, 2 difficulty" */
export function poolText(pool: Pool): string {
  return countsText(
    KINDS.map((kind) => [kind, pool[kind]]),
    "no dice",
  );
}

/** "2 success, 1 threat, 1 triumph" */
export function symbolsText({ success, advantage, triumph, despair, light, dark }: SymbolTally): string {
  const counts = { success, failure: -success, advantage, threat: -advantage, triumph, despair, light, dark };
  return countsText(Object.entries(counts), "none");
}
