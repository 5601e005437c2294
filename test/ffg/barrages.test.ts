import { describe, expect, test } from "vitest";
import { ZONE_SETS } from "../../src/rules/ffg/tables.js";
import { AFT, battle, duel, FORE, gun, hitsOf, mostOf, offered, PORT, pool } from "./support.js";

const capital = (keys = {}) => ({
  silhouette: 6,
  hull: 80,
  weapons: [gun({ damage: 10, count: 5 })],
  ...keys,
});
const broadside = (red = {}, blue = {}) => duel({ red: capital(red), blue: capital(blue) });

describe("Concentrated Barrage", () => {
  test("five guns of damage 10, one net success, bonus bought: 16 before armor, and all five have fired", () => {
    const { turn } = broadside();
    const seen = turn("Red", 1).does("concentrated barrage", { roll: "1s 2a", buy: ["concentrate"] });
    expect(seen.events.find(({ type }) => type === "hit")).toMatchObject({ damage: 16, through: 13 });
    expect(mostOf(seen, "concentrate")).toBe(1);
    expect(turn("Red").bar("fire")).toContain("has fired");
  });

  test.each([
    [{ weapons: [gun()] }, {}, "two or more ready weapons"],
    [{ weapons: [gun({ arcs: ["fore"] }), gun({ arcs: ["aft"] })] }, {}, "two or more ready weapons"],
    [{ weapons: [gun(), gun({ damage: 7 })] }, {}, "two or more ready weapons"],
    [{ currentSpeed: 4 }, {}, "speed 3 or less"],
    [{}, { silhouette: 4 }, "target must be of silhouette 5"],
  ])("it is barred for %j against %j", (red, blue, reason) => {
    expect(broadside(red, blue).turn("Red", 1).bar("concentrated barrage")).toContain(reason);
  });

  test("a ship of silhouette 4 has no barrages", () => {
    expect(broadside({ silhouette: 4 }).turn("Red", 1).bar("concentrated barrage")).toContain(
      "silhouette 5 or more",
    );
  });

  test("the bonus goes to one hit only", () => {
    const { turn } = broadside({ weapons: [gun({ damage: 10, count: 5, qualities: ["Linked 1"] })] });
    const buy = ["concentrate", "linked hit"];
    expect(hitsOf(turn("Red", 1).does("concentrated barrage", { roll: "1s 3a", buy }))).toEqual([13, 8]);
  });
});

describe("Overwhelming Barrage", () => {
  function squadron(count) {
    const fight = battle({
      Red: { Red: capital({ weapons: [gun({ damage: 10, count })] }) },
      Blue: {
        Blue: capital(),
        Peer: capital(),
        Giant: capital({ silhouette: 7 }),
        Small: capital({ silhouette: 5 }),
        Far: capital(),
      },
    });
    fight.setRange("short", "Blue", "Peer");
    fight.setRange("medium", "Blue", "Far");
    return fight;
  }
  const traumas = ({ state }) => state.ships.slice(1).map(({ hullTrauma }) => hullTrauma);

  test.each([
    [9, ["overwhelm"], [9, 9, 0, 0, 0]],
    [9, ["overwhelm", "overwhelm"], [9, 9, 9, 0, 0]],
    [10, ["overwhelm"], [9, 9, 9, 0, 0]],
    [40, ["overwhelm"], [9, 9, 9, 0, 0]],
  ])("%i guns and %j hit ships within short range that are no smaller, once each", (count, buy, expected) => {
    const fight = squadron(count);
    fight.turn("Red", 1).does("overwhelming barrage", { at: "Blue", roll: `2s ${buy.length}a`, buy });
    expect(traumas(fight)).toEqual(expected);
  });

  test.each([
    [["overwhelm"], 9, 2],
    [["overwhelm"], 20, 4],
    [["overwhelm"], 90, 4],
    [["overwhelm", "overwhelm"], 10, 4],
  ])("each craft of four minions is a vehicle: %j with %i guns makes %i hits", (buy, count, hits) => {
    const { turn } = duel({ red: capital({ weapons: [gun({ damage: 10, count })] }), blue: { minions: 4 } });
    const seen = turn("Red", 1).does("overwhelming barrage", { roll: `1s ${buy.length}a`, buy });
    expect(hitsOf(seen)).toEqual(Array(hits).fill(11 - 3));
  });

  test("each hit on a minion group can cost it one more craft, as a critical hit", () => {
    const { turn } = duel({ red: capital({ weapons: [gun({ count: 9 })] }), blue: { minions: 4 } });
    const buy = ["critical hit", "overwhelm", "critical on another", "critical on another"];
    const { events } = turn("Red", 1).does("overwhelming barrage", { roll: "1s 4a 2 triumph", buy });
    expect(events.filter(({ type }) => type === "craft lost").map(({ left }) => left)).toEqual([3, 2]);
  });

  test("a miss reaches nobody", () => {
    const seen = squadron(9).turn("Red", 1).does("overwhelming barrage", { at: "Blue", roll: "2a" });
    expect(offered(seen)).not.toContain("overwhelm");
  });
});

