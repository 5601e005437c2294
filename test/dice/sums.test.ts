import { expect, test } from "vitest";
import { oddsOfContest } from "../../src/dice/contest.js";
import { chanceOfAtLeast, oddsOfTotal, waysToRoll } from "../../src/dice/distribution.js";
import { fractionText } from "../../src/dice/fraction.js";
import { checkFaces, workingText } from "../../src/dice/roll.js";
import { facesTotalling, numberedDice, pipsOf, sum } from "../../src/dice/sum.js";
import { throwsOf } from "./enumerate.js";

const totalsOf = (count, sides) => throwsOf(count, sides).map((faces) => faces.reduce((a, b) => a + b, 0));

test.each([
  [0, 6],
  [1, 3],
  [3, 6],
  [5, 6],
  [3, 10],
])("every chance of %id%i agrees with counting the throws", (count, sides) => {
  const totals = totalsOf(count, sides);
  for (let needed = -1; needed <= count * sides + 1; needed++) {
    const ways = totals.filter((total) => total >= needed).length;
    expect(oddsOfTotal(count, sides, (total) => total >= needed)).toEqual({
      ways: BigInt(ways),
      outOf: BigInt(totals.length),
    });
    expect(chanceOfAtLeast(needed, count, sides)).toBeCloseTo(ways / totals.length, 14);
  }
});

test("sixty dice lose no throw to rounding", () => {
  expect(waysToRoll(60).reduce((all, ways) => all + ways)).toBe(6n ** 60n);
  expect(waysToRoll(60)[61]).toBe(60n);
});

test.each([0, 1, 5])("a contest won by %i or more agrees with counting both sides' throws", (margin) => {
  const totals = totalsOf(3);
  const leads = totals.flatMap((mine) => totals.map((theirs) => mine - theirs));
  for (const edge of [-16, -3, 0, 2, 21]) {
    const ways = leads.filter((lead) => lead + edge >= margin).length;
    expect(oddsOfContest(edge, margin)).toEqual({ ways: BigInt(ways), outOf: 46_656n });
  }
});

test.each([
  [135n, "5/8"],
  [0n, "0"],
  [216n, "1"],
])("%s ways of 216 is %s", (ways, text) => {
  expect(fractionText({ ways, outOf: 216n })).toBe(text);
});

test("a typed total becomes faces that the dice can show, or is refused", () => {
  for (let total = 4; total <= 24; total++) {
    const faces = facesTotalling(String(total), 4);
    checkFaces(numberedDice(4), faces);
    expect(pipsOf(faces)).toBe(total);
  }
  for (const typed of ["3", "25", "ten", "7.5", ""])
    expect(() => facesTotalling(typed, 4)).toThrow("the dice alone make 4 to 24");
});

test.each([[[0, 1]], [[7, 1]], [[1.5, 1]], [[1]], [[1, 2, 3]]])("2d6 cannot show %j", (faces) => {
  expect(() => checkFaces(numberedDice(2), faces)).toThrow(/cannot show|takes 2 dice/);
});

test("a sum multiplies its dice before adding its modifiers, and shows its working", () => {
  const modifiers = [10, 0, -3].map((value) => ({ source: "Test", value }));
  const roll = { purpose: "damage", ship: 0, count: 2, multiplier: 5, modifiers };
  expect(sum.read(roll, [1, 3]).total).toBe(27);
  expect(sum.explain(roll, [1, 3])).toBe("2d6 × 5 + 10 - 3 = 27");
  expect(workingText(modifiers)).toBe("10 - 3 = 7");
});
