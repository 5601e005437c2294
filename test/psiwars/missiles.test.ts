import { describe, expect, test } from "vitest";
import { ADRIFT, battle, gun, skill, term, turret } from "./support.js";

const bomber = (keys = {}, load = { "light missile": 2, "light torpedo": 1 }) => ({
  front: [gun("missile", { load })],
  competence: 16,
  ...keys,
});
const MISSILE = { use: "light missile" };
const LOCK = { "missile lock": [9] };
/** A light missile closes at 31, against a plain fighter's 22. */
const leadOf = (lead) => ({ "missile closing": [lead > 3 ? 9 : 15], opposing: [lead > 3 ? lead : lead + 6] });
const idle = (fight, dice) => fight.turn({ order: {}, dice });

describe("the lock", () => {
  const lock = (keys, shot = {}) =>
    battle({ red: bomber(), ...keys })
      .shoot({ "missile lock": [17] }, { ...MISSILE, ...shot })
      .roll("missile lock");
  const withArray = { front: [gun("missile"), "tactical array"] };

  test("is Artillery, with no range penalty", () => {
    const crew = [{ name: "Ace", artillery: 14, gunner: 8 }];
    expect(skill(lock({ range: "neutral", red: bomber({ crew }) }))).toBe(13);
  });

  test.each([
    ["Size", { blue: { sm: 10 } }, 6],
    ["Size", { blue: { sm: 10 }, settings: { lockBySizeModifier: true } }, 15],
    ["Size", { red: bomber({ sm: 7 }) }, -3],
    ["ECM", { blue: { front: ["ecm", "ecm", "ecm", "ecm"] } }, -6],
    ["Tactical array", { red: withArray }, 2],
    ["Tactical array", { red: { ...withArray, damage: 20 } }, 2],
    ["Streamlined", { blue: { streamlined: true, maneuver: "close" } }, -1],
    ["Rate of fire", { red: { sm: 7, front: [turret("secondary", "missile")] } }, 2],
  ])("%s with %j is %i", (source, keys, value) => {
    expect(term(lock(keys), source)).toBe(value);
  });

  test("a called shot is -5 for a slot and -10 for a weak point", () => {
    const penalty = (aim) => term(lock({ red: bomber({ competence: 20 }) }, { aim }), "Called shot");
    expect(["slot 1", "weak point"].map(penalty)).toEqual([-5, -10]);
  });

  test("the bonus for Advantage counts, as for every shot", () => {
    const fight = battle({ red: bomber() });
    fight.red.advantage = { target: 1, section: "rear", bonus: 2 };
    const { roll } = fight.turn({
      order: { move: "close", shoots: true },
      shot: MISSILE,
      dice: { closing: [10], opposing: [10], "missile lock": [17] },
    });
    expect(term(roll("missile lock"), "Advantage")).toBe(3);
  });

  test("only a fighter spends missiles, and only on a lock", () => {
    const left = (sm, dice) => {
      const fight = battle({ red: bomber({ sm }) });
      fight.shoot(dice, MISSILE);
      return fight.red.batteries[0].load[0];
    };
    const launched = { ...LOCK, ...leadOf(0) };
    expect([left(5, { "missile lock": [16] }), left(5, launched), left(7, launched)]).toEqual([2, 1, 2]);
  });

  test("an empty bay is not offered", () => {
    const { questions } = battle({ red: bomber({}, { "light missile": 0 }) }).turn({
      order: { shoots: true },
    });
    expect(questions.map(({ kind }) => kind)).toEqual(["orders"]);
  });
});

