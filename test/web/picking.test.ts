import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { rulesNamed } from "../../src/rules/index.js";
import { gradeOf } from "../../src/web/library/grade.js";
import { searched } from "../../src/web/library/search.js";
import { shelfOf } from "../../src/web/library/shelf.js";
import { check } from "../../src/web/setup/check.js";
import { draftOf } from "../../src/web/setup/draft.js";

const expanse = rulesNamed("expanse");

function shelved(...ships) {
  const entries = ships.map((ship) => ({ kind: "ship", rules: "expanse", data: { size: "large", ...ship } }));
  return shelfOf(expanse, entries).filter(({ entry }) => entry);
}

test("a search puts the exact name first, then names that start with it, then the rest", () => {
  const names = ["Construction Skiff", "Gun 1", "UN 12", "UN 1"];
  const shelf = shelved(...names.map((name) => ({ name, sensors: 1 })));
  expect(searched(shelf, "un 1").map(({ ship }) => ship.name)).toEqual(names.toReversed());
});

test("ships of one name are told apart by what differs, or else by number", () => {
  const ships = [{ sensors: 1 }, { sensors: 1 }, { sensors: 3 }].map((ship) => ({ name: "Picket", ...ship }));
  expect(shelved(...ships, { name: "Tug" }).map(({ distinction }) => distinction)).toEqual([
    "1 of 3 · Sensors: 1",
    "2 of 3 · Sensors: 1",
    "3 of 3 · Sensors: 3",
    undefined,
  ]);
});

test.each([
  [({ sides }) => Object.assign(sides[1].ships[0].spec, { name: "" }), /^Ship 1 of Raiders: Name is missing/],
  [({ sides }) => Object.assign(sides[1], { name: "" }), /^Side 2: Name is missing/],
  [({ sides }) => Object.assign(sides[0].ships[0].spec, { hullPlating: -1 }), /^Kestrel: Hull plating needs/],
  [
    ({ sides }) => Object.assign(sides[0].ships[0].spec.crew[1], { name: "" }),
    /^Kestrel: Crew 2, Name is missing/,
  ],
])("set-up names the field at fault, and not a file's key: %#", (spoil, words) => {
  const draft = structuredClone(draftOf(exampleNamed("ice-field")));
  spoil(draft);
  expect(check(draft).faults).toEqual([expect.stringMatching(words)]);
});

test.each(["expanse", "ffg", "psiwars"])(
  "every crew grade that Balance can apply in %s has its word",
  (id) => {
    const rules = rulesNamed(id);
    for (const { label, keys } of rules.format.competences)
      expect(gradeOf(rules, rules.format.ship.parse({ ...rules.format.ships[0], ...keys }))).toBe(label);
  },
);
