import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Battle } from "../../src/engine/battle.js";
import { carriedOver } from "../../src/engine/sequel.js";
import { readScenario, runBattle } from "../../src/index.js";
import { Matchup } from "../../src/rules/ffg/doctrine/matchup.js";
import { ffg } from "../../src/rules/ffg/index.js";
import { checkRoll } from "../../src/rules/ffg/rolls.js";
import { defenseOf, handlingOf, topSpeedOf } from "../../src/rules/ffg/ship.js";
import { readTalents } from "../../src/rules/ffg/talents/names.js";
import { TALENTS } from "../../src/rules/ffg/talents/table.js";
import { battle, duel, expert, gun, hitsOf, lineUp, offered, pool } from "./support.js";

const ace = (talents, keys = {}) => ({ crew: [expert("Ace", "pilot", { talents })], ...keys });
const destiny = { light: 2, dark: 1 };
const take = (...talent) => ({ answers: { talent } });
const switchOn = ({ modifiers }, name, holder = 0) => {
  modifiers.find((each) => each.name === name && each.holder === holder).on = true;
};

test.each([
  ["skilled jockey 2", "Skilled Jockey", 2],
  ["Skilled Jockey (2)", "Skilled Jockey", 2],
  ["Skilled Jockey x2", "Skilled Jockey", 2],
  ["Skilled Jockey II", "Skilled Jockey", 2],
  ["Grit;Grit 2", "Grit", 3],
  ["Full Throttle (Improved)", "Improved Full Throttle", 1],
  ["Knack for Naps 2", "Knack for Naps 2", 1],
])("%s is read", (typed, name, ranks) => {
  expect(readTalents(typed.split(";"), TALENTS)).toEqual([{ name, ranks }]);
});

describe("dice", () => {
  test.each([
    ["Command 2", "leadership", 2, "boost"],
    ["Commanding Presence 2", "cool", -2, "setback"],
    ["Galaxy Mapper 1", "astrogation", -1, "setback"],
    ["Gearhead 2", "mechanics", -2, "setback"],
    ["Shortcut 2", "piloting", 2, "boost"],
    ["Signature Vehicle", "mechanics", 1, "upgrade"],
    ["Skilled Jockey 3", "piloting", -3, "setback"],
    ["Uncanny Reactions 1", "vigilance", 1, "boost"],
    ["Uncanny Senses 2", "perception", 2, "boost"],
  ])("%s goes on %s", (talent, skill, value, unit) => {
    const { state, red } = duel({ red: ace([talent]) });
    const { modifiers } = checkRoll({ state, ship: red, place: 0 }, "check", skill, 1, "chase");
    expect(modifiers.at(-1)).toMatchObject({ source: talent.replace(/ \d/, ""), value, unit });
  });

  const guided = { weapons: [gun({ qualities: ["Guided 2"] })] };
  test.each([
    ["Adversary", {}, ace(["Adversary 2"]), "3p 2a 2c"],
    ["an unnamed Adversary", {}, { talents: ["Adversary"] }, "3p 2a 1c 1d"],
    [
      "an Adversary who is not flying",
      {},
      { crew: [expert("A", "pilot"), expert("B", "gunner", { talents: ["Adversary"] })] },
      "3p 2a 2d",
    ],
    ["Defensive Driving, which stops at 4", {}, ace(["Defensive Driving 3"], { defense: 2 }), "3p 2a 2d 4s"],
    ["Tricky Target", { silhouette: 4 }, ace(["Tricky Target"]), "3p 2a 3d"],
    ["Quick Strike", ace(["Quick Strike 2"]), {}, "3p 2a 2b 2d"],
    ["a targeting array", { attachments: ["Advanced Targeting Array"] }, {}, "4p 1a 2d"],
    [
      "Electronic Countermeasures",
      { silhouette: 4, ...guided },
      { attachments: ["Electronic Countermeasures 2"] },
      "3p 2a 4d",
    ],
    ["Physical Countermeasures", guided, { attachments: ["Physical Countermeasures 3"] }, "3p 2a 3d 2s"],
  ])("an attack with %s", (_, red, blue, dice) => {
    expect(pool(duel({ red, blue }).shot("Red", "none"))).toBe(dice);
  });

  test.each([
    ["Touch of Fate", "red", "3p 2a 2b 2d 2s"],
    ["Sense Danger", "red", "3p 2a 2d"],
    ["Sense Advantage", "blue", "3p 2a 2d 4s"],
  ])("%s is a switch with one use", (talent, whose, dice) => {
    const fight = duel({ red: ace([talent]), blue: ace([talent], { defense: 2 }) });
    switchOn(fight[whose], talent);
    expect(pool(fight.shot("Red", "none"))).toBe(dice);
    expect(fight[whose].modifiers[0].uses.left).toBe(0);
  });

  test.each([
    ["True Aim 2", "aim", "5p 1b 2d"],
    ["Intense Focus", "intense focus", "4p 1a 2d"],
  ])("%s prepares a shot", (talent, maneuver, dice) => {
    const turn = duel({ red: ace([talent]) }).turn("Red");
    turn.does(maneuver);
    expect(pool(turn.does("fire", { roll: "none" }))).toBe(dice);
  });

  test.each([
    ["On My Order", "3s", "5p 2d"],
    ["Fire When Ready", "1s", "3p 2a 2d"],
    ["Fire Control", undefined, "3p 2a 1c"],
  ])("%s helps a shipmate", (talent, roll, dice) => {
    const crew = [expert("A", "commander", { talents: [talent] }), expert("B", "gunner")];
    const { turn } = duel({
      red: { crew },
      blue: { silhouette: 4, talents: talent === "On My Order" ? [] : ["Adversary"] },
    });
    turn("Red").does(talent.toLowerCase(), { roll });
    expect(pool(turn("Red", 1).does("fire", { roll: "none" }))).toBe(dice);
  });
});

