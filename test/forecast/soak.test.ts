import { expect, test } from "vitest";
import { RULESETS } from "../../src/rules/index.js";
import { neverReached, soak } from "./soak.js";

test.each(RULESETS)("a short soak of $id finds no fault", async (rules) => {
  expect((await soak(rules, { battles: 20, seed: 1 })).faults).toEqual([]);
});

test("the soak notices a round that never ends, and what it never reached", async () => {
  const stuck = { ...RULESETS[0], step: () => false };
  const result = await soak(stuck, { battles: 1, seed: 1 });
  expect(result.faults).toMatchObject([{ message: "round 1 never ends" }]);
  expect(neverReached(stuck, [result]).questions).toEqual(Object.keys(stuck.presenter.prompts));
});
