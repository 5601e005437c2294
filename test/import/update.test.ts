import { expect, test } from "vitest";
import { changesBetween, matches, updated } from "../../src/import/update.js";

const gun = (name, more = {}) => ({ name, damage: 5, ...more });
const FIRST = { name: "Heron", armor: 3, hull: 11, weapons: [gun("Laser"), gun("Tubes")], crew: [] };

test("an update takes the source's changes, and keeps damage and other edits", () => {
  const held = {
    ...FIRST,
    armor: 9,
    hullTrauma: 4,
    criticals: [{ name: "Component Hit", weapon: 2 }],
    weapons: [gun("Laser"), gun("Tubes", { count: 4, spent: 2 })],
    crew: [{ name: "Ode" }],
  };
  const fresh = { ...FIRST, armor: 4, hullTrauma: 1, weapons: [gun("Tubes", { damage: 8 })] };
  const data = updated(held, { data: FIRST }, fresh);
  expect(data).toEqual({
    ...held,
    armor: 4,
    criticals: [{ name: "Component Hit", weapon: 1 }],
    weapons: [gun("Tubes", { damage: 8, count: 4, spent: 2 })],
  });
  expect(changesBetween(held, data).slice(0, 3)).toEqual([
    "armor: 9 → 4",
    "weapons: removes Laser",
    "weapons, Tubes, damage: 5 → 8",
  ]);
});

test("a weapon stays offline even where the lists cannot be lined up", () => {
  const pdc = { type: "pdc" };
  const held = { weapons: [{ ...pdc, offline: true }, pdc, pdc] };
  expect(updated(held, { data: { weapons: [pdc, pdc, pdc] } }, { weapons: [pdc, pdc] }).weapons).toEqual([
    { ...pdc, offline: true },
    pdc,
  ]);
});

test("with no record of an earlier import, what the source does not speak of stays", () => {
  const held = { ...FIRST, armor: 1, notes: "Stolen", crew: [{ name: "Ode" }] };
  expect(updated(held, undefined, FIRST)).toEqual({ ...held, armor: 3 });
});

test.each([
  ["the same key under a new name", ["a", "Old"], ["a", "New"], true],
  ["the same name and no key", ["a", "Heron"], [undefined, "heron"], true],
  ["the same name and another key", ["a", "Heron"], ["b", "Heron"], false],
  ["another name and no key", [undefined, "Heron"], [undefined, "Tern"], false],
])("%s", (_, held, fresh, isMatch) => {
  const sourced = ([key, name], hull) => ({
    kind: "ship",
    rules: "ffg",
    origin: { key, data: { name, hull } },
  });
  expect(matches([sourced(fresh, 1)], [sourced(held, 2)]).size).toBe(Number(isMatch));
});

test.each([
  ["is renamed", gun("Launchers"), { count: 4, spent: 2 }, { component: "weapon", weapon: 2 }],
  ["gives way to another", { name: "Ion cannon", damage: 7 }, {}, {}],
])(
  "edits and a critical hit follow a weapon only if it is the same one: it %s",
  (_, weapon, edits, struck) => {
    const held = {
      ...FIRST,
      weapons: [gun("Laser"), gun("Tubes", { count: 4, spent: 2 })],
      criticals: [{ name: "Component Hit", component: "weapon", weapon: 2 }],
    };
    const data = updated(held, { data: FIRST }, { ...FIRST, weapons: [gun("Laser"), weapon] });
    expect(data.weapons).toEqual([gun("Laser"), { ...weapon, ...edits }]);
    expect(data.criticals).toEqual([{ name: "Component Hit", ...struck }]);
  },
);
