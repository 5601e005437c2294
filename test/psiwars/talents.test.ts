import { describe, expect, test } from "vitest";
import { carriedOver } from "../../src/engine/sequel.js";
import { Sight } from "../../src/engine/sight.js";
import { psiwars } from "../../src/rules/psiwars/index.js";
import { talentsFrom } from "../../src/rules/psiwars/talents/held.js";
import { ADRIFT, battle, gun, pilot, skill, term } from "./support.js";

const ace = (talents, keys = {}) => ({ front: [gun()], crew: pilot({ talents, ...keys }) });
const ARMORED = { front: ["diamondoid", "diamondoid"], central: ["diamondoid", "diamondoid"] };
const hitsIn = ({ events }) => events.find(({ type }) => type === "fired").hits;
const asked = ({ questions }, kind) => questions.filter((each) => each.kind === kind).map(({ crew }) => crew);

test.each([
  [["luck"], { Luck: 1 }, 1, 0],
  [["Luck (Extraordinary)"], { "Extraordinary Luck": 1 }, 2, 0],
  [["Luck", "RIDICULOUS LUCK"], { Luck: 1, "Ridiculous Luck": 1 }, 6, 0],
  [["Serendipity II", "Ace Pilot"], { Serendipity: 2, "Ace Pilot": 1 }, 0, 3],
  [["Serendipity", "serendipity x2"], { Serendipity: 3 }, 0, 3],
  [["Enhanced Dodge (2)"], { "Enhanced Dodge": 2 }, 0, 0],
  [["Enhanced Dodge 2 (Vehicular)"], { "Enhanced Dodge": 2 }, 0, 0],
  [["Enhanced Dodge (Vehicular) 5"], { "Enhanced Dodge": 3 }, 0, 0],
  [["3d spatial sense", "Born War Leader 4"], { "3D Spatial Sense": 1, "Born War-Leader": 4 }, 0, 0],
])("reads %j", (listed, levels, luck, luckyBreaks) => {
  const talents = talentsFrom(listed);
  expect([talents.levels, talents.luck, talents.luckyBreaks]).toEqual([levels, luck, luckyBreaks]);
});

test("an unknown trait is shown as not applied, warned of and carried over", () => {
  const { red, state } = battle({ red: ace(["Gunslinger"]) });
  const spec = carriedOver(psiwars, red);
  expect(psiwars.presenter.card(red, state, new Sight(state, 0)).crew[0].talents).toEqual([
    { label: "Gunslinger", applied: false },
  ]);
  expect(spec.crew[0].talents).toEqual(["Gunslinger"]);
  expect(psiwars.format.inspect(spec).warnings).toContainEqual(
    expect.stringContaining('Ace has "Gunslinger"'),
  );
});

// The shot is at 12 + 2 for the mount - 4 for range - 1 for multitasking = 9.
describe("Luck", () => {
  test("keeps the best of three typed rolls, once, and is fresh in the next battle", () => {
    const fight = battle({ red: ace(["Luck"]), blue: { ...ADRIFT, ...ARMORED } });
    const seen = fight.shoot({ "beam attack": [18], luck: [9, 12], damage: [4] }, {}, { luck: [true] });
    expect([hitsIn(seen), asked(seen, "luck"), fight.wounds("Red")]).toEqual([1, [0], []]);
    expect(seen.log).toContain("Ace uses Luck");
    fight.turn();
    expect(asked(fight.shoot({ "beam attack": [12] }), "luck")).toEqual([]);
    expect(battle({ red: carriedOver(psiwars, fight.red) }).red.crew[0].talents.luck).toBe(1);
  });

  test("makes an attacker keep the worst of three, for anyone aboard", () => {
    const blue = {
      crew: [
        { name: "Pilot", role: "pilot" },
        { name: "Cook", talents: ["Luck"] },
      ],
    };
    const seen = battle({ red: ace(), blue }).shoot(
      { "beam attack": [4], luck: [10, 8] },
      {},
      { luck: [true] },
    );
    expect([hitsIn(seen), asked(seen, "luck")]).toEqual([0, [1]]);
  });

  test("works on the gunner's own damage", () => {
    const fight = battle({ red: ace(["Luck"]), blue: { ...ADRIFT, sm: 10 } });
    fight.shoot({ "beam attack": [9], damage: [4], luck: [12, 7] }, {}, { luck: [true] });
    expect(fight.blue.damage).toBe(12);
  });

  test("works in a contest, and for unnamed crew", () => {
    const fight = battle({ red: { talents: ["Luck"] }, range: "neutral" });
    fight.turn({
      order: { move: "close" },
      dice: { closing: [15], luck: [9, 16], opposing: [10] },
      answers: { luck: [true] },
    });
    expect([fight.range(), fight.red.talents.luck]).toEqual(["engaged", 0]);
  });

  test.each([
    ["sentry", 1, {}],
    ["standard", 0, { luck: [5, 12] }],
  ])("a %s pilot who fails a dodge is left with %i", (doctrine, left, dice) => {
    const fight = battle({ red: ace(), blue: { ...ARMORED, doctrine, crew: pilot({ talents: ["Luck"] }) } });
    fight.shoot({ "beam attack": [9], dodge: [12], damage: left ? [4] : [], ...dice });
    expect(fight.blue.crew[0].talents.luck).toBe(left);
  });
});

