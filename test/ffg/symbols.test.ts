import { describe, expect, test } from "vitest";
import { battle, duel, expert, gun, hitsOf, offered, pool } from "./support.js";

const WING = 1000;
const patrol = (options = {}) => battle({ Red: { Red: {}, Wing: {} }, Blue: { Blue: {} } }, options);
const suffering = (...suffer) => ({ suffer });

/** An evading target puts a Challenge die in the pool, so that a Despair can come up. */
function againstEvasion(options = {}) {
  const fight = duel(options);
  fight.turn("Blue").does("evade");
  return fight;
}

describe("what is offered", () => {
  test("only what the roll can afford, and narrating it", () => {
    expect(offered(patrol().shot("Red", "1s 1a"))).toEqual(["boost next ally"]);
    expect(offered(duel().shot("Red", "1s 2a"))).not.toContain("critical hit");
    expect(offered(duel().shot("Red", "1s 3a"))).toContain("critical hit");
    expect(offered(duel().shot("Red", "1t"), "threat")).toEqual(["system strain", "lose speed"]);
  });

  test("a critical hit needs a rating, and a hit that gets past armor", () => {
    for (const options of [{ blue: { armor: 7 } }, { red: { weapons: [gun({ critical: 0 })] } }])
      expect(offered(duel(options).shot("Red", "1s 3a 1 triumph"))).not.toContain("critical hit");
    expect(offered(duel().shot("Red", "4a"))).not.toContain("critical hit");
  });

  test("Massive raises the price of a critical hit", () => {
    expect(offered(duel({ blue: { massive: 1 } }).shot("Red", "1s 3a"))).not.toContain("critical hit");
    expect(offered(duel({ blue: { massive: 1 } }).shot("Red", "1s 4a"))).toContain("critical hit");
  });

  test("a Triumph also counts as a success, and pays for any one option", () => {
    const { shot } = duel({ red: { competence: { characteristic: 1, ranks: 1 } } });
    const seen = shot("Red", [12, 1, 1], { buy: ["critical hit"], dice: { "critical hit": [5] } });
    expect([hitsOf(seen), seen.events.some(({ type }) => type === "critical")]).toEqual([[4], true]);
  });

  test("a Triumph and a Despair alone are a failed check, and both effects stay", () => {
    const { shot } = againstEvasion({ red: { competence: { characteristic: 1, ranks: 1 } } });
    const seen = shot("Red", [12, 12, 1]);
    expect(hitsOf(seen)).toEqual([]);
    expect(offered(seen)).toContain("harry target");
    expect(offered(seen, "threat")).toContain("major collision");
  });

  test("the game master spends the Threat on a player's roll", () => {
    const { shot, blue } = duel({ red: { doctrine: "standard" } });
    expect(shot("Red", "1t").question("threat").ship).toBe(blue.id);
  });
});

describe("all on one form", () => {
  const linked = (blue = {}) => duel({ red: { weapons: [gun({ qualities: ["Linked 1"] })] }, blue });

  test("a roll's Advantage is one question, and what is not spent is narrated", () => {
    const seen = linked().shot("Red", "1s 5a", { buy: ["linked hit", "hinder target"] });
    expect(seen.questions.map(({ kind }) => kind)).toEqual(["turn", "advantage"]);
    expect(hitsOf(seen)).toEqual([4, 4]);
    expect(seen.events).toContainEqual(
      expect.objectContaining({ spend: "narrate", price: { plain: 1, rare: 0 } }),
    );
  });

  test("a barrage that pierces only when concentrated can buy a critical hit only with that", () => {
    const red = { silhouette: 6, weapons: [gun({ count: 4, critical: 2 })] };
    const barrage = (buy, dice) =>
      duel({ red, blue: { silhouette: 6, armor: 8 } })
        .turn("Red", 1)
        .does("concentrated barrage", { roll: "1s 3a", buy, dice });
    expect(hitsOf(barrage(["critical hit", "concentrate"], { "critical hit": [5] }))).toEqual([3]);
    expect(() => barrage(["critical hit"])).toThrow('"Critical hit" needs "Concentrate"');
  });

  test("nothing is asked when nothing can be bought", () => {
    expect(duel().shot("Red", "1a").question("advantage")).toBeUndefined();
  });

  test("a Triumph pays for the dearest item when the Advantage falls short", () => {
    const keys = { buy: ["linked hit", "critical hit"], dice: { "critical hit": [5] } };
    const { events } = linked().shot("Red", "1s 2a 1 triumph", keys);
    expect(events.filter(({ type }) => type === "spent").map(({ spend, price }) => [spend, price])).toEqual([
      ["linked hit", { plain: 2, rare: 0 }],
      ["critical hit", { plain: 0, rare: 1 }],
    ]);
  });

  test.each([
    ["1s 4a", ["linked hit", "critical hit"], {}, "it costs more than was rolled"],
    ["1s 5a", ["linked hit", "knock out"], {}, '"Knock out a component" cannot go with "Linked"'],
    ["1s 6a", ["critical hit", "critical hit"], { minions: 3 }, "one critical hit for each hit"],
  ])("%s cannot buy %j", (roll, buy, blue, reason) => {
    expect(() => linked(blue).shot("Red", roll, { buy })).toThrow(reason);
  });
});

