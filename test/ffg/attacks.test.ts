import { describe, expect, test } from "vitest";
import { AFT, battle, buying, duel, expert, FORE, gun, hitsOf, mostOf, offered, pool } from "./support.js";

const armedWith = (keys, others = {}) => duel({ ...others, red: { weapons: [gun(keys)] } });
const having = (...qualities) => armedWith({ qualities });

describe("the pool", () => {
  test.each([
    [3, 9, "1d"],
    [3, 5, "1d"],
    [3, 4, "2d"],
    [4, 3, "2d"],
    [5, 3, "3d"],
    [6, 3, "4d"],
    [7, 3, "5d"],
    [9, 3, "5d"],
  ])("silhouette %i against %i is %s, at any range", (own, theirs, difficulty) => {
    const { shot } = duel({ red: { silhouette: own }, blue: { silhouette: theirs }, range: "extreme" });
    expect(pool(shot("Red", "none"))).toBe(`3p 2a ${difficulty}`);
  });

  test.each([
    [2, "3p 2a 2b 1d"],
    [-1, "3p 2a 1d 1s"],
  ])("Handling %i changes Piloting, never Gunnery", (handling, piloting) => {
    const { turn, shot } = duel({ red: { handling, currentSpeed: 4 } });
    expect(pool(turn("Red").does("gain the advantage", { roll: "none" }))).toBe(piloting);
    expect(pool(shot("Red", "none"))).toBe("3p 2a 2d");
  });

  test("Accurate adds Boost and Inaccurate Setback, and they do not cancel", () => {
    expect(pool(having("Accurate 2", "Inaccurate 1").shot("Red", "none"))).toBe("3p 2a 2b 2d 1s");
  });

  test("the defender picks the zone of a small ship, unless a setting picks the strongest", () => {
    const blue = { defense: { fore: 1, aft: 3 } };
    const seen = duel({ blue }).shot("Red", "none", { answers: { "Blue zone": [FORE] } });
    expect(pool(seen)).toBe("3p 2a 2d 1s");
    const unasked = duel({ blue, settings: { bestZone: true } }).shot("Red", "none");
    expect([pool(unasked), unasked.question("zone")]).toEqual(["3p 2a 2d 3s", undefined]);
  });

  test("position picks the zone of a capital ship", () => {
    const { shot, red, blue } = duel({ blue: { silhouette: 5, defense: { fore: 4, aft: 2 } } });
    blue.facing[red.id] = AFT;
    const seen = shot("Red", "none");
    expect([pool(seen), seen.question("zone")]).toEqual(["3p 2a 1d 2s", undefined]);
  });
});

describe("what may fire", () => {
  test("range gates a shot", () => {
    expect(armedWith({ range: "short" }, { range: "short" }).turn("Red").bar("fire")).toBeUndefined();
    expect(armedWith({ range: "short" }, { range: "medium" }).turn("Red").bar("fire")).toContain(
      "out of range",
    );
  });

  test("each weapon fires once a round, whoever is at it", () => {
    const crew = [expert("Ann", "pilot"), expert("Bo", "gunner")];
    const { turn, shot, endRound } = duel({ red: { crew, weapons: [gun(), gun()] } });
    shot("Red", "none", { weapon: 0 });
    const bo = turn("Red", 1);
    expect([bo.bar("fire", { weapon: 0 }), bo.bar("fire", { weapon: 1 })]).toEqual([
      "the weapon has fired, and is not ready again",
      undefined,
    ]);
    endRound();
    expect(turn("Red", 1).bar("fire", { weapon: 0 })).toBeUndefined();
  });

  test("unnamed gunners keep to an entry each", () => {
    const { turn } = duel({ red: { silhouette: 4, weapons: [gun({ count: 2 }), gun()] } });
    turn("Red", 1).does("fire", { weapon: 0, roll: "none" });
    expect(turn("Red", 2).bar("fire", { weapon: 0 })).toContain("one gunner");
    expect(turn("Red", 0).bar("fire", { weapon: 0 })).toBeUndefined();
  });

  test("Slow-Firing 2, fired in round 1, is ready in round 4", () => {
    const { turn, shot, endRound } = having("Slow-Firing 2");
    shot("Red", "none");
    const isReady = [2, 3, 4].map(() => endRound() && !turn("Red").bar("fire"));
    expect(isReady).toEqual([false, false, true]);
  });

  test("Limited Ammo runs out, and a maneuver loads a spare", () => {
    const { turn, shot, endRound } = armedWith({ qualities: ["Limited Ammo 1", "Linked 1"], reloads: 1 });
    shot("Red", "1s 2a", { buy: ["linked hit"] });
    endRound();
    const pilot = turn("Red");
    expect(pilot.bar("fire")).toContain("out of ammunition");
    pilot.does("reload");
    pilot.does("fire", { roll: "none" });
    expect(pilot.bar("reload")).toContain("no spare load");
  });
});