test.each([
  { dice: 12, options: [0, 1], spends: 1, hits: 1 },
  { dice: 18, options: [0, 2, 3], spends: 2, hits: 0 },
  { dice: 18, options: [0, 2, 3], spends: 3, hits: 1 },
])("$spends points on a roll of $dice buy $hits hits and no misfire", ({ dice, options, spends, hits }) => {
  const red = { ...ace([], { characterPoints: 3 }), front: [gun("uv")] };
  const fight = battle({ red, blue: { ...ADRIFT, ...ARMORED } });
  const seen = fight.shoot(
    { "beam attack": [dice], damage: Array(hits).fill(4) },
    {},
    { "buy success": [spends] },
  );
  expect(seen.question("buy success")).toMatchObject({ crew: 0, input: { options } });
  expect([hitsIn(seen), fight.red.crew[0].characterPoints, fight.wounds("Red")]).toEqual([
    hits,
    3 - spends,
    [],
  ]);
});

describe("only its owner spends a point", () => {
  const crew = [
    { name: "Pilot", role: "pilot" },
    { name: "Bel", characterPoints: 1 },
    { name: "Cy", characterPoints: 2 },
  ];
  const points = (ship) => ship.crew.map(({ characterPoints }) => characterPoints);

  test("on a Flesh Wound", () => {
    const fight = battle({ red: ace(), blue: { ...ADRIFT, crew } });
    const seen = fight.shoot(
      { "beam attack": [9], damage: [8], "hit location": [1] },
      {},
      { "flesh wound": [-1, 1] },
    );
    const questions = seen.questions.filter(({ kind }) => kind === "flesh wound");
    expect(questions.map(({ crew, input }) => [crew, input.options])).toEqual([
      [2, [-1, 2]],
      [1, [-1, 1]],
    ]);
    expect(points(fight.blue)).toEqual([0, 0, 2]);
  });

  test.each([
    [[false, true], { stunt: [8] }, [0, 1, 1]],
    [[false, false], { evasion: [10], opposing: [10] }, [0, 1, 2]],
  ])("on a lucky break, with the answers %j", (answers, dice, left) => {
    const fight = battle({ red: { crew } });
    const seen = fight.turn({ order: { move: "stunt escape" }, dice, answers: { "lucky break": answers } });
    expect([asked(seen, "lucky break"), points(fight.red)]).toEqual([[1, 2], left]);
  });
});

test.each(["Serendipity", "Ace Pilot"])("%s pays for a lucky break before a point does", (trait) => {
  const fight = battle({ red: ace([trait], { characterPoints: 1 }) });
  fight.turn({ order: { move: "stunt escape" }, dice: { stunt: [8] } });
  expect(fight.red.crew[0]).toMatchObject({ characterPoints: 1, talents: { luckyBreaks: 0 } });
});

