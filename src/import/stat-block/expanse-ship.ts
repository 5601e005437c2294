// An Expanse ship's stat block, which has the same boxes as the official Foundry sheet.
import { InputError } from "../../base/errors.js";
import { quoted } from "../../base/words.js";
import type { Spec } from "../../rules/expanse/spec.js";
import { COMPETENCES, SIZES } from "../../rules/expanse/tables.js";
import { expanseShip } from "../expanse/official.js";
import { phrasesOf, weaponsIn } from "../expanse/words.js";
import { Field, LONGEST_TEXT, type Warnings } from "../field.js";
import { severalBlocks } from "./figures.js";
import { nameFrom, Sections, titleOf } from "./sections.js";
import { oneLine, trimmed } from "./text.js";

const LABELS = {
  size: "size",
  hull: "hull",
  sensors: "sensors?",
  competence: "(?:crew )?competence",
  crew: "crew",
  weapons: "weapons?|armaments?",
  qualities: "qualities",
  flaws: "flaws",
  other: "drives?|length|favou?red (?:range|stunts)|class|type|cost|notes|description",
} as const;
type Label = keyof typeof LABELS;

const SIZE = `(?:${SIZES.join("|")})\\b(?: \\([^()]{0,40}\\))?`;
const COMPETENCE = `(?:${COMPETENCES.join("|")})\\b(?: \\([^()]{0,9}\\))?`;
const DICE = "\\d{0,2}d\\d(?: ?[+-] ?\\d{1,2}\\b)?";

/** A label needs no colon where its value is plain to see. */
const UNPUNCTUATED = new RegExp(
  `\\b(Size(?=\\s${SIZE})|Hull(?=\\s(?:${DICE}|1\\b))|Sensors(?=\\s[+-]?\\d)|Crew(?=\\s\\d)|Competence(?=\\s${COMPETENCE}))|^(Weapons|Qualities|Flaws|Drives?|Favou?red (?:Range|Stunts))(?= )`,
  "gim",
);
const COLUMN = /\b(?:size|hull|sensors|competence|crew)\b/gi;
const CELL = new RegExp(`${SIZE}|${COMPETENCE}|${DICE}|[+-]?\\d[\\d,]{0,9}(?: \\([^()]{0,40}\\))?`, "gi");

export function isExpanseShip(text: string): boolean {
  const sections = sectionsOf(text);
  const hull = sections.text("hull") ?? "";
  const isSized = new RegExp(`^(${SIZE}|${DICE})`, "i");
  const count = (["size", "hull", "sensors", "crew", "weapons"] as const).filter((key) =>
    sections.find(key),
  ).length;
  return count >= 3 && (isSized.test(sections.text("size") ?? "") || isSized.test(hull));
}

export function expanseShipFrom(source: string, warnings: Warnings): Spec {
  const { title, rest } = titleOf(source, (line) => sectionsOf(line).all[0]?.start === 0 || isColumns(line));
  const sections = sectionsOf(rest);
  const box = (key: Label): string | undefined => {
    const texts = new Set(
      sections.all
        .filter((section) => section.key === key)
        .map(({ text }) => trimmed(/^(?:\+\n|\n(?=\+)|.)*/.exec(text.trim())?.[0] ?? "")),
    );
    if (texts.size > 1) throw severalBlocks(`Its ${key} is given more than once`);
    return [...texts][0];
  };
  const list = (key: Label): string => {
    const texts = sections.all.filter((section) => section.key === key).map(({ text }) => separated(text));
    const line = trimmed(texts.join(",").replace(/\)\n|•/g, (mark) => (mark === "•" ? "," : "),")));
    if (line.length > LONGEST_TEXT) {
      throw new InputError(
        `Its ${key} run to more than ${LONGEST_TEXT} characters. Leave out the text that follows the stat block.`,
      );
    }
    return line;
  };
  if (!sections.find("weapons")) warnings.add("weapons", "none were found, so it is unarmed");
  const system = {
    type: box("size")?.replace(/ ?\(.*/, ""),
    hull: box("hull"),
    sensors: box("sensors"),
    crew: box("crew"),
    weapon1: list("weapons"),
    quality: list("qualities"),
    flaw: list("flaws"),
  };
  const actor = new Field({ name: nameFrom(title, "Unnamed ship", warnings), system }, warnings);
  return expanseShip(actor, competenceIn(box("competence") ?? gradeIn(system.crew), warnings));
}

/** A line break is usually a column's, but not where every line names a weapon and there is no other separator. */
function separated(list: string): string {
  const lines = list.trim().split("\n");
  const isOneToALine = lines.every((line) => weaponsIn(line).length > 0 && phrasesOf(line).length === 1);
  return isOneToALine ? lines.join(",") : list;
}

function gradeIn(text: string = ""): (typeof COMPETENCES)[number] | undefined {
  return COMPETENCES.find((grade) => text.toLowerCase().includes(grade));
}

/** "Capable (+3)" */
function competenceIn(text: string | undefined, warnings: Warnings): number | undefined {
  if (text === undefined) return undefined;
  const [bonus] = /[+-]?\d{1,3}/.exec(text) ?? [];
  const grade = gradeIn(text);
  if (bonus !== undefined) return Number(bonus);
  if (!grade) warnings.add("competence", `left out ${quoted(text)}, which is not a grade`);
  return grade && COMPETENCES.indexOf(grade);
}

function isColumns(line: string): boolean {
  return (line.match(COLUMN)?.length ?? 0) > 1 && line.replace(COLUMN, "").trim() === "";
}

/** A row of labels over a row of values is first written out as a line for each. */
function sectionsOf(text: string): Sections<Label> {
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    if (!isColumns(line)) continue;
    const cells = oneLine(lines[index + 1] ?? "").match(CELL) ?? [];
    // "Crew Competence" may be one column or two.
    const labels = [line, line.replace(/crew (?=competence)/i, "")]
      .map((each) => each.split(" "))
      .find(({ length }) => length === cells.length);
    if (!labels) continue;
    lines[index] = labels.map((label, column) => `${label}: ${cells[column]}`).join("\n");
    lines[index + 1] = "";
  }
  return new Sections(LABELS, lines.join("\n").replace(UNPUNCTUATED, "$&:"));
}
