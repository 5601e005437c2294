import { describe, expect, test } from "vitest";
import { Sight } from "../../src/engine/sight.js";
import { ADRIFT, battle, DRIVE, gun, pilot, skill, TORCH } from "./support.js";

const DESTROYED = (system = "cargo") => ({ system, condition: "destroyed" });
const DISABLED = (system = "cargo") => ({ system, condition: "disabled" });

/** One hit from a fighter's 4d(5) on the central hull of a drifting ship, which has 20 HP unless it is larger. */
function hit(blue, damage, { slots = [], aim, dice, answers, settings, red } = {}) {
  const fight = battle({
    red: { front: [gun()], competence: 24, ...red },
    blue: { ...ADRIFT, ...blue },
    settings,
  });
  const seen = fight.shoot(
    { "beam attack": [10], damage: [damage].flat(), "hit location": slots, ...dice },
    { aim },
    answers,
  );
  return { ...fight, ...seen, taken: fight.blue.damage - (blue.damage ?? 0), lost: fight.wounds("Blue") };
}

describe("screens and armor", () => {
  /** 20 + 15 on an SM +7 hull. */
  const DR_35 = { sm: 7, central: ["diamondoid", "nanocomposite"] };

  test("4d(5) rolls 14 against DR 35: 7 gets through, or 3 if the armor is hardened", () => {
    expect(hit(DR_35, 14, { slots: [3] }).taken).toBe(7);
    expect(hit({ ...DR_35, hardened: true }, 14).taken).toBe(3);
  });

  test("hardening counts for the armor, not for the screen over it", () => {
    expect(hit({ ...DR_35, hardened: true, front: ["force screen"] }, 24).taken).toBe(24 - 50 / 5 - 11);
  });

  test("a screen of 80 hit for 15 has 79 left, and is full again on its ship's turn", () => {
    const fight = battle({ red: { front: [gun()] }, blue: { sm: 9, ...ADRIFT, front: ["force screen"] } });
    const screen = () =>
      fight.rules.presenter.card(fight.blue, fight.state, { knows: () => true }).diagram.screen;
    fight.blue.screenLost = 20;
    expect(screen()).toBe(80);
    fight.shoot({ "beam attack": [10], damage: [15] });
    expect([screen(), fight.blue.damage]).toEqual([79, 0]);
    fight.turn();
    expect(screen()).toBe(100);
  });

  test("an angled screen is double on one section and half on the others", () => {
    const taken = (screen) => {
      const fight = battle({
        red: { front: [gun()] },
        blue: { front: ["force screen"] },
        settings: { npcEngineering: true },
      });
      fight.turn({ order: {} });
      fight.turn({ order: { move: "controlled drift", screen } });
      fight.shoot({ "beam attack": [8], damage: [11], "hit location": [1] });
      return fight.blue.damage;
    };
    expect(["even", "central", "rear"].map(taken)).toEqual([7, 3, 9]);
  });

  test("a weak point halves armor, or by a setting ignores it", () => {
    const keys = { aim: "weak point", slots: [3] };
    expect(hit(DR_35, 14, keys).taken).toBe(11);
    expect(hit(DR_35, 14, { ...keys, settings: { weakPointsIgnoreArmor: true } }).taken).toBe(14);
  });

  test("destroyed armor still counts, except against a hit on its own slot", () => {
    const holed = { sm: 7, central: [{ ...DESTROYED("armor"), material: "diamondoid" }, "nanocomposite"] };
    expect([3, 1].map((slot) => hit(holed, 14, { slots: [slot] }).taken)).toEqual([7, 11]);
  });
});