test("the unnamed crew's lucky break is open to a named pilot", () => {
  const fight = battle({ red: { sm: 8, crew: [{ name: "Ace", role: "pilot" }], talents: ["Serendipity"] } });
  const dice = { stunt: [8] };
  fight.turn({ order: { move: "stunt escape" }, dice, answers: { "lucky break": [true] } });
  expect(fight.red.talents.luckyBreaks).toBe(0);
});

test("a Daredevil has +1 and a reroll from a stunt until their next turn, but not to dodge", () => {
  const fight = battle({ red: ace(["Daredevil"]), blue: ace() });
  const seen = fight.turn({
    order: { move: "close", stunt: 2, shoots: true },
    shot: {},
    dice: { stunt: [18], daredevil: [10], closing: [18], opposing: [3], "beam attack": [15] },
  });
  expect(["stunt", "closing", "beam attack"].map((purpose) => term(seen.roll(purpose), "Daredevil"))).toEqual(
    [1, 1, 1],
  );
  expect(seen.log).toContain("pulls off");
  const shotAt = fight.shoot({ "beam attack": [9], dodge: [18], damage: [4], "hit location": [6] });
  expect(term(shotAt.roll("dodge"), "Daredevil")).toBe(0);
  expect(term(fight.shoot({ "beam attack": [15] }).roll("beam attack"), "Daredevil")).toBe(0);
});

test.each([
  ["Combat Reflexes", 9],
  ["Enhanced Dodge 2", 10],
  ["Ace Pilot", 8],
  ["Hot Pilot 4", 8],
  ["Born Spacer 2", 8],
  ["3D Spatial Sense", 8],
])("with %s, Piloting 12 and Handling +2 dodge at %i", (trait, expected) => {
  for (const blue of [ace([trait]), { talents: [trait] }]) {
    const next = carriedOver(psiwars, battle({ blue }).blue);
    const seen = battle({ red: ace(), blue: next }).shoot({ "beam attack": [9], dodge: [5] });
    expect(skill(seen.roll("dodge"))).toBe(expected);
  }
});

test("an Ace Pilot has +1 to only the first dodge after a stunt", () => {
  const fight = battle({ red: ace(["Ace Pilot"]), blue: [ace(), ace()] });
  fight.turn({
    order: { move: "close", target: 1, stunt: 2 },
    dice: { stunt: [8], closing: [18], opposing: [3] },
  });
  const bonuses = [1, 2].map(() =>
    term(fight.shoot({ "beam attack": [9], dodge: [5] }).roll("dodge"), "Ace Pilot"),
  );
  expect(bonuses).toEqual([1, 0]);
});

test.each([
  [[], 10, 2],
  [["Wing Commander"], 12, 1],
  [["Born War-Leader 2", "Intuitive Admiral", "Artificer"], 10, 2],
])(
  "with %j, a pilot who flies and shoots motivates at %i and multitasks at -%i",
  (talents, expected, busy) => {
    const fight = battle({ red: [{ ...ace(talents), formation: "Red" }, { formation: "Red" }] });
    const seen = fight.turn({
      order: { facing: "front", shoots: true, command: "motivate piloting" },
      dice: { motivation: [9], "beam attack": [15] },
    });
    expect([skill(seen.roll("motivation")), fight.red.busy]).toEqual([expected, busy]);
  },
);

test("a gunner's own modifiers go on their shot and their damage", () => {
  const modifiers = [{ name: "Steady", rolls: ["gunner", "damage"], add: 2 }];
  const fight = battle({ red: ace([], { modifiers }), blue: { ...ADRIFT, sm: 10 } });
  const seen = fight.shoot({ "beam attack": [9], damage: [5] });
  expect([term(seen.roll("beam attack"), "Steady"), fight.blue.damage]).toEqual([2, 7]);
});

test("each entry in `used` takes one use, of a trait that is held", () => {
  const { red } = battle({
    red: ace(["Ridiculous Luck", "Serendipity 2"], { used: "Luck, Luck, Serendipity" }),
  });
  expect(red.crew[0].talents).toMatchObject({ luck: 4, luckyBreaks: 1 });
  expect(() => battle({ red: { talents: ["Daredevil"], used: ["Luck"] } })).toThrow(/whose uses are counted/);
});
