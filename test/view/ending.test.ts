import { expect, test } from "vitest";
import { readScenario, startBattle } from "../../src/rules/battles.js";
import { viewOf } from "../../src/view/view.js";

const ship = (name, keys = {}) => ({ name, size: "large", ...keys });

function boardAfterFleeing(objectives) {
  const sides = [
    { name: "Us", players: true, objectives, ships: [ship("Runner")] },
    { name: "Them", doctrine: "sentry", ships: [ship("Guard"), ship("Late", { arrives: 9 })] },
  ];
  const battle = startBattle(readScenario({ rules: "expanse", sides }), { seed: 1 });
  expect(viewOf(battle).board.arrivals).toHaveLength(1);
  battle.edit({ type: "set", ship: 0, path: ["status"], value: "fled" }, "redo the step");
  if (!viewOf(battle).board.outcome) battle.edit({ type: "end", winner: 0 }, "redo the step");
  return viewOf(battle).board;
}

test("a ship that was meant to get away has escaped, and any other has only fled", () => {
  expect(boardAfterFleeing([{ escape: "Runner" }]).ships[0].hasEscaped).toBe(true);
  expect(boardAfterFleeing(undefined).ships[0].hasEscaped).toBeUndefined();
});

test("nobody is due once the battle is over", () => {
  expect(boardAfterFleeing(undefined).arrivals).toEqual([]);
});
