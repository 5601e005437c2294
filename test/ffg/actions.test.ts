import { describe, expect, test } from "vitest";
import { AFT, battle, duel, expert, FORE, gun, offered, pool } from "./support.js";

const CREW = [expert("Ann", "pilot"), expert("Bo", "gunner"), expert("Cy", "engineer")];
const [ANN, BO, CY] = [0, 1, 2];
const crewed = (red = {}, others = {}) => duel({ ...others, red: { crew: CREW, ...red } });
const SHIELDS = { defense: { fore: 1, aft: 1 } };

describe("Damage Control", () => {
  test.each([
    [9, "1d"],
    [10, "2d"],
    [20, "2d"],
    [21, "3d"],
  ])("with %i of 20 system strain it is %s, and each success removes 1", (systemStrain, difficulty) => {
    const { turn, red } = crewed({ systemStrain });
    expect(pool(turn("Red", CY).does("repair strain", { roll: "3s" }))).toBe(`3p 2a ${difficulty}`);
    expect([red.systemStrain, red.status]).toEqual([systemStrain - 3, "fighting"]);
  });

  test("the hull gets one attempt, pass or fail, which Manual Repairs shares", () => {
    const { turn, red } = crewed({ hullTrauma: 10 });
    expect(pool(turn("Red", CY).does("repair hull", { roll: "2s" }))).toBe("3p 2a 2d");
    expect(red.hullTrauma).toBe(8);
    const failed = crewed({ hullTrauma: 10 });
    failed.turn("Red", CY).does("repair hull", { roll: "none" });
    for (const repair of ["repair hull", "manual repairs"])
      expect(failed.turn("Red", BO).bar(repair)).toContain("one attempt");
  });

  test.each([
    ["2s", 1],
    ["3s", 2],
  ])("Manual Repairs is Hard Athletics, and %s remove %i", (roll, mended) => {
    const { turn, red } = crewed({ hullTrauma: 10 });
    expect(pool(turn("Red", CY).does("manual repairs", { roll }))).toBe("3p 2a 3d");
    expect(red.hullTrauma).toBe(10 - mended);
  });

  test("a critical hit is repaired at its severity, and may be tried again", () => {
    const { turn, red } = crewed({ ...SHIELDS, criticals: ["Shields Down"] });
    expect(red.shields).toEqual([0, 0, 0, 0]);
    expect(pool(turn("Red", CY).does("repair critical", { roll: "none" }))).toBe("3p 2a 3d");
    turn("Red", BO).does("repair critical", { roll: "1s" });
    expect([red.faults, red.shields]).toEqual([[], [1, 1, 0, 0]]);
  });
});

describe("Gain the Advantage", () => {
  const dogfight = (own = 4, theirs = 4, blue = {}) =>
    crewed({ speed: 6, currentSpeed: own }, { blue: { speed: 6, currentSpeed: theirs, ...blue } });

  test.each([
    [6, 4, "1d"],
    [5, 4, "1d"],
    [4, 4, "2d"],
    [4, 5, "3d"],
    [4, 6, "4d"],
  ])("at speed %i against %i it is %s", (own, theirs, difficulty) => {
    expect(pool(dogfight(own, theirs).turn("Red").does("gain the advantage", { roll: "none" }))).toBe(
      `3p 2a ${difficulty}`,
    );
  });

  test("it takes speed 4 and silhouette 4 or less", () => {
    expect(dogfight(3).turn("Red").bar("gain the advantage")).toContain("speed 4");
    expect(dogfight(4, 4, { silhouette: 5 }).turn("Blue").bar("gain the advantage")).toContain(
      "silhouette 4",
    );
  });

  test("through the next round, every gunner ignores both ships' evasion and picks the zone", () => {
    const { turn, endRound } = dogfight(4, 4, { defense: { fore: 2 } });
    const ann = turn("Red");
    ann.does("evade");
    ann.does("gain the advantage", { roll: "1s" });
    endRound();
    turn("Blue").does("evade");
    expect(pool(turn("Red", BO).does("fire", { roll: "none", answers: { "Red zone": [AFT] } }))).toBe(
      "3p 2a 2d",
    );
    endRound();
    expect(pool(turn("Red", BO).does("fire", { roll: "none" }))).toBe("3p 2a 1c 1d 2s");
  });

  test("the target can cancel it, and each success makes the next one harder", () => {
    const { turn, endRound, red } = dogfight();
    turn("Red").does("gain the advantage", { roll: "1s" });
    expect(pool(turn("Blue").does("gain the advantage", { roll: "1s" }))).toBe("3p 2a 3d");
    expect(red.effects).toEqual([]);
    endRound();
    expect(pool(turn("Red").does("gain the advantage", { roll: "none" }))).toBe("3p 2a 4d");
  });

  test("a ship takes one pilot-only action a round", () => {
    const { turn } = crewed({ currentSpeed: 4, crew: [CREW[0], expert("Di", "copilot")] });
    turn("Red").does("gain the advantage", { roll: "none" });
    expect(turn("Red", 1).bar("gain the advantage")).toContain("one pilot-only action");
  });
});

