import { describe, expect, test } from "vitest";
import { suggest } from "../../src/engine/autopilot.js";
import { exampleNamed, forecast, readScenario } from "../../src/index.js";
import { battle, course, duel, NO_BONUS } from "./support.js";

const gun = { weapons: ["rail gun"] };
const thinks = { doctrine: "standard" };

/** What a ship's autopilot would do, where every other ship drifts. */
function courseOf(fight, name) {
  const { state, rules } = fight;
  const before = structuredClone(state);
  const { questions } = fight.maneuver({}, { maneuver: state.ships.map(() => course("drift")[0]) });
  const question = questions.find(({ kind, ship }) => kind === "maneuver" && ship === fight.ship(name).id);
  return suggest(rules, before, question, 0).answer.course;
}

test.each([
  ["torpedo", "long", "close"],
  ["torpedo", "close", "hold"],
  ["rail gun", "medium", "open"],
  ["rail gun", "long", "hold"],
])("a charge that faces a %s at %s range chooses to %s", (weapon, range, choice) => {
  const missions = { Red: { objectives: [{ protect: "Charge" }] } };
  const sides = { Red: { Charge: thinks, Escort: gun }, Blue: { Blue: { weapons: [weapon] } } };
  const fight = battle(sides, { range, missions });
  expect(courseOf(fight, "Charge")).toBe(choice);
});

const shotsOf = (fight, name) =>
  fight.declare().events.filter(({ type, ship }) => type === "fired" && ship === fight.ship(name).id);

describe("a neutral ship", () => {
  const patrolled = () =>
    battle(
      { Red: { Red: gun }, Blue: { Blue: {} }, Law: { Law: gun } },
      {
        missions: { Red: { players: true }, Law: { neutral: true } },
      },
    );

  test("takes no part, and no autopilot fires on it", () => {
    const fight = patrolled();
    const { events } = fight.play({ dice: { ...NO_BONUS, evasion: [18] } });
    expect(events.filter(({ ship, target }) => ship === 2 || target === 2)).toEqual([]);
  });

  test("can be approached by name, and turns on whoever fires at it", () => {
    const fight = patrolled();
    fight.maneuver({}, { "Red maneuver": course("close", { against: 2 }) });
    expect([fight.range("Red", "Law"), fight.range()]).toEqual(["close", "medium"]);
    fight.declare({}, { "Red attack": [[2, "damage"]] });
    expect(fight.state.sides[2].stances).toEqual(["foe", "neutral", "friend"]);
  });
});

test("a side waits for a wave, which fires in the round that it arrives", () => {
  const fight = duel({ red: thinks, blue: { ...gun, arrives: 2 } });
  fight.play({});
  expect([fight.red.status, fight.state.outcome]).toEqual(["fighting", null]);
  const { events } = fight.play({
    dice: { ...NO_BONUS, evasion: [18] },
    answers: { "Red maneuver": course("drift"), "evasive burn": [0] },
  });
  expect(events.map(({ type }) => type)).toContain("fired");
});

