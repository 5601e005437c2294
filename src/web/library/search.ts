import type { Shelved } from "./shelf.js";

/** The ships that a search finds: first by their whole name, then by its start, then by its words, then by the rest. */
export function searched(shelf: readonly Shelved[], search: string): Shelved[] {
  const typed = plain(search).trim();
  const rank = ({ ship: { name } }: Shelved): number =>
    [plain(name) === typed, plain(name).startsWith(typed), isFound(search, name), true].indexOf(true);
  return shelf
    .filter(({ ship, summary, armament, talents }) => isFound(search, ship.name, summary, armament, talents))
    .sort((one, other) => rank(one) - rank(other));
}

/** Whether every word of the search is somewhere in the texts, whatever its case and accents. */
export function isFound(search: string, ...texts: string[]): boolean {
  const all = plain(texts.join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}|\p{Pd}/gu, "")
    .toLowerCase();
}