describe("the additional actions", () => {
  const piloting = ({ turn }) => pool(turn("Red").does("gain the advantage", { roll: "none" }));

  test("Plot Course removes a terrain Setback for each success", () => {
    const fight = crewed({ currentSpeed: 4 }, { settings: { terrain: 3 } });
    expect(pool(fight.turn("Red", CY).does("plot course", { roll: "2s" }))).toBe("3p 2a 2d");
    expect(piloting(fight)).toBe("3p 2a 1d 1s");
  });

  test.each([
    ["plot course", { intellect: 1, astrogation: 0 }],
    ["spoof", { intellect: 1, computers: 0, vigilance: 3 }],
    ["fire discipline", { presence: 1, leadership: 0, discipline: 3 }],
  ])("%s falls back on its other skill, at Hard", (action, keys) => {
    const { turn } = crewed({ crew: [expert("Ann", "pilot", keys)] }, { settings: { terrain: 1 } });
    expect(pool(turn("Red").does(action, { roll: "none" }))).toBe("3p 2a 3d");
  });

  test("Copilot downgrades the pilot's next Piloting check once for each success", () => {
    const fight = crewed({ currentSpeed: 4 });
    expect(pool(fight.turn("Red", CY).does("copilot", { roll: "1s" }))).toBe("3p 2a 2d");
    fight.shot("Blue", "1s 1 triumph", { buy: ["harry target"] });
    expect(piloting(fight)).toBe("3p 2a 1d");
  });

  test("Jamming takes Average Computers to break, one harder for 2 extra successes, and Advantage jams another", () => {
    const { turn } = battle({ Red: { Red: {} }, Blue: { Blue: {}, Wing: {} } });
    expect(pool(turn("Red").does("jam", { at: "Blue", roll: "3s 1a", buy: ["jam another"] }))).toBe(
      "3p 2a 2d",
    );
    expect(offered(turn("Blue").does("fire", { roll: "2a" }))).not.toContain("boost next ally");
    const wing = turn("Wing");
    expect(pool(wing.does("break jamming", { roll: "1s 1a" }))).toBe("3p 2a 3d");
    expect(turn("Wing").bar("break jamming")).toContain("nobody is jamming");
  });

  test("Boost Shields costs 1 system strain, and lasts a round for each success", () => {
    expect(crewed().turn("Red", CY).bar("boost shields")).toContain("no shields");
    const { turn, shot, endRound, red } = crewed(SHIELDS, { blue: { weapons: [gun({ count: 2 })] } });
    const seen = turn("Red", CY).does("boost shields", { roll: "2s", answers: { zone: [FORE] } });
    expect([pool(seen), red.systemStrain]).toEqual(["3p 2a 3d", 1]);
    endRound();
    turn("Red", CY);
    endRound();
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2d 2s");
    turn("Red", CY);
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2d 1s");
  });

  test("Boost Shields needs defense that is still there, and someone who may choose the strain", () => {
    const bar = (keys, place) =>
      crewed({ ...SHIELDS, ...keys })
        .turn("Red", place)
        .bar("boost shields");
    expect(bar({ criticals: ["Shield Overload"] }, CY)).toContain("no shields");
    expect(bar({ criticals: ["Power Fluctuations"] }, ANN)).toContain("Power Fluctuations");
    expect(bar({ criticals: ["Power Fluctuations"] }, CY)).toBeUndefined();
    expect(
      duel({ red: { ...SHIELDS, minions: 2 } })
        .turn("Red")
        .bar("boost shields"),
    ).toContain("minions");
  });

  test.each([
    ["has yet to act", false, [true, false]],
    ["has acted", true, [true, true]],
  ])("a weapon that Slice locks loses one round of fire, on a ship that %s", (_, hasActed, expected) => {
    const { turn, endRound } = crewed();
    if (hasActed) turn("Blue");
    turn("Red", CY).does("slice", { roll: "1s 1 triumph", buy: ["lock weapon"] });
    const isLocked = [1, 2, 3].map(() => [turn("Blue").bar("fire") !== undefined, endRound()][0]);
    expect(isLocked).toEqual([...expected, false]);
  });

  test("an unnamed gunner may angle the shields or make repairs, like any crew member", () => {
    const gunner = duel({ red: { silhouette: 4, systemStrain: 3, ...SHIELDS } }).turn("Red", 1);
    expect([gunner.bar("angle shields"), gunner.bar("repair strain")]).toEqual([undefined, undefined]);
  });

  test("Fire Discipline boosts one gunner and another for 2 extra successes, and 3 Advantage add strain to hits", () => {
    const { turn, blue } = crewed({ weapons: [gun({ count: 3 })] });
    turn("Red", CY).does("fire discipline", { roll: "3s 3a", buy: ["pinpoint fire"] });
    const pools = [ANN, BO, BO].map((place) => pool(turn("Red", place).does("fire", { roll: "1s" })));
    expect(pools).toEqual(["3p 2a 1b 2d", "3p 2a 1b 2d", "3p 2a 2d"]);
    expect(blue.systemStrain).toBe(3);
  });

  test("Scan the Enemy shows weapons and thresholds, and 2 Advantage the damage, to that side alone", () => {
    const { turn, rules, blue } = crewed(
      {},
      { blue: { visibility: "visible", hull: 33, strain: 17, hullTrauma: 5, armor: 7 } },
    );
    expect(rules.disguise(blue, 0).hull).not.toBe(33);
    const seen = turn("Red", CY).does("scan", { roll: "1s 2a", buy: ["read damage"] });
    expect(pool(seen)).toBe("3p 2a 3d");
    const known = rules.disguise(blue, 0);
    expect(known).toMatchObject({
      hull: 33,
      strain: 17,
      weapons: [{ name: "gun" }],
      scans: [{ damage: { hullTrauma: 5 } }],
    });
    expect(known.armor).not.toBe(7);
    expect(rules.disguise(blue, 2).hull).not.toBe(33);
  });

  test("a scan reaches one band past the sensors", () => {
    expect(crewed({ sensorRange: "short" }, { range: "medium" }).turn("Red").bar("scan")).toBeUndefined();
    expect(crewed({ sensorRange: "short" }, { range: "long" }).turn("Red").bar("scan")).toContain("reach");
  });

  test("Slice Enemy's Systems lowers a zone, 2 Advantage deal strain, and a Triumph locks a weapon", () => {
    const { turn, endRound, blue } = crewed({}, { blue: { defense: { fore: 2 } } });
    const buy = ["overload", "lock weapon"];
    const seen = turn("Red", CY).does("slice", { roll: "1s 2a 1 triumph", buy, answers: { zone: [FORE] } });
    expect([pool(seen), blue.systemStrain]).toEqual(["3p 2a 3d", 1]);
    expect(pool(turn("Red", BO).does("fire", { roll: "none" }))).toBe("3p 2a 2d 1s");
    expect(turn("Blue").bar("fire")).toContain("knocked out");
    endRound();
    turn("Red", CY);
    expect(pool(turn("Red", BO).does("fire", { roll: "none" }))).toBe("3p 2a 2d 2s");
  });

  test("Spoof Missiles upgrades Guided attacks only, once more for 2 Advantage, until the next turn starts", () => {
    const { turn, shot, endRound } = crewed(
      {},
      { blue: { weapons: [gun({ qualities: ["Guided 2"] }), gun()] } },
    );
    expect(pool(turn("Red", CY).does("spoof", { roll: "1s 2a", buy: ["spoof harder"] }))).toBe("3p 2a 2d");
    expect([0, 1].map((weapon) => pool(shot("Blue", "none", { weapon })))).toEqual(["3p 2a 2c", "3p 2a 2d"]);
    endRound();
    turn("Red", CY);
    expect(pool(shot("Blue", "none"))).toBe("3p 2a 2d");
  });
});