describe("the chase", () => {
  test.each([
    ["light missile", 31, 16, "6d6"],
    ["light torpedo", 23, 14, "4d6 × 10"],
    ["medium missile", 24, 15, "6d6 × 2"],
    ["medium torpedo", 19, 13, "8d6 × 10"],
    ["heavy missile", 20, 14, "6d6 × 4"],
    ["heavy torpedo", 16, 12, "8d6 × 20"],
  ])("a %s closes at %i, attacks at %i and does %s", (use, closing, attack, damage) => {
    const fight = battle({
      red: { sm: 10, front: [gun("missile")] },
      blue: { sm: 15, ...ADRIFT, central: ["diamondoid"] },
    });
    const hit = { "missile attack": [10], damage: [8], "hit location": use === "heavy torpedo" ? [2] : [] };
    const { roll } = fight.shoot({ ...LOCK, "missile closing": [10], ...hit }, { use });
    expect([skill(roll("missile closing")), term(roll("missile attack"), "Missile")]).toEqual([
      closing,
      attack,
    ]);
    expect(roll("damage").working.split(" =")[0]).toBe(damage);
    expect(fight.state.salvos).toEqual([]);
  });

  test("from Neutral it takes two wins, or one by 10", () => {
    const [slow, fast] = [0, 1].map(() => battle({ range: "neutral", red: bomber() }));
    slow.shoot({ ...LOCK, ...leadOf(9) }, MISSILE);
    expect(slow.state.salvos).toMatchObject([{ range: "engaged", turnsLeft: 4 }]);
    idle(slow);
    expect(idle(slow, { ...leadOf(1), "missile attack": [17] }).log).toContain("reaches Blue");
    expect(fast.shoot({ ...LOCK, ...leadOf(10), "missile attack": [17] }, MISSILE).log).toContain(
      "reaches Blue",
    );
  });

  test("from a hugging ship it strikes at once", () => {
    const { roll } = battle({ range: "hugging", red: bomber() }).shoot(
      { ...LOCK, "missile attack": [17] },
      MISSILE,
    );
    expect(roll("missile closing")).toBeUndefined();
  });

  test("it has five turns, flies on without its ship, and keeps the battle open", () => {
    const fight = battle({ red: bomber() });
    fight.shoot({ ...LOCK, ...leadOf(0) }, MISSILE);
    fight.edit("Red", (ship) => Object.assign(ship, { status: "destroyed" }));
    const logs = [2, 3, 4, 5].map(() => {
      idle(fight);
      expect(fight.state.outcome).toBeNull();
      return fight.turn({ dice: leadOf(0) }).log;
    });
    expect(logs.map((log) => log.includes("burns out"))).toEqual([false, false, false, true]);
    fight.turn();
    expect(fight.state.outcome).toEqual({ winner: 1, winners: [1] });
  });

  test("it attacks at its own skill and size, with ECM, the array and the called shot; ECM also helps the dodge", () => {
    const red = { front: [gun("missile"), "tactical array"], competence: 20 };
    const fight = battle({ red, blue: { front: ["ecm", "ecm"] } });
    const { roll, log } = fight.shoot(
      { ...LOCK, ...leadOf(1), "missile attack": [10], dodge: [10] },
      { ...MISSILE, aim: "slot 3" },
    );
    expect([skill(roll("missile attack")), skill(roll("dodge"))]).toEqual([16 + 3 - 4 + 2 - 5, 6 + 2 + 2]);
    expect(fight.state.salvos, "dodged, it is back at Neutral").toMatchObject([
      { range: "neutral", count: 1 },
    ]);
    expect(log).toContain("Red's light missile falls back to Neutral, and comes round for Blue again.");

    fight.edit("Red", ({ systems }) => Object.assign(systems[1], { condition: "disabled" }));
    fight.turn({ order: { move: "controlled drift", facing: "rear" } });
    const second = idle(fight, { "missile closing": [10], "missile attack": [10], damage: [6] });
    expect(skill(second.roll("missile attack"))).toBe(10);
    expect(fight.wounds("Blue"), "the section that it locked onto").toEqual(["central 3 disabled"]);
  });

  test("it is at -1 against a streamlined front, and loses the array with its ship", () => {
    const red = { front: [gun("missile"), "tactical array"] };
    const fight = battle({ red: [red, {}], blue: { streamlined: true, maneuver: "close" } });
    const miss = { ...leadOf(10), "missile attack": [17] };
    const first = fight.shoot({ ...LOCK, ...miss }, MISSILE).roll("missile attack");
    expect(skill(first)).toBe(16 + 3 + 2 - 1);

    fight.edit("Red", (ship) => Object.assign(ship, { status: "destroyed" }));
    idle(fight);
    idle(fight);
    expect(skill(fight.turn({ dice: miss }).roll("missile attack"))).toBe(16 + 3 - 1);
  });

  test("the settings for a flat skill and for the medium torpedo", () => {
    const strike = (settings) => {
      const fight = battle({
        range: "hugging",
        settings,
        red: { sm: 7, front: [gun("missile")] },
        blue: { sm: 15, ...ADRIFT, central: ["diamondoid"] },
      });
      const { roll } = fight.shoot(
        { ...LOCK, "missile attack": [10], damage: [8] },
        { use: "medium torpedo" },
      );
      return [term(roll("missile attack"), "Missile"), fight.blue.damage];
    };
    expect([strike({}), strike({ flatMissileSkill: true, piercingMediumTorpedo: true })]).toEqual([
      [13, 30],
      [15, 75],
    ]);
  });

  test("Evasive Action shakes it off, and it must match a stunt escape", () => {
    const chased = (order, dice) => {
      const fight = battle({ range: "neutral", red: bomber(), settings: { scenery: "nebula" } });
      fight.shoot({ ...LOCK, ...leadOf(1) }, MISSILE);
      fight.turn({ order, dice });
      return fight.state.salvos[0].range;
    };
    const stunt = { move: "stunt escape", stunt: 4 };
    expect(chased({ move: "evade" }, { evasion: [8], "missile closing": [10] })).toBe("neutral");
    expect(chased(stunt, { stunt: [8], "missile stunt": [12] })).toBe("neutral");
    expect(chased(stunt, { stunt: [8], "missile stunt": [11], evasion: [9], "missile closing": [10] })).toBe(
      "engaged",
    );
  });
});

