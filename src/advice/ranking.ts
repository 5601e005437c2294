// Which differences between play-outs on the same dice are real.
import { at, countOf, sumOf } from "../base/lists.js";

/** In standard errors. Chance passes it once in a hundred tries, and a prompt makes several. */
const CLEAR_LEAD = 2.576;

type Wins = readonly boolean[];

export function winRateOf(wins: Wins): number {
  return countOf(wins, Boolean) / wins.length;
}

/** McNemar's test: only the dice on which one won and the other lost say anything. */
export function isClearlyBetter(one: Wins, other: Wins): boolean {
  const gained = one.filter((won, number) => won && !other[number]).length;
  const lost = other.filter((won, number) => won && !one[number]).length;
  return gained - lost > CLEAR_LEAD * Math.sqrt(gained + lost);
}

export interface Placing {
  /** A place in the list that was ranked. */
  place: number;
  /** From 1. Those that cannot be told apart share a rank. */
  rank: number;
  /** The mean win rate of its rank. */
  chance: number;
}

/** Best first. A rank lasts until one comes that its leader clearly beats. */
export function ranked(results: readonly Wins[]): Placing[] {
  const rateAt = (place: number): number => winRateOf(at(results, place));
  const ranks: number[][] = [];
  for (const place of [...results.keys()].sort((a, b) => rateAt(b) - rateAt(a))) {
    const last = ranks.at(-1);
    if (last && !isClearlyBetter(at(results, at(last, 0)), at(results, place))) last.push(place);
    else ranks.push([place]);
  }
  return ranks.flatMap((places, index) =>
    places.map((place) => ({ place, rank: index + 1, chance: sumOf(places, rateAt) / places.length })),
  );
}
