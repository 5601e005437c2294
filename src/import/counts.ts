// How many of a weapon a ship has, as a stat block spells it out.

// biome-ignore format: a row of words
const UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
export const NUMBER_WORD = `(?:${[...UNITS, ...TENS, "hundred", "dozen", "pair"].join("|")})\\b`;
/** A pattern for "twenty-two" or "a pair of". */
export const SPELLED_COUNT = `(?:an? )?${NUMBER_WORD}(?:[ -]${NUMBER_WORD}){0,3}(?!-)(?: of)?`;

/** In words or in digits. */
export function countFrom(words: string): number {
  let number = Number.parseInt(words, 10) || 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const times = { pair: 2, dozen: 12, hundred: 100 }[word];
    if (times) number = (number || 1) * times;
    else number += TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : UNITS.indexOf(word) + 1;
  }
  return number;
}
