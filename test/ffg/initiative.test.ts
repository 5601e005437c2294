import { expect, test } from "vitest";
import { editInPlace } from "../../src/engine/edits/apply.js";
import { Sight } from "../../src/engine/sight.js";
import { buying, expert, lineUp, pool } from "./support.js";

const UNARMED = { weapons: [] };
const rolling = (fight, dice) => fight.play({ dice, until: ({ rolled, ships }) => rolled === ships.length });
const order = ({ state }) => state.slots.map(({ ship }) => state.ships[ship].name);

/** Plays until the next turn has begun, and says whose it is. Nobody is armed, so nothing is rolled. */
function nextTurn(fight, script = {}) {
  const before = fight.state.turn;
  fight.play({ ...script, until: ({ turn }) => turn !== null && turn !== before });
  return [fight.state.round, fight.state.ships[fight.state.turn.ship].name];
}

/** Slots of NPC, PC, NPC. */
function threeShips() {
  const fight = lineUp({ Crew: { Hero: UNARMED }, Foes: { First: UNARMED, Second: UNARMED } });
  rolling(fight, { "First initiative": ["3s"], "Hero initiative": ["2s"], "Second initiative": ["1s"] });
  return fight;
}

test("initiative is a Simple check: Cool when ready, Vigilance when surprised", () => {
  const crew = [{ name: "Ann", presence: 3, cool: 1, willpower: 4, vigilance: 2 }];
  const dice = { initiative: ["none", "none"] };
  expect(pool(rolling(lineUp({ A: { Red: { crew } }, B: { Blue: {} } }), dice))).toBe("1p 2a");
  expect(pool(rolling(lineUp({ A: { Red: { crew, surprised: true } }, B: { Blue: {} } }), dice))).toBe(
    "2p 2a",
  );
});

test("successes decide, then Advantage, then the players go first", () => {
  const fight = lineUp({ Crew: { Hero: {} }, Foes: { Even: {}, Sharp: {}, Swift: {}, Slow: {} } });
  rolling(fight, { initiative: ["1s 1a", "1s 1a", "1s 2a", "2s", "4a"] });
  expect(order(fight)).toEqual(["Swift", "Sharp", "Hero", "Even", "Slow"]);
});

test("everyone aboard makes a slot, and an unnamed crew from silhouette 4 is a pilot and a gunner for each weapon", () => {
  const crew = [expert("Ann", "pilot"), expert("Bo", "gunner")];
  const fight = lineUp({
    A: { Red: { crew } },
    B: { Blue: { silhouette: 4, weapons: ["auto-blaster", "light ion cannon"] } },
  });
  rolling(fight, { initiative: ["5s", "1s", "4s", "3s", "2s"] });
  expect(order(fight)).toEqual(["Red", "Blue", "Blue", "Blue", "Red"]);
});

test("any member who has not acted may take a side's slot", () => {
  const fight = threeShips();
  expect(nextTurn(fight, { answers: { slot: [({ input }) => input.options[1]] } })).toEqual([1, "Second"]);
  expect([nextTurn(fight), nextTurn(fight)]).toEqual([
    [1, "Hero"],
    [1, "First"],
  ]);
});

test("when the NPC who rolled first is destroyed, the survivor may use its slot, and acts only once", () => {
  const fight = threeShips();
  fight.ship("First").status = "destroyed";
  const turns = [1, 2, 3, 4].map(() => nextTurn(fight));
  expect(turns).toEqual([
    [1, "Second"],
    [1, "Hero"],
    [2, "Second"],
    [2, "Hero"],
  ]);
});

test("removing a ship never cancels a turn that an ally is taking in its slot", () => {
  const fight = threeShips();
  nextTurn(fight, { answers: { slot: [({ input }) => input.options[1]] } });
  editInPlace(fight.rules, fight.state, { type: "remove", ship: fight.ship("First").id });
  const { events } = fight.play({ answers: { turn: [["accelerate", 0, -1]] }, until: () => true });
  expect(events).toMatchObject([{ type: "speed", ship: fight.ship("Second").id }]);
  expect([nextTurn(fight), nextTurn(fight)]).toEqual([
    [1, "Hero"],
    [2, "Second"],
  ]);
});

test("a ship added in round 2 rolls a slot, and nobody acts twice", () => {
  const fight = threeShips();
  for (let turn = 0; turn < 4; turn++) nextTurn(fight);
  expect(nextTurn(fight)).toEqual([2, "Hero"]);
  const ship = { name: "Late", silhouette: 3, speed: 3, hull: 5, strain: 5, doctrine: "sentry" };
  editInPlace(fight.rules, fight.state, { type: "reinforce", side: 1, ship, range: "close" });

  const turns = [nextTurn(fight, { dice: { "Late initiative": ["4s"] } }), nextTurn(fight), nextTurn(fight)];
  expect(turns).toEqual([
    [2, "Second"],
    [2, "Late"],
    [3, "First"],
  ]);
  expect(order(fight)).toEqual(["Late", "First", "Hero", "Second"]);
});

test("3 Threat can send a slot to the end of the order", () => {
  const fight = lineUp({ Crew: { Hero: {} }, Foes: { First: UNARMED, Second: UNARMED } });
  rolling(fight, { initiative: ["3s", "2s", "1s"] });
  fight.play({ dice: { attack: ["3t"] }, answers: { threat: [buying(["act last"])] } });
  expect(order(fight)).toEqual(["First", "Second", "Hero"]);
});

test.each([
  ["everyone is fit", () => {}, ["B", "A", "A"]],
  ["one of the crew is down", (red) => Object.assign(red.crew[1], { strain: 99 }), ["B", "A"]],
  [
    "the crew of a disabled ship can make repairs",
    (red) => Object.assign(red, { status: "disabled", overwhelmed: "strain" }),
    ["B", "A", "A"],
  ],
])("the order of slots shows those that will be used, when %s", (_, change, labels) => {
  const crew = [expert("Ann", "pilot"), expert("Bo", "engineer")];
  const fight = lineUp({ A: { Red: { crew } }, B: { Blue: {} } });
  rolling(fight, { initiative: ["2s", "1s", "3s"] });
  change(fight.ship("Red"));
  const stages = fight.rules.presenter.stages(fight.state, new Sight(fight.state, "game master"));
  expect(stages.map(({ label }) => label)).toEqual(labels);
});