test("a jump hastened by 2 Advantage leaves at the end of the next round, unless the hyperdrive is out by then", () => {
  expect(crewed().turn("Red").bar("jump")).toContain("hyperdrive");
  for (const [isHit, status] of [
    [false, "fled"],
    [true, "fighting"],
  ]) {
    const { turn, shot, endRound, red } = crewed({ hyperdrive: 1 });
    turn("Red", CY).does("jump", { roll: "1s 2a", buy: ["hasten jump", "hasten jump"] });
    endRound();
    expect(red.status).toBe("fighting");
    if (isHit) shot("Blue", "1s 3a", { buy: ["knock out"], answers: { component: [["hyperdrive", 0]] } });
    endRound();
    expect(red.status).toBe(status);
  }
});

test("Gain the Advantage is never harder than Formidable", () => {
  const { turn, endRound } = duel({
    red: { speed: 6, currentSpeed: 4 },
    blue: { speed: 6, currentSpeed: 6 },
  });
  for (const name of ["Red", "Blue"]) turn(name).does("gain the advantage", { roll: "1s" });
  endRound();
  expect(pool(turn("Red").does("gain the advantage", { roll: "none" }))).toBe("3p 2a 5d");
});

test("a minion group repairs neither a component nor system strain", () => {
  const criticals = [{ name: "Destroyed Component", component: "sensors" }];
  const group = duel({ red: { minions: 3, systemStrain: 2, criticals } }).turn("Red");
  for (const repair of ["repair critical", "repair strain"])
    expect(group.bar(repair)).toBe("a minion group makes no repairs");
});