describe("systems", () => {
  test.each([
    [4, [], []],
    [5, [2], ["central 2 disabled"]],
    [24, [2], ["central 2 disabled"]],
  ])("%i damage to 50 HP, on %j, leaves %j", (damage, slots, lost) => {
    expect(hit({ sm: 7 }, damage, { slots }).lost).toEqual(lost);
  });

  test("half of HP destroys the system, and disables another", () => {
    expect(hit({}, 10, { slots: [2, 5] }).lost).toEqual(["central 2 destroyed", "central 5 disabled"]);
  });

  test("a disabled system that is hit again is destroyed; a called shot needs no roll", () => {
    expect(hit({ central: [DISABLED()] }, 4, { aim: "slot 1" }).lost).toEqual(["central 1 destroyed"]);
  });

  test("a hit on a destroyed slot passes up to the core, then round to slot 1, then to the next section", () => {
    const last = { central: ["cargo", "cargo", "cargo", "cargo", DESTROYED(), DESTROYED()] };
    const core = { front: "control room", central: "habitat" };
    expect(hit({ ...last, core }, 4, { slots: [5] }).lost).toContain("central 7 disabled");
    expect(hit(last, 4, { slots: [5] }).lost).toContain("central 1 disabled");
    const gutted = { central: Array(6).fill(DESTROYED()) };
    expect(hit(gutted, 4, { slots: [5], dice: { "front or rear": [4] } }).lost).toContain("rear 5 disabled");
  });

  test("a hit in an armor gap destroys the system at half the usual damage, and the excess is lost", () => {
    const gap = (damage, sm = 5) => hit({ sm, central: ["diamondoid", "ecm"] }, damage, { aim: "gap 2" });
    expect(gap(5)).toMatchObject({ taken: 5, lost: ["central 2 destroyed"] });
    expect(gap(24)).toMatchObject({ taken: 5, lost: ["central 2 destroyed"] });
    expect(gap(4)).toMatchObject({ taken: 4, lost: ["central 2 disabled"] });
    expect([gap(4, 9).lost, gap(5, 9).lost]).toEqual([[], ["central 2 disabled"]]);
  });

  test("the gap goes with its system, even in mid-burst", () => {
    const red = { front: [gun("uv")] };
    expect(hit({ central: ["diamondoid", "ecm"] }, [9, 5], { aim: "gap 2", red }).taken).toBe(5);
  });

  test.each([
    ["ecm", true],
    ["tactical array", true],
    ["enhanced array", true],
    ["jet engine", true],
    ["ram scoop", true],
    ["robot arm", true],
    [gun(), true],
    ["force screen", false],
    ["reactor", false],
  ])("%j has a gap: %s", (system, hasGap) => {
    const fight = battle({ red: { front: [gun()], competence: 24 }, blue: { central: [system] } });
    expect(skill(fight.shoot({ "beam attack": [17] }, { aim: "gap 1" }).roll("beam attack"))).toBe(
      hasGap ? 11 : 16,
    );
  });

  test("figures follow the systems", () => {
    const { blue } = hit(
      { maneuver: "controlled drift", rear: [TORCH, DISABLED(TORCH)], central: ["ecm", "force screen"] },
      14,
      { slots: [1, 2] },
    );
    expect(blue.figures).toMatchObject({ gravities: 50, handling: 1, ecm: 0, screen: 0 });
  });

  test("a disabled battery keeps half its weapons", () => {
    const guns = (size) =>
      battle({ red: { sm: 7, front: [gun("x-ray", { class: size, condition: "disabled" })] } }).red
        .batteries[0].guns;
    expect(["major", "medium", "secondary", "tertiary"].map(guns)).toEqual([0, 1, 5, 15]);
  });

  test("a spinal battery is lost with any of its three parts", () => {
    const guns = (part) =>
      battle({
        red: {
          sm: 10,
          front: [gun("x-ray", { class: "spinal" }), "control room"],
          rear: [DRIVE, part],
          core: { central: "spinal", rear: "reactor" },
        },
      }).red.batteries[0].guns;
    expect([guns("spinal"), guns({ ...DISABLED("battery"), class: "spinal" })]).toEqual([1, 0]);
  });

  test("a ship is disabled without a control room, or with neither engine nor weapon", () => {
    const core = { front: "habitat", rear: "reactor" };
    expect(hit({ central: ["control room"], core }, 4, { slots: [1] }).blue.status).toBe("disabled");
    expect(battle({ red: { rear: [DISABLED(TORCH)] } }).red.status).toBe("disabled");
    expect(battle({ red: { rear: [], front: [gun()] } }).red.status).toBe("fighting");
  });
});

describe("survival", () => {
  test("at 0 HP, Handling is -2", () => {
    expect(hit({ damage: 16 }, 4, { slots: [1] }).blue.figures.handling).toBe(0);
  });

  test("an HT roll for each multiple of -HP passed, and certain death at -5", () => {
    const after = (damage, rolled, HT) =>
      hit({ damage }, rolled, { slots: rolled < 10 ? [1] : [1, 2], dice: { HT } }).blue.status;
    expect(after(35, 4, [])).toBe("fighting");
    expect([after(36, 4, [12]), after(36, 4, [13])]).toEqual(["fighting", "destroyed"]);
    expect(after(41, 4, [])).toBe("fighting");
    expect([after(39, 21, [12, 12]), after(39, 21, [12, 13])]).toEqual(["fighting", "destroyed"]);
    expect(after(116, 4, [])).toBe("destroyed");
  });

  test("missiles are volatile: HT, or HT-5 if destroyed, or the ship blows up at the end of its next turn", () => {
    const magazine = { central: [gun("missile")] };
    expect(hit(magazine, 4, { slots: [1], dice: { "volatile system": [12] } }).blue.fuse).toBe("none");
    const fight = hit(magazine, 10, { slots: [1, 2], dice: { "volatile system": [8] } });
    expect(fight.blue.status).toBe("fighting");
    expect(fight.turn().log).toMatch(/holds course[\s\S]*Blue blows up/);
    expect(
      hit({ central: [gun("missile", { load: { "light missile": 0 } })] }, 4, { slots: [1] }).blue.fuse,
    ).toBe("none");
  });

  test("a critical failure blows it up at once, unless player characters are aboard", () => {
    const dice = { "volatile system": [18] };
    expect(hit({ central: [gun("missile")] }, 4, { slots: [1], dice }).blue.status).toBe("destroyed");
    const fight = battle({ red: { central: [gun("missile")], crew: pilot() }, blue: { front: [gun()] } });
    fight.turn({ order: { move: "controlled drift" } });
    fight.turn({ dice: { "beam attack": [8], damage: [4], "hit location": [1], ...dice } });
    expect([fight.red.status, fight.red.fuse]).toEqual(["fighting", "lit"]);
  });

  test("a Flesh Wound never adds damage, as against a disruptor", () => {
    const keys = { red: { front: [gun("disruptor")] }, slots: [2, 3, 4], answers: { "flesh wound": [0] } };
    const { taken, lost } = hit({ crew: pilot({ characterPoints: 1 }) }, [24, 4], keys);
    expect([taken, lost]).toEqual([0, ["central 2 disabled"]]);
  });

  test("a Flesh Wound makes a whole attack a tenth of HP and one disabled system", () => {
    const keys = { red: { front: [gun("uv")] }, slots: [2, 3, 4, 5], answers: { "flesh wound": [0] } };
    const { blue, taken, lost } = hit({ crew: pilot({ characterPoints: 2 }) }, [24, 24], keys);
    expect([taken, lost, blue.crew[0].characterPoints]).toEqual([2, ["central 2 disabled"], 1]);
  });
});

