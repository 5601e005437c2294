// Missions under the example rules. The game master sets each ship's fate, and a round of holding fire is then played.
import { describe, expect, test } from "vitest";
import { volley } from "../../examples/volley.js";
import { InputError } from "../../src/base/errors.js";
import { asStored } from "../../src/base/json.js";
import { Battle } from "../../src/engine/battle.js";
import { isQuarry } from "../../src/engine/mission/names.js";
import { ordersOf } from "../../src/engine/mission/orders.js";
import { openingPosition } from "../../src/engine/position.js";
import { bandBetween } from "../../src/engine/ranges.js";
import { positionSeenBy, stateSeenBy } from "../../src/engine/seen.js";
import { sequelOf } from "../../src/engine/sequel.js";
import { bringInAll, startingState } from "../../src/engine/setup.js";
import { playOutSwiftly } from "../../src/engine/unattended.js";
import { exampleNamed, readScenario, startBattle } from "../../src/index.js";
import { rulesNamed } from "../../src/rules/index.js";
import { scenarioFrom } from "../../src/scenario/read.js";
import { previewOfCheck } from "../../src/view/check.js";
import { summaryOf } from "../../src/view/summary.js";
import { viewOf } from "../../src/view/view.js";
import { ANN, BOB, bobIsHit, CAT, HOLD_FIRE, keyFor, story, threeShips } from "./support.js";

function read({ home = {}, away = {}, more = [], rules = volley, ...top }) {
  const sides = [
    { name: "Home", players: true, ships: [{ name: "Ann" }, { name: "Mule" }], ...home },
    { name: "Away", ships: [{ name: "Wolf", count: 2 }], ...away },
    ...more,
  ];
  return scenarioFrom(rules, { data: { rules: "volley", sides, ...top } });
}

function mission(keys) {
  const { rules = volley } = keys;
  const scenario = read(keys);
  const battle = Battle.start(rules, scenario, { seed: 1, people: scenario.sides.map(({ name }) => name) });
  const idOf = (name) => battle.state.ships.findIndex((ship) => ship.name === name);
  const set = (name, path, value) => battle.edit({ type: "set", ship: idOf(name), path, value });
  /** Gives ships their fates, and plays the round out. The last of them may end it by leaving nobody a choice. */
  const round = (fates = {}) => {
    const { round } = battle.state;
    for (const [name, status] of Object.entries(fates)) set(name, ["status"], status);
    while (battle.state.round === round && !battle.state.outcome)
      battle.answer(battle.requests[0].key, HOLD_FIRE);
    return result();
  };
  const result = () => {
    const { finished, winners, objectives } = summaryOf(rules, 1, battle.state, []);
    return [
      finished ? winners.join(" and ") || "draw" : "on",
      ...objectives.map(({ status }) => status),
    ].join(", ");
  };
  return { battle, idOf, set, round, result };
}

const aiming = (...objectives) => mission({ home: { objectives } });

