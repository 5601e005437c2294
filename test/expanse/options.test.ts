// The two optional rules: criticals, and the command step with its stunts.
import { describe, expect, test } from "vitest";
import { BLUE, barOn, battle, course, duel, NO_BONUS, NOBODY, optionOf, terms } from "./support.js";

const gunship = { weapons: ["rail gun"] };

describe("criticals", () => {
  const evades = (settings, competence, dice) =>
    duel({ red: gunship, blue: { competence }, settings }).defend(dice).log.includes("Blue evades");

  test("are off unless asked for, and with the command step", () => {
    for (const settings of [{}, { criticals: true, command: true }]) {
      expect(evades(settings, 0, { evasion: [[2, 2, 3]] })).toBe(false);
      expect(evades(settings, 5, { evasion: [[1, 1, 6]] })).toBe(true);
    }
  });

  test("doubles add one d6, which does not explode", () => {
    expect(evades({ criticals: true }, 0, { evasion: [[2, 2, 3]], critical: [3] })).toBe(true);
    expect(evades({ criticals: true }, 0, { evasion: [[2, 2, 3]], critical: [2] })).toBe(false);
  });

  test("Snake Eyes fails a test and loses a contest, whatever the total", () => {
    expect(evades({ criticals: true }, 5, { evasion: [[1, 1, 6]] })).toBe(false);
    const fight = duel({ blue: { competence: 20 }, settings: { criticals: true } });
    fight.maneuver(
      { "Red maneuver": [[1, 2, 3]], "Blue maneuver": [[1, 6, 1]] },
      { "Red maneuver": course("close") },
    );
    expect(fight.range()).toBe("close");
  });
});

