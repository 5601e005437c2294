import { describe, expect, test } from "vitest";
import { imported, only, reasonFor } from "./support.js";

const FIGURES = {
  silhouette: 5,
  speed: 3,
  handling: -1,
  defense: { fore: 2, port: 1, starboard: 0, aft: 3 },
  armor: 4,
  hull: 48,
  strain: 27,
};
const LABELLED =
  "Silhouette 5, Speed 3, Handling –1, Defense 2/1/-/3, Armor 4, Hull Trauma 48, System Strain 27";
const HEADINGS = "DEF. FORE/PORT/STARBOARD/AFT ARMOR HT THRESHOLD SS THRESHOLD";

const BOOK = `Heron Corvette
SILHOUETTE SPEED HANDLING ${HEADINGS}
5 3 -1 2 1 - 3 4 48 27
Hull Type/Class: Corvette/Heron.
Hyperdrive: Primary: Class 2, Backup: Class 12.
Navicomputer: Yes.
Sensor Range: Long.
Ship’s Complement: 80 officers and crew.
Weapons: Twenty-two port and twenty-two starboard turret-mounted light turbolasers (Fire Arc Port or Starboard; Damage 9; Critical 3; Range [Medium]; Breach 2, Slow-Firing 1).
Forward-mounted tractor beam emitter (Fire Arc Forward; Damage —; Critical —; Range [Short]; Tractor 4).
ADDITIONAL RULES
Massive 1: Hits on it are harder to make count.`;

const MARKDOWN = `---
title: "Heron Corvette"
silhouette: 5
defense_fore: 2
defense_port: 1
hull_trauma_threshold: 48
---
# Heron Corvette

| Silhouette | Speed | Handling |
|:-:|:-:|:-:|
| 5 | 3 | -1 |

| Defense (Fore/Port/Starboard/Aft) | Armor | Hull Trauma | System Strain |
|::|:--:|:--:|:--:|
| 2/1/0/3 | 4 | 48 | 27 |

**Sensor Range:** Long  

## Weapons

- Twin laser cannon (Fire Arc Forward; Damage 6; Critical 3; Range [Close]; Linked 1)

## Additional Rules

**Loose Limiters:** This changes the craft's handling to +3, and the crew suffer 3 strain.

## Sources

- [[Some Book|Some Book:39]]`;

const ENEMY = `Wing Leader Oru [Nemesis]
2 4 3 3 2 1
BRAWN AGILITY INTELLECT CUNNING WILLPOWER PRESENCE
SOAK VALUE W. THRESHOLD S. THRESHOLD M/R DEFENSE
3 14 13 0 1
Skills: Cool 2, Gunnery 3, Piloting (Space) 4, Ranged (Light) 2.
Talents: Adversary 2 (upgrade checks against her, twice), Full Throttle (Improved) (suffer 1 strain), Quick Draw (an incidental).
Abilities: Wingmates (allies add a die).
Equipment: Pistol (Ranged [Light]; Damage 6; Critical 3; Range [Medium]).`;

const EXPANSE = `Petrel-class Frigate
Size: Large (46 meters)
Drives: Fusion, thrusters
Hull: 2d6+1
Crew: 12
Competence: Capable (+3)
Sensors: 2
Weapons: 2 torpedo tubes (long range, 4d6), rail gun (medium range, 3d6, aft), point defense network (close range, 2d6)
Qualities: Hull Plating, Good Juice, Maneuverable
Flaws: None`;

/** As a PDF's column gives it. Words are broken after a hyphen, or else given one. */
function wrapped(text, width) {
  const [title, ...lines] = text.split("\n");
  const wrap = (line) => {
    if (line.length <= width) return [line];
    const word = /\p{Ll}{6}$/u.test(line.slice(0, width + 3)) && !/-\S*$/.test(line.slice(0, width));
    if (word) return [`${line.slice(0, width)}-`, ...wrap(line.slice(width))];
    const end = line.slice(0, width).search(/( |\p{L}-)(?!.*( |\p{L}-))/u);
    if (end < 0) return [line];
    const cut = line[end] === " " ? end + 1 : end + 2;
    return [line.slice(0, cut), ...wrap(line.slice(cut))];
  };
  return [title, ...lines.flatMap(wrap)].join("\r\n");
}