describe("an objective", () => {
  test.each([
    [{ defeat: "Wolf 1" }, { "Wolf 1": "surrendered" }, "Home, met"],
    [{ defeat: "Wolf" }, { "Wolf 1": "destroyed" }, "on, open"],
    [{ defeat: "away", least: 1 }, { "Wolf 2": "disabled" }, "Home, met"],
    [{ defeat: "Wolf" }, { "Wolf 1": "fled" }, "Away, failed"],
    [{ defeat: "Wolf", least: 1 }, { "Wolf 1": "fled" }, "on, open"],
    [{ capture: "Wolf 1" }, { "Wolf 1": "disabled" }, "Home, met"],
    [{ capture: "Wolf 1" }, { "Wolf 1": "destroyed" }, "Away, failed"],
    [{ cripple: "Wolf 1", system: "weapons" }, { "Wolf 1": "destroyed" }, "Home, met"],
    [{ cripple: "Wolf 1", system: "weapons" }, { "Wolf 1": "fled" }, "Away, failed"],
    [{ escape: "Mule" }, { Mule: "fled" }, "Home, met"],
    [{ escape: "Home" }, { Mule: "fled", Ann: "fled" }, "Home, met"],
    [{ escape: "Mule" }, { Mule: "disabled" }, "Away, failed"],
    [{ protect: "Mule" }, { Mule: "fled" }, "on, open"],
    [{ protect: "Mule" }, { Mule: "surrendered" }, "Away, failed"],
    [{ protect: "Mule" }, { "Wolf 1": "fled", "Wolf 2": "fled" }, "Home, met"],
    [{ survive: 1 }, { Mule: "destroyed" }, "Home, met"],
    [{ survive: 2 }, {}, "on, open"],
    [{ survive: 1 }, { Mule: "destroyed", Ann: "fled" }, "Away, failed"],
    [{ survive: 9 }, { "Wolf 1": "fled", "Wolf 2": "destroyed" }, "Home, met"],
    [{ escape: "Mule" }, { "Wolf 1": "fled", "Wolf 2": "destroyed" }, "Home, met"],
    [{ escape: "Mule", by: 1 }, {}, "Away, failed"],
    [{ escape: "Mule", by: 1 }, { Mule: "fled" }, "Home, met"],
    [{ escape: "Mule", optional: true }, { Mule: "destroyed" }, "on, failed"],
    [{ escape: "Mule", optional: true }, { Mule: "fled" }, "on, met"],
    [{ defeat: "Wolf" }, { Mule: "destroyed", Ann: "destroyed" }, "Away, failed"],
  ])("%j, after a round of %j: %s", (objective, fates, expected) => {
    expect(aiming(objective).round(fates)).toBe(expected);
  });

  test("to cripple is met by the system alone", () => {
    const { set, round } = aiming({ cripple: "Wolf 1", system: "weapons" });
    set("Wolf 1", ["guns"], 0);
    expect(round()).toBe("Home, met");
  });

  test("to do a task is met by its progress", () => {
    const ships = [{ name: "Ann", tasks: [{ name: "Slice", skill: "guns", difficulty: 8, needs: 3 }] }];
    const { set, round, battle } = mission({ home: { ships, objectives: [{ task: "slice", by: 3 }] } });
    set("Ann", ["tasks", 0, "progress"], 2);
    expect(round()).toBe("on, open");
    expect(viewOf(battle, 0).board.objectives).toMatchObject([
      { text: "Slice by the end of round 3", note: "2 of 3 · 2 rounds left" },
    ]);
    set("Ann", ["tasks", 0, "progress"], 3);
    expect(round()).toBe("Home, met");
  });

  test("to protect only has to be unfailed beside another, and failure comes first", () => {
    const objectives = [{ protect: "Mule" }, { survive: 1 }];
    expect(aiming(...objectives).round()).toBe("Home, met, met");
    expect(aiming(...objectives).round({ Mule: "destroyed" })).toBe("Away, failed, met");
  });

  test("that was met can still fail while others are open", () => {
    const { round } = aiming({ capture: "Wolf 1" }, { escape: "Mule" });
    expect(round({ "Wolf 1": "disabled" })).toBe("on, met, open");
    expect(round({ "Wolf 1": "destroyed", Mule: "fled" })).toBe("Away, failed, met");
  });

  test("waits for what is in flight when it comes due, and not for later shots", () => {
    const rules = { ...volley, perilUntil: ({ round }, { name }) => (name === "Mule" ? round + 1 : 0) };
    const { round } = mission({ rules, home: { objectives: [{ protect: "Mule" }, { survive: 1 }] } });
    expect([round(), round()]).toEqual(["on, open, met", "Home, met, met"]);
  });

  test("is told in the log, with why it failed", () => {
    const { round, battle } = aiming({ protect: "Mule" });
    round({ Mule: "destroyed" });
    expect(story(battle, 0)).toEqual([
      "Objective failed by Home: Protect Mule (Mule was destroyed).",
      "The battle is won by Away.",
    ]);
  });
});

describe("the battle's end", () => {
  const rivals = (home, away) => mission({ home: { objectives: [home] }, away: { objectives: [away] } });

  test("enemies that win in one round draw, and so do enemies that both fail", () => {
    expect(rivals({ survive: 1 }, { survive: 1 }).round()).toBe("draw, met, met");
    expect(rivals({ protect: "Mule" }, { capture: "Mule" }).round({ Mule: "destroyed" })).toBe(
      "draw, failed, failed",
    );
  });

  test("one side's failure leaves the other to finish its own mission", () => {
    expect(rivals({ escape: "Mule" }, { defeat: "Ann" }).round({ Mule: "destroyed" })).toBe(
      "on, failed, open",
    );
  });

  test("allies win together, and an ally's ally is one too", () => {
    const more = [
      { name: "Navy", allies: "home", ships: [{ name: "Cutter" }] },
      { name: "Guild", allies: "Navy", ships: [{ name: "Tug" }] },
    ];
    const { round, battle } = mission({ more });
    expect(viewOf(battle, 0).prompts[0].fields[0].options.map(({ label }) => label)).toEqual([
      "Wolf 1",
      "Wolf 2",
      "Hold fire",
    ]);
    expect(round({ Ann: "destroyed", Mule: "destroyed", "Wolf 1": "fled", "Wolf 2": "fled" })).toBe(
      "Home and Navy and Guild",
    );
  });

  test("the game master can rule on an objective, and play on past the end", () => {
    const { round, battle, result } = aiming({ escape: "Mule" });
    battle.edit({ type: "objective", objective: 0, status: "met" });
    expect(round()).toBe("Home, met");
    battle.playOn();
    expect([battle.state.round, round()]).toEqual([2, "on, met"]);
    battle.edit({ type: "add objective", side: 1, objective: { survive: 3 } });
    expect(round()).toBe("Away, met, met");
    while (battle.undoLabel) battle.undo();
    expect(result()).toBe("on, open");
  });
});