describe("damage", () => {
  test("a hit is base damage plus every net success, less armor", () => {
    expect(hitsOf(duel().shot("Red", "3s"))).toEqual([6 + 3 - 3]);
    expect(hitsOf(duel().shot("Red", "4a"))).toEqual([]);
  });

  test("damage 6, one net success, Linked triggered once, armor 3: two hits of 4", () => {
    const seen = having("Linked 1").shot("Red", "1s 4a", { buy: ["linked hit"] });
    expect(hitsOf(seen)).toEqual([4, 4]);
    expect(mostOf(seen, "linked hit")).toBe(1);
  });

  test.each([
    [2, 6],
    [6, 7],
  ])("Breach %i lowers armor 3, but not below 0", (rating, through) => {
    expect(hitsOf(having(`Breach ${rating}`).shot("Red", "1s"))).toEqual([through]);
  });

  test("Ion deals system strain", () => {
    const { shot, blue } = having("Ion");
    shot("Red", "1s");
    expect([blue.hullTrauma, blue.systemStrain]).toEqual([0, 4]);
  });

  test.each([
    [38, 0, false],
    [39, 1, true],
  ])(
    "a personal weapon of damage %i deals a tenth, and needs a full point past armor for a critical",
    (damage, through, canCrit) => {
      const seen = armedWith({ damage, scale: "personal" }).shot("Red", "1s 3a");
      expect([hitsOf(seen), offered(seen).includes("critical hit")]).toEqual([[through], canCrit]);
    },
  );
});

describe("Auto-fire", () => {
  test("it is optional, adds a Difficulty die, and buys any number of hits at 2 Advantage", () => {
    expect(offered(having("Auto-fire").shot("Red", "1s 2a"))).not.toContain("auto-fire hit");
    const buy = ["auto-fire hit", "auto-fire hit"];
    const seen = having("Auto-fire").turn("Red").does("auto-fire", { roll: "1s 4a", buy });
    expect([pool(seen), hitsOf(seen)]).toEqual(["3p 2a 3d", [4, 4, 4]]);
  });

  test("it spreads only to targets that are no harder to hit", () => {
    const { turn, ship } = battle({
      Red: { Red: { weapons: [gun({ qualities: ["Auto-fire"] })] } },
      Blue: { Blue: {}, Wing: {}, Speck: { silhouette: 1 }, Shielded: { defense: 1 } },
    });
    const seen = turn("Red").does("auto-fire", { at: "Blue", roll: "1s 2a", buy: ["auto-fire another"] });
    expect([seen.question("victim"), ship("Wing").hullTrauma]).toEqual([undefined, 4]);
  });

  describe("a critical hit on another ship", () => {
    const [HIT, CRITICAL] = ["auto-fire another", "critical on another"];
    function spray(wing, roll, buy = [], criticals = []) {
      const { turn, ship } = battle({
        Red: { Red: { weapons: [gun({ qualities: ["Auto-fire"] })] } },
        Blue: { Blue: {}, Wing: wing },
      });
      const dice = { "critical hit": criticals };
      const seen = turn("Red").does("auto-fire", { at: "Blue", roll, buy, dice });
      return { seen, faults: ["Blue", "Wing"].map((name) => ship(name).faults.map((fault) => fault.name)) };
    }

    test.each([
      ["1s 5a", [HIT, CRITICAL], [5], ["Mechanical Stress"]],
      ["1s 5a 1 triumph", [HIT, CRITICAL, CRITICAL], [5], ["Jostled"]],
      ["1s 4a 2 triumph", [HIT, HIT, CRITICAL, CRITICAL], [5, 5], ["Mechanical Stress", "Jostled"]],
    ])("%s buys %j: one roll for each hit, and 10 for paying again", (roll, buy, dice, faults) => {
      expect(spray({}, roll, buy, dice).faults).toEqual([[], faults]);
    });

    test("it needs a hit that gets past that ship's armor, and costs more if that ship is Massive", () => {
      expect(() => spray({}, "1s 5a", [CRITICAL])).toThrow('needs "Hit another ship"');
      expect(offered(spray({ armor: 7 }, "1s 5a").seen)).not.toContain(CRITICAL);
      expect(() => spray({ massive: 1 }, "1s 5a", [HIT, CRITICAL])).toThrow("costs more than was rolled");
      expect(spray({ massive: 1 }, "1s 6a", [HIT, CRITICAL], [5]).faults[1]).toHaveLength(1);
    });
  });
});