test.each([
  ["Bolstered Armor 2", { armor: 5 }],
  ["Customized Cooling Unit 2", { strain: 24 }],
  ["Fortified Vacuum Seal 2", { hull: 22 }],
  ["Tuned Maneuvering Thrusters 2", { handling: 2 }],
  ["Grit 2", { crew: [{ threshold: 14 }] }],
  ["Carbon-Durasteel Armor", { armor: 4, handling: -1 }],
  ["High-Output Ion Turbine", { topSpeed: 6, strain: 19 }],
  ["Reinforced Shield Generator", { shields: [1, 0, 0, 0] }],
  ["Hydraulic Control Circuits", { handling: -1, strain: 19 }],
  ["Hardened Circuits", { strain: 22 }],
  ["Hull Reinforcement 2", { hull: 24 }],
])("%s counts once, in this battle and the next", (name, figures) => {
  const { red } = duel({ red: ace([name], { attachments: [name] }) });
  expect(red).toMatchObject(figures);
  expect(duel({ red: carriedOver(ffg, red) }).red).toMatchObject(figures);
});

test("an unknown talent is warned of and carried over", () => {
  const spec = carriedOver(ffg, duel({ red: ace(["Knack for Naps"]) }).red);
  expect(spec.crew[0].talents).toEqual(["Knack for Naps"]);
  expect(ffg.format.inspect(ffg.format.ship.parse(spec)).warnings).toEqual([
    expect.stringContaining("Knack for Naps"),
  ]);
});

