// The official sheet's one-line boxes, each of which may list several weapons or qualities.
import { fold, listed, quoted, romanValue } from "../../base/words.js";
import { WEAPONS } from "../../rules/expanse/tables.js";
import { countFrom, SPELLED_COUNT } from "../counts.js";
import { Field } from "../field.js";
import { damageIn, qualitySpec } from "./parts.js";
import {
  arcIn,
  formulaIn,
  type Mention,
  phrasesOf,
  type QualitySpec,
  qualitiesIn,
  type WeaponSpec,
  weaponsIn,
} from "./words.js";

const LEADING_COUNT = new RegExp(`^\\W*(\\d+|${SPELLED_COUNT})\\s*(?:[x×]\\s*|\\s(?!\\s*mm\\b))`, "i");
const NOTHING = /^(none|n\/?a|no|-+|—)$/i;

/** One thing that a line names, with the words before and after it. */
interface Piece<Kind> {
  kind: Kind;
  before: string;
  after: string;
}

function piecesOf<Kind>(phrase: string, mentions: readonly Mention<Kind>[]): Piece<Kind>[] {
  let start = 0;
  return mentions.map(({ kind, start: at, end }, index) => {
    const next = mentions[index + 1]?.start;
    // In "rail gun 2 PDCs", the number belongs to what follows it.
    const borrowed = next === undefined ? "" : (/\s\d+\s*[x×]?\s*$/.exec(phrase.slice(end, next))?.[0] ?? "");
    const before = phrase.slice(start, at);
    start = (next ?? phrase.length) - borrowed.length;
    return { kind, before, after: phrase.slice(end, next) };
  });
}

export function qualitiesInLine(line: Field): QualitySpec[] {
  const text = line.text() ?? "";
  const unknown: string[] = [];
  const qualities = (NOTHING.test(text) ? [] : phrasesOf(text)).flatMap((phrase) => {
    const pieces = piecesOf(phrase, qualitiesIn(phrase));
    const spare = pieces.length === 0 ? [phrase] : pieces.flatMap(spareWordsOf);
    unknown.push(...spare.map(quoted));
    return pieces.flatMap(({ kind, after }) =>
      qualitySpec(kind, after, line.warnings).map((spec) => ({ ...spec, level: levelIn(spec, after) })),
    );
  });
  line.warnings.noteAll(line.path, unknown, (list) => `left out ${list}, for which ship combat has no rule`);
  return qualities;
}

/** With no separators in a line, these may be the names of other qualities. */
function spareWordsOf({ kind, before, after }: Piece<string>): string[] {
  const rest = kind === "faulty system" ? "" : after.replace(/\([^)]*\)|^\W*([iv]+|\d+)\b/gi, "");
  return [before, rest].map((words) => words.trim()).filter((words) => /\p{L}{2}/u.test(words));
}

function levelIn({ quality }: QualitySpec, text: string): number | undefined {
  if (quality !== "hull plating" && quality !== "advanced sensor package") return undefined;
  const [, level = ""] = /^\W*([iv]+|\d+)\b/i.exec(text) ?? [];
  return Number(level) || romanValue(level) || undefined;
}

/** A slot is one line of text, or from version 3 a type, a description and a damage formula. */
export function weaponsInSlot(slot: Field): WeaponSpec[] {
  const boxes = slot.isRecord ? [slot.at("type"), slot.at("description"), slot.at("damage")] : [slot];
  const texts = boxes.map((box) => box.text() ?? "").filter((text) => text !== "" && !NOTHING.test(text));
  // A description may mention other weapons, so it is searched only when the type names none.
  const line = texts.find((text) => weaponsIn(text).length > 0);
  if (line === undefined) {
    if (texts[0]) slot.warn(`left out ${quoted(texts[0])}, which is of no known kind of weapon`);
    return [];
  }

  const pieces = weaponPieces(line, slot);
  const damage = slot.at("damage").called(`${slot.path}, damage`);
  const isOneKind = new Set(pieces.map(({ kind }) => kind)).size === 1;
  if (damage.isGiven && !isOneKind)
    damage.warn("was left out, because the slot holds several kinds of weapon");
  const weapons = pieces.map(({ kind: type, before, after }) => {
    const formula =
      formulaIn(after) ?? formulaIn(before) ?? (isOneKind ? formulaIn(texts.join(" ")) : undefined);
    const written =
      damage.isGiven && isOneKind ? damage : new Field(formula, slot.warnings, `${slot.path}, damage`);
    return {
      type,
      count: countIn(before, after),
      damage: damageIn(type, written),
      arc: arcIn(type, before + after),
    };
  });
  const reading = listed(weapons.map(({ type, count = 1 }) => `${count} × ${WEAPONS[type].name}`));
  if (weapons.length > 1 || fold(line) !== fold(weapons[0]?.type ?? "")) slot.warn(`was read as ${reading}`);
  return weapons;
}

/** A phrase that gives only figures, as in "Rail gun, medium range, 3d6", goes with the weapon before it. */
function weaponPieces(line: string, slot: Field): Piece<WeaponSpec["type"]>[] {
  const pieces: Piece<WeaponSpec["type"]>[] = [];
  for (const phrase of phrasesOf(line)) {
    const unbracketed = phrase.replace(/(?!^)\([^)]*\)/g, (aside) => " ".repeat(aside.length));
    const named = weaponsIn(unbracketed);
    const mentions = named.length > 0 ? named : weaponsIn(phrase);
    const distinct = mentions.filter(({ kind }, index) => kind !== mentions[index - 1]?.kind);
    const last = pieces.at(-1);
    const isDetail = /^\W*(\d*d\d|[x×]\s*\d|(damage|dmg|range|close|medium|long|fore|aft|port|starboard)\b)/i;
    if (distinct.length > 0) pieces.push(...piecesOf(phrase, distinct));
    else if (last && isDetail.test(phrase)) last.after += ` ${phrase}`;
    else slot.warn(`left out ${quoted(phrase)}, which is of no known kind of weapon`);
  }
  return pieces;
}

/** "2 PDCs", "two PDCs", "PDC x2" or "PDC (2)", but not "40mm PDC" or "PDC 2". */
function countIn(before: string, after: string): number | undefined {
  const [, leading = ""] = LEADING_COUNT.exec(before) ?? [];
  const [, times, bracketed] = /(?:\bx|×)\s*(\d+)\b|\((\d+)\s*[x×]?\)/i.exec(after) ?? [];
  const count = countFrom(leading) || Number(times ?? bracketed);
  return count > 1 ? count : undefined;
}