describe("a neutral side", () => {
  const more = [{ name: "Patrol", neutral: true, ships: [{ name: "Warden" }] }];

  test("neither wins nor keeps the battle going, and no autopilot has to do with it", () => {
    expect(mission({ more }).round({ "Wolf 1": "fled", "Wolf 2": "fled" })).toBe("Home");
    const battle = Battle.start(volley, read({ more }), { seed: 1, people: [] });
    expect(story(battle).filter((line) => line.includes("Warden"))).toEqual([]);
  });

  test("becomes the enemy of whoever attacks it, and of nobody else", () => {
    const { battle, idOf, round } = mission({ more });
    battle.answer(keyFor(battle, idOf("Ann")), idOf("Warden"));
    round();
    expect(story(battle)).toContain("Patrol and Home are now enemies.");
    expect(battle.state.sides[2].stances).toEqual(["foe", "neutral", "friend"]);
  });

  test("stays at peace when the game master says so in the middle of that attack", () => {
    const { battle, idOf } = mission({ more });
    battle.edit({ type: "control", ships: [idOf("Ann")], ownDice: true });
    battle.answer(keyFor(battle, idOf("Ann")), idOf("Warden"));
    while (battle.requests[0].type === "question") battle.answer(battle.requests[0].key, HOLD_FIRE);
    battle.edit({ type: "stance", side: 0, other: 2, stance: "neutral" });
    battle.enterDice(keyFor(battle, idOf("Ann")), [1, 1]);
    expect(battle.state.sides[2].stances).toEqual(["neutral", "neutral", "friend"]);
  });

  test("can be made an ally, and a ship can change sides", () => {
    const { battle, idOf } = mission({ more });
    battle.edit({ type: "stance", side: 0, other: 2, stance: "friend" });
    battle.edit({ type: "change side", ship: idOf("Wolf 1"), side: 0 });
    expect(viewOf(battle, 0).prompts[0].fields[0].options.map(({ label }) => label)).toEqual([
      "Wolf 2",
      "Hold fire",
    ]);
  });
});

describe("arrivals", () => {
  const wave = (keys) =>
    mission({ away: { ships: [{ name: "Wolf" }, { name: "Pack", count: 2, ...keys }] } });

  test("come at the start of their round, act in it, and keep the battle going till then", () => {
    const { round, battle } = wave({ arrives: 3 });
    round({ Wolf: "destroyed" });
    expect([battle.state.round, battle.requests.length, story(battle, 0)]).toEqual([
      3,
      4,
      ["Pack 1 arrives.", "Pack 2 arrives."],
    ]);
  });

  test("on cue wait for the game master, and do not", () => {
    expect(wave({ arrives: "On Cue" }).round({ Wolf: "destroyed" })).toBe("Home");
    const { battle } = wave({ arrives: "on cue" });
    battle.edit({ type: "cue", names: ["pack"] });
    expect(battle.requests).toHaveLength(5);
  });

  test.each(["Lurkr", "Lurker", "Pak", "Nobody"])("give away no name when %s is cued", (name) => {
    const ships = [{ name: "Wolf" }, { name: "Lurker", hidden: true }, { name: "Pack", arrives: 3 }];
    const { battle } = mission({ away: { ships } });
    expect(() => battle.edit({ type: "cue", names: [name] })).toThrow(
      new InputError(`No ship or side called "${name}" is still to arrive.`),
    );
  });

  test("that come together stand at the farther of their own ranges, whichever is listed first", () => {
    const expanse = rulesNamed("expanse");
    const rangeOf = (ours, theirs) => {
      const side = (name, range) => ({
        name,
        players: true,
        ships: [
          { from: "Jackal", name: `${name} scout` },
          { from: "Jackal", name: `${name} wave`, arrives: 2, range },
        ],
      });
      const sides = [side("Red", ours), side("Blue", theirs)];
      const state = startingState(expanse, readScenario({ rules: "expanse", range: "medium", sides }));
      bringInAll(expanse, state, () => true);
      return expanse.format.ranges[bandBetween(state.ships[2], state.ships[3])];
    };
    expect([rangeOf("long", "close"), rangeOf("close", "long")]).toEqual(["long", "long"]);
    expect([rangeOf("close", undefined), rangeOf(undefined, undefined)]).toEqual(["close", "medium"]);
  });

  test("cannot be all the ships that there are", () => {
    const late = (name) => ({ ships: [{ name, arrives: 2 }] });
    expect(() => mission({ home: late("Ann"), away: late("Wolf") })).toThrow(
      new InputError('No ship is there at the start: take "arrives" off at least one.'),
    );
  });

  test("are known to enemies only when announced", () => {
    const due = (keys, viewer) =>
      viewOf(wave(keys).battle, viewer).board.arrivals.map(({ name, round }) => `${name} ${round}`);
    expect(due({ arrives: 3 }, 0)).toEqual([]);
    expect(due({ arrives: 3 }, 1)).toEqual(["Pack 1 3", "Pack 2 3"]);
    expect(due({ arrives: 3, announced: true }, 0)).toEqual(["Pack 1 3", "Pack 2 3"]);
  });
});

