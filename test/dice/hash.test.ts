import { expect, test } from "vitest";
import { battleSeed, mix } from "../../src/dice/hash.js";
import { die, seededFaces } from "../../src/dice/roll.js";
import { numberedDice } from "../../src/dice/sum.js";
import { Keys } from "../../src/engine/keys.js";

const SAMPLES = 21_600;
/** Fair dice put chi-squared, with 215 degrees of freedom, outside these about one time in five thousand. */
const [TOO_EVEN, TOO_UNEVEN] = [146, 301];

function roll(count, { seed = 1, round = 1, purpose = "evasion", ship = 0, instance = 0 }) {
  const keys = new Keys(seed);
  keys.enterRound(round);
  for (let asked = 0; asked <= instance; asked++) keys.next(purpose, ship);
  return seededFaces(numberedDice(count), keys.hash);
}
const across = (...keys) => keys.flatMap((key) => roll(1, key));

test.each([
  ["one roll, over seeds 0, 1, 2…", (seed) => roll(3, { seed })],
  ["one roll, over seeds that differ only above 32 bits", (index) => roll(3, { seed: index * 2 ** 32 })],
  ["one roll, over a forecast's battles", (index) => roll(3, { seed: battleSeed(1, index) })],
  ["one roll, over rounds", (index) => roll(3, { round: index + 1 })],
  ["neighbouring seeds", (index) => across(...[0, 1, 2].map((step) => ({ seed: 3 * index + step })))],
  ["neighbouring rounds", (seed) => across(...[1, 2, 3].map((round) => ({ seed, round })))],
  ["neighbouring ships", (seed) => across(...[0, 1, 2].map((ship) => ({ seed, ship })))],
  ["repeats of a roll", (seed) => across(...[0, 1, 2].map((instance) => ({ seed, instance })))],
  ["purposes", (seed) => across(...["damage", "Hull", "loss"].map((purpose) => ({ seed, purpose })))],
])("three d6 from %s fall all 216 ways as fair dice would", (_, facesOf) => {
  const counts = new Array(216).fill(0);
  for (let index = 0; index < SAMPLES; index++)
    counts[facesOf(index).reduce((cell, face) => 6 * cell + face - 1, 0)]++;
  const expected = SAMPLES / 216;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquared).toBeGreaterThan(TOO_EVEN);
  expect(chiSquared).toBeLessThan(TOO_UNEVEN);
});

test("adding a die moves no other", () => {
  const [white, red] = [die("white", 6), die("red", 8)];
  for (let index = 0; index < 50; index++) {
    const [first, second, third] = seededFaces([white, white, red], mix(0, index));
    const more = seededFaces([white, white, white, red], mix(0, index));
    expect([more[0], more[1], more[3]]).toEqual([first, second, third]);
  }
});

test("battles have safe seeds that neighbouring forecasts do not share", () => {
  const seeds = [0, 1, Number.MAX_SAFE_INTEGER].flatMap((seed) =>
    Array.from({ length: 5_000 }, (_, index) => battleSeed(seed, index)),
  );
  expect(seeds.every((seed) => Number.isSafeInteger(seed) && seed >= 0)).toBe(true);
  expect(new Set(seeds).size).toBe(seeds.length);
});