describe("Destiny", () => {
  test("each side may spend one point on a check, and both flip", () => {
    const { state, red, shot } = duel({ destiny, red: ace(["Exhaust Port", "Dead to Rights"]) });
    switchOn(state, "Destiny");
    switchOn(red, "Exhaust Port");
    const seen = shot("Red", "1s");
    expect([pool(seen), seen.question("talent"), state.destiny]).toEqual([
      "4p 1a 2d",
      undefined,
      { light: 1, dark: 2 },
    ]);
    switchOn(state, "Destiny against an enemy");
    switchOn(state, "Destiny", 1);
    expect(pool(shot("Blue", "none"))).toBe("4p 1a 1c 1d");
    expect(state.destiny).toEqual({ light: 1, dark: 2 });
  });

  test("flips back on undo", () => {
    const sides = ["Red", "Blue"].map((name) => ({
      name,
      players: name === "Red",
      ships: [{ from: "Shrike", name }],
    }));
    const scenario = readScenario({ rules: "ffg", range: "close", destiny, sides });
    const game = Battle.start(ffg, scenario, { seed: 1, people: ["Red", "Blue"] });
    while (game.requests[0].ship !== 0) game.answer(game.requests[0].key, ["end turn", 0, 0]);
    game.edit({ type: "switch", address: { place: 0 }, on: true });
    game.answer(game.requests[0].key, ["fire", 1, 0]);
    expect(game.state.destiny).toEqual({ light: 1, dark: 2 });
    game.undo();
    expect(game.state.destiny).toEqual(destiny);
  });

  test("is rolled by the players", () => {
    const { state, play } = lineUp({ Red: { Red: ace([]) }, Blue: { Blue: {} } }, { destiny: "roll" });
    play({ dice: { Destiny: ["2 light"] }, until: () => true });
    expect(state.destiny).toEqual({ light: 2, dark: 0 });
  });

  test("Exhaust Port ignores Massive", () => {
    const { red, shot } = duel({ destiny, red: ace(["Exhaust Port"]), blue: { massive: 2 } });
    switchOn(red, "Exhaust Port");
    expect(offered(shot("Red", "1s 3a"))).toContain("critical hit");
  });

  test("This One Is Mine shuts the others out", () => {
    const { turn, state } = battle(
      { Red: { Red: ace(["This One Is Mine"]) }, Blue: { Blue: {}, Wing: {} } },
      { destiny },
    );
    turn("Red").does("this one is mine", { at: "Blue" });
    expect([state.destiny.light, turn("Blue").bar("fire")]).toEqual([0, undefined]);
    expect(turn("Wing").bar("fire")).toMatch(/duel/);
  });

  test("Not Today leaves the ship disabled", () => {
    const { blue, endRound } = duel({ destiny, blue: ace(["Not Today"], { criticals: ["Breaking Up"] }) });
    endRound({}, { talent: [1] });
    expect([blue.status, blue.faults]).toEqual(["disabled", []]);
  });
});

const twin = { weapons: [gun({ qualities: ["Linked 1"] })] };
const ion = { weapons: [gun({ qualities: ["Ion", "Linked 1"] })] };
test.each([
  ["Dead to Rights", ace(["Dead to Rights"], twin), {}, [1], [11, 0]],
  ["Improved Dead to Rights", ace(["Improved Dead to Rights"], twin), {}, [1], [13, 0]],
  ["Barrel Roll", twin, ace(["Barrel Roll"]), [1], [5, 3]],
  ["Improved Barrel Roll", twin, ace(["Improved Barrel Roll"]), [1], [2, 3]],
  ["Hold Together", twin, ace(["Hold Together"]), [1], [0, 8]],
  ["High-G Training", ion, ace(["High-G Training 2"]), [2, 1], [0, 5]],
  ["Hydraulic Control Circuits", ion, { attachments: ["Hydraulic Control Circuits"] }, [], [0, 4]],
])("%s changes two hits of 4", (_, red, blue, uses, harm) => {
  const fight = duel({ destiny, red, blue });
  fight.shot("Red", "1s 2a", { buy: ["linked hit"], ...take(...uses) });
  expect([fight.blue.hullTrauma, fight.blue.systemStrain]).toEqual(harm);
});

test("the prompt to spend Advantage counts the half of Agility that Dead to Rights added", () => {
  const noteWith = (use) =>
    duel({ destiny, red: ace(["Dead to Rights"], twin) })
      .shot("Red", "1s 2a", take(use))
      .prompt("advantage").detail;
  expect(noteWith(0)).toMatch(/Each hit deals \d+, and 4 gets past the armor/);
  expect(noteWith(1)).toMatch(/The first hit deals \d+, and 7 gets past the armor/);
});

