import { describe, expect, test } from "vitest";
import { exampleNamed, startBattle } from "../../src/rules/battles.js";
import { ffg } from "../../src/rules/ffg/index.js";
import { battle, duel, expert, gun, lineUp, pool } from "./support.js";

const STANDARD = { doctrine: "standard" };
const FREIGHTER = { silhouette: 4, speed: 3, currentSpeed: 3, handling: -1, defense: 1 };
const MEND = { name: "Mend", skill: "mechanics", difficulty: "hard", needs: 3, unlocks: "escape" };

function turnOf(fight, name, place = 0, dice = {}) {
  fight.turn(name, place);
  const { prompts } = fight.play({ dice, until: ({ turn }) => turn === null });
  return prompts.filter(({ kind }) => kind === "turn").map(({ suggestion }) => suggestion.values[0]);
}

describe("terrain", () => {
  test("speed 5 and silhouette 3 in terrain 2 is 3 Difficulty, 2 Challenge and 2 Setback, once a turn", () => {
    const fight = duel({ red: { currentSpeed: 5 }, range: "long", settings: { terrain: 2 } });
    const pilot = fight.turn("Red");
    expect(pool(pilot.does("close in", { dice: { terrain: ["1s"] } }))).toBe("3p 2a 2c 3d 2s");
    expect(pilot.does("close in").rolls).toEqual([]);
    expect(fight.range()).not.toBe("long");
  });

  test("a freighter that fails with a Despair slows, stays where it is and collides at -5", () => {
    const fight = duel({ red: FREIGHTER, range: "short", settings: { terrain: 2 } });
    const seen = fight
      .turn("Red")
      .does("close in", { dice: { terrain: ["1f 1 despair"], "critical hit": [10] } });
    expect(pool(seen)).toBe("3p 2a 2c 1d 3s");
    expect([fight.red.speed, fight.range()]).toEqual([2, "short"]);
    expect(fight.red.faults.map(({ name }) => name)).toEqual(["Mechanical Stress"]);
  });

  test("a setting makes the check the action", () => {
    const pilot = duel({ range: "short", settings: { terrain: 1, terrainTakesAction: true } }).turn("Red");
    pilot.does("close in", { dice: { terrain: ["1s"] } });
    expect(pilot.bar("fire")).toBe("the action is used");
  });
});

describe("a chase", () => {
  const chase = (range, red = {}) =>
    duel({ red: { ...FREIGHTER, ...red }, blue: { currentSpeed: 5, handling: 3 }, range, chase: "Red" });
  const leg = (fight, red, blue) => fight.step({ "Red chase": [red], "Blue chase": [blue] });

  test.each([
    ["1s", "3s", "close"],
    ["2s", "1s", "extreme"],
    ["1s 1a", "1s", "extreme"],
    ["1s 2a", "1s 1 triumph", "close"],
    ["1s", "1s", "long"],
    ["1a", "none", "long"],
  ])("from long range, %s against a faster pursuer's %s ends at %s", (red, blue, range) => {
    const fight = chase("long");
    const { rolls } = leg(fight, red, blue);
    expect(rolls.map((roll) => pool({ rolls: [roll] }))).toEqual(["3p 2a 1s", "3p 2a 3b"]);
    expect(rolls[0].kinds).toContain("chase");
    expect([fight.range(), fight.state.chase === null]).toEqual([range, range === "close"]);
  });

  test("nobody moves by maneuver", () => {
    expect(chase("long").turn("Blue").bar("close in")).toContain("chase");
  });

  test.each([
    [[], "fled"],
    [[MEND], "fighting"],
  ])("past extreme range the quarry is away, unless a task holds it", (tasks, status) => {
    const fight = chase("extreme", { tasks });
    leg(fight, "1s", "none");
    expect(fight.red.status).toBe(status);
  });
});

describe("hyperspace", () => {
  test.each([
    [{}, "2d"],
    [{ hullTrauma: 10 }, "3d"],
    [{ hullTrauma: 11 }, "4d"],
    [{ hullTrauma: 11, navicomputer: false }, "5d"],
  ])("with %o a jump is %s", (keys, dice) => {
    const { turn } = duel({ red: { hyperdrive: 1, ...keys } });
    expect(pool(turn("Red").does("jump", { roll: "none" }))).toBe(`3p 2a ${dice}`);
  });

  test("the countdown is four rounds, counting this one", () => {
    const { turn, endRound, red, state } = duel({ red: { hyperdrive: 1 } });
    turn("Red").does("jump", { roll: "1s" });
    for (let round = 1; round < 4; round++) endRound();
    expect([state.round, red.status]).toEqual([4, "fighting"]);
    endRound();
    expect(red.status).toBe("fled");
  });
});

test("a task takes net successes, and bars leaving until it is done", () => {
  const { turn, red } = duel({ red: { hyperdrive: 1, tasks: [MEND] }, range: "extreme" });
  expect(pool(turn("Red").does("work", { roll: "2s" }))).toBe("3p 2a 3d");
  for (const way of ["jump", "flee"]) expect(turn("Red").bar(way)).toContain("Mend");
  turn("Red").does("work", { roll: "2s" });
  expect([red.tasks[0].progress, turn("Red").bar("jump")]).toEqual([3, undefined]);
});