describe("Blanket Barrage", () => {
  const covering = (...arcs) => ({ arc: [ZONE_SETS.findIndex((set) => set.join() === arcs.join())] });

  function blanket(
    roll,
    { blue = {}, weapons = [gun({ damage: 9, count: 4 })], answers = {}, settings = {} } = {},
  ) {
    const fight = duel({
      red: capital({ weapons }),
      blue: { weapons: [gun({ count: 2 })], ...blue },
      settings,
    });
    return { ...fight, laid: fight.turn("Red", 1).does("blanket barrage", { roll, answers }) };
  }

  test.each([
    ["none", "1c"],
    ["4a", "2c"],
    ["1s 1a", "1c"],
    ["1s 2a", "1c 1d"],
    ["1s 4a", "2c"],
  ])("an Average check that rolls %s makes a fighter's Easy shot %s", (roll, difficulty) => {
    const { laid, shot, turn } = blanket(roll);
    expect(pool(laid)).toBe("3p 2a 2d");
    expect(pool(shot("Blue", "none"))).toBe(`3p 2a ${difficulty}`);
    expect(turn("Red").bar("fire")).toContain("has fired");
  });

  test("2 Threat are a hit for half damage rounded up, and a Despair one for full, both less armor", () => {
    expect(hitsOf(blanket("1s").shot("Blue", "2t"))).toEqual([5 - 3]);
    expect(hitsOf(blanket("1s").shot("Blue", "1 despair"))).toEqual([9 - 3]);
  });

  test("it lasts through the gunner's next turn", () => {
    const { shot, turn, endRound } = blanket("1s");
    endRound();
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 1c");
    turn("Red", 1);
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 1d");
  });

  test("it does nothing to a capital ship", () => {
    expect(pool(blanket("1s", { blue: { silhouette: 5 } }).shot("Blue", "none"))).toBe("3p 2a 2d");
  });

  test("port guns guard against a fighter that comes from fore", () => {
    const { shot } = blanket("1s", { weapons: [gun({ damage: 9, arcs: ["port"] })] });
    const seen = shot("Blue", "2t");
    expect([pool(seen), hitsOf(seen)]).toEqual(["3p 2a 1c", [5 - 3]]);
  });

  test("of two barrages the heavier counts", () => {
    const { turn, shot } = blanket("4a", { weapons: [gun(), gun({ damage: 7 })] });
    turn("Red", 2).does("blanket barrage", { weapon: 1, roll: "none" });
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2c");
  });

  test.each([
    ["1s", FORE, "1c"],
    ["1s", AFT, "1d"],
    ["4a", FORE, "1d"],
  ])("by the book it must pass, and guards only its arcs: %s in arc %i", (roll, arc, difficulty) => {
    const weapons = [gun({ arcs: ["fore"] }), gun({ arcs: ["aft"] })];
    const { shot } = blanket(roll, { weapons, answers: covering(arc), settings: { byTheBook: true } });
    expect(pool(shot("Blue", "none"))).toBe(`3p 2a ${difficulty}`);
  });

  test("it may cover two arcs of three, and the third's guns stay ready", () => {
    const weapons = ["fore", "aft", "port"].map((arc) => gun({ arcs: [arc] }));
    const { red, blue, shot } = blanket("1s", { weapons, answers: covering(AFT, PORT) });
    expect(red.weapons.map(({ resting }) => resting.length)).toEqual([0, 1, 1]);
    red.facing[blue.id] = PORT;
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 1c");
  });
});