test.each([
  ["Athlete", "athletics"],
  ["Champion", "leadership"],
  ["Driver", "gunnery"],
  ["Hunter", "perception"],
  ["Instructor", "discipline"],
  ["Leader", "cool"],
  ["Operator", "piloting"],
  ["Pilot", "gunnery"],
  ["Programmer", "computers"],
  ["Tinkerer", "mechanics"],
  ["Trooper", "gunnery"],
])("Natural %s rerolls %s once", (name, skill) => {
  const tasks = [{ name: "Job", skill, difficulty: "easy", needs: 9 }];
  const { red, turn } = duel({ red: ace([`Natural ${name}`], { tasks }) });
  turn("Red").does("work", { roll: "1f", dice: { reroll: ["2s"] }, ...take(1) });
  expect(red.tasks[0].progress).toBe(2);
  expect(turn("Red").does("work", { roll: "1f" }).question("talent")).toBeUndefined();
});

test("Second Chances rolls the worst positive dice again", () => {
  const { shot } = duel({ red: ace(["Second Chances 2"]) });
  const seen = shot("Red", [1, 1, 1, 1, 1, 1, 1], { dice: { "Second Chances": ["2s"] }, ...take(1) });
  expect([seen.rolls[1].dice.length, hitsOf(seen)]).toEqual([2, [5]]);
});

test("Rapid Reaction and Improved Shortcut buy successes with strain", () => {
  const red = ace(["Rapid Reaction 2", "Shortcut 2", "Improved Shortcut"]);
  const { state, play, ship } = lineUp(
    { Red: { Red: red }, Blue: { Blue: {} } },
    { range: "medium", chase: { quarry: "Red" } },
  );
  const { events } = play({
    dice: { initiative: ["1s", "2s"], chase: ["1s", "2s"] },
    ...take(2, 1),
    until: () => state.chasedIn,
  });
  expect([state.slots[0].success, ship("Red").crew[0].strain]).toEqual([3, 4]);
  expect(events.find(({ type }) => type === "chased").winner).toBe("quarry");
});

test.each([
  ["Full Throttle", "full throttle", { roll: "1s" }, ({ red }) => topSpeedOf(red), 6],
  ["Supreme Full Throttle", "full throttle", { roll: "1s" }, ({ red }) => topSpeedOf(red), 7],
  [
    "Improved Full Throttle",
    "improved full throttle",
    { roll: "1s" },
    ({ red, state }) => [red.crew[0].strain, state.turn.acted],
    [5, false],
  ],
  ["Full Stop", "full stop", {}, ({ red }) => [red.speed, red.systemStrain], [0, 13]],
  ["Second Wind 3", "second wind", {}, ({ red }) => red.crew[0].strain, 1],
  ["Solid Repairs 2", "repair hull", { roll: "1s" }, ({ red }) => red.hullTrauma, 6],
  ["Fine Tuning 2", "repair strain", { roll: "1s" }, ({ red }) => red.systemStrain, 6],
  ["Galaxy Mapper", "jump", { roll: "1s" }, ({ red }) => red.effects[0].ends.round, 2],
  ["Debilitating Shot", "fire", { roll: "1s 2a", buy: ["debilitate"] }, ({ blue }) => topSpeedOf(blue), 4],
  [
    "Overwhelm Defenses",
    "fire",
    { roll: "2a", buy: ["overwhelm defenses"] },
    ({ blue }) => defenseOf(blue, 0),
    1,
  ],
  ["Fire Support 2", "fire", { roll: "1s" }, ({ state }) => state.favors[0], 2],
  [
    "Brilliant Evasion",
    "brilliant evasion",
    { roll: "1s" },
    ({ turn }) => turn("Blue").bar("fire"),
    expect.stringMatching(/Evasion/),
  ],
  ["Bad Motivator", "bad motivator", { roll: "1s" }, ({ blue }) => blue.knockedOut.length, 1],
  [
    "Form On Me",
    "gain the advantage",
    { roll: "1s" },
    ({ ship }) => ship("Mate").effects[0].kind,
    "advantage",
  ],
  [
    "Field Commander",
    "field commander",
    { roll: "1s", ...take(1) },
    ({ state }) => state.granted,
    [expect.objectContaining({ ship: 1, acted: true })],
  ],
  [
    "Improved Field Commander",
    "field commander",
    { roll: "1s 1 triumph", buy: ["order an action"], ...take(1) },
    ({ state }) => state.granted[0].acted,
    false,
  ],
  [
    "Corellian Sendoff",
    "corellian sendoff",
    { roll: "1s", dice: { "critical hit": [20, 5] } },
    ({ blue }) => blue.faults.length,
    0,
  ],
  [
    "Improved Corellian Sendoff",
    "corellian sendoff",
    { roll: "1s", dice: { "critical hit": [15, 5] } },
    ({ blue }) => blue.faults[0].name,
    "Mechanical Stress",
  ],
])("%s", (talent, activity, script, read, expected) => {
  const crew = [expert("Ace", "pilot", { talents: [talent], strainTaken: 4 })];
  const Red = { crew, currentSpeed: 4, hyperdrive: 1, hullTrauma: 9, systemStrain: 9 };
  const fight = battle({ Red: { Red, Mate: {} }, Blue: { Blue: { defense: 2 }, Wing: {} } });
  fight.turn("Red").does(activity, { at: "Blue", ...script });
  expect(read(fight)).toEqual(expected);
});

