import { expect, test } from "vitest";
import { groupedByCost } from "../../src/web/prompt/menu.js";

const grouped = (details) =>
  groupedByCost(details.map((detail, place) => ({ label: "abcdef"[place], detail }))).map(
    ({ cost, options }) => [cost, options.map(({ label }) => label).join("")],
  );

test("a menu is gathered by cost, with the free options last", () => {
  const details = ["Action · Fire", "End it", "Maneuver · Aim", "Action · Scan", undefined, "Maneuver · Fly"];
  expect(grouped(details)).toEqual([
    ["Action", "ad"],
    ["Maneuver", "cf"],
    ["", "be"],
  ]);
});

test("a menu whose costs all differ stays whole", () => {
  expect(grouped(["1 · a", "2 · b", "3 · c"])).toEqual([["", "abc"]]);
});