test("a secret objective, an unannounced wave and a side in hiding change nothing that the players see", () => {
  const home = { objectives: [{ defeat: "Away" }] };
  const away = {
    objectives: [{ capture: "Mule", secret: true }, { escape: "Late" }],
    ships: [
      { name: "Wolf", count: 2 },
      { name: "Late", arrives: 4 },
    ],
  };
  const more = [
    { name: "Lurkers", objectives: [{ defeat: "Ann" }], ships: [{ name: "Shade", hidden: true }] },
  ];
  const views = [mission({ home }), mission({ home, away, more })].map(
    ({ battle, round }) => round() && viewOf(battle, 0),
  );
  expect(views[1]).toEqual(views[0]);
});

test("a renamed ship stays in its objective", () => {
  const { battle, idOf, round } = aiming({ escape: "Mule" }, { defeat: "Wolf 2" });
  battle.edit({ type: "rename", ship: idOf("Mule"), name: "Ox" });
  battle.edit({ type: "rename", ship: idOf("Wolf 2"), name: "Fang" });
  expect(round({ Ox: "fled", Fang: "destroyed" })).toBe("Home, met, met");
});

describe("the orders that follow from a mission", () => {
  function ordersFor(name, keys) {
    const { battle, idOf } = mission(keys);
    const state = stateSeenBy(volley, battle.state, battle.state.ships[idOf(name)].side);
    const orders = ordersOf(state, state.ships[idOf(name)], volley.isCrippled);
    const names = (ships) => ships.map((ship) => ship.name);
    return {
      flee: orders.flee,
      keepAway: orders.keepAway,
      holdFire: orders.holdFire,
      attack: names(orders.attack),
      guard: names(orders.guard),
      capture: names(orders.capture),
    };
  }
  const escort = (keys = {}) => ({ home: { objectives: [{ protect: "Mule", ...keys }] } });

  test("an escort guards, its charge keeps away, and the enemy goes for it unless that is a secret", () => {
    expect(ordersFor("Ann", escort())).toMatchObject({ guard: ["Mule"], keepAway: false });
    expect(ordersFor("Mule", escort())).toMatchObject({ guard: [], keepAway: true });
    expect(ordersFor("Wolf 1", escort()).attack).toEqual(["Mule"]);
    expect(ordersFor("Wolf 1", escort({ secret: true })).attack).toEqual([]);
  });

  test("a runner flees, a raider captures, and a ship's own orders come first", () => {
    expect(ordersFor("Mule", { home: { objectives: [{ escape: "Mule" }] } }).flee).toBe(true);
    const away = {
      objectives: [{ capture: "Mule" }],
      ships: [
        { name: "Wolf" },
        { name: "Cub", orders: { attack: "ann" } },
        { name: "Pup", orders: "hold fire" },
      ],
    };
    expect(ordersFor("Wolf", { away })).toMatchObject({ attack: ["Mule"], capture: ["Mule"] });
    expect(ordersFor("Cub", { away }).attack).toEqual(["Ann"]);
    expect(ordersFor("Pup", { away }).holdFire).toBe(true);
  });
});