test("Showboat gives a pass a Triumph", () => {
  const { red, shot } = duel({ red: ace(["Showboat"]) });
  switchOn(red, "Showboat");
  expect([shot("Red", "1s").question("advantage").symbols.rare, red.crew[0].strain]).toEqual([1, 2]);
});

test("Master Pilot buys a second action, and Koiogran Turn shakes off a pursuer", () => {
  const { turn, blue } = duel({
    red: ace(["Master Pilot", "Koiogran Turn"], { currentSpeed: 4 }),
    blue: { currentSpeed: 4 },
  });
  turn("Blue").does("gain the advantage", { roll: "1s" });
  const ours = turn("Red");
  ours.does("fire", { roll: "none" });
  ours.does("master pilot");
  expect(ours.bar("scan")).toBeUndefined();
  ours.does("koiogran turn");
  expect(blue.effects).toEqual([]);
});

test("Let's Ride takes over an empty cockpit", () => {
  const turn = duel({ red: { crew: [expert("A", "gunner", { talents: ["Lets Ride"] })] } }).turn("Red");
  turn.does("let's ride");
  expect(turn.bar("accelerate")).toBeUndefined();
});

describe("an astromech", () => {
  const withDroid = { crew: [expert("Ace", "pilot"), expert("Bolt", "astromech")] };

  test("raises the power, locks on and watches, but does not fire", () => {
    const { red, turn, shot } = duel({ red: withDroid });
    const droid = turn("Red", 1);
    expect(droid.bar("fire")).toBeDefined();
    droid.does("increase power");
    expect([topSpeedOf(red), handlingOf(red), red.systemStrain]).toEqual([6, -2, 2]);
    droid.does("target lock", { roll: "3s" });
    expect(pool(shot("Red", "none"))).toBe("3p 2a 2b 2d");
    turn("Red", 1).does("watch your back", { roll: "2s" });
    expect(defenseOf(red, 0)).toBe(2);
  });

  test("of the game master's follows its pilot", () => {
    const { turn, state } = duel({ blue: withDroid });
    turn("Blue").does("end turn");
    expect(state.turn).toMatchObject({ ship: 1, place: 1 });
  });
});

test("a named minion has no ranks", () => {
  expect(pool(duel({ red: { crew: [expert("A", "pilot", { kind: "minion" })] } }).shot("Red", "none"))).toBe(
    "5a 2d",
  );
});

test("the autopilot thinks less of a shot at an Adversary", () => {
  const [plain, guarded] = [{}, ace(["Adversary 2"])].map((blue) => {
    const fight = duel({ blue });
    return new Matchup(fight.red, fight.blue).firepower(0);
  });
  expect(guarded).toBeLessThan(plain);
});

test("the action cannot both pay for a second maneuver and fly through terrain", () => {
  const turn = duel({
    red: { minions: 2 },
    range: "long",
    settings: { terrain: 1, terrainTakesAction: true },
  }).turn("Red");
  turn.does("accelerate");
  expect(turn.bar("close in")).toMatch(/takes the action/);
});