describe("Blast 5", () => {
  const formation = (settings = {}) =>
    battle(
      {
        Red: { Red: { weapons: [gun({ qualities: ["Blast 5"] })] } },
        Blue: { Blue: { formation: 1 }, Wing: { formation: 1 }, Stray: {} },
      },
      { settings },
    );
  const traumas = ({ state }) => state.ships.slice(1).map(({ hullTrauma }) => hullTrauma);

  test.each([
    ["on a hit, 2 Advantage deal 5 plus successes to those in formation", "2s 2a", {}, [5, 4, 0]],
    ["on a miss, 3 Advantage deal 5 to them and to the target", "3a", {}, [2, 2, 0]],
    ["a setting widens it to all at close range", "2s 2a", { wideBlast: true }, [5, 4, 4]],
  ])("%s", (_, roll, settings, expected) => {
    const fight = formation(settings);
    fight.shot("Red", roll, { at: "Blue", buy: ["blast"] });
    expect(traumas(fight)).toEqual(expected);
  });

  test("2 Advantage are not enough on a miss", () => {
    expect(offered(formation().shot("Red", "2a", { at: "Blue" }))).not.toContain("blast");
  });
});

test("Guided 3 buys a miss another attack at the end of the round, with 3 Ability dice and silhouette 0", () => {
  const { shot, endRound, blue } = having("Guided 3");
  shot("Red", "3a", { buy: ["guided"] });
  const second = endRound({ "guided attack": ["3a"] }, { advantage: [buying(["guided"])] });
  expect([pool(second), blue.hullTrauma]).toEqual(["3a 1d", 0]);
  endRound({ "guided attack": ["2s"] });
  expect(blue.hullTrauma).toBe(5);
});

test("Tractor 4 holds a ship until it passes Piloting against 4 dice", () => {
  const { shot, turn, blue } = duel({ red: { weapons: ["medium tractor beam"] } });
  shot("Red", "3s");
  const pilot = turn("Blue");
  expect([blue.hullTrauma, pilot.bar("pull away")]).toEqual([0, "a tractor beam holds the ship"]);
  expect(pool(pilot.does("break free", { roll: "1s" }))).toBe("3p 2a 4d");
  expect(pilot.bar("pull away")).toBeUndefined();
});

describe("minion groups", () => {
  const flight = { minions: 3, hull: 6, competence: { characteristic: 3 } };

  test("three of hull 6 take 7 after armor: two remain, 1 carries over, and the group loses a rank", () => {
    const { shot, endRound, blue } = duel({ blue: flight });
    expect(pool(shot("Blue", "none"))).toBe("2p 1a 2d");
    expect(shot("Red", "4s").log).toContain("loses 1 craft, leaving 2");
    expect(blue.hullTrauma - 6).toBe(1);
    endRound();
    expect(pool(shot("Blue", "none"))).toBe("1p 2a 2d");
  });

  test("damage must exceed a craft's share", () => {
    expect(duel({ blue: flight }).shot("Red", "3s").log).not.toContain("loses");
  });

  test("a critical hit removes exactly one craft, with no roll", () => {
    const { log } = duel({ blue: flight }).shot("Red", "1s 3a", { buy: ["critical hit"] });
    expect(log).toContain("loses 1 craft, leaving 2");
  });

  test("Ion counts as hull damage, and the group has no ranks outside its skills", () => {
    const { shot, turn, blue } = duel({ red: { weapons: [gun({ qualities: ["Ion"] })] }, blue: flight });
    shot("Red", "1s");
    expect([blue.hullTrauma, blue.systemStrain]).toEqual([4, 0]);
    expect(pool(turn("Blue").does("jam", { roll: "none" }))).toBe("3a 2d");
  });

  test("a capital ship's like guns can fire as a group, with a rank for each after the first", () => {
    const red = { silhouette: 5, competence: { characteristic: 3, ranks: 0 }, weapons: [gun({ count: 3 })] };
    const { turn } = duel({ red, blue: { silhouette: 5 } });
    expect(pool(turn("Red", 1).does("group fire", { roll: "none" }))).toBe("2p 1a 2d");
    expect(turn("Red").bar("fire")).toContain("has fired");
  });
});

