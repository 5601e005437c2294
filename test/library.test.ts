// A program may change its own scenario between calls, and the library must keep up.
import { describe, expect, test } from "vitest";
import { exampleNamed, forecast, runBattle, startBattle } from "../src/index.js";

const CHANGES = {
  "ace-duel": (ship) => Object.assign(ship.weapons[0], { damage: 30 }),
  "veil-duel": (ship) => Object.assign(ship, { damage: 25 }),
};

const USES = {
  forecast: (scenario) => forecast(scenario, { battles: 20, seed: 1 }),
  runBattle: (scenario) => runBattle(scenario, { seed: 1 }),
  startBattle: (scenario) => startBattle(scenario, { seed: 1 }).state,
};

describe.each(Object.entries(CHANGES))("%s, changed in place", (name, change) => {
  test.each(Object.entries(USES))("gives %s what a fresh copy would", (_, use) => {
    const scenario = exampleNamed(name);
    const before = structuredClone(use(scenario));
    change(scenario.sides[0].ships[0]);
    expect(use(scenario)).not.toEqual(before);
    expect(use(scenario)).toEqual(use(structuredClone(scenario)));
  });

  test("leaves a battle that has started as it was", () => {
    const scenario = exampleNamed(name);
    const battle = startBattle(scenario, { seed: 1 });
    const saved = JSON.stringify(battle.save());
    change(scenario.sides[0].ships[0]);
    expect(JSON.stringify(battle.save())).toBe(saved);
  });
});
