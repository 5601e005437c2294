import { expect, test } from "vitest";
import { rulesNamed } from "../../src/rules/index.js";
import { scenarioArmedWith } from "../../src/web/library/houseTypes.js";

test.each([
  ["expanse", "rail gun", { "rail gun": { damage: "7d6" } }, "7d6"],
  ["expanse", "gauss", { gauss: { like: "rail gun", damage: "7d6" } }, "7d6"],
  ["ffg", "light laser cannon", { "light laser cannon": { damage: "17" } }, "17"],
  ["ffg", "gauss", { gauss: { like: "light laser cannon", damage: "17" } }, "17"],
])("under %s, the editor shows the house figures of a %s", (id, type, weapons, damage) => {
  const rules = rulesNamed(id);
  const { format } = rules;
  const house = scenarioArmedWith(rules, weapons);
  const ship = format.ship.parse(format.prepareShip({ ...format.ships[0], weapons: [type] }, house));
  const { value } = format.inspect(ship, house).stats.find(({ label }) => label.toLowerCase() === type);
  expect(value).toContain(damage);
});

test("house weapons that are half typed give no figures", () => {
  expect(
    scenarioArmedWith(rulesNamed("expanse"), { gauss: { like: "rail gun", damage: "7dx" } }),
  ).toBeUndefined();
});
