import { expect, test } from "vitest";
import { groupedByCost } from "../../src/web/prompt/menu.js";

const grouped = (costs) =>
  groupedByCost(costs.map((cost, place) => ({ label: "abcdef"[place], cost }))).map(({ cost, options }) => [
    cost,
    options.map(({ label }) => label).join(""),
  ]);

test("a menu is gathered by cost, with the free options last", () => {
  const costs = ["Action", undefined, "Maneuver", "Action", undefined, "Maneuver"];
  expect(grouped(costs)).toEqual([
    ["Action", "ad"],
    ["Maneuver", "cf"],
    ["", "be"],
  ]);
});

test("a menu whose costs all differ stays whole", () => {
  expect(grouped(["1", "2", "3"])).toEqual([["", "abc"]]);
});