describe("the autopilot", () => {
  const told = (objectives, red, blue = gun, range = "medium") =>
    duel({ red: { ...thinks, ...red }, blue, range, missions: { Red: { objectives } } });
  const convoy = () =>
    battle(
      {
        Red: { Red: { ...thinks, weapons: ["torpedo"] }, Ox: { ...thinks, weapons: ["pdc"] } },
        Blue: { Blue: gun, Wolf: gun },
      },
      { missions: { Red: { objectives: [{ protect: "Ox" }] } } },
    );

  test.each([
    ["medium", "open"],
    ["long", "flee"],
  ])("that must escape from %s range chooses %s", (range, wanted) => {
    expect(courseOf(told([{ escape: "Red" }], gun, gun, range), "Red")).toBe(wanted);
  });

  test("keeps a transport away", () => {
    expect(courseOf(convoy(), "Ox")).toBe("open");
  });

  test("fires an escort at the enemy nearest its charge", () => {
    const fight = convoy();
    fight.setRange("long", "Ox", "Blue");
    expect(shotsOf(fight, "Red")).toMatchObject([{ target: fight.ship("Wolf").id }]);
  });

  test("aims for the system that it is to cripple", () => {
    expect(shotsOf(told([{ cripple: "Blue", system: "engines" }], gun), "Red")).toMatchObject([
      { aim: "drive offline" },
    ]);
  });

  test("holds fire when told to", () => {
    expect(shotsOf(told([], { ...gun, orders: "hold fire" }), "Red")).toEqual([]);
  });

  test("spares a ship that it must capture, however aggressive", () => {
    const fight = told([{ capture: "Blue" }], { ...gun, doctrine: "aggressive" }, {});
    fight.exchange({ evasion: [3], damage: [18], Hull: [2], loss: [1, 1] }, { attack: [[1, "damage"]] });
    expect(fight.blue.status).toBe("disabled");
  });

  test.each([
    ["shaky", "open"],
    ["steady", "close"],
  ])("that is %s and has four conditions chooses %s", (morale, wanted) => {
    const fight = told([], { weapons: ["pdc"], morale, losses: { hull: 4 } }, {});
    expect(courseOf(fight, "Red")).toBe(wanted);
  });

  test("does not take a cautious transport toward a warship", () => {
    const fight = duel({
      red: { from: "Ore mule", size: "huge", qualities: [], doctrine: "cautious" },
      blue: { from: "Kestrel" },
    });
    expect(courseOf(fight, "Red")).toBe("open");
  });

  test("parts two haulers that can barely scratch each other", () => {
    const sides = ["Red", "Blue"].map((name) => ({
      name,
      ships: [{ from: "Ore mule", name: `${name} one` }],
    }));
    const haulers = readScenario({ rules: "expanse", range: "close", sides });
    expect(forecast(haulers, { battles: 10, seed: 1 }).meanRounds).toBeLessThanOrEqual(3);
  });
});

test.each(["relief-run", "cold-drive"])("%s is won clearly more often by playing the mission", (name) => {
  const mission = exampleNamed(name);
  const [crew] = mission.sides;
  const sides = mission.sides.with(0, {
    ...crew,
    ships: crew.ships.map((ship) => ({ ...ship, orders: { fight: true } })),
  });
  const [told, untold] = [mission, { ...mission, sides }].map(
    (scenario) => forecast(scenario, { battles: 300, seed: 1 }).sides[0].winRate,
  );
  expect(told).toBeGreaterThan(Math.max(0.45, untold + 0.1));
  expect(told).toBeLessThan(0.85);
});

test("a forecast of holding out for a round against an ambush agrees with an exact count", () => {
  const sentry = { size: "tiny", doctrine: "sentry" };
  const scenario = readScenario({
    rules: "expanse",
    range: "medium",
    sides: [
      { name: "Red", objectives: [{ survive: 1 }], ships: [{ ...sentry, name: "Prey" }] },
      {
        name: "Blue",
        ships: [
          { ...sentry, name: "Lurker", hidden: true, weapons: [{ type: "rail gun", damage: "1d6+20" }] },
        ],
      },
    ],
  });
  // Any hit is fatal. Piloting +2 and surprise cancel, against TN 10 + a d6: 3d6 reaches 11 to 16 in these throws of 216.
  const exact = (108 + 81 + 56 + 35 + 20 + 10) / 216 / 6;
  const battles = 4000;
  const { winRate } = forecast(scenario, { battles, seed: 1 }).sides[0];
  expect(Math.abs(winRate - exact)).toBeLessThan(3.5 * Math.sqrt((exact * (1 - exact)) / battles));
});

test("the autopilot weighs a hit alike from the ships' cards and, once a modifier is in play, from the rolls", () => {
  const plain = exampleNamed("tollgate-fleet");
  const idle = readScenario({ ...plain, modifiers: [{ name: "Idle", rolls: "leadership", add: 1 }] });
  const [one, other] = [plain, idle].map((scenario) => forecast(scenario, { battles: 5, seed: 1 }));
  expect(other.ships).toEqual(one.ships);
});
