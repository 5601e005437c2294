import { expect, test } from "vitest";
import { asStored } from "../../src/base/json.js";
import { bandBetween, setBand } from "../../src/engine/ranges.js";
import { stateSeenBy } from "../../src/engine/seen.js";
import { Sight } from "../../src/engine/sight.js";
import { realign } from "../../src/engine/stances.js";
import { addEffect, untilUndone } from "../../src/rules/ffg/effects.js";
import { ffg } from "../../src/rules/ffg/index.js";
import { turnQuestion } from "../../src/rules/ffg/round/menu.js";
import { generatedScenarios } from "../support/generate.js";
import { battle, CLOSE, duel, EXTREME, gun, NONE, randomPlay, SHORT } from "./support.js";

test("nothing is left of a hidden ship's turn, slot, missile or position", () => {
  const { state, turn } = battle({ Red: { Red: {} }, Blue: { Blue: {}, Lurker: { hidden: true } } });
  turn("Lurker").does("evade");
  state.missiles.push({ ship: 2, place: 0, weapon: 0, target: 0, round: 1 });
  const seen = stateSeenBy(ffg, state, 0);
  const [red, , lurker] = seen.ships;
  expect([seen.turn, seen.slots, seen.missiles, lurker.effects]).toEqual([null, [], [], []]);
  expect(bandBetween(red, lurker)).toBe(EXTREME);
});

test("an unknown ship's missile is a typical one", () => {
  const weapons = [gun(), gun(), gun({ damage: 9, qualities: ["Guided 5"] })];
  const { state, shot } = duel({ blue: { visibility: "visible", weapons } });
  shot("Blue", "3a", { weapon: 2, buy: ["guided"] });
  const { missiles, ships } = stateSeenBy(ffg, state, 0);
  expect(ships[1].weapons[missiles[0].weapon]).toMatchObject({ damage: 6, qualities: { Guided: 3 } });
});

test("over generated battles, what a side sees is a valid state that can be played on", async () => {
  for (const [seed, scenario] of (await generatedScenarios(ffg, { count: 15, seed: 3 })).entries()) {
    scenario.sides[1].ships.forEach((ship, index) => {
      ship.visibility = seed % 2 ? "visible" : "contact";
      ship.hidden = index > 0;
    });
    const favoring = /fire|barrage/;
    const real = randomPlay(scenario, seed, { favoring });
    for (let steps = 0; steps < 40 && !real.state.outcome; steps++) real.step();

    const imagined = randomPlay(scenario, seed, { favoring });
    Object.assign(imagined.state, asStored(stateSeenBy(ffg, real.state, 0)));
    for (let steps = 0; steps < 40 && !imagined.state.outcome; steps++) imagined.step();
    expect(ffg.stateSchema.safeParse(imagined.state).error).toBeUndefined();
  }
});

test.each(["scan", "jam", "slice", "break free"])(
  "the odds of %s against an unknown ship are unknown, since it may have incoming modifiers",
  (activity) => {
    const chanceAgainst = (visibility) => {
      const { state, red, turn } = duel({ blue: { visibility } });
      addEffect(red, "tractored", untilUndone(), 2, 1);
      turn("Red");
      const question = turnQuestion({ state, ship: red, place: 0 }, state.turn);
      const prompt = ffg.presenter.prompts.turn(question, stateSeenBy(ffg, state, 0), new Sight(state, 0));
      return prompt.option(activity, { name: "activity", row: 0 }, { activity, target: 1, weapon: 0 }).chance;
    };
    expect(chanceAgainst("visible")).toBeNull();
    expect(chanceAgainst("known")).toBeGreaterThan(0);
  },
);

test("another player is not asked to spend a hidden ship's Threat", () => {
  const { state, turn, red } = duel({ red: { hidden: true, doctrine: "standard" }, range: "short" });
  state.sides[1].players = true;
  expect(turn("Red").does("search", { roll: "2t" }).question("threat").ship).toBe(red.id);
});

test("the autopilot's Threat does not disable a ship whose strain it cannot see", () => {
  const { shot, red } = duel({ red: { visibility: "visible", systemStrain: 20 } });
  red.doctrine = "standard";
  shot("Red", "1t");
  expect(red.status).toBe("fighting");
});

test("a hidden ship adds nothing to the cost of a move", () => {
  const { turn, range, ship, red } = battle(
    { Red: { Red: { currentSpeed: 5 } }, Blue: { Blue: {}, Lurker: { hidden: true } } },
    { range: "medium" },
  );
  setBand(ship("Lurker"), ship("Blue"), SHORT);
  setBand(ship("Lurker"), red, EXTREME);
  turn("Red").does("close in", { answers: { course: [[CLOSE, NONE, NONE]] } });
  expect(range()).toBe("close");
});

test("a scan does not show which guns are out, and a pick of one that is falls on the first that works", () => {
  const { blue, shot } = duel({ blue: { visibility: "visible", weapons: [gun(), gun(), gun()] } });
  blue.scans.push({ side: 0, damage: null });
  blue.knockedOut.push({ component: "weapon", part: 2, until: 9 });
  const seen = shot("Red", "1s 3a", { buy: ["knock out"], answers: { component: [["weapon", 2]] } });
  expect(seen.question("component").input.weapon.options).toEqual([0, 1, 2]);
  expect(blue.knockedOut.map(({ part }) => part)).toEqual([2, 0]);
});

test("the damage that a scan reads is told to the side's allies too", () => {
  const { state, turn } = battle({
    Red: { Red: {} },
    Ally: { Ally: {} },
    Blue: { Blue: { visibility: "visible", hullTrauma: 5 } },
  });
  realign(state, 0, 1, "friend");
  turn("Red").does("scan", { at: "Blue", roll: "1s 2a", buy: ["read damage"] });
  expect(stateSeenBy(ffg, state, 1).ships[2].scans[0].damage).toMatchObject({ hullTrauma: 5 });
});