test.each([
  [{ home: { objectives: [{ defeat: "Wlof" }] } }, 'no ship or side is called "Wlof". Did you mean "Wolf"?'],
  [{ home: { objectives: [{ defeat: "Mule" }] } }, "Mule would have to be an enemy of Home"],
  [{ home: { objectives: [{ escape: "Wolf" }] } }, "Wolf 1 would have to be a friend of Home"],
  [{ home: { objectives: [{ defeat: "Wolf", least: 3 }] } }, "it needs 3 ships, and names 2"],
  [{ home: { objectives: [{ survive: 5, by: 3 }] } }, "its time is up after round 3"],
  [{ home: { objectives: [{ cripple: "Wolf" }] } }, 'goes with a "system"'],
  [{ home: { objectives: [{ cripple: "Wolf", system: "hyperdrive" }] } }, "Wolf 1 has no working hyperdrive"],
  [{ home: { objectives: [{ task: "Slice" }] } }, 'has a task called "Slice"'],
  [{ home: { objectives: [{ defeat: "Wolf", escape: "Ann" }] } }, "has just one of"],
  [
    { home: { objectives: [{ defeat: "Wolf", by: 2 }] }, away: { ships: [{ name: "Wolf", arrives: 3 }] } },
    "Wolf arrives in round 3",
  ],
  [
    { home: { objectives: [{ escape: "Ann" }], ships: [{ name: "Ann", status: "disabled" }] } },
    "Ann was disabled already",
  ],
  [{ home: { allies: "Awya" } }, 'Did you mean "Away"?'],
  [{ home: { allies: "Away" } }, "no two that are enemies"],
  [{ home: { ships: [{ name: "Ann", orders: { guard: "Wolf" } }] } }, "would have to be a friend"],
  [{ home: { ships: [{ name: "Ann", arrives: "soon" }] } }, 'the number of a round or "on cue"'],
  [{ chase: { quarry: "Nobody" } }, 'no ship or side is called "Nobody"'],
])("%j is refused", (keys, cause) => {
  expect(() => read(keys)).toThrow(cause);
});

describe("a check that the game master calls for", () => {
  const check = { type: "check", ship: CAT, skill: "Guns", difficulty: "8" };

  test("shows its dice first, and is rolled in the middle of a step, which then goes on", () => {
    const battle = bobIsHit();
    expect(previewOfCheck(volley, battle.state, check).working).toBe("2d6 + 1");
    battle.edit(check);
    battle.enterDice(keyFor(battle, CAT), [3, 4]);
    battle.answer(keyFor(battle, BOB), true);
    expect(story(battle)).toEqual(["Ann hits Bob.", "Cat passes a check of Guns.", "Bob shields it."]);
  });

  test("loses none of the declarations already made, and can be overruled and undone", () => {
    const battle = threeShips({ ownDice: true });
    battle.answer(keyFor(battle, ANN), BOB);
    const before = viewOf(battle);
    battle.edit(check);
    battle.enterDice(keyFor(battle, CAT), [3, 3]);
    expect([story(battle), battle.requests.map(({ ship }) => ship)]).toEqual([
      ["Cat fails a check of Guns."],
      [BOB, CAT],
    ]);
    battle.amendRoll(battle.log[0].rolls[0].key, { type: "adjust", source: "luck", value: 1 });
    expect(story(battle).at(-1)).toBe("Cat passes a check of Guns.");
    for (let moves = 0; moves < 3; moves++) battle.undo();
    expect(viewOf(battle)).toEqual(before);
  });

  test("is refused at a difficulty that the rules do not have", () => {
    expect(() => threeShips().edit({ ...check, difficulty: "hard" })).toThrow(
      "The difficulty needs a whole number from 2 to 12",
    );
  });
});

