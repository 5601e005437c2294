import { expect, test } from "vitest";
import { battle, duel, NO_BONUS, terms } from "./support.js";

const rolls = (red, blue) => ({ "Red electronic warfare": [red], "Blue electronic warfare": [blue] });
const shares = ({ passing }) => [passing.ewAttack, passing.ewDefense];

test("the test is Computers and Sensors against TN 11, and its winner splits a d6", () => {
  const fight = duel({ red: { sensors: 2, crew: [{ name: "Ash", role: "sensors", computers: 3 }] } });
  const { roll, question } = fight.warfare(
    { ...rolls([1, 2, 3], [1, 2, 3]), "bonus die": [5] },
    { split: [2] },
  );
  expect(roll("electronic warfare").working).toBe("3d6 + 3 + 2 = 11 against TN 11");
  expect(question("split").input).toMatchObject({ min: 0, max: 5 });
  expect([shares(fight.red), shares(fight.blue)]).toEqual([
    [2, 3],
    [0, 0],
  ]);
});

test.each([
  ["the higher total does not reach 11", [2, 3, 3], [1, 1, 2]],
  ["the two tie in full", [4, 4, 5], [4, 4, 5]],
])("nobody wins when %s", (_, red, blue) => {
  expect(duel().warfare(rolls(red, blue)).log).toContain("Nobody wins electronic warfare");
});

test("in a fleet action the one best roll wins, and a hidden ship does not roll", () => {
  const fight = battle({ Red: { Red: {}, Ghost: { hidden: true } }, Blue: { Blue: {}, Skiff: {} } });
  fight.warfare({
    ...rolls([5, 5, 4], [4, 4, 4]),
    "Skiff electronic warfare": [[6, 5, 4]],
    "bonus die": [3],
  });
  expect(fight.state.ships.map(({ passing }) => passing.ewAttack)).toEqual([0, 0, 0, 3]);
});

test("the attack share raises the TN of both defenses, and the defense share adds to both", () => {
  const armed = { weapons: ["pdc", "torpedo"] };
  const fight = duel({ red: armed, blue: armed, range: "close" });
  fight.warfare({ ...rolls([6, 6, 5], [1, 2, 3]), "bonus die": [5] }, { split: [2] });
  const { rolls: made } = fight.defend(
    { "point defense": [3, 3], evasion: [3, 3] },
    { "Red attack": [[-1, "damage", 1, "damage"]], "Blue attack": [[-1, "damage", 0, "damage"]] },
  );
  expect(made.map(({ working }) => working)).toEqual([
    "3d6 = 3 against TN 10 + 2 = 12",
    "3d6 + 2 = 5 against TN 10 + 2 = 12",
    "3d6 + 3 = 6 against TN 10",
    "3d6 + 2 + 3 = 8 against TN 10",
  ]);
});

test("the bonus lapses with the round", () => {
  const fight = duel();
  fight.warfare({ ...rolls([6, 6, 5], [1, 2, 3]), "bonus die": [5] }, { split: [2] });
  fight.finishRound();
  expect(shares(fight.red)).toEqual([0, 0]);
});

test.each([
  [{ sensors: 2, losses: { sensors: 5 } }, -3],
  [{ sensors: 1, qualities: ["advanced sensor package 2"] }, 3],
  [{ sensors: 5, competence: 0, qualities: ["advanced sensor package 3"] }, 6],
])("%j has Sensors %i", (red, Sensors) => {
  expect(terms(duel({ red }).warfare(NO_BONUS).roll("electronic warfare").modifiers)).toMatchObject({
    Sensors,
  });
});