describe("an FFG vehicle", () => {
  test.each([
    ["each label before its number", LABELLED],
    [
      "a row of labels over a row of numbers",
      `SILHOUETTE SPEED HANDLING\n5 3 -1\n${HEADINGS}\n2 1 - 3 4 48 27`,
    ],
    [
      "each number over its label",
      "5\nSILHOUETTE\n3\nSPEED\n−1\nHANDLING\n2\n1\n-\n3\nDEFENSE\n4\nARMOR\n48\nHT THRESHOLD\n27\nSS THRESHOLD",
    ],
    ["some numbers above and some below", `5 3 -1\nSILHOUETTE SPEED HANDLING\n${HEADINGS}\n2 1 – 3 4 48 27`],
    [
      "a table with its labels down the side",
      "| Stat | Value |\n|---|---|\n| Silhouette | 5 |\n| Speed | 3 |\n| Handling | -1 |\n| Defence | 2 / 1 / 0 / 3 |\n| Armour | 4 |\n| HTT | 48 |\n| SST | 27 |",
    ],
  ])("has its figures read from %s", (_, figures) => {
    expect(only(`Heron Mark 2\n${figures}`).ship).toMatchObject({ name: "Heron Mark 2", ...FIGURES });
  });

  test("is read whole from a book", () => {
    const turbolasers = { damage: 9, critical: 3, range: "medium", count: 22 };
    const qualities = ["Breach 2", "Slow-Firing 1"];
    expect(only(BOOK)).toMatchObject({
      rules: "ffg",
      warnings: "",
      ship: {
        name: "Heron Corvette",
        ...FIGURES,
        massive: 1,
        sensorRange: "long",
        hyperdrive: 2,
        weapons: [
          { name: "Light turbolasers (port)", ...turbolasers, arcs: ["port"], qualities },
          { name: "Light turbolasers (starboard)", ...turbolasers, arcs: ["starboard"], qualities },
          { name: "Tractor beam emitter", damage: 0, arcs: ["fore"], qualities: ["Tractor 4"] },
        ],
      },
    });
  });

  test("is read from a wiki's Markdown, and a rule's prose changes no figure", () => {
    const { ship, warnings } = only(MARKDOWN);
    expect(ship).toMatchObject({ name: "Heron Corvette", ...FIGURES, weapons: [{ damage: 6 }] });
    expect(warnings).toMatch(/^[^\n]*left out "Loose Limiters"/);
  });

  test("may have its weapons in a table, or without brackets", () => {
    const table =
      "| Weapon | Fire Arc | Damage | Crit | Range | Special |\n|-|-|--|-|-|-|\n| Gun | Aft | 6 | 3 | Short | Ion |";
    const line = "Gun: Fire Arc Aft; Damage 6; Critical 3; Range Short; Ion";
    for (const weapons of [table, line]) {
      expect(only(`Heron\n${LABELLED}\nWeapons:\n${weapons}`).ship.weapons).toEqual([
        { name: "Gun", damage: 6, critical: 3, range: "short", arcs: ["aft"], qualities: ["Ion"] },
      ]);
    }
  });

  const armed = (name, arc, more = "") =>
    only(
      `Heron\n${LABELLED}\nWeapons: ${name} (Fire Arc ${arc}; Damage 6; Critical 3; Range [Close]; ${more}).`,
    );

  // biome-ignore format: one weapon to a line
  test.each([
    ["Two port and two starboard-mounted lasers", "Port and Starboard", "", "2 port; 2 starboard"],
    ["One dorsal and one ventral turret-mounted lasers", "All", "Linked 1", "2 all"],
    ["Forward-mounted twin laser cannon", "Forward", "Linked 1", "1 fore"],
    ["Dorsal quad laser cannon", "All", "Linked 3", "1 all"],
    ["Two forward-mounted twin lasers", "Forward", "Linked 1", "2 fore"],
    ["Ten forward, five port, and 5 starboard lasers", "Forward, Port, or Starboard", "", "10 fore; 5 port; 5 starboard"],
    ["Six port and six starboard lasers", "Forward and Port or Forward and Starboard", "", "6 fore,port; 6 fore,starboard"],
    ["Three port, three starboard and two dorsal lasers", "Port, Starboard or All", "", "3 port; 3 starboard; 2 all"],
    ["One hundred twenty lasers", "All", "", "120 all"],
    ["RG-9 laser x3", "Rear", "", "3 aft"],
  ])("%s, firing %s", (name, arc, more, mounts) => {
    const { ship, warnings } = armed(name, arc, more);
    expect(ship.weapons.map(({ count = 1, arcs }) => `${count} ${arcs}`).join("; ")).toBe(mounts);
    expect(warnings).not.toMatch(/was read as/);
  });

  // biome-ignore format: one weapon to a line
  test.each([
    ["Three forward-mounted lasers", "Forward", "Linked 2", [1], /one mount, since Linked 2/],
    ["Port and starboard wingtip-mounted lasers", "Forward", "Linked 1", [1], /one mount, since Linked 1/],
    ["Two port and starboard lasers", "Port or Starboard", "", [2, 2], /4 mounts in all/],
    ["Forward bank of four lasers", "Forward", "", [1], /another number/],
    ["Laser", "Forward (All when landed)", "", [1], /was read as fore/],
  ])("%s is a guess, and says so", (name, arc, more, counts, warning) => {
    const { ship, warnings } = armed(name, arc, more);
    expect(ship.weapons.map(({ count = 1 }) => count)).toEqual(counts);
    expect(warnings).toMatch(warning);
  });

  test("a remark on scale belongs to the weapon before it", () => {
    const gun = "Gun (Fire Arc All; Damage 8; Critical 3; Range [Short])";
    const { ship } = only(`Heron\n${LABELLED}\nWeapons: ${gun} (This uses personal scale.) ${gun}`);
    expect(ship.weapons.map(({ scale }) => scale)).toEqual(["personal", undefined]);
  });

  test("a weapon that is cut short is told", () => {
    expect(only(BOOK.replace("Tractor 4).", "")).warnings).toMatch(/left out "Forward-mounted tractor/);
  });

  test("numbers that do not match their labels are refused", () => {
    expect(reasonFor(BOOK.replace("5 3 -1 ", "5 3 "))).toMatch(/9 numbers.*do not match up/);
    expect(reasonFor("Heron\nSilhouette 4 Speed 3 Handling 0")).toMatch(
      /no hull threshold or strain threshold/,
    );
  });

  test("several are told apart by headings, and never run together", () => {
    expect(reasonFor(`${BOOK}\n${BOOK}`)).toMatch(/several stat blocks/);
    const { ships, crew } = imported({ file: `# Fleet\n## ${BOOK}\n## ${EXPANSE}\n## ${ENEMY}` });
    expect(ships.map(({ ship }) => ship.name)).toEqual(["Heron Corvette", "Petrel-class Frigate"]);
    expect(crew).toHaveLength(1);
  });
});

test("an FFG adversary", () => {
  const { member, warnings } = only(ENEMY);
  expect(member).toMatchObject({
    name: "Wing Leader Oru",
    kind: "nemesis",
    brawn: 2,
    agility: 4,
    presence: 1,
    piloting: 4,
    gunnery: 3,
    cool: 2,
    strain: 13,
    talents: ["Adversary 2", "Improved Full Throttle"],
  });
  expect(warnings).toMatch(/"Wingmates".*"Quick Draw"/s);
});

test.each([
  ["a line for each figure", EXPANSE],
  [
    "a row of figures",
    EXPANSE.replace(/Size.*Sensors: 2/s, "SIZE HULL CREW COMPETENCE SENSORS\nLarge 2d6+1 12 Capable (+3) 2"),
  ],
  ["no colons", EXPANSE.replaceAll(":", "")],
])("an Expanse ship with %s", (_, text) => {
  expect(only(text).ship).toMatchObject({
    name: "Petrel-class Frigate",
    size: "large",
    hullPlating: 1,
    sensors: 2,
    competence: 3,
    aboard: 12,
    qualities: [{ quality: "good juice" }, { quality: "maneuverable" }],
    weapons: [{ type: "torpedo", count: 2 }, { type: "rail gun", arc: "aft" }, { type: "pdc" }],
  });
});

test.each([BOOK, ENEMY, EXPANSE])("a column of any width reads the same: %#", (text) => {
  const { ship, member } = only(text);
  for (let width = 24; width < 70; width++) {
    const narrow = only(wrapped(text, width));
    expect(narrow.ship ?? narrow.member, wrapped(text, width)).toEqual(ship ?? member);
  }
});

test("JSON with a line before it is not taken for a stat block", () => {
  const ship = { stats: { Silhouette: 4, Speed: 3, Hull: 20, Strain: 12 } };
  expect(reasonFor(`// exported\n${JSON.stringify(ship)}`)).toMatch(/looks like JSON/);
});

test("damaged text is read or refused, and nothing is thrown", () => {
  let seed = 20;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const blocks = [BOOK, MARKDOWN, ENEMY, EXPANSE];
  const scraps = [
    ..."()[]|#*-/:;,.\n•0\u00ad\ud800",
    "9".repeat(400),
    " constructor ",
    " and ",
    "-\n",
    "\n# ",
  ];
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 600); round++) {
    let text = blocks[round % blocks.length];
    for (let edits = 1 + below(8); edits > 0; edits--) {
      const other = blocks[below(blocks.length)];
      const from = below(other.length);
      const inserted = [scraps[below(scraps.length)], other.slice(from, from + below(80)), ""][below(3)];
      const place = below(text.length);
      text = text.slice(0, place) + inserted + text.slice(place + below(12));
    }
    const { ships, crew, skipped } = imported({ file: text });
    expect(ships.length + crew.length + skipped.length, text).toBeGreaterThan(0);
    for (const { reason } of skipped) expect(reason, text).toMatch(/^("|It|Every)[^\n]*\.$/);
    for (const { warnings } of [...ships, ...crew])
      expect(warnings.join(), text).not.toMatch(/undefined|NaN/);
    outcomes[skipped.length > 0 ? "refused" : "read"]++;
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});

test.each([
  ["a wiki link", `[[Heron]]\n${LABELLED}`],
  ["a Markdown link", `[Heron](./heron.md)\n${LABELLED}`],
  ["an HTML heading", `<h1>Heron</h1>\n${LABELLED}`],
  ["an HTML comment", `<!-- from the wiki -->\n# Heron\n${LABELLED}`],
  ["a line that starts with Rules", `Heron\n${LABELLED}\nAdditional\nRules: Massive 1.`],
  ["a line that starts with rules", `Heron\n${LABELLED}\nSpecial\nrules: Massive 1.`],
  ["a long dash for a minus", `Heron\n${LABELLED.replace("–1", "—1")}`],
])("a stat block with %s is read", (_, text) => {
  expect(only(text).ship).toMatchObject({ name: "Heron", ...FIGURES });
});

test("a ship file that is pasted with an indent is not taken for a stat block", () => {
  const lines = [
    "rules: expanse",
    "name: Tern",
    "size: large",
    "sensors: 2",
    "weapons: [{ type: torpedo, ammo: 6 }]",
  ];
  const text = lines.map((line) => `    ${line}\n`).join("");
  expect(only(text).ship.weapons).toEqual([{ type: "torpedo", ammo: 6 }]);
  expect(reasonFor(text.replace("rules: expanse", "Rules: Expnase"))).toContain('Did you mean "expanse"');
});

test("a ship file may name its rules on the line below the key", () => {
  expect(only("Rules:\n  expanse\nname: Tern\nsize: large\nsensors: 2\n").ship.name).toBe("Tern");
});

test("a hyperdrive's class may have a decimal comma", () => {
  expect(only(`Heron\n${LABELLED}\nHyperdrive: Class 0,5, Backup: Class 12`).ship.hyperdrive).toBe(0.5);
});

test("a capital ship with only two numbers for defense is warned of, since two may have been lost", () => {
  const { warnings } = only("Heron\nSILHOUETTE SPEED HANDLING DEFENSE ARMOR HT SS\n5 3 -1 2 1 1 2 4");
  expect(warnings).toContain("defense: has two numbers for its four zones");
});

test("an Expanse ship may have a weapon to a line, and a line break in its Hull", () => {
  const { ship } = only(
    "Skua\nSize: Large\nHull: 2d6\n+3\nSensors: 2\nWeapons:\nFore rail gun\nAft rail gun\nTwelve PDCs\nTwenty-two torpedo tubes",
  );
  expect(ship.hullPlating).toBe(3);
  expect(ship.weapons).toEqual([
    { type: "rail gun", arc: "fore" },
    { type: "rail gun", arc: "aft" },
    { type: "pdc", count: 12 },
    { type: "torpedo", count: 22 },
  ]);
});
