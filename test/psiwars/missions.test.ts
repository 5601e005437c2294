import { describe, expect, test } from "vitest";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { Sight } from "../../src/engine/sight.js";
import { questionsFor } from "../../src/rules/psiwars/round/orders.js";
import { isCrippled } from "../../src/rules/psiwars/ship.js";
import { barOn, battle, DRIVE, gun, orders, pilot, skill, TORCH, term, turret } from "./support.js";

const UNFOUND = { search: [18], stealth: [3] };
const moveOf = ({ events }) => events.find(({ type }) => type === "maneuver");

describe("detection", () => {
  const hiding = (settings, keys) =>
    battle({
      red: { hidden: true, front: ["ecm"], ...keys },
      blue: { front: ["tactical array"] },
      range: "neutral",
      settings,
    });

  test.each([
    [{}, {}, 12 + 2 - 2],
    [{ scenery: "nebula" }, {}, 12 + 2 - 2 - 10],
    [{ scenery: "dense debris", rockSize: 6 }, {}, 12 + 2 - 2 - 2],
    [{}, { cloaked: true }, 12 + 2 - 2 - 10],
  ])("with %o and %o the searcher rolls against %i, unasked", (settings, keys, level) => {
    const search = hiding(settings, keys).turn({ dice: UNFOUND }).roll("search");
    expect([skill(search), search.automatic]).toEqual([level, true]);
  });

  test.each([
    [10, true],
    [9, false],
  ])("a search roll of %i against a 10 leaves it hidden: %s", (roll, hidden) => {
    const fight = hiding();
    fight.turn({ dice: { search: [roll], stealth: [10] } });
    expect(fight.red.hidden).toBe(hidden);
  });

  test("a searcher at 0 HP is at -1", () => {
    const fight = battle({ red: { hidden: true }, blue: { damage: 20 }, range: "neutral" });
    expect(skill(fight.turn({ dice: UNFOUND }).roll("search"))).toBe(11);
  });

  test("hiding gives it away if nobody pays for the cover", () => {
    const fight = hiding({}, { crew: [...pilot(), { name: "Miser", role: "gunner", characterPoints: 1 }] });
    fight.turn({ order: { move: "hide" }, dice: UNFOUND, answers: { "lucky break": [false] } });
    expect(fight.red.hidden).toBe(false);
  });

  test("evading gives it away", () => {
    const fight = hiding();
    fight.turn({ order: { move: "evade" }, dice: UNFOUND });
    expect(fight.red.hidden).toBe(false);
  });
});

describe("surprise", () => {
  function ambush(blue, red = { hidden: true }) {
    const fight = battle({ red, blue, range: "neutral", inOrder: false });
    fight.play({ until: () => true });
    return fight;
  }
  const spring = (fight, surprise) =>
    fight.turn({ order: { move: "ambush" }, dice: { ...UNFOUND, surprise, closing: [10], opposing: [10] } });

  test("a wingman that has lost its turn does not fly its leader's maneuver", () => {
    const fight = ambush([{ formation: "Blue" }, { formation: "Blue" }]);
    spring(fight, [10, 11]);
    fight.turn({ order: { move: "close" }, dice: { closing: [3], opposing: [18] } });
    expect(fight.blue.advantage).not.toBeNull();
    expect(fight.ship("Blue 2")).toMatchObject({ inFormation: false, advantage: null });
  });

  test("the ambusher moves first, and a pilot who fails an IQ roll loses a turn", () => {
    const fight = ambush({ crew: pilot({ basicSpeed: 9 }) });
    const sprung = spring(fight, [11]);
    expect([skill(sprung.roll("surprise")), term(sprung.roll("closing"), "Ambush")]).toEqual([10, 2]);
    expect(fight.blue.surprise).toBe("frozen");
    expect(fight.turn().questions).toEqual([]);
    expect(fight.blue.surprise).toBe("none");
  });

  test("a pilot who passes is at -4", () => {
    const sprung = spring(ambush({ crew: pilot({ iq: 12 }) }), [12]);
    expect([skill(sprung.roll("surprise")), term(sprung.roll("opposing"), "Surprised")]).toEqual([12, -4]);
    expect(sprung.log).toContain("Blue is startled");
  });

  test("a pilot with Combat Reflexes never freezes, and so does not roll", () => {
    const fight = ambush({ crew: pilot({ iq: 6, combatReflexes: true }) });
    spring(fight, []);
    expect(fight.blue.surprise).toBe("startled");
  });

  test("nobody is surprised by a side that has a ship in sight", () => {
    const fight = ambush({ crew: pilot() }, [
      { hidden: true, crew: pilot({ basicSpeed: 9 }) },
      { competence: 9 },
    ]);
    spring(fight, []);
    expect(fight.blue.surprise).toBe("none");
  });
});