describe("the command step", () => {
  const FAIL = [1, 2, 3];
  const commanded = (points, keys = {}) => {
    const fight = duel({ ...keys, settings: { command: true } });
    fight.red.passing.stuntPoints = points;
    return fight;
  };
  const spend = (stunt, points, enemy = NOBODY) => ({ stunt: [[stunt, points, enemy]] });
  /** Keeps its points at every offer before this one. */
  const later = (offers, ...order) => ({
    stunt: [...new Array(offers).fill(["none", 1, NOBODY]), ...spend(...order).stunt],
  });

  test.each([
    [[1, 2, 4], 0],
    [[1, 2, 5], 1],
    [[2, 2, 4], 5],
    [[2, 2, 1], 0],
  ])("Leadership 3 and %j against TN 11 earns %i points, which lapse with the round", (dice, points) => {
    const fight = commanded(0, { red: { crew: [{ name: "Ash", role: "captain", leadership: 3 }] } });
    expect(fight.state.stage).toBe("command");
    fight.command({ command: [dice, FAIL] });
    expect(fight.red.passing.stuntPoints).toBe(points);
    fight.finishRound();
    expect([fight.red.passing.stuntPoints, fight.state.stage]).toEqual([0, "command"]);
  });

  test("a stunt that costs too much is barred", () => {
    expect(barOn(commanded(3).maneuver().prompt("stunt"), "set-up")).toContain("costs more");
  });

  test("Guidance helps one test, and the odds shown count it", () => {
    const fight = commanded(2, { blue: { weapons: [{ type: "rail gun", count: 2 }] } });
    const { rolls, prompt } = fight.defend({ evasion: [18, 18] }, spend("guidance", 2));
    expect(rolls.map(({ modifiers }) => terms(modifiers).Guidance)).toEqual([2, undefined]);
    // 3d6 makes 6 in 206 ways of 216, and 8 in 181.
    expect(optionOf(prompt("evasive burn"), 0).chance).toBeCloseTo((206 / 216) * (181 / 216), 12);
  });

  test.each([
    [2, -1],
    [6, -2],
  ])("Blinding Maneuver for %i takes Sensors 1 to %i", (points, sensors) => {
    const fight = commanded(points, { blue: { sensors: 1 } });
    const { rolls } = fight.warfare(NO_BONUS, spend("blinding maneuver", points, BLUE));
    expect(terms(rolls[1].modifiers).Sensors).toBe(sensors);
  });

  test("Multi-Targeting lifts the +2 from PDCs that attacked", () => {
    const fight = commanded(2, { red: { weapons: ["pdc"] }, blue: { weapons: ["torpedo"] }, range: "close" });
    const { roll } = fight.defend({ evasion: [18], "point defense": [18] }, spend("multi-targeting", 2));
    expect(terms(roll("point defense").target)).toEqual({ Base: 10 });
  });

  test("but not from a laser", () => {
    const keys = { red: { weapons: ["laser cannon"] }, blue: { weapons: ["torpedo"] }, range: "close" };
    const fight = commanded(2, keys);
    fight.red.passing.multiTargeting = true;
    const { roll, prompt } = fight.defend({ evasion: [18], "point defense": [18] });
    expect(barOn(prompt("stunt"), "multi-targeting")).toContain("no effect");
    expect(terms(roll("point defense").target)).toEqual({ Base: 10, "Also attacked": 2 });
  });

  test("a stunt against an enemy reveals a hidden ship", () => {
    const fight = battle(
      { Red: { Red: { hidden: true }, Skiff: {} }, Blue: { Blue: {} } },
      { settings: { command: true } },
    );
    fight.red.passing.stuntPoints = 2;
    fight.maneuver({}, spend("tactics", 2, fight.blue.id));
    expect(fight.red.hidden).toBe(false);
  });

  test("in an ambush nobody is offered Guidance for electronic warfare, nor the surprised a stunt for attacks", () => {
    const fight = commanded(2, { red: { weapons: ["pdc"] }, blue: { hidden: true }, range: "close" });
    fight.maneuver();
    expect(barOn(fight.warfare({ "bonus die": [1] }).prompt("stunt"), "guidance")).toContain("no effect");
    expect(fight.declare().prompt("stunt")).toBeUndefined();
  });

  test("no stunt is offered for attacks that cannot be evaded this round", () => {
    const fight = commanded(2, { red: { weapons: ["pdc", "torpedo"] }, range: "medium" });
    expect(fight.declare().prompt("stunt")).toBeUndefined();
    fight.finishRound();
    fight.red.passing.stuntPoints = 2;
    const stunts = fight.declare().question("stunt").input.stunt.options;
    expect(stunts).toEqual(["none", "on-target"]);
  });

  test("On-Target adds 1 to the TN for every 2 points, and an odd point is kept", () => {
    const fight = commanded(5, { red: gunship });
    const { roll } = fight.defend({ evasion: [18] }, spend("on-target", 5));
    expect([terms(roll("evasion").target), fight.red.passing.stuntPoints]).toEqual([
      { Base: 10, "On-Target": 2 },
      1,
    ]);
  });

  test("Tactics raises an enemy's next command TN, once", () => {
    const fight = commanded(4);
    fight.maneuver({}, spend("tactics", 4, BLUE));
    fight.finishRound();
    const target = () => terms(fight.command({ command: [FAIL, FAIL] }).rolls[1].target);
    expect([target(), target()]).toEqual([{ Base: 11, "Enemy Tactics": 2 }, { Base: 11 }]);
  });

  test("Evasive Action adds a d6 of Hull for every 3 points", () => {
    const dice = { evasion: [3], damage: [12], Hull: [5], "Evasive Action": [[3, 4]] };
    const { log } = commanded(6, { blue: gunship }).exchange(dice, later(1, "evasive action", 6));
    expect(log).toContain("but the hull stops it");
  });

  test("Perceived Weakness adds a d6 to one hit", () => {
    const fight = commanded(3, { red: { weapons: [{ type: "rail gun", count: 2 }] } });
    const dice = { evasion: [3, 3], damage: [7, 7], "Perceived Weakness": [2], Hull: [7, 7], loss: [6] };
    const { events } = fight.exchange(dice, later(1, "perceived weakness", 3));
    expect(events.filter(({ type }) => type === "hit").map(({ through }) => through)).toEqual([2, 0]);
  });

  test("Precise Hit causes a loss although the Hull stops the hit", () => {
    const fight = commanded(4, { red: gunship });
    fight.exchange({ evasion: [3], damage: [3], Hull: [12] }, later(1, "precise hit", 4));
    expect(fight.blue.losses.collateral).toBe(2);
  });

  test("Set-Up drives an enemy into a d6 for every 2 points, evaded at 10 + Leadership + half the points", () => {
    const fight = commanded(6);
    fight.maneuver({}, spend("set-up", 6, BLUE));
    const { roll } = fight.exchange({ evasion: [12], damage: [7], Hull: [7] });
    expect([roll("evasion").working, roll("damage").working]).toEqual([
      "3d6 + 2 = 14 against TN 10 + 5 = 15",
      "3d6 = 7",
    ]);
  });
});
