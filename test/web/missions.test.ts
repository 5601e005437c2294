import { describe, expect, test } from "vitest";
import { sequelOf } from "../../src/engine/sequel.js";
import { exampleNamed, forecast, readScenario, runBattle, startBattle } from "../../src/index.js";
import { RULESETS, rulesNamed } from "../../src/rules/index.js";
import { scenarioYaml } from "../../src/scenario/write.js";
import { shelfOf } from "../../src/web/library/shelf.js";
import { check } from "../../src/web/setup/check.js";
import { draftOf } from "../../src/web/setup/draft.js";
import { allied, campIn, unallied } from "../../src/web/setup/mission/alliances.js";
import { followingRenames } from "../../src/web/setup/mission/names.js";
import { TEMPLATES, templateNamed } from "../../src/web/setup/mission/templates.js";
import { hasMission, withMissionOf, withoutMission } from "../../src/web/setup/mission/whole.js";

const CONVOY = `
rules: expanse
briefing: See her through.
notes: The pickets are bribed.
modifiers: [{ name: Glare, rolls: evasion, add: -1 }]
chase: Ox
sides:
  - name: Crew
    players: true
    allies: Haulers
    notes: Paid half.
    modifiers: [{ name: Drilled, rolls: evasion, add: 1 }]
    objectives:
      - { protect: ox }
      - { task: Mend, by: 9 }
      - { cripple: Jackal 2, system: engines, optional: true }
    ships: { from: Kestrel, morale: fearless, orders: { guard: Haulers } }
  - name: Haulers
    ships:
      from: Ore mule
      name: Ox
      tasks:
        - { name: Mend, skill: engineering, difficulty: 11, needs: 4, unlocks: escape }
        - { name: Men, skill: engineering, difficulty: 9 }
  - name: Raiders
    objectives: { capture: Ox, secret: true }
    ships:
      - { from: Jackal, count: 2, hidden: true, range: medium, orders: { attack: Ox } }
      - { from: Needle, arrives: 3, announced: true }
  - { name: Patrol, neutral: true, ships: { from: Bailiff, arrives: on cue } }
`;
const stored = (draft) => JSON.parse(JSON.stringify(draft));
const convoy = () => stored(draftOf(readScenario(CONVOY)));

/** Each change goes through the browser's storage, as it does on the page. */
function edited(...changes) {
  return changes.reduce((before, change) => {
    const after = stored(before);
    change(after);
    return stored(followingRenames(before, after));
  }, convoy());
}
const ship = (side, keys) => (draft) => Object.assign(draft.sides[side].ships[0].spec, keys);
const typing = (name, change) =>
  Array.from({ length: name.length + 1 }, (_, end) => change(name.slice(0, end)));

describe.each(RULESETS)("under $name rules, the template", (rules) => {
  test.each(Object.keys(TEMPLATES))("%s is ready to fight, and runs to an end", (name) => {
    const { scenario, faults } = check(stored(draftOf(templateNamed(rules, name))));
    expect(faults).toEqual([]);
    const { finished, objectives } = runBattle(scenario, { seed: 1 });
    expect(finished).toBe(true);
    expect(objectives).not.toEqual([]);
  });
});

test.each(["Vesper", "Tinker freighter"])("a party in a %s can win the Psi-Wars ambush", (from) => {
  const { sides, ...template } = templateNamed(rulesNamed("psiwars"), "ambush");
  const party = { ...sides[0], ships: { from, hidden: true } };
  const scenario = readScenario({ ...template, sides: sides.with(0, party) });
  expect(forecast(scenario, { battles: 60, seed: 1 }).sides[0].winRate).toBeGreaterThan(0.45);
});

test("every key of a mission survives a draft and an export", () => {
  const { scenario } = check(convoy());
  const expected = readScenario(CONVOY.replace("protect: ox", "protect: Ox"));
  expect(readScenario(scenarioYaml(scenario))).toEqual(expected);
});

test("a plain fight has no mission, and nor has a mission once it is taken off", () => {
  const drafts = [draftOf(exampleNamed("ice-field")), convoy(), withoutMission(convoy())];
  expect(drafts.map(hasMission)).toEqual([false, true, false]);
});

test("the next battle can keep the last one's mission", () => {
  const scenario = readScenario(
    CONVOY.replace("capture: Ox,", "defeat: Kestrel,").replace("Jackal 2", "Jackal"),
  );
  const next = withMissionOf(draftOf(sequelOf(startBattle(scenario, { seed: 1, ownDice: true }))), scenario);
  const { briefing, chase, notes, sides } = check(stored(next)).scenario;
  expect([briefing, chase, notes]).toEqual([
    "See her through.",
    { quarry: ["Ox"] },
    "The pickets are bribed.",
  ]);
  expect(sides[0].objectives[2].cripple).toEqual(["Jackal 1", "Jackal 2"]);
  expect(sides[0].modifiers).toMatchObject([{ name: "Drilled" }]);
  expect(sides[2].ships[1]).toMatchObject({ name: "Jackal 2", range: "medium", orders: { attack: ["Ox"] } });
});