describe("Advantage and Triumph", () => {
  test.each([
    ["1a", "boost next ally", "Wing", "3p 2a 1b 2d"],
    ["2a", "boost ally", "Wing", "3p 2a 1b 2d"],
    ["1 triumph", "inspire ally", "Wing", "4p 1a 2d"],
    ["2a", "hinder target", "Blue", "3p 2a 2d 1s"],
    ["1 triumph", "harry target", "Blue", "3p 2a 1c 1d"],
  ])("%s buy %s: %s's next check is %s, and only the next", (roll, spend, name, expected) => {
    const { shot, endRound } = patrol();
    shot("Red", roll, { buy: [spend], ally: WING });
    expect(pool(shot(name, "none"))).toBe(expected);
    endRound();
    expect(pool(shot(name, "none"))).toBe("3p 2a 2d");
  });

  test("a pilot with no ally cannot buy their own Boost for 1 Advantage", () => {
    const spends = offered(duel().shot("Red", "2a"));
    expect([spends.includes("boost next ally"), spends.includes("boost ally")]).toEqual([false, true]);
  });

  test("a jammed ship gets no Boost from another", () => {
    const { turn, shot } = patrol();
    turn("Blue").does("jam", { at: "Wing", roll: "1s" });
    shot("Red", "1a", { buy: ["boost next ally"] });
    expect(pool(shot("Wing", "none"))).toBe("3p 2a 2d");
  });

  test("2 Advantage make a second maneuver free, but never a third", () => {
    const { turn, red } = duel({ red: { crew: [expert("Ann", "pilot")] } });
    const ann = turn("Red");
    ann.does("accelerate");
    ann.does("fire", { roll: "2a", buy: ["free maneuver"] });
    ann.does("aim");
    expect([red.crew[0].strain, ann.bar("aim")]).toEqual([
      0,
      "nobody makes more than two maneuvers in a turn",
    ]);
  });

  test("3 Advantage buy the pilot a maneuver, within the ship's cap", () => {
    const { turn, step, red } = duel();
    const pilot = turn("Red");
    pilot.does("accelerate");
    pilot.does("fire", { roll: "3a", buy: ["pilot maneuver"] });
    step({}, { turn: [["accelerate", 1, 0]] });
    expect([red.speed, red.systemStrain]).toEqual([5, 0]);
    expect(offered(turn("Red").does("jam", { roll: "3a" }))).not.toContain("pilot maneuver");
  });

  test("3 Advantage end the target's Aim and Stay on Target", () => {
    const { turn, shot } = duel();
    const pilot = turn("Blue");
    pilot.does("stay on target");
    pilot.does("aim", { answers: { payment: ["strain"] } });
    shot("Red", "3a", { buy: ["spoil aim"] });
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2d");
  });

  test("3 Advantage ignore terrain through the next turn", () => {
    const { turn, shot, endRound } = duel({ red: { currentSpeed: 4 }, settings: { terrain: 2 } });
    shot("Red", "3a", { buy: ["ignore terrain"] });
    const pools = [2, 3].map(
      () => endRound() && pool(turn("Red").does("gain the advantage", { roll: "none" })),
    );
    expect(pools).toEqual(["3p 2a 1d", "3p 2a 1d 2s"]);
  });

  test.each([
    ["1s 3a", "knock out", [true, true, false]],
    ["2s 2 triumph", "destroy component", [true, true, true]],
  ])("%s %s in place of the damage", (roll, spend, expected) => {
    const { shot, turn, endRound } = duel();
    expect(hitsOf(shot("Red", roll, { buy: [spend], answers: { component: [["weapon", 0]] } }))).toEqual([]);
    const isOut = [1, 2, 3].map(() => [turn("Blue").bar("fire") !== undefined, endRound()][0]);
    expect(isOut).toEqual(expected);
  });
});

