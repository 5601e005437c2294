import { expect, test } from "vitest";
import { BLUE, battle, course, duel, NOBODY } from "./support.js";

const [HIGH, LOW] = [
  [6, 5, 4],
  [1, 2, 3],
];

/** Red has Blue in its grappler, and the round is over. */
function grappled({ red = {}, blue = {}, sides = {}, escorts = {} } = {}) {
  const ships = {
    Red: { Red: { weapons: ["grappler"], ...red } },
    Blue: { Blue: blue, ...escorts },
    ...sides,
  };
  const fight = battle(ships, { range: "close" });
  fight.exchange({ evasion: [3] });
  fight.finishRound();
  return fight;
}

test("a grappler that is evaded does not lock on", () => {
  const fight = duel({ red: { weapons: ["grappler"] }, range: "close" });
  fight.exchange({ evasion: [18] });
  expect(fight.state.grapples).toEqual([]);
});

test("a grappled pair stays Close with no roll, and neither ship can evade the other", () => {
  const weapons = [{ type: "rail gun", offline: true }];
  const fight = grappled({ red: { weapons: ["grappler", ...weapons] }, blue: { weapons } });
  for (const ship of fight.state.ships) ship.weapons.at(-1).condition = "working";
  fight.maneuver({}, { "Blue maneuver": course("open") });
  expect(fight.range()).toBe("close");
  expect(fight.defend().log.match(/cannot evade .*: the ships are grappled/g)).toHaveLength(2);
});

test("the grappler may let go, in time for that round's maneuvers", () => {
  const fight = grappled();
  fight.maneuver({}, { "Red maneuver": course("drift", { release: true }), "Blue maneuver": course("open") });
  expect([fight.state.grapples, fight.range()]).toEqual([[], "medium"]);
});

test.each([
  ["its grappler is offline", (fight) => Object.assign(fight.red.weapons[0], { condition: "offline" })],
  ["the grappling ship is out", (fight) => Object.assign(fight.red, { status: "disabled" })],
  ["the game master parts the ships", (fight) => fight.setRange("medium")],
])("a grapple ends when %s", (_, happen) => {
  const fight = grappled();
  expect(fight.state.grapples).toEqual([{ ship: 0, weapon: 0, target: BLUE }]);
  happen(fight);
  fight.finishRound();
  expect(fight.state.grapples).toEqual([]);
});

test.each([
  ["huge", "+2"],
  ["titanic", "+4"],
])("a Large ship that holds a %s one counts one size above it, up to Titanic", (size, bonus) => {
  const fight = grappled({ blue: { size }, escorts: { Skiff: {} } });
  const { log } = fight.maneuver(
    { "Red maneuver": [HIGH], "Skiff maneuver": [LOW] },
    { "Skiff maneuver": course("open") },
  );
  expect(log).toContain(`Skiff tries to open the range, with ${bonus} for its smaller size`);
});

test("the grappling ship goes where its catch goes, and both can still evade a third", () => {
  const green = { weapons: [{ type: "rail gun", offline: true }] };
  const fight = grappled({ sides: { Green: { Green: green } } });
  fight.maneuver({ "Blue maneuver": [HIGH], "Green maneuver": [LOW] }, { "Blue maneuver": course("open") });
  expect([fight.range("Red", "Green"), fight.range("Blue", "Green"), fight.range()]).toEqual([
    "medium",
    "medium",
    "close",
  ]);
  fight.ship("Green").weapons[0].condition = "working";
  expect(fight.defend({ "Red evasion": [18] }).log).toContain("Red evades Green's rail gun");
});

test("a grappler that holds one ship cannot be fired at another", () => {
  const fight = grappled({
    red: { weapons: ["grappler", { type: "pdc", offline: true }] },
    escorts: { Skiff: {} },
  });
  fight.red.weapons[1].condition = "working";
  expect(fight.declare({}, { attack: [[NOBODY, "damage"]] }).question("attack").weapons).toEqual([1]);
});