test("a library ship brings no part in an earlier battle with it", () => {
  const data = { name: "Tug", size: "small", morale: "shaky", arrives: 3, orders: { attack: ["Ox"] } };
  const [{ ship }] = shelfOf(rulesNamed("expanse"), [{ kind: "ship", rules: "expanse", data }]);
  expect([ship.morale, ship.arrives, ship.orders]).toEqual(["shaky", undefined, undefined]);
});

describe("what refers to something follows it", () => {
  test.each(["Patient Ox", "Kestrel's charge", "Jackal 2b", "Haulers' pride"])(
    "when a ship is renamed %s",
    (name) => {
      const { chase, sides } = check(edited(...typing(name, (name) => ship(1, { name })))).scenario;
      expect([chase.quarry, sides[0].objectives[0].protect, sides[2].ships[0].orders.attack].flat()).toEqual([
        name,
        name,
        name,
      ]);
      expect(sides[0].objectives[2].cripple).toEqual(["Jackal 2"]);
      expect(sides[0].ships[0].orders.guard).toEqual(["Haulers"]);
    },
  );

  test("when numbered copies are renamed", () => {
    expect(check(edited(ship(2, { name: "Hyena" }))).scenario.sides[0].objectives[2].cripple).toEqual([
      "Hyena 2",
    ]);
  });

  test("when a side is renamed", () => {
    const rename = (name) => (draft) => Object.assign(draft.sides[1], { name });
    const [crew] = check(edited(...typing("Crew two", rename))).scenario.sides;
    expect([crew.allies, crew.ships[0].orders.guard]).toEqual([["Crew two"], ["Crew two"]]);
  });

  test("when a task is renamed", () => {
    const rename = (name) => (draft) => Object.assign(draft.sides[1].ships[0].spec.tasks[0], { name });
    expect(check(edited(...typing("Mend it", rename))).scenario.sides[0].objectives[1].task).toBe("Mend it");
  });

  test("when the first copy becomes the only one, and then one of many", () => {
    const aim = (draft) => Object.assign(draft.sides[0].objectives[2], { cripple: ["Jackal 1"] });
    const aimed = (...counts) =>
      check(edited(aim, ...counts.map((count) => ship(2, { count })))).scenario.sides[0].objectives[2]
        .cripple;
    expect([aimed(1), aimed(1, 12)]).toEqual([["Jackal"], ["Jackal 1"]]);
  });
});

const objective = (spec) => (draft) => draft.sides[0].objectives.splice(0, 1, spec);
test.each([
  ["objective 0 0", "Pick a ship to protect.", objective({ protect: [] })],
  ["objective 0 0", "Give the round that they must hold out to.", objective({ survive: "" })],
  [
    "objective 0 0",
    'Deadline needs a whole number from 1 to 10000, not "x".',
    objective({ defeat: ["Jackal"], by: "x" }),
  ],
  [
    "objective 0 0",
    "It can never be met: it needs 3 ships, and names 2.",
    objective({ defeat: ["Jackal"], least: "3" }),
  ],
  [
    "objective 0 0",
    "It can never be met: Needle arrives in round 3, after its time is up.",
    objective({ defeat: ["Needle"], by: 2 }),
  ],
  ["objective 0 2", "Jackal 2 is no longer in this battle.", ship(2, { count: undefined })],
  [
    "objective 0 1",
    'No ship of theirs has a task called "Mend".',
    (draft) => draft.sides[1].ships[0].spec.tasks.shift(),
  ],
  ["orders 0 0", "Pick a ship for it to guard.", ship(0, { orders: { guard: [] } })],
  ["chase", "Pick a ship to run.", (draft) => draft.chase.quarry.pop()],
  [
    "stance 1",
    "A neutral side cannot be allied to Crew, which fights.",
    (draft) => Object.assign(draft.sides[1], { neutral: true }),
  ],
  [
    "stance 0",
    "No two sides are enemies, so there is nothing to fight.",
    (draft) => Object.assign(draft.sides[2], { neutral: true }),
  ],
])("%s is refused: %s", (place, text, change) => {
  const { scenario, faults, ofMission } = check(edited(change));
  expect(scenario).toBeUndefined();
  expect(ofMission).toMatchObject([{ place, text }]);
  expect(faults).toEqual([expect.stringContaining(text)]);
});

test("a side that leaves an alliance leaves the others allied", () => {
  const two = convoy();
  const three = allied(two, two.sides[0], two.sides[2]);
  const left = unallied(three, three.sides[0]);
  expect(left.sides.map((side) => campIn(left, side).length)).toEqual([1, 2, 2, 1]);
});
