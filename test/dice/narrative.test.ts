import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fractionText } from "../../src/dice/fraction.js";
import { DICE, tallyOf } from "../../src/dice/narrative/dice.js";
import { narrative } from "../../src/dice/narrative/mechanic.js";
import { parsePool, parseSymbols, poolText, symbolsText } from "../../src/dice/narrative/notation.js";
import { oddsOfPool } from "../../src/dice/narrative/odds.js";
import { diceOf, poolOf } from "../../src/dice/narrative/pool.js";
import { countOutcomes, facesShowing } from "../../src/dice/narrative/reach.js";

const modifiers = (terms) => Object.entries(terms).map(([unit, value]) => ({ source: "test", unit, value }));
const rollOf = (terms) => ({ purpose: "check", ship: 0, modifiers: modifiers(terms) });

/** Every result with its weight, by plain convolution over the words on the faces. */
function enumerate(pool, { rare = true } = {}) {
  let results = new Map([["0,0,0,0", 1n]]);
  for (const { symbols } of diceOf(pool)) {
    const faces = symbols.map((face) => {
      const count = (word) => face.split(" ").filter((shown) => shown === word).length;
      const [triumph, despair] = [count("triumph"), count("despair")];
      const success = count("success") + triumph - count("failure") - despair;
      return [success, count("advantage") - count("threat"), rare ? triumph : 0, rare ? despair : 0];
    });
    const next = new Map();
    for (const [key, weight] of results) {
      const before = key.split(",").map(Number);
      for (const face of faces) {
        const after = before.map((value, index) => value + face[index]).join();
        next.set(after, (next.get(after) ?? 0n) + weight);
      }
    }
    results = next;
  }
  return results;
}

function chanceIn(results, counts) {
  let [ways, outOf] = [0n, 0n];
  for (const [key, weight] of results) {
    outOf += weight;
    if (counts(...key.split(",").map(Number))) ways += weight;
  }
  return fractionText({ ways, outOf });
}

const few = fc.integer({ min: 0, max: 2 });
const pools = fc.record({
  proficiency: few,
  ability: few,
  boost: few,
  challenge: few,
  difficulty: few,
  setback: few,
  force: fc.constant(0),
});

describe("building a pool", () => {
  test.each([
    [{ ability: 1, upgrade: 4 }, "2 proficiency, 1 ability"],
    [{ downgrade: 4, ability: 1, upgrade: 4 }, "3 ability"],
    [{ "difficulty upgrade": 3, difficulty: 2 }, "2 challenge, 1 difficulty"],
    [{ difficulty: 2, "difficulty upgrade": 4 }, "3 challenge"],
    [{ difficulty: 1, "difficulty upgrade": 2, "difficulty downgrade": 2 }, "2 difficulty"],
    [{ proficiency: 2, upgrade: -1 }, "1 proficiency, 1 ability"],
    [{ boost: 1, setback: 1, force: 1 }, "1 boost, 1 setback, 1 force"],
    [{ boost: -3, ability: -1 }, "no dice"],
  ])("%j is %s", (terms, pool) => {
    expect(poolText(poolOf(modifiers(terms)))).toBe(pool);
  });

  test.each(["2a 1p 2d", "2A1P2D", "2 green, yellow vs 2 purple dice", "1 proficiency + 2 abilities + d d"])(
    "%j is read",
    (typed) => {
      expect(poolText(parsePool(typed))).toBe("1 proficiency, 2 ability, 2 difficulty");
    },
  );

  test.each(["", "2", "2x", "2a 3", "-1a", "1.5a", "2 3a"])("%j is refused", (typed) => {
    expect(() => parsePool(typed)).toThrow("is not a dice pool");
  });

  test("a pool past the limit is refused", () => {
    expect(() => parsePool("60a 41d")).toThrow("at most 100 dice");
  });
});

describe("reading a roll", () => {
  test("a Triumph also counts as a success", () => {
    expect(tallyOf([DICE.proficiency], [12])).toMatchObject({ success: 1, triumph: 1 });
  });

  test("a Triumph and a Despair alone fail, and both stay", () => {
    expect(tallyOf([DICE.proficiency, DICE.challenge], [12, 12])).toMatchObject({
      success: 0,
      triumph: 1,
      despair: 1,
    });
  });

  test("the Force die has eight points of each side, the dark on seven faces", () => {
    const faces = Array.from({ length: 12 }, (_, index) => index + 1);
    expect(tallyOf(new Array(12).fill(DICE.force), faces)).toMatchObject({ light: 8, dark: 8, success: 0 });
    expect(DICE.force.symbols.filter((face) => face.includes("dark"))).toHaveLength(7);
  });
});