test("a called check may be of any skill, and uses the next action if it is told to", () => {
  const { state, turn } = duel();
  const check = { ship: 0, skill: "Charm", difficulty: "1d 1c", ability: "2a 1p", usesAction: true };
  const { mechanic, roll } = ffg.checks.rollFor(state, check);
  expect(pool({ rolls: [{ dice: mechanic.dice(roll).map(({ name }) => name) }] })).toBe("1p 2a 1c 1d");
  expect(ffg.checks.make(state, check, { roll: () => ({ success: 1 }) }).passed).toBe(true);
  expect(turn("Red").bar("fire")).toBe("the action is used");
  expect(turn("Red").bar("fire")).toBeUndefined();
});

describe("stealth", () => {
  test.each([
    ["medium", false],
    ["long", true],
  ])("short-range sensors sweep for a ship at %s range", (range, hidden) => {
    const fight = duel({
      red: { sensorRange: "short" },
      blue: { hidden: true },
      range,
      settings: { terrain: 2 },
    });
    expect(pool(fight.turn("Red").does("search", { roll: "1s" }))).toBe("3p 2a 1d 2s");
    expect(fight.blue.hidden).toBe(hidden);
  });

  test("the victim of an ambush rolls initiative again, with Vigilance", () => {
    const fight = lineUp(
      { Red: { Red: { weapons: [] } }, Blue: { Blue: { hidden: true } } },
      { range: "short" },
    );
    fight.play({ dice: { initiative: ["3s", "2s"], attack: ["none"] } });
    const { rolls } = fight.play({ dice: { initiative: ["1s"] }, until: () => true });
    expect(rolls[0].kinds).toContain("vigilance");
    expect(fight.state.slots.map(({ ship }) => ship)).toEqual([1, 0]);
  });
});

test("a squadron is one size larger, moves with its leader and takes the leader's hits", () => {
  const fight = battle(
    { Red: { Red: {}, Wing: { minions: 3, hull: 6 } }, Blue: { Blue: { silhouette: 2 } } },
    { range: "short" },
  );
  expect(pool(fight.turn("Red").does("form squadron", { roll: "1s" }))).toBe("3p 2a 1d");
  fight.turn("Red").does("attack formation", { roll: "1s" });
  expect(pool(fight.shot("Red", "none"))).toBe("3p 2a 1b 3d");
  fight.turn("Red").does("close in");
  expect(fight.range("Wing", "Blue")).toBe("close");
  const { log } = fight.shot("Blue", "1s", { at: "Red" });
  expect(log).toContain("Wing loses 1 craft, leaving 2");
  expect(fight.red.hullTrauma).toBe(0);
});

describe("the autopilot", () => {
  test("leaves the jump to the trained droid", () => {
    const crew = [{ name: "Ann", role: "pilot" }, expert("Droid", "engineer")];
    const fight = duel({ red: { ...STANDARD, crew, weapons: [], hyperdrive: 1, orders: "flee" } });
    expect(turnOf(fight, "Red")).not.toContain("jump");
    expect(turnOf(fight, "Red", 1, { "plotting a jump": ["none"] })).toContain("jump");
  });

  test("in a cautious freighter does not charge fighters", () => {
    const weapons = [gun({ range: "close" })];
    const closes = (doctrine) => {
      const red = { ...FREIGHTER, doctrine, weapons, competence: { characteristic: 1, ranks: 0 } };
      return turnOf(duel({ red, blue: { weapons }, range: "long" }), "Red").includes("close in");
    };
    expect([closes("standard"), closes("cautious")]).toEqual([true, false]);
  });

  test("fires at whom it is told to, and buys no critical hit on a prize", () => {
    const fight = battle({
      Red: { Red: { ...STANDARD, orders: { attack: "Blue" } } },
      Blue: { Weak: { hull: 2 }, Blue: { silhouette: 4 } },
    });
    fight.state.objectives.push({ side: 0, goal: "capture", names: ["Blue"], status: "open" });
    fight.turn("Red");
    const { log } = fight.play({
      dice: { attack: ["1s 1 triumph"] },
      until: (_, { rolls }) => rolls.length > 0,
    });
    expect(log).toContain("at Blue");
    expect(log).not.toContain("critical");
  });
});

test.each([
  ["terrain", 2, "The terrain is now 2."],
  ["badCharts", true, "The bad charts setting is now on."],
  ["bad charts", "no", "The bad charts setting is now off."],
])("a change of %s is logged in words, and not by its key", (setting, value, ruling) => {
  const played = startBattle(exampleNamed("ace-duel"), { seed: 1 });
  played.edit({ type: "condition", setting, value }, "redo the step");
  expect(played.log.map(({ event }) => event.text)).toContain(ruling);
});

test("a pursuer catches one of two quarries while the other draws away", () => {
  const fight = battle(
    { Red: { Slow: { currentSpeed: 3 }, Fast: { currentSpeed: 4 } }, Blue: { Blue: { currentSpeed: 3 } } },
    { range: "short", chase: "Red" },
  );
  fight.step({ "Slow chase": ["none"], "Fast chase": ["2s"], "Blue chase": ["1s"] });
  expect([fight.range("Slow"), fight.range("Fast"), fight.state.chase]).toEqual(["close", "long", null]);
});
