import { expect, test } from "vitest";
import { isClearlyBetter, ranked } from "../../src/advice/ranking.js";
import { times } from "../../src/base/lists.js";
import { below, mix } from "../../src/dice/hash.js";

/** Wins the play-outs from `first` up to `last`, of a hundred. */
const winning = (first, last) => times(100, (number) => number >= first && number < last);

test("only the dice on which two plans differ count", () => {
  // 7 to 0 is 2.65 standard errors, and 6 to 0 is 2.45. The same lead of 7, as 27 to 20, is 1.02.
  expect(isClearlyBetter(winning(0, 57), winning(0, 50))).toBe(true);
  expect(isClearlyBetter(winning(0, 56), winning(0, 50))).toBe(false);
  expect(isClearlyBetter(winning(0, 57), winning(27, 77))).toBe(false);
  expect(isClearlyBetter(winning(0, 50), winning(0, 50))).toBe(false);
});

test("plans within the noise of each other share a rank and a figure", () => {
  expect(ranked([winning(0, 48), winning(0, 20), winning(0, 52), winning(0, 22)])).toEqual([
    { place: 2, rank: 1, chance: 0.5 },
    { place: 0, rank: 1, chance: 0.5 },
    { place: 3, rank: 2, chance: expect.closeTo(0.21) },
    { place: 1, rank: 2, chance: expect.closeTo(0.21) },
  ]);
});

test("three plans that are equally good are seldom told apart", () => {
  const coin = (seed) => times(200, (number) => below(mix(mix(1, seed), number), 2) === 0);
  const prompts = times(400, (prompt) => ranked(times(3, (plan) => coin(3 * prompt + plan))));
  // Three pairs at one in a hundred each would be 12 of 400.
  expect(prompts.filter((placings) => placings.some(({ rank }) => rank > 1)).length).toBeLessThan(24);
});
