import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { decodeText } from "../../src/base/text.js";
import { startBattle } from "../../src/rules/battles.js";
import { readDocument } from "../../src/rules/documents.js";
import { RULESETS } from "../../src/rules/index.js";
import { against, DUEL, faultsIn, read, redShip } from "./support.js";

const JSON_DUEL = JSON.stringify(parse(DUEL), null, "\t");

test("a clean file gives what it says, with defaults for the rest", () => {
  const { sides } = read(DUEL);
  expect(sides).toMatchObject([
    {
      players: true,
      ships: [{ sensors: -1, hullPlating: 2, weapons: [{ type: "rail gun" }, { type: "torpedo", ammo: 6 }] }],
    },
    { players: false, doctrine: "standard", ships: [{ count: 2, sensors: 0, competence: 2 }] },
  ]);
});

test.each(
  Object.entries({
    "a byte-order mark": `\ufeff${DUEL}`,
    CRLF: DUEL.replaceAll("\n", "\r\n"),
    CR: DUEL.replaceAll("\n", "\r"),
    "trailing spaces and comments": DUEL.replaceAll("\n", "  # note\n \n"),
    "document marks": `---\n${DUEL}---\n`,
    "a code fence": `\`\`\`yaml\n${DUEL}\`\`\`\n`,
    "no-break spaces": DUEL.replace(/^ +(- )?|[:,{] /gm, (spaces) => spaces.replaceAll(" ", "\u00a0")),
    "capital keys": DUEL.replace(/\w+:/g, (key) => key.toUpperCase()),
    "other spellings": DUEL.replace("hullPlating", "Hull_plating")
      .replace("rail gun", "Rail-Gun")
      .replace("expanse", "EXPANSE"),
    "quoted numbers": DUEL.replace(/-?\d/g, '"$&"'),
    "signs and points": DUEL.replace("-1", "−1").replace("2", "+2").replace("6", "6.0"),
    "yes for true": DUEL.replace("true", "Yes"),
    "empty values": `${DUEL}        sensors:\n        weapons: ""\n      -\nsettings:\n`,
    JSON: JSON_DUEL,
    "JSON with a comment and a last comma": `// Friday\n${JSON_DUEL.replace(/\n}$/, ",\n}")}`,
  }),
)("%s changes nothing", (_, text) => {
  expect(read(decodeText(Buffer.from(text), "duel.yaml"))).toEqual(read(DUEL));
});

test.each(["007", "1.10", "1e3", "0x1F", "True", "true", "No", "Цапля 鷺 🚀", "Le\u00a0Héron"])(
  "a ship called %s keeps its name",
  (name) => expect(redShip(against(`{ name: ${name}, size: small }`)).name).toBe(name),
);

test.each([
  ["orders: attack Tern", { orders: { attack: ["Tern"] } }],
  ["orders: [{ attack: Tern }, Hold fire]", { orders: { attack: ["Tern"], holdFire: true } }],
  ['talents: "Pilot Expert, Scout"', { talents: ["Pilot Expert", "Scout"] }],
  [
    'modifiers: { name: Chaff, rolls: "evasion, hull", add: 1 }',
    { modifiers: [{ rolls: ["evasion", "hull"] }] },
  ],
])("%s is read", (keys, expected) => {
  expect(redShip(against(`{ name: Orsk’s, size: small, ${keys} }`))).toMatchObject(expected);
});

test("a straight apostrophe names a ship that has a curly one", () => {
  const { state } = startBattle(read(against("{ name: Orsk’s, size: small, orders: { guard: Orsk's } }")));
  expect(state.ships[1].orders.guard).toEqual(["Orsk’s"]);
});

test("a ship file that has lost its name is not taken for a file of crew", () => {
  const crew = "rules: expanse\ncrew: [{ name: Mara }]\n";
  expect(readDocument({ name: "a.yaml", text: crew }).kind).toBe("crew");
  expect(() => readDocument({ name: "a.yaml", text: `${crew}size: large` })).toThrow('"name" is missing');
});

test.each(["expanse\nsize: large", "ffg\nsilhouette: 3", "psiwars\nsm: 5"])(
  "nor, with no crew, for a scenario: %j",
  (keys) => {
    expect(() => readDocument({ name: "a.yaml", text: `rules: ${keys}` })).toThrow('"name" is missing');
  },
);

test("a scenario with house weapons that has lost its sides is not taken for a ship", () => {
  const text = "rules: expanse\nweapons: { torpedo: { damage: 5d6 } }";
  expect(() => readDocument({ name: "a.yaml", text })).toThrow('"sides" is missing');
});

test("a file in another encoding is refused with the fix", () => {
  expect(() => decodeText(Buffer.from("title: Café", "latin1"), "a.yaml")).toThrow(
    /a.yaml.*Save it again.*UTF-8/,
  );
});

test("a map's own keys beat merged ones, in any order and case", () => {
  const text = against(
    "&first { name: A, size: small, sensors: 1 }\n      - { Name: B, SENSORS: 3, <<: *first }",
  );
  expect(redShip(text)).toMatchObject({ name: "B", size: "small", sensors: 3 });
});

describe("from", () => {
  const files = {
    "base.yaml": "rules: expanse\nname: Base\nsize: huge\nsensors: 3\nhullPlating: 1",
    "refit.yaml": "from: base.yaml\nhull plating: 4",
    "loop.yaml": "from: loop.yaml",
    "bad.yaml": "name: Bad\nsize: vast",
    "ffg.yaml": "rules: ffg\nname: Other",
  };

  test("is overridden by the keys that are given, through a chain of files", () => {
    const ship = redShip(against("{ from: refit.yaml, NAME: Mine, sensors: }"), files);
    expect(ship).toMatchObject({ name: "Mine", size: "huge", sensors: 3, hullPlating: 4 });
  });

  test("names a bundled ship in any case", () => {
    const [{ name, size }] = RULESETS[0].format.ships;
    expect(redShip(against(`{ from: ${name.toUpperCase()}, name: Mine }`)).size).toBe(size);
  });

  test.each([
    ["loop.yaml", /goes round in a circle/],
    ["bad.yaml", /bad.yaml:2: Bad: "size" needs/],
    ["ffg.yaml", /is for "ffg", not "expanse"/],
    ["nothing", /needs a ship file or a bundled ship, not "nothing"\.$/],
  ])("%s is an error", (from, message) => {
    expect(faultsIn(against(`{ from: ${from} }`), files).join("\n")).toMatch(message);
  });

  test("follows no path unless it is given a way to", () => {
    expect(faultsIn(against("{ from: base.yaml }"))[0]).toMatch(/can only name a bundled ship here/);
  });
});

test.each(["[{ Skilled Jockey: 2 }, Grit 1]", "{ Skilled Jockey: 2, Grit: 1 }"])(
  "a talent's ranks may follow a colon: %s",
  (talents) => {
    const { ship } = readDocument({ name: "a.yaml", text: `rules: ffg\nfrom: Shrike\ntalents: ${talents}` });
    expect(ship.talents).toEqual(["Skilled Jockey 2", "Grit 1"]);
  },
);

test.each([
  ["expanse", "rail gun", "Jackal", "weapons: [gaus gun]"],
  ["ffg", "light laser cannon", "Shrike", "weapons: [gaus gun]"],
  ["psiwars", "x-ray", "Midge", "front: [{ system: battery, weapon: gaus gun }, ecm, ecm, ecm, ecm, ecm]"],
])("a misspelt house weapon is guessed at under %s", (rules, like, from, keys) => {
  const text = `rules: ${rules}
weapons: { gauss gun: { like: ${like} } }
sides:
  - { name: A, ships: { from: ${from}, name: Ann, ${keys} } }
  - { name: B, ships: { from: ${from} } }`;
  expect(() => readDocument({ name: "a.yaml", text })).toThrow('not "gaus gun". Did you mean "gauss gun"?');
});

test.each(["|", ">-  # read this out"])(
  "text under %s keeps lines that look like comments or fences",
  (header) => {
    const text = `\`\`\`yaml\n${DUEL}briefing: ${header}\n  // INCOMING //\n\n  \`\`\`\n// a comment\n\`\`\``;
    expect(read(text).briefing).toMatch(/^\/\/ INCOMING \/\/\n+```$/);
  },
);

test("a comment may follow a ship's block of notes", () => {
  const ship =
    "notes: |\n          // stolen\n        // a comment\n        name: Shrike\n        size: small";
  expect(redShip(against(ship)).notes).toBe("// stolen");
});

test.each([
  ["[attack Tern, { Attack: [Blue] }, hold fire]", { attack: ["Tern", "Blue"], holdFire: true }],
  ["[flee, ~, flee]", { flee: true }],
])("the orders %s are all taken", (typed, orders) => {
  expect(redShip(against(`{ name: Shrike, size: small, orders: ${typed} }`)).orders).toEqual(orders);
});