describe("dense debris", () => {
  const evade = (dice) => {
    const fight = battle({ range: "neutral", settings: { scenery: "dense debris" } });
    return { fight, played: fight.turn({ order: { move: "evade" }, dice }) };
  };

  test("evading takes Piloting + Handling, and holding course does not", () => {
    const { fight, played } = evade({ debris: [14] });
    expect(skill(played.roll("debris"))).toBe(14);
    expect(fight.turn().rolls).toEqual([]);
  });

  test("a failure is a 6d hit unless it is dodged", () => {
    expect(evade({ debris: [15], dodge: [5] }).fight.red.damage).toBe(0);
    expect(
      evade({ debris: [15], dodge: [16], rock: [1], damage: [8], "hit location": [1] }).fight.red.damage,
    ).toBe(8);
  });

  test.each([
    [{ debris: [9], dodge: [16], "hit location": [1] }, 6],
    [{ debris: [16], "rock size": [1], "hit location": [1, 2] }, 18],
  ])("neither the ship's damage modifiers nor its Luck go on a rock's damage", (dice, damage) => {
    const red = { competence: 6, talents: ["Luck"], modifiers: [{ name: "Hot", rolls: "damage", add: 5 }] };
    const fight = battle({ red, range: "neutral", settings: { scenery: "dense debris" } });
    const { questions } = fight.turn({ order: { move: "evade" }, dice: { ...dice, rock: [1], damage: [6] } });
    expect(fight.red.damage).toBe(damage);
    expect(questions.filter(({ purpose }) => purpose === "damage")).toEqual([]);
  });

  test("a failure by more than SR is a collision with a rock of SM 1d-1", () => {
    const fight = battle({ red: { competence: 6 }, range: "neutral", settings: { scenery: "dense debris" } });
    // A rock of SM 0 has 6 HP, so the dice are multiplied by 3 × 6 / 6.
    const dice = { debris: [16], "rock size": [1], rock: [1], damage: [6], "hit location": [1, 2] };
    fight.turn({ order: { move: "evade" }, dice });
    expect(fight.red.damage).toBe(18);
  });
});