describe("an objective, as the cast changes", () => {
  test("still counts a wreck that is cleared off the table", () => {
    const { battle, idOf, round } = aiming({ defeat: "Wolf 1" }, { survive: 2 });
    expect(round({ "Wolf 1": "destroyed" })).toBe("on, met, open");
    battle.edit({ type: "remove", ship: idOf("Wolf 1") });
    expect(round()).toBe("Home, met, met");

    const escort = aiming({ protect: "Mule" });
    escort.set("Mule", ["status"], "destroyed");
    escort.battle.edit({ type: "remove", ship: escort.idOf("Mule") });
    expect(escort.round()).toBe("Away, failed");
  });

  test("is met by routing the rest, when its target was taken away", () => {
    const { battle, idOf, round } = aiming({ defeat: "Wolf 1" });
    battle.edit({ type: "remove", ship: idOf("Wolf 1") });
    expect(round()).toBe("on, open");
    expect(round({ "Wolf 2": "destroyed" })).toBe("Home, met");
  });

  test("counts an enemy that comes over as defeated", () => {
    const { battle, idOf, round } = aiming({ defeat: "Wolf" });
    battle.edit({ type: "change side", ship: idOf("Wolf 1"), side: 0 });
    expect(round({ "Wolf 2": "destroyed" })).toBe("Home, met");
  });

  test("counts it too when the objective names its former side", () => {
    const { battle, idOf, round } = aiming({ capture: "Away", least: 1 });
    battle.edit({ type: "change side", ship: idOf("Wolf 1"), side: 0 });
    expect(round()).toBe("Home, met");
  });

  test("no longer counts one that goes back", () => {
    const { battle, idOf, round } = aiming({ capture: "Away", least: 1 });
    const moveTo = (side) => battle.edit({ type: "change side", ship: idOf("Wolf 1"), side });
    moveTo(0);
    moveTo(1);
    expect(() => moveTo(1)).toThrow("Wolf 1 is already with Away.");
    expect(round()).toBe("on, open");
  });

  test("takes in a reinforcement of the same name only on the side that it is about", () => {
    const { battle, round } = aiming({ protect: "Mule" }, { defeat: "Wolf", least: 1 });
    const reinforce = (side, name) =>
      battle.edit({ type: "reinforce", side, ship: { name, orders: "hold fire" }, range: "in reach" });
    reinforce(1, "Mule");
    reinforce(1, "Mule");
    reinforce(0, "Wolf");
    reinforce(1, "Wolf");
    expect(round({ "Mule 2": "destroyed", "Mule 3": "destroyed" })).toBe("on, open, open");
    expect(round({ "Wolf 4": "destroyed" })).toBe("Home, met, met");
  });

  test("is met when an ally routs the enemy, though its own side has no ship left", () => {
    const { round } = mission({
      home: { ships: [{ name: "Ann" }], allies: ["Haulers"], objectives: [{ escape: "Mule" }] },
      more: [{ name: "Haulers", ships: [{ name: "Mule" }] }],
    });
    expect(round({ Ann: "destroyed", "Wolf 1": "destroyed", "Wolf 2": "fled" })).toBe(
      "Home and Haulers, met",
    );
  });

  describe("to do a task", () => {
    const tasks = [{ name: "Scan", skill: "guns", difficulty: 8, needs: 1 }];
    const scanning = (keys, first = { tasks }) =>
      mission({
        home: {
          ships: [
            { name: "Ann", ...first },
            { name: "Mule", tasks, arrives: 4 },
          ],
          objectives: [{ task: "Scan", ...keys }],
        },
      });

    test("waits for a ship that is due with the same task", () => {
      const { set, round } = scanning({});
      set("Ann", ["tasks", 0, "progress"], 1);
      expect(round()).toBe("on, open");
    });

    test("can be left to that ship", () => {
      expect(scanning({ least: 1 }).round({ Ann: "disabled" })).toBe("on, open");
    });

    test("is refused if that ship comes too late", () => {
      expect(() => scanning({ by: 3 }, {})).toThrow("Mule arrives in round 4, after its time is up");
    });

    test("does not wait for a ship that comes too late, if another has the task", () => {
      const { set, round } = scanning({ by: 3 });
      set("Ann", ["tasks", 0, "progress"], 1);
      expect(round()).toBe("Home, met");
    });

    test("stays an enemy's secret when only the viewer's own ship is known to have one of that name", () => {
      const { battle } = mission({
        home: { ships: [{ name: "Ann", tasks }] },
        away: { ships: [{ name: "Wolf", tasks, visibility: "contact" }], objectives: [{ task: "Scan" }] },
      });
      expect(viewOf(battle, 0).board.objectives).toEqual([]);
    });
  });

  test("to survive a round that is over is refused", () => {
    const { battle, round } = mission({});
    round();
    expect(() => battle.edit({ type: "add objective", side: 0, objective: { survive: 1 } })).toThrow(
      "round 1 is over",
    );
  });

  test("to survive is not met by a ship that has yet to come", () => {
    const ships = [{ name: "Ann" }, { name: "Relief", arrives: 5 }];
    const { round } = mission({ home: { ships, objectives: [{ survive: 1 }] } });
    expect(round({ Ann: "destroyed" })).toBe("Away, failed");
  });

  test("is judged as it stands when the game master ends the battle", () => {
    const { battle, set, result } = aiming({ protect: "Mule" }, { defeat: "Wolf 1" }, { survive: 5 });
    set("Wolf 1", ["status"], "destroyed");
    battle.edit({ type: "end", winner: 0 });
    expect(result()).toBe("Home, met, met, open");
  });
});

test("naming another winner does not have the last round played twice", () => {
  const { battle, round } = aiming({ survive: 1 });
  round();
  battle.edit({ type: "end", winner: 1 });
  battle.playOn();
  expect(battle.state.round).toBe(2);
});