test("a hidden ship that hinders the ship it scans gives itself away", () => {
  const { red, turn } = duel({ red: { hidden: true }, range: "long" });
  turn("Red").does("scan", { roll: "1s 2a", buy: ["hinder target"] });
  expect(red.hidden).toBe(false);
});

test("house weapons define a type or change a stock one, and read back as themselves", () => {
  const weapons = {
    "light laser cannon": { damage: 7 },
    Lance: { like: "light laser cannon", range: "long" },
  };
  const ship = { from: "Gnat", weapons: ["lance", "light laser cannon"] };
  expect(duel({ weapons, red: { weapons: ship.weapons } }).red.weapons).toMatchObject([
    { name: "Lance", damage: 7, critical: 3, range: 3 },
    { damage: 7, range: 0 },
  ]);
  const scenario = readScenario({
    rules: "ffg",
    weapons,
    sides: ["A", "B"].map((name) => ({ name, ships: [{ ...ship, name }] })),
  });
  expect(readScenario(scenario)).toEqual(scenario);
  expect(() => readScenario({ ...scenario, weapons: undefined })).toThrow(/Lance/);
});

test("a mission with talents and Destiny loads with no warning, and is played out", () => {
  const scenario = readScenario(parse(readFileSync("test/scenarios/ffg-mission.yaml", "utf8")));
  expect(
    scenario.sides.flatMap(({ ships }) => ships.flatMap((ship) => ffg.format.inspect(ship).warnings)),
  ).toEqual([]);
  expect(["The crew", "Revenue service"]).toContain(runBattle(scenario, { seed: 1 }).winner);
});

describe("Sniper Shot", () => {
  const sniper = (range, keys) =>
    duel({ range, red: ace(["Sniper Shot 2"], { weapons: [gun({ range: "close", ...keys })] }) });

  test.each([
    ["close", "3p 2a 2d"],
    ["short", "3p 2a 1c 1d"],
    ["medium", "3p 2a 2c"],
  ])("with a close-range gun at %s range rolls %s", (range, dice) => {
    const turn = sniper(range).turn("Red");
    turn.does("sniper shot");
    expect(pool(turn.does("fire", { roll: "1s" }))).toBe(dice);
  });

  test.each([
    ["long", {}],
    ["short", { scale: "personal" }],
  ])("does not reach %s range with %o", (range, keys) => {
    const turn = sniper(range, keys).turn("Red");
    turn.does("sniper shot");
    expect(turn.bar("fire")).toMatch(/out of range/);
  });

  test("is taken by the autopilot's gunner when nothing nearer is in range", () => {
    const crew = [expert("Ace", "pilot"), expert("Eye", "gunner", { talents: ["Sniper Shot"] })];
    const red = { crew, doctrine: "standard", weapons: [gun({ range: "close" })] };
    const { turn, step, blue } = duel({ range: "short", red });
    turn("Red", 1);
    step();
    step({ attack: ["1s"] });
    expect(blue.hullTrauma).toBe(6 + 1 - 3);
  });

  test("takes a maneuver for each attack", () => {
    const { turn, red } = sniper("short", { count: 2 });
    const first = turn("Red");
    expect(first.bar("fire")).toMatch(/out of range/);
    first.does("sniper shot");
    first.does("fire", { roll: "1s" });
    expect(red.effects).toEqual([]);
  });
});

describe("a talent that costs strain, as a second maneuver", () => {
  const afterAiming = (strainTaken, keys) => {
    const crew = [expert("Ace", "pilot", { talents: ["Intense Focus"], strainTaken })];
    const turn = duel({ red: { crew, ...keys } }).turn("Red");
    turn.does("aim");
    return turn;
  };

  test.each([
    [9, ["strain", "system strain", "action"]],
    [10, ["system strain", "action"]],
  ])("with %i of 12 strain taken is paid for by %j", (strain, payments) => {
    expect(offered(afterAiming(strain).does("intense focus"), "payment")).toEqual(payments);
  });

  test("is barred if only strain could pay, and both together would pass the threshold", () => {
    const turn = afterAiming(10, { silhouette: 5 });
    turn.does("fire", { roll: "1f" });
    expect([turn.bar("aim"), turn.bar("intense focus")]).toEqual([
      undefined,
      expect.stringMatching(/threshold/),
    ]);
  });
});