describe("Threat and Despair", () => {
  test("each Threat can be 1 system strain, and one can slow a pilot", () => {
    const { shot, red } = duel();
    shot("Red", "3t", suffering("system strain", "system strain", "lose speed"));
    expect([red.systemStrain, red.speed]).toEqual([2, 2]);
  });

  test("the log tells a roll's system strain once, and who gets a bought die", () => {
    const { log } = duel().shot("Red", "3t", suffering("system strain", "system strain", "system strain"));
    expect(log.match(/takes \d system strain/g)).toEqual(["takes 3 system strain"]);
    expect(patrol().shot("Red", "2a", { buy: ["boost ally"], ally: WING }).log).toContain(
      "a Boost die for Wing's next check",
    );
  });

  test("1 Threat loses the benefit of a maneuver", () => {
    const { turn, shot } = duel();
    const pilot = turn("Red");
    pilot.does("evade");
    pilot.does("fire", { roll: "1t", ...suffering("lose maneuver") });
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2d");
  });

  test("2 Threat give the target a free maneuver", () => {
    const { shot, step, blue } = duel();
    shot("Red", "2t", suffering("enemy maneuver"));
    step({}, { "Blue turn": [["accelerate", 0, 0]] });
    expect(blue.speed).toBe(4);
  });

  test.each([
    ["2t", "give an opening", "Blue", "3p 2a 1b 2d"],
    ["2t", "distract", "Red", "3p 2a 2d 1s"],
    ["1 despair", "rattle", "Red", "3p 2a 1c 1d"],
  ])("%s buy %s: %s's next check is %s", (roll, spend, name, expected) => {
    const { shot, endRound } = againstEvasion();
    shot("Red", roll, suffering(spend));
    endRound();
    endRound();
    expect(pool(shot(name, "none"))).toBe(expected);
  });

  test("a Despair knocks out the weapon in use, and is no critical hit", () => {
    const { shot, turn, endRound, red } = againstEvasion({ red: { weapons: [gun(), gun()] } });
    shot("Red", "1 despair", { weapon: 1, ...suffering("weapon hit") });
    endRound();
    const pilot = turn("Red");
    expect([pilot.bar("fire"), pilot.bar("fire", { weapon: 1 }), red.faults]).toEqual([
      undefined,
      "the weapon is knocked out",
      [],
    ]);
  });

  test.each([
    ["minor collision", [], ["Losing Power to Shields"]],
    ["major collision", ["Jostled"], ["Losing Power to Shields"]],
  ])("in a %s each ship rolls a critical hit, less its defense", (spend, ours, theirs) => {
    const { shot, red, blue } = againstEvasion({ red: { defense: 2 } });
    shot("Red", "1 despair", { ...suffering(spend), dice: { "critical hit": [20, 20] } });
    expect([red, blue].map(({ faults }) => faults.map(({ name }) => name))).toEqual([ours, theirs]);
  });

  test("a major collision takes a failed check, and any collision something to hit", () => {
    const passed = offered(againstEvasion().shot("Red", "1s 1 despair"), "threat");
    expect([passed.includes("minor collision"), passed.includes("major collision")]).toEqual([true, false]);
    expect(offered(againstEvasion({ range: "short" }).shot("Red", "1 despair"), "threat")).not.toContain(
      "minor collision",
    );
  });
});

test.each([
  ["advantage", "1s 2a", "free maneuver"],
  ["threat", "1s 3t", "act last"],
])("the %s of a check in an enemy's turn changes nothing of that turn", (kind, terrain, spend) => {
  const { shot, step } = duel({ range: "short", settings: { terrain: 1 } });
  shot("Red", "2t", suffering("enemy maneuver"));
  const seen = step({ terrain: [terrain] }, { turn: [["close in", 0, 0]] });
  expect(offered(seen, kind).length).toBeGreaterThan(0);
  expect(offered(seen, kind)).not.toContain(spend);
});