describe("a new name", () => {
  test("takes the old one's place in what the log has said of an enemy's objective", () => {
    const { battle, idOf, round } = mission({
      away: { objectives: [{ protect: "Wolf 1", optional: true }] },
    });
    round({ "Wolf 1": "disabled" });
    battle.edit({ type: "rename", ship: idOf("Wolf 1"), name: "Fang" });
    expect(story(battle, 0)).toContainEqual(expect.stringMatching(/Away: .*Fang \(Fang was disabled\)/));
  });

  test("does not give away a contact's old one", () => {
    const away = { ships: [{ name: "Wolf" }, { name: "Courier", visibility: "contact" }] };
    const { battle, idOf, round } = mission({
      home: { objectives: [{ defeat: "Away", optional: true }] },
      away,
    });
    expect(round({ Courier: "fled" })).toBe("on, failed");
    battle.edit({ type: "rename", ship: idOf("Courier"), name: "Fang" });
    expect(JSON.stringify(viewOf(battle, 0))).not.toMatch(/Courier|Fang/);
  });

  test("is followed by the orders of a ship still to come", () => {
    const ships = [{ name: "Wolf" }, { name: "Late", arrives: 2, orders: { attack: "Mule" } }];
    const { battle, idOf, round } = mission({ away: { ships } });
    battle.edit({ type: "rename", ship: idOf("Mule"), name: "Ox" });
    round();
    expect(battle.state.ships[idOf("Late")].orders.attack).toEqual(["Ox"]);
  });

  test("leaves an objective with the side that the ship was named after", () => {
    const away = { ships: [{ name: "Away" }, { name: "Wolf" }] };
    const { battle, idOf, round } = mission({ home: { objectives: [{ defeat: "Away" }] }, away });
    battle.edit({ type: "rename", ship: idOf("Away"), name: "Fox" });
    expect(round({ Fox: "destroyed" })).toBe("on, open");
  });

  test.each([{ protect: "Mule" }, { defeat: "Wolf" }])("may not change whom %j is about", (objective) => {
    const { battle, idOf } = aiming(objective);
    expect(() => battle.edit({ type: "rename", ship: idOf("Mule"), name: "Wolf" })).toThrow("other ships");
  });
});

test("a reinforcement's orders are checked and spelled as a scenario's are", () => {
  const { battle, idOf } = mission({});
  const send = (attack) =>
    battle.edit({ type: "reinforce", side: 1, range: "in reach", ship: { name: "Fox", orders: { attack } } });
  expect(() => send("Mole")).toThrow('Did you mean "Mule"?');
  send("mule");
  expect(battle.state.ships[idOf("Fox")].orders.attack).toEqual(["Mule"]);
});

describe("what a side sees", () => {
  test("has no chase after a ship that it has not heard of", () => {
    const ships = [{ name: "Wolf" }, { name: "Courier", arrives: 3 }];
    const { battle } = mission({ away: { ships }, chase: { quarry: "Courier" } });
    expect(JSON.stringify(stateSeenBy(volley, battle.state, 0))).not.toContain("Courier");
  });

  test("is worked out on one copy of the battle, however many unknown ships are announced", () => {
    const copies = new Set();
    const addShip = (state, ...rest) => {
      copies.add(state);
      volley.addShip(state, ...rest);
    };
    const ships = [{ name: "Wolf" }, { name: "Late", count: 3, arrives: 2, announced: true, hidden: true }];
    positionSeenBy({ ...volley, addShip }, openingPosition(volley, read({ away: { ships } })), 0);
    expect(copies.size).toBe(1);
  });

  test("has the chase after a contact, but not its name", () => {
    const ships = [{ name: "Wolf" }, { name: "Courier", visibility: "contact" }];
    const { battle } = mission({ away: { ships }, chase: { quarry: "Courier" } });
    const seen = stateSeenBy(volley, battle.state, 0);
    expect(seen.ships.filter((ship) => isQuarry(seen, ship)).map(({ name }) => name)).toEqual(["Contact 1"]);
    expect(JSON.stringify(seen)).not.toContain("Courier");
  });

  test("does not depend on the modifiers of a side whose ships it does not know", () => {
    const chaff = { name: "Chaff", rolls: "shot", add: -3, incoming: true };
    const promptsAgainst = (visibility, modifiers) =>
      viewOf(mission({ away: { modifiers, ships: [{ name: "Wolf", visibility }] } }).battle, 0).prompts;
    expect(promptsAgainst("visible", [chaff])).toEqual(promptsAgainst("visible", []));
    expect(promptsAgainst("known", [chaff])).not.toEqual(promptsAgainst("known", []));
  });

  describe.each([
    ["expanse", "Kestrel", "Jackal", { sensors: 5 }],
    ["ffg", "Shrike", "Mattock", { armor: 9 }],
    ["psiwars", "Shrike", "Midge", { crew: [{ name: "Ace", role: "pilot", piloting: 18 }] }],
  ])("of an announced wave under %s", (id, ours, theirs, figures) => {
    const rules = rulesNamed(id);
    const seenWith = (keys) => {
      const wave = { from: theirs, name: "Late", arrives: 2, announced: true, ...keys };
      const sides = [
        { name: "Home", players: true, ships: [{ from: ours }] },
        { name: "Away", ships: [{ from: theirs }, wave] },
      ];
      return positionSeenBy(rules, openingPosition(rules, readScenario({ rules: id, sides })), 0);
    };

    test("is nothing of its intentions", () => {
      const intentions = { doctrine: "aggressive", morale: "shaky", orders: "flee", notes: "A decoy." };
      expect(seenWith(intentions)).toEqual(seenWith({}));
    });

    test.each([{ visibility: "contact" }, { visibility: "visible" }, { hidden: true }])(
      "is a stand-in that can be played out, if it will be %j",
      (secrecy) => {
        const seen = asStored(seenWith({ ...secrecy, ...figures }));
        expect(seen).toEqual(seenWith(secrecy));
        playOutSwiftly(rules, seen, { seed: 1, rounds: 1 });
        bringInAll(rules, seen.state, () => true);
        expect(seen.state.ships[2]).toMatchObject({ name: "Late", ...secrecy });
        playOutSwiftly(rules, { ...seen, usedKeys: [] }, { seed: 1, rounds: 4 });
      },
    );
  });

  test("has its own notes and nobody else's", () => {
    const away = { notes: "theirs", ships: [{ name: "Wolf", notes: "theirs" }] };
    const { battle } = mission({ notes: "theirs", home: { notes: "ours" }, away });
    const seen = JSON.stringify(positionSeenBy(volley, battle.position, 0));
    expect([seen.includes("ours"), seen.includes("theirs")]).toEqual([true, false]);
  });
});