describe("tasks and checks", () => {
  const tasks = [{ name: "Mend", skill: "mechanic", difficulty: -2, needs: 1, unlocks: "escape" }];

  test("not even the game master can have a busy pilot close on nobody", () => {
    const { rules, state, red, blue } = battle({ red: { tasks, crew: [{ name: "Ace", role: "pilot" }] } });
    blue.hidden = true;
    red.occupied = [red.pilot];
    const question = questionsFor(state, red).find(({ leads }) => leads);
    expect(barsAgainst(rules, state, question, orders({ move: "close" })(question))).toContainEqual({
      reason: "there is no enemy to close on",
      waivable: false,
    });
  });

  test("a pilot who works can only coast, and the ship cannot leave until the task is done", () => {
    const fight = battle({ red: { tasks }, range: "neutral" });
    expect(barOn(fight.turn().question("orders"), "move", "retreat")).toMatch(/task/);
    fight.turn();
    const worked = fight.turn({ answers: { work: [0] }, dice: { task: [10] } });
    expect(skill(worked.roll("task"))).toBe(10);
    expect(barOn(worked.question("orders"), "move", "evade")).toMatch(/busy/);
    fight.turn();
    expect(barOn(fight.turn().question("orders"), "move", "retreat")).toBeUndefined();
  });

  test.each([
    ["retreat", { retreat: [3], opposing: [18] }, "fled", false],
    ["hold course", {}, "fighting", true],
  ])(
    "a wingman whose pilot is at work cannot follow more than a coast: %s",
    (move, dice, status, follows) => {
      const wingman = {
        formation: "Red",
        tasks: [{ name: "Log", skill: "sensors", difficulty: 0, needs: 5 }],
      };
      const fight = battle({ red: [{ formation: "Red" }, wingman], range: "neutral" });
      fight.turn({ order: { move }, answers: { work: [0] }, dice: { task: [10], ...dice } });
      expect(fight.red.status).toBe(status);
      expect(fight.ship("Red 2")).toMatchObject({ status: "fighting", inFormation: follows });
    },
  );

  test("a check of a skill on no sheet can use up the pilot's next turn", () => {
    const fight = battle({ red: { crew: pilot() } });
    const check = { ship: 0, skill: "Diplomacy", ability: 14, difficulty: -3, usesAction: true };
    expect(skill(fight.rules.checks.rollFor(fight.state, check).roll)).toBe(11);
    fight.rules.checks.make(fight.state, check, { roll: () => ({ passed: true }) });
    expect(barOn(fight.turn().question("orders"), "move", "close")).toMatch(/busy/);
  });

  test("engines are crippled only when none works", () => {
    const dead = { system: TORCH, condition: "disabled" };
    const { red, blue } = battle({
      red: { rear: [dead, TORCH] },
      blue: { front: [gun()], rear: [dead, dead] },
    });
    expect([isCrippled(red, "engines"), isCrippled(blue, "engines")]).toEqual([false, true]);
  });
});

test("a chase opens with the quarry evading, shows how it stands, and ends when the quarry is out", () => {
  const fight = battle({ red: { competence: 14 }, inOrder: false });
  const { state, rules } = fight;
  state.chase = { quarry: ["Red"] };
  fight.play({ until: () => true });
  expect([fight.red.course.maneuver, fight.blue.course.maneuver]).toEqual(["evasive action", "close"]);
  expect(rules.presenter.conditions(state, new Sight(state, 0))[0].note).toContain("shake off Blue");
  fight.turn({ order: { move: "surrender" } });
  expect(state.chase).toBeNull();
});

describe("the autopilot", () => {
  test("a ship with orders to flee plots its jump and retreats", () => {
    const red = { sm: 7, front: [gun()], rear: [DRIVE, "hyperdrive"], orders: "flee", doctrine: "standard" };
    const fight = battle({ red, range: "neutral" });
    const played = fight.turn({ dice: { navigation: [10], retreat: [18], opposing: [3] } });
    expect([moveOf(played).move, fight.red.jumping]).toEqual(["retreat", true]);
  });

  test("a cautious transport does not charge a fighter", () => {
    const red = { sm: 7, competence: 22, central: [turret("secondary")], doctrine: "cautious" };
    const played = battle({ red, range: "neutral" }).turn({
      answers: { gunnery: [["hold fire", 1, "hull", false]] },
    });
    expect(moveOf(played).move).toBe("hold course");
  });

  test("a crippled cruiser does not surrender while its escort flies", () => {
    const dead = { system: DRIVE, condition: "destroyed" };
    const cruiser = { sm: 12, damage: 400, rear: [dead], front: [gun("tractor")], doctrine: "standard" };
    const fight = battle({ red: { sm: 13 }, blue: [cruiser, { front: [gun()] }] });
    fight.turn();
    const played = fight.turn({ answers: { gunnery: [["hold fire", 0, "hull", false]] } });
    expect(moveOf(played).move).toBe("controlled drift");
  });
});

test("a ship that slips away must first get through dense debris", () => {
  const fight = battle({ range: "neutral", settings: { scenery: "dense debris" } });
  const dice = { hiding: [3], opposing: [18], debris: [10] };
  const { log } = fight.turn({ order: { move: "hide" }, dice, answers: { hidden: ["slip away"] } });
  expect(log).toMatch(/threads the debris.*\n.*slips away/);
});
