import { describe, expect, test } from "vitest";
import { odds } from "../../src/index.js";
import { attackWith } from "../../src/rules/expanse/round/attacks.js";
import { hitOdds } from "../../src/rules/expanse/words/chances.js";
import { throwsOf } from "../dice/enumerate.js";
import { BLUE, duel, optionOf } from "./support.js";

const total = (faces) => faces.reduce((sum, face) => sum + face, 0);
const share = (cases, counts) => cases.filter(counts).length / cases.length;
const decimal = (fraction) => fraction.split("/").reduce((ways, outOf) => ways / outOf);
const oddsOfHit = (keys, aim = "damage") => {
  const { state, red, blue } = duel(keys);
  return hitOdds(state, attackWith(state, red, 0, blue, aim));
};

describe("tests", () => {
  // Computed with icepool 2.2.2 (github.com/HighDiceRoller/icepool), an independent calculator.
  test.each([
    ["+0 vs 11", "1/2"],
    ["+2 vs 12", "5/8"],
    ["+2 vs 14", "3/8"],
    ["-1 vs 10", "1/2"],
  ])("%s passes %s of the time", (roll, success) => {
    expect(odds("expanse", roll).success).toBe(success);
  });

  test.each([
    [0, 0.5, 0.6049],
    [2, 0.7407, 0.8017],
    [4, 0.9074, 0.8958],
  ])("+%i against TN 11 is %f, or %f with criticals", (bonus, plain, critical) => {
    const { success, successWithCriticals } = odds("expanse", `+${bonus} vs 11`);
    expect(decimal(success)).toBeCloseTo(plain, 4);
    expect(decimal(successWithCriticals)).toBeCloseTo(critical, 4);
  });

  test.each([
    ["+8 vs 11", "1"],
    ["vs 19", "0"],
    ["3d6 − 1 VS. TN 10", "1/2"],
  ])("%s is %s", (roll, success) => {
    expect(odds("expanse", roll).success).toBe(success);
  });

  test("anything else is refused with the right form", () => {
    expect(() => odds("expanse", "2a 1d")).toThrow('like "+2 vs 12"');
  });
});

describe("one hit on a fresh ship", () => {
  test.each([
    ["pdc", "large", 0.5563, 0.0359],
    ["laser cannon", "large", 0.5563, 0.0359],
    ["rail gun", "large", 0.2215, 0.1917],
    ["torpedo", "large", 0.0608, 0.4595],
    ["plasma torpedo", "large", 0.027, 0.4536],
    [{ type: "rail gun", damage: "3d6+4" }, "large", 0.0324, 0.5],
    ["torpedo", "huge", 0.2572, 0.2204],
  ])("%j on %s is stopped %f of the time, and takes it out %f", (weapon, size, stopped, takenOut) => {
    const hit = oddsOfHit({ red: { weapons: [weapon] }, blue: { size } });
    expect(1 - hit.through).toBeCloseTo(stopped, 4);
    expect(hit.takenOut).toBeCloseTo(takenOut, 4);
  });

  test("a plasma cannon that hits has not rolled Snake Eyes", () => {
    const fired = throwsOf(7).filter((faces) => faces.slice(0, 3).filter((face) => face === 1).length < 2);
    const expected = share(fired, (faces) => total(faces.slice(0, 3)) + 4 > total(faces.slice(3)));
    expect(oddsOfHit({ red: { weapons: ["plasma cannon"] } }).takenOut).toBeCloseTo(expected, 12);
  });
});

test("the odds of a targeted hit floor a worn Hull at 0 before halving it", () => {
  const keys = { red: { weapons: ["pdc"], losses: { weapons: 3 } }, blue: { losses: { hull: 5 } } };
  const past = ([a, b, c, d]) => a + b - 3 - Math.floor(Math.max(0, c + d - 5) / 2);
  const { through, serious, takenOut } = oddsOfHit(keys, "drive offline");
  expect(through).toBeCloseTo(
    share(throwsOf(4), (faces) => past(faces) > 0),
    12,
  );
  expect(serious).toBeCloseTo(
    share(throwsOf(5), (faces) => past(faces) > faces[4]),
    12,
  );
  expect(takenOut).toBe(0);
});

describe("prompts", () => {
  test("a course's odds count size, burn and every tie-break", () => {
    const { prompt } = duel({ red: { competence: 3 }, blue: { size: "small" } }).maneuver();
    const closes = ([a, b, drama, c, d, theirs]) =>
      (a + b + drama + 3 - (c + d + theirs + 2 + 2) || drama - theirs || 1) > 0;
    expect(optionOf(prompt("maneuver"), "close").chance).toBeCloseTo(share(throwsOf(6), closes), 12);
  });

  test.each([
    ["long", 3 / 8],
    ["medium", (3 / 8) * (5 / 8)],
    ["close", (3 / 8) * (3 / 8)],
  ])("a torpedo's chance from %s counts each defense that it will meet", (range, chance) => {
    const red = { sensors: 2, weapons: ["torpedo"] };
    const { prompt } = duel({ red, blue: { sensors: 2, weapons: ["pdc"] }, range }).declare();
    expect(optionOf(prompt("attack"), BLUE).chance).toBeCloseTo(chance, 12);
  });
});