test.each([
  [{ attack: [], flee: true }, "Ann: ordered to flee."],
  [{ attack: [], guard: [] }, "Ann: ordered to follow the objectives."],
])("an order that names no ship is no order: %j", (orders, ruling) => {
  const { battle, idOf } = mission({});
  battle.edit({ type: "orders", ships: [idOf("Ann")], orders });
  expect(battle.log.at(-1).event.text).toBe(ruling);
  expect(battle.state.ships[idOf("Ann")].orders === null).toBe(!orders.flee);
});

describe("handing over a ship that is still to come", () => {
  const ships = [{ name: "Wolf" }, { name: "Early", arrives: 2 }, { name: "Late", arrives: 9 }];
  const handOver = (name) => ({ type: "control", ships: [], arrivals: [name], autopilot: true });
  const flown = ({ state }) =>
    [...state.ships, ...state.arrivals].filter(({ autopilot }) => !autopilot).map(({ name }) => name);

  function afterAMiss() {
    const played = mission({ away: { ships } });
    played.battle.edit({ type: "check", ship: 0, skill: "guns", difficulty: 12 });
    return { ...played, key: played.battle.log[0].rolls[0].key };
  }

  test("holds when it comes, and needs its name", () => {
    const { battle, round } = mission({ away: { ships } });
    battle.edit(handOver("Early"));
    round();
    expect(flown(battle)).toEqual(["Ann", "Mule", "Wolf", "Late"]);
    expect(() => battle.edit(handOver("Nobody"))).toThrow('There is no ship named "Nobody"');
  });

  test("is kept when an earlier roll is overruled", () => {
    const { battle, key } = afterAMiss();
    battle.answer(keyFor(battle, 0), 2);
    battle.edit({ type: "control", ships: [0], ownDice: true });
    while (battle.requests[0].type === "question") battle.answer(battle.requests[0].key, HOLD_FIRE);
    battle.edit(handOver("Late"));
    battle.amendRoll(key, { type: "reroll" });
    expect(flown(battle)).toEqual(["Ann", "Mule", "Wolf", "Early"]);
  });

  test("never passes to another ship, by being moved back past a wave", () => {
    const { battle, key, round } = afterAMiss();
    round();
    battle.edit(handOver("Late"));
    expect(() => battle.amendRoll(key, { type: "reroll" })).toThrow("Undo the edit first");
  });
});

test("a neutral side that has become an ally is one in a sequel that can be played", () => {
  const { battle } = mission({ more: [{ name: "Patrol", neutral: true, ships: [{ name: "Warden" }] }] });
  battle.edit({ type: "stance", side: 0, other: 2, stance: "friend" });
  const sequel = scenarioFrom(volley, { data: sequelOf(battle) });
  expect(startingState(volley, sequel).sides[2].stances).toEqual(["friend", "foe", "friend"]);
});

test("a reinforcement that is still to come keeps its range in a sequel", () => {
  const battle = startBattle(exampleNamed("ice-field"), { seed: 1 });
  const range = battle.scenario.range === "close" ? "long" : "close";
  battle.edit({ type: "reinforce", side: 1, ship: { from: "Ore mule", name: "Late", arrives: 9 }, range });
  expect(sequelOf(battle).sides[1].ships.at(-1)).toMatchObject({ name: "Late", range });
});