test("a minion group has at most 5 ranks", () => {
  const { shot } = duel({ red: { minions: 8, competence: { characteristic: 3 } } });
  expect(pool(shot("Red", "none"))).toBe("3p 2a 2d");
});

test("a tractor beam lets go once its ship is out of the fight", () => {
  const { shot, turn, endRound } = battle({
    Red: { Red: { hull: 3, weapons: ["medium tractor beam"] }, Wing: {} },
    Blue: { Blue: {} },
  });
  shot("Red", "1s");
  shot("Blue", "1s", { at: "Red" });
  endRound();
  expect(turn("Blue").bar("pull away")).toBeUndefined();
});

test.each([3, 6])(
  "at silhouette %i, a weapon that fires only down bears on no ship, in this battle or the next",
  (silhouette) => {
    const weapons = [gun({ arcs: ["down"] }), gun({ arcs: ["fore", "down"] }), gun({ arcs: ["ventral"] })];
    const { turn, rules, red } = duel({ red: { silhouette, weapons } });
    const pilot = turn("Red");
    expect(pilot.bar("fire", { weapon: 0 })).toContain("fires only down");
    expect([1, 2].map((weapon) => pilot.bar("fire", { weapon }))).toEqual([undefined, undefined]);
    expect(rules.format.carryOver(red).weapons[0].arcs).toEqual(["down"]);
  },
);

test("with the advantage, the attacker picks among a capital ship's equal zones", () => {
  const { turn, shot } = duel({ red: { currentSpeed: 4 }, blue: { silhouette: 5, defense: 1 } });
  turn("Red").does("gain the advantage", { roll: "1s" });
  expect(offered(shot("Red", "1f"), "zone")).toEqual([0, 1, 2, 3]);
});

test("the critical hit of a hull that gives way is in the zone struck", () => {
  const { blue, shot } = duel({ blue: { silhouette: 4, hull: 1, defense: { fore: 1, aft: 2 } } });
  shot("Red", "1s", { dice: { "critical hit": [20] }, answers: { zone: [1] } });
  expect([blue.faults[0].name, blue.shields]).toEqual(["Losing Power to Shields", [1, 1, 0, 0]]);
});

test("a ship jumps in the round in which the beam that held it is destroyed", () => {
  const { shot, turn, endRound, blue } = battle({
    Red: { Red: { hull: 3, weapons: ["medium tractor beam"] }, Wing: {} },
    Blue: { Blue: { hyperdrive: 1 } },
  });
  turn("Blue").does("jump", { roll: "1s 2a", buy: ["hasten jump", "hasten jump"] });
  endRound();
  shot("Red", "1s");
  shot("Blue", "1s", { at: "Red" });
  expect(turn("Blue").bar("pull away")).toBeUndefined();
  endRound();
  expect(blue.status).toBe("fled");
});

test.each([
  ["is as easy to hit", {}, undefined, true],
  ["is evading", {}, "evade", false],
  ["has an Adversary at the controls", { talents: ["Adversary 1"] }, undefined, false],
  ["is a Tricky Target", { talents: ["Tricky Target"] }, undefined, false],
  ["is an unknown Adversary", { talents: ["Adversary 1"], visibility: "visible" }, undefined, true],
])("Auto-fire and a second ship that %s", (_, keys, maneuver, isOffered) => {
  const { turn } = battle({
    Red: { Red: { silhouette: 4, weapons: [gun({ qualities: ["Auto-fire"] })] } },
    Blue: { Blue: {}, Wing: keys },
  });
  if (maneuver) turn("Wing").does(maneuver);
  const seen = turn("Red").does("auto-fire", { at: "Blue", roll: "1s 2a" });
  expect(offered(seen).includes("auto-fire another")).toBe(isOffered);
});