describe("salvos and point defense", () => {
  const BATTERY = { sm: 7, front: [turret("secondary", "missile")] };
  const guarded = (blue, red = bomber()) => {
    const fight = battle({ range: "hugging", red, blue });
    idle(fight);
    fight.turn({ order: { shoots: true }, shot: { use: "guard" } });
    return fight;
  };

  test("a salvo hits by its margin, and the rest come round again", () => {
    const fight = battle({
      range: "hugging",
      red: BATTERY,
      blue: { sm: 7, ...ADRIFT, front: ["ecm", "ecm", "ecm"] },
    });
    const { roll } = fight.shoot(
      { "missile lock": [8], "missile attack": [16], damage: [6, 6, 6], "hit location": [1, 2, 3] },
      MISSILE,
    );
    expect(skill(roll("missile attack"))).toBe(16 + 6 + 2 - 6);
    expect(fight.state.salvos).toMatchObject([{ count: 7, range: "neutral" }]);
  });

  test("a waiting beam fires at +0 for range, before the dodge, even at a critical hit", () => {
    const fight = guarded({ central: [turret("major")] });
    const { roll, log } = fight.shoot({ ...LOCK, "missile attack": [3], "point defense": [8] }, MISSILE);
    expect(skill(roll("point defense"))).toBe(12 - 1 - 3);
    expect(log).toContain("shoots down the missile");
    expect(fight.state.salvos).toEqual([]);
  });

  test("a beam that does not bear, or was not waiting, does not fire", () => {
    const dice = { ...LOCK, "missile attack": [10], dodge: [5] };
    expect(
      guarded({ front: [gun()] })
        .shoot(dice, MISSILE)
        .roll("point defense"),
    ).toBeUndefined();
    const fight = guarded({ central: [turret("major")] });
    idle(fight);
    idle(fight);
    expect(fight.shoot(dice, MISSILE).roll("point defense")).toBeUndefined();
  });

  test("turrets fire one by one, until the missile is dead", () => {
    const fight = guarded({ sm: 7, competence: 16, central: [turret("secondary")] });
    fight.shoot({ ...LOCK, "missile attack": [10], "point defense": [12, 12, 9] }, MISSILE);
    expect(fight.blue.batteries[0].guard.shots).toBe(7);
  });

  test("a gunner may keep shots back for another salvo, and may cover a formation-mate", () => {
    const central = [turret("major", "x-ray", { rate: "rapid" })];
    const fight = guarded([{ formation: "Wing", central }, { formation: "Wing" }]);
    fight.state.salvos.push({
      owner: 0,
      battery: 0,
      target: 1,
      type: "light missile",
      count: 1,
      aim: "hull",
      section: null,
      range: "neutral",
      turnsLeft: 3,
      movedIn: 9,
    });
    const { question } = fight.shoot(
      { ...LOCK, "missile attack": [10], "point defense": [5] },
      { ...MISSILE, target: 2 },
      { "point defense": [5] },
    );
    expect(question("point defense").input.options).toEqual([10, 5, 1]);
    expect(fight.blue.batteries[0].guard.shots).toBe(5);
  });
});

test("streamlining counts for a missile as it did for its lock", () => {
  const fight = battle({ range: "neutral", red: bomber(), blue: { streamlined: true, maneuver: "close" } });
  fight.shoot({ ...LOCK, ...leadOf(9) }, MISSILE);
  idle(fight);
  const { roll } = idle(fight, { ...leadOf(9), "missile attack": [17] });
  expect([fight.blue.course.maneuver, term(roll("missile attack"), "Streamlined")]).toEqual([
    "hold course",
    -1,
  ]);
});

test("Luck is not offered on a missile's damage", () => {
  const fight = battle({ red: bomber({ talents: ["Luck"] }), blue: { sm: 10, ...ADRIFT } });
  const dice = { ...LOCK, "missile closing": [10], "missile attack": [10], damage: [6] };
  expect(fight.shoot(dice, MISSILE).question("luck")).toBeUndefined();
});

test("a missile whose target is out of the fight has a line in the log", () => {
  const fight = battle({ range: "neutral", red: bomber() });
  fight.shoot({ ...LOCK, ...leadOf(1) }, MISSILE);
  const { log } = fight.turn({ order: { move: "surrender" } });
  expect(log).toContain("Red's light missile loses its lock on Blue.");
  expect(fight.state.salvos).toEqual([]);
});