describe("collisions", () => {
  function ram(keys, dice, answers = {}) {
    const fight = battle({ blue: ADRIFT, ...keys });
    return {
      ...fight,
      ...fight.turn({
        order: { move: "close", goal: "ram" },
        dice: { closing: [10], ram: [10], ...dice },
        answers,
      }),
    };
  }

  test("both take 6d × 3 × the lower ST: in full from Neutral, and a sixth from Engaged", () => {
    const dice = { damage: [21], "hit location": [1, 2, 1, 2] };
    expect(ram({ range: "neutral" }, dice).roll("damage").working).toBe("6d6 × 60 = 1260");
    const { roll, red, blue, log } = ram({ blue: { ...ADRIFT, sm: 10 } }, dice);
    expect([skill(roll("ram")), roll("damage").working]).toEqual([12 + 2 + 6, "6d6 × 10 = 210"]);
    expect([red.status, blue.damage]).toEqual(["destroyed", 210]);
    expect(log).toContain("Red is hit on the front");
  });

  test("a ram can be dodged", () => {
    expect(ram({ blue: {} }, { opposing: [12], dodge: [8] }).red.damage).toBe(0);
  });

  test("a named pilot survives a fatal ram, drifting, with engines disabled", () => {
    const named = { crew: pilot(), front: ["cargo", gun()] };
    const { red, blue, wounds } = ram(
      { red: named },
      { damage: [21], "hit location": [1, 2, 1], tumbling: [3] },
    );
    expect([blue.status, red.status, red.damage, red.course.maneuver]).toEqual([
      "destroyed",
      "fighting",
      10,
      "uncontrolled drift",
    ]);
    expect(wounds("Red")).toEqual([
      "front 1 destroyed",
      ...[1, 2, 3, 4].map((slot) => `rear ${slot} disabled`),
    ]);
    const merciless = ram(
      { red: named, settings: { collisionMercy: false } },
      { damage: [21], "hit location": [1, 2, 1, 3] },
    );
    expect(merciless.red.status).toBe("destroyed");
  });

  test("a Flesh Wound makes it a tenth of HP and one disabled system, and saves the engines", () => {
    const { blue, wounds } = ram(
      { blue: { ...ADRIFT, crew: pilot({ characterPoints: 1 }) } },
      { damage: [21], "hit location": [1, 1, 2] },
      { "flesh wound": [0] },
    );
    expect([blue.damage, blue.course.maneuver, wounds("Blue")]).toEqual([
      2,
      "controlled drift",
      ["central 1 disabled"],
    ]);
  });

  test("one that would not have been fatal leaves the engines alone", () => {
    const blue = { ...ADRIFT, sm: 7, crew: pilot() };
    const { wounds } = ram({ blue }, { damage: [6], "hit location": [1, 1, 2], HT: [10, 10] });
    expect(wounds("Blue")).toEqual(["central 1 destroyed"]);
  });
});

test("a ship at -6 of 50 HP is shown as nearly gone, with all its damage", () => {
  const { rules, state, red } = battle({ red: { sm: 7, damage: 56 } });
  const { summary, tracks } = rules.presenter.card(red, state, new Sight(state, 0));
  expect([summary, tracks[0]]).toEqual([
    expect.stringContaining("-6/50 HP"),
    { label: "Damage", value: 56, max: 50 },
  ]);
  expect(rules.report(red).condition).toBeLessThan(0.1);
});

test("a ship that is put at -5 times its HP is destroyed by the next damage", () => {
  const fight = battle({ red: { front: [gun()] }, blue: { ...ADRIFT, damage: 6 * 20 } });
  fight.shoot({ "beam attack": [8], damage: [4], "hit location": [1] });
  expect(fight.blue.status).toBe("destroyed");
});
