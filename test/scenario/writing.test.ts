import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { exampleNamed } from "../../src/rules/battles.js";
import { readDocument } from "../../src/rules/documents.js";
import { RULESETS } from "../../src/rules/index.js";
import { scenarioJsonSchema } from "../../src/scenario/json-schema.js";
import { shipFrom } from "../../src/scenario/read.js";
import { scenarioYaml, shipYaml, tidyYaml } from "../../src/scenario/write.js";
import { generatedScenarios } from "../support/generate.js";
import { against, DUEL, read } from "./support.js";

const published = JSON.parse(JSON.stringify(scenarioJsonSchema(RULESETS)));
const validate = new Ajv({ strictTypes: false }).compile(published);
const complaintsAbout = (data) => (validate(data) ? [] : validate.errors);

/** An empty list of qualities means the same as none on a ship's weapon, and is not written. */
const withoutEmpties = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    key === "qualities" && value.length === 0 ? undefined : value,
  );

describe.each(RULESETS)("$id", (rules) => {
  test("bundled and generated scenarios are read back as written, and fit the JSON Schema", async () => {
    const bundled = Object.keys(rules.format.scenarios).map(exampleNamed);
    for (const scenario of [...bundled, ...(await generatedScenarios(rules, { count: 15, seed: 8 }))]) {
      const text = scenarioYaml(scenario);
      expect(withoutEmpties(read(text))).toEqual(withoutEmpties(scenario));
      expect(complaintsAbout(parse(text))).toEqual([]);
    }
  });

  test("the bundled scenarios fit the JSON Schema in their short forms too", () => {
    for (const scenario of Object.values(rules.format.scenarios))
      expect(complaintsAbout(scenario)).toEqual([]);
  });

  test("so do ship files", () => {
    for (const data of rules.format.ships) {
      const ship = shipFrom(rules, { data });
      const text = shipYaml(rules.id, ship);
      expect(withoutEmpties(readDocument({ name: "ship.yaml", text }).ship)).toEqual(withoutEmpties(ship));
      expect(complaintsAbout(parse(text))).toEqual([]);
    }
  });
});

test.each([
  ["ffg", { from: "Line frigate", crew: [], minions: 3, groupSkills: [] }],
  ["expanse", { from: "Jackal", orders: {} }],
])("what is empty on purpose is written, under %s: %j", (rules, ship) => {
  const sides = ["Blue", "Red"].map((name) => ({ name, ships: { ...ship, name: `${name} one` } }));
  const scenario = read(JSON.stringify({ rules, sides }));
  expect(read(scenarioYaml(scenario))).toEqual(scenario);
});

test("so is a missile battery's empty load", () => {
  const ship = { front: [{ weapon: "missile", load: {} }] };
  expect(parse(tidyYaml(ship))).toEqual(ship);
});

test("a comment stays with its entry when the list changes round it", () => {
  const earlier = "weapons:\n  - { name: A } # fore\n  - { name: B } # aft\n// mine\narmor: 1\n";
  const rewritten = (...names) => tidyYaml({ weapons: names.map((name) => ({ name })), armor: 2 }, earlier);
  for (const text of [rewritten("B", "A"), rewritten("N", "A", "B")])
    expect(text).toMatch(/^(?=.*A \} # fore\n)(?=.*B \} # aft\n)(?=.*# mine\narmor)/s);
  expect(rewritten("A", "Renamed")).toContain("Renamed } # aft");
  expect(rewritten("B")).toMatch(/B \} # aft\n.*armor: 2\n+# fore\n$/s);
});

test("any name survives being written", () => {
  const pieces = [
    "a",
    "é",
    "007",
    " ",
    "\u00a0",
    "\n",
    "\r",
    ":",
    ",",
    "#",
    "-",
    "---",
    "//",
    "```",
    "{",
    "[",
    "'",
    '"',
    "*",
    "null",
  ];
  const names = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join("").trim());
  const scenario = read(DUEL);
  fc.assert(
    fc.property(names.filter(Boolean), (name) => {
      scenario.title = name;
      scenario.sides[0].ships[0].weapons[0].name = name;
      expect(read(scenarioYaml(scenario))).toEqual(scenario);
    }),
    { numRuns: 300, seed: 8, examples: [["a,b:\u00a0c"], ["a\n//b"], ["a\n```\nb"]] },
  );
});

test("the JSON Schema takes merge keys and from, in place of required keys", () => {
  expect(
    complaintsAbout(parse(against("{ <<: { size: small }, name: A }\n      - { from: a.yaml }"))),
  ).toEqual([]);
});

test.each([
  ["sensors:", "sensor:"],
  ["large", "vast"],
  ["count: 2", "count: 0"],
  ["size: medium", ""],
  ["expanse", "chess"],
])("the JSON Schema objects when %j becomes %j", (good, bad) => {
  expect(validate(parse(DUEL))).toBe(true);
  expect(validate(parse(DUEL.replace(good, bad)))).toBe(false);
});
