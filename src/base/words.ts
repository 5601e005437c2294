import { closest, distance } from "fastest-levenshtein";

/** What is left of a key or fixed word once case, spaces, hyphens, underscores and an apostrophe's curl are ignored. */
export function fold(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[\s_\p{Pd}]/gu, "");
}

export function findWord<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  if (words.includes(typed as Word)) return typed as Word;
  const folded = fold(typed);
  return words.find((word) => fold(word) === folded);
}

/** ' Did you mean "range"?', to follow a sentence. Empty unless one of the words is near what was typed. */
export function guessAt(typed: string, words: readonly string[]): string {
  const folded = fold(typed.slice(0, 100));
  const near = words.map(fold).filter((word) => isNear(folded, word));
  return near.length === 0 ? "" : ` Did you mean "${findWord(closest(folded, near), words)}"?`;
}

/** One is part of the other, two letters have changed places, or at most a third of them are wrong. */
function isNear(one: string, other: string): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  if (shorter.length >= 3 && longer.includes(shorter)) return true;
  const letters = (word: string): string => [...word].sort().join("");
  return distance(one, other) <= (letters(one) === letters(other) ? 2 : longer.length / 3);
}

/** Word processors and rule books print a minus sign as a dash. */
export function plainSigns(text: string): string {
  return text.normalize("NFKC").replace(/[−‐-–]/g, "-");
}

/** A user's value as an error message shows it. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A key in words: "rockSize" is "rock size". */
export function keyInWords(key: string): string {
  return key.replace(/[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`);
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** "Heron, Skua, Tern and 40 more". A single one past `most` is named, since that is no longer than counting it. */
export function listedFew(items: readonly string[], most: number, rest: string = "more"): string {
  const over = items.length - most;
  return listed(over > 1 ? [...items.slice(0, most), `${over} ${rest}`] : items);
}

/** The number that a Roman numeral from I to VI stands for, in either case, or else 0. */
export function romanValue(numeral: string): number {
  return ["i", "ii", "iii", "iv", "v", "vi"].indexOf(numeral.toLowerCase()) + 1;
}

export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Rounding never turns a long shot into "0%" or a near thing into "100%". */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return "<0.1%";
  if (chance < 1 - 1e-12 && chance >= 0.9995) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** In whole points, which is as much as a forecast knows, unless that would say "never" or "always". */
export function roughly(rate: number): string {
  return percent(rate < 0.005 || rate >= 0.995 ? rate : Math.round(rate * 100) / 100);
}