test.each([
  ["1s 2a", ["hasten jump"], 1],
  ["1s 1a", [], 2],
])("a Galaxy Mapper who rolls %s and buys %j jumps after round %i", (roll, buy, round) => {
  const { red, turn } = duel({ red: ace(["Galaxy Mapper"], { hyperdrive: 1 }) });
  const seen = turn("Red").does("jump", { roll, buy });
  expect([offered(seen).includes("hasten jump"), red.effects[0].ends.round]).toEqual([buy.length > 0, round]);
});

test("a scan shows attachments", () => {
  const { turn } = duel({ blue: { attachments: ["Hull Reinforcement 2"] } });
  expect(turn("Red").does("scan", { roll: "1s" }).log).toContain("fitted with Hull Reinforcement 2");
});

describe("a talent that is already used", () => {
  const spent = { talents: ["Natural Pilot"], used: ["natural pilot"] };

  test.each([{ crew: [expert("Ace", "pilot", spent)] }, spent])("is not offered", (red) => {
    expect(duel({ red }).shot("Red", "1f").question("talent")).toBeUndefined();
  });

  test.each(["Grit", "Touch of Fate"])("cannot be %s, which is unlimited or not held", (name) => {
    expect(() => duel({ red: { talents: ["Grit"], used: [name] } })).toThrow(/whose uses are counted/);
  });
});

test.each([
  [2, 0, "weapon"],
  [3, 1, "ejection system"],
])(
  "with Hydraulic Control Circuits %i, ship %i picks a critical hit's component: %s",
  (ranks, ship, component) => {
    const doctrine = "standard";
    const attachments = [`Hydraulic Control Circuits ${ranks}`];
    const { blue, shot } = duel({ red: { doctrine }, blue: { doctrine, attachments } });
    const seen = shot("Red", "1s 3a", { buy: ["critical hit"], dice: { "critical hit": [50] } });
    expect([seen.question("component").ship, blue.knockedOut[0].component]).toEqual([ship, component]);
  },
);

test("a hit that a Barrel Roll keeps out of the armor bears no critical hit", () => {
  // 7 damage, less 3 ranks of Piloting, against armor 4.
  const { shot, blue } = duel({ blue: ace(["Barrel Roll"], { armor: 4 }) });
  shot("Red", "1s 3a", { buy: ["critical hit"], ...take(1) });
  expect([blue.hullTrauma, blue.faults]).toEqual([0, []]);
});

test("Dead to Rights and a Concentrated Barrage both add to the hit", () => {
  const red = ace(["Dead to Rights"], { silhouette: 5, weapons: [gun({ count: 4 })] });
  const { turn } = duel({ destiny, red, blue: { silhouette: 5 } });
  const seen = turn("Red").does("concentrated barrage", { roll: "1s 1a", buy: ["concentrate"], ...take(1) });
  // 6 and a success, 3 for Agility 5 and 4 guns, less armor 3.
  expect(hitsOf(seen)).toEqual([11]);
});

test("Exhaust Port ignores Massive on the second pass of a Guided shot that it is paid for", () => {
  const weapons = [gun({ qualities: ["Guided 3"] })];
  const fight = duel({ destiny, red: ace(["Exhaust Port"], { weapons }), blue: { massive: 2 } });
  fight.shot("Red", "3a", { buy: ["guided"] });
  switchOn(fight.red, "Exhaust Port");
  const seen = fight.endRound({ "guided attack": ["1s 3a"] });
  expect([fight.state.destiny.light, offered(seen).includes("critical hit")]).toEqual([1, true]);
});

test("a wingman who shares the advantage takes it from the enemy", () => {
  const fast = { currentSpeed: 5 };
  const { turn, blue } = battle({ Red: { Red: ace(["Form On Me"], fast), Wing: {} }, Blue: { Blue: fast } });
  turn("Blue").does("gain the advantage", { at: "Wing", roll: "1s" });
  turn("Red").does("gain the advantage", { roll: "1s" });
  expect(blue.effects).toEqual([]);
});
