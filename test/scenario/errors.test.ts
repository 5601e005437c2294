import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.js";
import { times } from "../../src/base/lists.js";
import { readDocument } from "../../src/rules/documents.js";
import { RULESETS } from "../../src/rules/index.js";
import { crewWarnings } from "../../src/scenario/read.js";
import { against, DUEL, faultsIn, read } from "./support.js";

test.each(["\n", "\r\n", "\r"])("all faults come at once, with file, line, ship and fix (%j)", (end) => {
  const text = DUEL.replace("range", "rnage")
    .replace("large", "larg")
    .replace("sensors: -1", "sensors: good")
    .replace("ammo", "amo")
    .replace("        size: medium\n", "");
  expect(faultsIn(text.replaceAll("\n", end))).toEqual([
    'duel.yaml:3: "rnage" is not a known key. Did you mean "range"?',
    expect.stringMatching(/^duel.yaml:9: Tern: "size" needs tiny, .* not "larg". Did you mean "large"\?$/),
    'duel.yaml:10: Tern: "sensors" needs a whole number from -10 to 20, not "good"',
    'duel.yaml:14: Tern: "amo" is not a known key. Did you mean "ammo"?',
    expect.stringMatching(/^duel.yaml:17: Shrike: "size" is missing: it needs tiny/),
  ]);
});

test.each([
  ["an empty file", "\n", /^duel.yaml: is empty/],
  ["other rules", DUEL.replace("expanse", "expense"), /:1: .*Did you mean "expanse"/],
  ["a tab", DUEL.replace("    players", "\tplayers"), /:6: .*tab: use spaces/],
  ["a colon in a title", DUEL.replace("Duel", "Part 2: Duel"), /:2: .*put quotes round/],
  ["no space after a colon", DUEL.replace("title: ", "title:"), /:2: .*a colon and a space/],
  ["a second document", `${DUEL}---\n${DUEL}`, /:20: .*second document/],
  ["a key given twice", `${DUEL}Title: Other\n`, /:20: "Title" is given twice/],
  ["an alias with no anchor", against("*ghost"), /:17: \*ghost needs a finished &ghost/],
  ["an alias of itself", against("&me { name: A, crew: [*me] }"), /:17: \*me needs a finished &me/],
  ["keys for from", against("from: { name: Jackal }"), /:17: .*bundled ship, not \{"name":"Jackal"\}/],
  ["a merge of no keys", against("{ <<: 3 }"), /:17: << needs keys/],
  ["a name that a copy has", DUEL.replace("Tern", "Shrike 2"), /:17: .*"Shrike 2" is already another ship's/],
  ["one side", DUEL.replace(/ {2}- name: Red.*/s, ""), /:4: "sides" needs a list of 2 to 20, not 1/],
  ["a fraction of a ship", DUEL.replace("count: 2", "count: 1.5"), /:18: .*needs a whole number/],
  ["a key of every object", `${DUEL}constructor: 1\n`, /:20: "constructor" is not a known key/],
])("%s is one fault", (_, text, message) => {
  expect(faultsIn(text)).toEqual([expect.stringMatching(message)]);
});

test("a fault in a merged key points at the line that has it", () => {
  const text = against("&first { name: A, size: vast }\n      - { <<: *first, name: B }");
  expect(faultsIn(text).map((fault) => fault.slice(0, 15))).toEqual(["duel.yaml:17: A", "duel.yaml:17: B"]);
});

describe("limits", () => {
  const doubling = times(30, (level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`).join("\n");
  const indented = times(LIMITS.nesting + 2, (level) => `${" ".repeat(level)}a:`).join("\n");
  const armed = (weapon) => against(`{ name: A, size: small, weapons: [${weapon}] }`);

  test.each([
    ["size", `${DUEL}#${"x".repeat(LIMITS.scenarioBytes)}`, /size limit of 1000000/],
    ["brackets", `${DUEL}a: ${"[".repeat(500_000)}`, /:20: is nested deeper than the limit of 32/],
    ["indents", `${DUEL}${indented}`, /nested deeper than the limit of 32/],
    ["expansion", `${DUEL}a0: &a0 x\n${doubling}`, /aliases expand past the limit/],
    ["aliases", `${DUEL}a: [&a x${", *a".repeat(LIMITS.aliases + 1)}]`, /limit of 2000 aliases/],
    ["keys", DUEL + times(LIMITS.keys, (index) => `k${index}: 1\n`).join(""), /limit of 1000 keys/],
    ["copies", DUEL.replace("count: 2", "count: 1000000000"), /"count" needs a whole number from 1 to 300/],
    ["ships", DUEL.replace("count: 2", "count: 300"), /301 ships, and the limit is 300/],
    ["mounts", armed("{ type: pdc, count: 200 }, pdc"), /more mounts than the limit of 200/],
    ["dice", armed("{ type: pdc, damage: 31d6 }"), /1 to 30 six-sided dice/],
    ["names", DUEL.replace("Tern", "n".repeat(81)), /text of 1 to 80 characters/],
  ])("%s", (_, text, message) => expect(faultsIn(text).join("\n")).toMatch(message));

  test("a scenario at the limit of ships is read", () => {
    expect(read(DUEL.replace("count: 2", "count: 299")).sides[1].ships[0].count).toBe(299);
  });
});

test("a key that is like no other gets no guess, but the keys that would do", () => {
  expect(faultsIn(DUEL.replace("ammo", "flavour"))).toEqual([
    expect.stringMatching(/"flavour" is not a known key\. Here the keys are .*ammo/),
  ]);
});

test("a crew file's faults come at once too, each with its file and line", () => {
  const text =
    "rules: ffg\ncrew:\n  - name: Ann\n  - name: Bo\n    agility: lots\n  - name: Cy\n    gunery: 2\n";
  expect(() => readDocument({ name: "crew.yaml", text })).toThrow(
    /^crew.yaml:5: Bo: "agility" needs.*\ncrew.yaml:7: Cy: "gunery" is not a known key. Did you mean "gunnery"\?$/,
  );
});

test.each(["[Dara]", "{ name: Dara }"])("a crew file takes the short forms of a ship's crew: %s", (crew) => {
  expect(readDocument({ name: "a.yaml", text: `rules: psiwars\ncrew: ${crew}` }).crew).toMatchObject([
    { name: "Dara" },
  ]);
});

test.each(RULESETS)("a person's unknown talent is all that is warned of under $id", (rules) => {
  expect(crewWarnings(rules, { name: "Ann" })).toEqual([]);
  expect(crewWarnings(rules, { name: "Ann", talents: ["Juggling"] })).toEqual([
    expect.stringContaining("Juggling"),
  ]);
});
