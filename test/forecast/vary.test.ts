import { expect, test } from "vitest";
import { variantsOf } from "../../src/forecast/vary.js";
import { skirmish } from "./support.js";

const jackal = ({ sides }) => sides[0].ships[0];
const kestrel = ({ sides }) => sides[1].ships[0];

test.each([
  ["Jackal.count=1..3", (scenario) => jackal(scenario).count, [1, 2, 3]],
  ["jackal.Count = 3-2, 9", (scenario) => jackal(scenario).count, [3, 2, 9]],
  ["Jackal.sensors=-2..-1,+1", (scenario) => jackal(scenario).sensors, [-2, -1, 1]],
  ["Kestrel.hull plating=0,4", (scenario) => kestrel(scenario).hullPlating, [0, 4]],
  ["Dr. Ash.piloting=0,5", (scenario) => kestrel(scenario).crew[0].piloting, [0, 5]],
  ["Kestrel.rail gun.damage=2d6-1,4d6", (scenario) => kestrel(scenario).weapons[1].damage, ["2d6-1", "4d6"]],
  ["Kestrel.losses.hull=3", (scenario) => kestrel(scenario).losses.hull, [3]],
  ["Raiders.doctrine=cautious,Sentry", ({ sides }) => sides[0].doctrine, ["cautious", "sentry"]],
  ["range=Close,long", ({ range }) => range, ["close", "long"]],
  ["criticals=true,false", ({ settings }) => settings.criticals, [true, false]],
  ["settings.command=true", ({ settings }) => settings.command, [true]],
])("%s changes that value of a copy", (typed, read, values) => {
  const scenario = skirmish();
  expect(variantsOf(scenario, typed).scenarios.map((variant) => read(variant.scenario))).toEqual(values);
  expect(scenario).toEqual(skirmish());
});

test.each([
  ["Jackal.count", "needs a key and its values"],
  ["Jackal.count=", "needs a key and its values"],
  ["count=1,2", 'as in "NAME.count"'],
  ["Jakal.count=1", 'Did you mean "Jackal"?'],
  ["Jackal.sensor=1", 'Did you mean "sensors"?'],
  ["Jackal.from=Kestrel", "a ship's figures are already written out"],
  ["Jackal.count=0..2", "Cannot vary Jackal.count to 0"],
  ["Jackal.count=1..999999999999", "at most 30 values"],
  ["Jackal.__proto__.size=1", "not a known key"],
])("%s is refused: %s", (typed, message) => {
  expect(() => variantsOf(skirmish(), typed)).toThrow(message);
});
