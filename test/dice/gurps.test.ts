import { expect, test } from "vitest";
import { fractionText } from "../../src/dice/fraction.js";
import { chanceOfSuccess, chanceOfVictory, contestRoll, judge, successRoll } from "../../src/dice/gurps.js";
import { odds } from "../../src/rules/battles.js";
import { psiwars } from "../../src/rules/psiwars/index.js";

const FACES = [1, 2, 3, 4, 5, 6];
const TOTALS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));
const at = (value) => ({ purpose: "test", ship: 0, modifiers: [{ source: "Skill", value }] });

test.each([
  ["3", "1/54"],
  ["10", "1/2"],
  ["14", "49/54"],
  ["19", "53/54"],
  ["12 vs 12", "3527/7776"],
  ["27 vs 12", "46655/46656"],
  ["14 vs 16", "4345/15552"],
  [" 14 VS. +16 ", "4345/15552"],
  ["2", "0"],
])("the odds of %j are %s", (roll, success) => {
  expect(odds("psiwars", roll).success).toBe(success);
});

test("the odds of criticals, of a tie and of a win by 10", () => {
  const figures = (roll) => Object.values(psiwars.odds(roll)).map(fractionText);
  expect(figures("16")).toEqual(["53/54", "5/54", "1/216"]);
  expect(figures("12 vs 12")).toEqual(["3527/7776", "77/7776", "361/3888"]);
});

test.each(["", "3d6", "14 vs", "12.5", "1 vs 2 vs 3"])("%j is refused, with the right form", (roll) => {
  expect(() => psiwars.odds(roll)).toThrow('such as "14 vs 12"');
});

test.each([
  [3, 4, "critical success"],
  [14, 5, "success"],
  [15, 5, "critical success"],
  [15, 6, "success"],
  [16, 6, "critical success"],
  [30, 7, "success"],
  [12, 12, "success"],
  [12, 13, "failure"],
  [30, 16, "success"],
  [16, 17, "failure"],
  [15, 17, "critical failure"],
  [30, 18, "critical failure"],
  [5, 14, "failure"],
  [5, 15, "critical failure"],
])("at skill %i, %i is a %s", (skill, total, verdict) => {
  const { passed, critical, margin } = judge(skill, total);
  expect(`${critical ? "critical " : ""}${passed ? "success" : "failure"}`).toBe(verdict);
  expect(margin).toBe(skill - total);
});

test("below skill 3, only a defense can succeed", () => {
  expect(successRoll.read(at(2), [1, 1, 1]).passed).toBe(false);
  expect(successRoll.read({ ...at(-4), isDefense: true }, [1, 1, 2]).passed).toBe(true);
  expect(chanceOfSuccess(-4, true)).toBeCloseTo(4 / 216);
});

test("a contest counts margins alone, even on an 18", () => {
  expect(contestRoll.read(at(27), [6, 6, 6])).toBe(9);
  expect(contestRoll.explain(at(10), [6, 5, 1])).toBe("3d6 = 12 against 10, margin -2");
});

test("the chances agree with counting every roll", () => {
  for (let skill = 3; skill <= 20; skill++) {
    const passes = TOTALS.filter((total) => total <= 4 || (total <= skill && total < 17));
    expect(chanceOfSuccess(skill)).toBeCloseTo(passes.length / 216, 12);
  }
  for (const [edge, margin] of [
    [-16, 1],
    [-3, 1],
    [0, 1],
    [7, 10],
    [30, 10],
  ]) {
    const wins = TOTALS.flatMap((mine) => TOTALS.filter((theirs) => edge - mine + theirs >= margin));
    expect(chanceOfVictory(edge, margin)).toBeCloseTo(wins.length / 216 ** 2, 12);
  }
});
