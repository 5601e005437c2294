// Exact odds. The good dice and the bad dice are independent, so each half is counted by itself, on a small
// grid of (successes, advantages), and the two meet in one pass at the end.
import { at } from "../../base/lists.js";
import type { Fraction } from "../fraction.js";
import { DICE, type Kind, type NarrativeDie } from "./dice.js";
import { diceOf, type Pool } from "./pool.js";

export type PoolOdds = Record<"success" | "triumph" | "despair" | "successWithTwoAdvantage", Fraction>;

const GOOD: readonly Kind[] = ["boost", "ability", "proficiency"];
const BAD: readonly Kind[] = ["setback", "difficulty", "challenge"];

/** Counts are kept as digits in this base. A whole grid of them can be added up within a double's 53 bits. */
const DIGIT_BITS = 37n;
const BASE = 2 ** Number(DIGIT_BITS);

/** In how many ways some dice show each pair of symbol counts, at `row * width + column`. */
interface Grid {
  width: number;
  /** Least significant first. Up to a dozen dice need only one. */
  digits: Float64Array[];
  outOf: bigint;
}

/** How many of a die's faces show no symbol, one of either sort, or two. A row counts successes or failures. */
function spreadOf({ tallies }: NarrativeDie): (row: number, column: number) => number {
  const ways = new Array<number>(9).fill(0);
  for (const { success, advantage } of tallies) {
    const place = 3 * Math.abs(success) + Math.abs(advantage);
    ways[place] = at(ways, place) + 1;
  }
  return (row, column) => at(ways, 3 * row + column);
}

/** Works in place from the far corner, since a cell draws only on cells before it. No face has three symbols. */
function rollInto(cells: Float64Array, width: number, symbols: number, die: NarrativeDie): void {
  const ways = spreadOf(die);
  const [blank, across, twoAcross] = [ways(0, 0), ways(0, 1), ways(0, 2)];
  const [down, diagonal, twoDown] = [ways(1, 0), ways(1, 1), ways(2, 0)];
  for (let row = symbols; row >= 0; row--) {
    for (let column = symbols - row; column >= 0; column--) {
      const cell = row * width + column;
      let sum = blank * (cells[cell] ?? 0);
      if (column > 0) sum += across * (cells[cell - 1] ?? 0);
      if (column > 1) sum += twoAcross * (cells[cell - 2] ?? 0);
      if (row > 0) sum += down * (cells[cell - width] ?? 0);
      if (row > 0 && column > 0) sum += diagonal * (cells[cell - width - 1] ?? 0);
      if (row > 1) sum += twoDown * (cells[cell - 2 * width] ?? 0);
      cells[cell] = sum;
    }
  }
}

function carry(low: Float64Array, high: Float64Array): void {
  for (let cell = 0; cell < low.length; cell++) {
    const count = low[cell] ?? 0;
    if (count < BASE) continue;
    const over = Math.floor(count / BASE);
    low[cell] = count - over * BASE;
    high[cell] = (high[cell] ?? 0) + over;
  }
}

function gridOf(dice: readonly NarrativeDie[]): Grid {
  const width = 2 * dice.length + 1;
  const digits = [new Float64Array(width * width).fill(1, 0, 1)];
  let outOf = 1n;
  dice.forEach((die, index) => {
    for (const cells of digits) rollInto(cells, width, 2 * (index + 1), die);
    outOf *= BigInt(die.sides);
    if (outOf >> (DIGIT_BITS * BigInt(digits.length)) > 0n) digits.push(new Float64Array(width * width));
    for (let place = 1; place < digits.length; place++) carry(at(digits, place - 1), at(digits, place));
  });
  return { width, digits, outOf };
}

/** Turns "exactly these counts" into "at most these counts". */
function accumulate({ width, digits }: Grid): void {
  for (const cells of digits) {
    for (let row = 0; row < width; row++) {
      let inRow = 0;
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        inRow += cells[cell] ?? 0;
        cells[cell] = row > 0 ? inRow + (cells[cell - width] ?? 0) : inRow;
      }
    }
  }
}

/** The ways in a run of cells of one row, from `first` to `last`. */
function waysIn({ width, digits }: Grid, row: number, first: number, last: number = first): bigint {
  let ways = 0n;
  for (let place = digits.length - 1; place >= 0; place--) {
    const cells = at(digits, place);
    let sum = 0;
    for (let column = first; column <= last; column++) sum += cells[row * width + column] ?? 0;
    ways = ways === 0n ? BigInt(sum) : (ways << DIGIT_BITS) + BigInt(sum);
  }
  return ways;
}

/** One face of each such die shows the symbol. */
function atLeastOnce({ sides }: NarrativeDie, count: number): Fraction {
  const outOf = BigInt(sides) ** BigInt(count);
  return { ways: outOf - BigInt(sides - 1) ** BigInt(count), outOf };
}

/** The figures that a prompt shows. Nothing is cached. */
export function oddsOfPool(pool: Pool): PoolOdds {
  const dice = diceOf(pool);
  const good = gridOf(dice.filter(({ name }) => GOOD.includes(name)));
  const bad = gridOf(dice.filter(({ name }) => BAD.includes(name)));
  accumulate(bad);
  const worst = bad.width - 1;

  let passes = 0n;
  let passesWell = 0n;
  for (let successes = 1; successes < good.width; successes++) {
    const failures = Math.min(worst, successes - 1);
    const mostAdvantages = good.width - 1 - successes;
    passes += waysIn(good, successes, 0, mostAdvantages) * waysIn(bad, failures, worst);
    for (let advantages = 2; advantages <= mostAdvantages; advantages++) {
      const threats = Math.min(worst, advantages - 2);
      passesWell += waysIn(good, successes, advantages) * waysIn(bad, failures, threats);
    }
  }

  const outOf = good.outOf * bad.outOf;
  return {
    success: { ways: passes, outOf },
    triumph: atLeastOnce(DICE.proficiency, pool.proficiency),
    despair: atLeastOnce(DICE.challenge, pool.challenge),
    successWithTwoAdvantage: { ways: passesWell, outOf },
  };
}
