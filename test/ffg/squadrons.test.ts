import { expect, test } from "vitest";
import { battle, expert, pool } from "./support.js";

const CREW = [expert("Ann", "pilot"), expert("Bo", "engineer")];

/** Red leads Wing. Blue's attack on Red is Hard, and Daunting without the squadron. */
function squadron(red = {}, options = {}) {
  const fight = battle(
    {
      Red: { Red: { crew: CREW, ...red }, Wing: { minions: 3, hull: 6 } },
      Blue: { Blue: { silhouette: 6 } },
    },
    { range: "short", ...options },
  );
  fight.turn("Red").does("form squadron", { roll: "1s" });
  return fight;
}
const attackOnRed = (fight) => pool(fight.shot("Blue", "none", { at: "Red" }));

test("a squadron is over once its leader is disabled, though the leader is brought back", () => {
  const fight = squadron({ systemStrain: 20 });
  fight.turn("Red").does("punch it");
  fight.turn("Red", 1).does("repair strain", { roll: "3s" });
  expect([fight.red.status, attackOnRed(fight)]).toEqual(["fighting", "3p 2a 4d"]);
});

test("a squadron keeps up with a leader who draws away in a chase", () => {
  const fight = squadron({ currentSpeed: 3 }, { chase: "Red" });
  fight.endRound({ "Red chase": ["1s"], "Blue chase": ["none"] });
  expect([fight.range(), fight.range("Wing", "Blue")]).toEqual(["medium", "medium"]);
});

test("a squadron flees with its leader", () => {
  const fight = squadron({}, { range: "extreme" });
  for (const _ of [1, 2]) fight.turn("Red").does("flee");
  expect([fight.red.status, fight.ship("Wing").status]).toEqual(["fled", "fled"]);
});

test("a group cannot fly off from its squadron with a free maneuver", () => {
  const fight = squadron();
  fight.shot("Blue", "2t", { at: "Wing", suffer: ["enemy maneuver"] });
  expect(() => fight.step({}, { turn: [["close in", 2, 0]] })).toThrow(/leader/);
});

test.each([
  ["Red", "Blue"],
  ["Blue", "Red"],
])("a squadron follows its leader when the range from %s to %s is corrected", (one, other) => {
  const fight = squadron();
  fight.setRange("long", one, other);
  expect([fight.range("Wing", "Red"), fight.range("Wing", "Blue")]).toEqual(["close", "long"]);
});

test("a group that the game master moves away from its leader leaves the squadron", () => {
  const fight = squadron();
  fight.setRange("medium", "Wing", "Red");
  expect([fight.range("Wing", "Red"), attackOnRed(fight)]).toEqual(["medium", "3p 2a 4d"]);
});