describe("exact odds", () => {
  // Computed with icepool 2.2.2.
  test.each([
    ["2a 1d", "295/512", "0", "0", "11/256", 36],
    ["2a 2d", "891/2048", "0", "0", "31/4096", 61],
    ["2a 1p 1b 1d 1c 1s", "191719/331776", "1/12", "1/12", "8929/73728", 408],
    ["2a 2p 1b 2d 1s", "1037633/1327104", "23/144", "0", "1087061/3538944", 421],
    ["1a 3p 2c", "1925/2592", "397/1728", "23/144", "249493/995328", 598],
    [
      "3a 3p 2b 3d 2c 2s",
      "210798470729/330225942528",
      "397/1728",
      "23/144",
      "969820585271/5283615080448",
      4930,
    ],
    [
      "4a 4p 4b 4d 4c 4s",
      "402854356615136111/739537035580145664",
      "6095/20736",
      "6095/20736",
      "338561822652322093/2337302235907620864",
      23925,
    ],
  ])("%s", (typed, ...expected) => {
    const pool = parsePool(typed);
    expect([...Object.values(oddsOfPool(pool)).map(fractionText), countOutcomes(pool)]).toEqual(expected);
  });

  test("they agree with plain enumeration", () => {
    for (const pool of fc.sample(pools, { numRuns: 40, seed: 1 })) {
      const results = enumerate(pool);
      expect(Object.values(oddsOfPool(pool)).map(fractionText)).toEqual([
        chanceIn(results, (success) => success > 0),
        chanceIn(results, (_success, _advantage, triumph) => triumph > 0),
        chanceIn(results, (_success, _advantage, _triumph, despair) => despair > 0),
        chanceIn(results, (success, advantage) => success > 0 && advantage > 1),
      ]);
      expect(countOutcomes(pool)).toBe(results.size);
    }
  });

  test.each(["22p 2d", "4a 22c", "13p 13c"])("%s stays exact past a double's reach", (typed) => {
    const results = enumerate(parsePool(typed), { rare: false });
    const { success, successWithTwoAdvantage } = oddsOfPool(parsePool(typed));
    expect(fractionText(success)).toBe(chanceIn(results, (net) => net > 0));
    expect(fractionText(successWithTwoAdvantage)).toBe(
      chanceIn(results, (net, advantage) => net > 0 && advantage > 1),
    );
  });

  test("a hundred boost dice fail only when none shows a success", () => {
    expect(oddsOfPool(parsePool("100b")).success).toEqual({
      ways: 6n ** 100n - 4n ** 100n,
      outOf: 6n ** 100n,
    });
  });
});

describe("own dice as net symbols", () => {
  test.each([
    ["2s 1t", "2 success, 1 threat"],
    ["2 Successes, 1 threat and 1 Triumph", "2 success, 1 threat, 1 triumph"],
    ["3s 1f 1a 1 despair", "2 success, 1 advantage, 1 despair"],
    ["1 triumph 1 despair", "1 triumph, 1 despair"],
    [" None ", "none"],
  ])("%j comes to %s", (typed, net) => {
    const roll = rollOf({ proficiency: 2, ability: 1, challenge: 1, difficulty: 1 });
    expect(symbolsText(narrative.read(roll, narrative.facesFor(roll, typed)))).toBe(net);
  });

  test("Force points go in by name", () => {
    const roll = rollOf({ ability: 1, force: 2 });
    expect(narrative.read(roll, narrative.facesFor(roll, "1s 2 light 1 dark"))).toMatchObject({
      success: 1,
      light: 2,
      dark: 1,
    });
    expect(() => narrative.facesFor(roll, "1s")).toThrow("cannot come to");
  });

  test("exactly the results that the pool can show are accepted", () => {
    const near = fc.integer({ min: -7, max: 7 });
    const tallies = fc.sample(fc.tuple(near, near, few, few), { numRuns: 150, seed: 3, unbiased: true });
    for (const pool of fc.sample(pools, { numRuns: 20, seed: 2 })) {
      const results = enumerate(pool);
      for (const [success, advantage, triumph, despair] of tallies) {
        const tally = { success, advantage, triumph, despair, light: 0, dark: 0 };
        const faces = facesShowing(pool, tally);
        const possible = results.has([success, advantage, triumph, despair].join());
        expect(faces && tallyOf(diceOf(pool), faces)).toEqual(possible ? tally : undefined);
      }
    }
  });

  test("nonsense and the impossible are refused with the reason", () => {
    expect(() => parseSymbols("2 sucess")).toThrow("is not a result");
    expect(() => narrative.facesFor(rollOf({ ability: 1 }), "99999999999s")).toThrow(
      "A pool of 1 ability cannot come to",
    );
  });
});
