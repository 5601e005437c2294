// Schemas that read a file as people type it, and whose messages say what to write instead.

import { z } from "zod";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { fold, guessAt, listed, plainSigns, quoted } from "../base/words.js";
import { SHAPES } from "../engine/looks.js";
import { DOCTRINES, STARTING_STATUSES, VISIBILITIES } from "../engine/state.js";
import { picture } from "./picture.js";

type Lenient<Schema extends z.ZodType> = z.ZodType<z.output<Schema>, unknown>;

function needs(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `is missing: it needs ${what}` : `needs ${what}, not ${quoted(input)}`,
  };
}

export function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && value.trim() === "");
}

/** The value under a key, however the key was typed. The last one wins, as an override must. */
export function valueUnder(data: unknown, key: string): unknown {
  if (!isRecord(data)) return undefined;
  return Object.entries(data).findLast(([typed, value]) => fold(typed) === fold(key) && !isEmpty(value))?.[1];
}

/** The number that a value spells, or else the value itself. */
export function numberIn(value: unknown): unknown {
  if (typeof value !== "string") return value === 0 ? 0 : value;
  const text = plainSigns(value).trim();
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) + 0 : value;
}

export function whole(min: number, max: number): z.ZodType<number, unknown> {
  const message = { ...needs(`a whole number from ${min} to ${max}`), abort: true };
  return z.preprocess(numberIn, z.int(message).min(min, message).max(max, message));
}

export function decimal(min: number, max: number): z.ZodType<number, unknown> {
  const message = needs(`a number from ${min} to ${max}`);
  return z.preprocess(numberIn, z.number(message).min(min, message).max(max, message));
}

const TRUTHS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

export function truthIn(value: unknown): unknown {
  return typeof value === "string" ? (TRUTHS.get(fold(value)) ?? value) : value;
}

export function flag(): z.ZodType<boolean, unknown> {
  return z.preprocess(truthIn, z.boolean(needs("true or false")));
}

/** A name or title. A ship called 7 is a ship called "7". */
export function label(): z.ZodType<string, unknown> {
  const message = needs(`text of 1 to ${LIMITS.name} characters`);
  const asText = (value: unknown): unknown =>
    ["string", "number", "boolean"].includes(typeof value) ? String(value).normalize().trim() : value;
  return z.preprocess(asText, z.string(message).min(1, message).max(LIMITS.name, message));
}

export function prose(): z.ZodType<string, unknown> {
  const message = needs(`text of at most ${LIMITS.note} characters`);
  const asText = (value: unknown): unknown =>
    typeof value === "string" || typeof value === "number" ? String(value).trim() : value;
  return z.preprocess(asText, z.string(message).max(LIMITS.note, message));
}

/** One of a fixed set of words. `synonyms` maps other spellings to them. */
export function word<const Word extends string>(
  words: readonly Word[],
  synonyms: Readonly<Record<string, NoInfer<Word>>> = {},
): z.ZodType<Word, unknown> {
  const spellings = new Map<string, Word>(words.map((known) => [fold(known), known]));
  for (const [synonym, known] of Object.entries(synonyms)) spellings.set(fold(synonym), known);
  const error = ({ input }: { input?: unknown }): string => {
    const complaint = needs(listed(words, "or")).error({ input });
    return typeof input === "string" ? `${complaint}.${guessAt(input, words)}` : complaint;
  };
  const asWord = (value: unknown): unknown =>
    typeof value === "string" ? (spellings.get(fold(value)) ?? value) : value;
  return z.preprocess(asWord, z.enum(words, { error })) as z.ZodType<Word, unknown>;
}

/** A lone item counts as a list of one, and empty items are passed over. */
export function list<Item extends z.ZodType>(
  item: Item,
  max: number,
  min: number = 0,
): z.ZodType<z.output<Item>[], unknown> {
  const size = min === max ? `${max}` : min === 0 ? `at most ${max}` : `${min} to ${max}`;
  const error = ({ input }: { input?: unknown }): string =>
    Array.isArray(input)
      ? `needs a list of ${size}, not ${input.length}`
      : `is missing: it needs a list of ${size}`;
  const asList = (value: unknown, context: z.RefinementCtx): unknown => {
    if (value === undefined) return value;
    const items = Array.isArray(value) ? value.filter((entry) => !isEmpty(entry)) : [value];
    // Refused here, so that an enormous list is not read item by item first.
    if (items.length > max) context.addIssue(error({ input: items }));
    return items;
  };
  return z.preprocess(asList, z.array(item, { error }).min(min, { error }).max(max, { error }));
}

/** A stat block runs its lists together: "Breach 2, Slow-Firing 1". */
export function commaList<Item extends z.ZodType>(
  item: Item,
  max: number,
  min: number = 0,
): z.ZodType<z.output<Item>[], unknown> {
  const split = (typed: unknown): unknown => (typeof typed === "string" ? typed.split(/[,;]/) : typed);
  return z.preprocess(split, list(item, max, min));
}

export interface EntryOptions {
  /** Expands the short form: `pdc` for `{ type: pdc }`. */
  bare?: (value: string | number) => unknown;
  /** Other spellings of keys. */
  synonyms?: Readonly<Record<string, string>>;
  /** What to say of an unknown key that is no misspelling. */
  hintFor?: (key: string) => string | undefined;
}

/** Keys and their values. An empty value counts as not given; an unknown key is an error that names the nearest. */
export function entry<Shape extends z.ZodRawShape>(
  shape: Shape,
  { bare, hintFor, synonyms = {} }: EntryOptions = {},
): Lenient<z.ZodObject<Shape, z.core.$strict>> {
  const keys = Object.keys(shape);
  const spellings = new Map(keys.map((key) => [fold(key), key]));
  for (const [synonym, key] of Object.entries(synonyms)) spellings.set(fold(synonym), key);

  const asEntry = (typed: unknown): unknown => {
    const value = bare && (typeof typed === "string" || typeof typed === "number") ? bare(typed) : typed;
    if (!isRecord(value)) return value;
    const known = Object.entries(value).map(
      ([key, item]) => [spellings.get(fold(key)) ?? key, item] as const,
    );
    return Object.fromEntries(known.filter(([key, item]) => !(isEmpty(item) && keys.includes(key))));
  };
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? issue.keys
          .map(
            (key) =>
              hintFor?.(key) ??
              `is not a known key.${guessAt(key, keys) || ` Here the keys are ${listed(keys)}.`}`,
          )
          .join("\n")
      : needs(`keys such as ${listed(keys.slice(0, 3))}`).error(issue);
  const object = z.strictObject(shape, { error });
  return z.preprocess(asEntry, bare ? object.meta({ bare: true }) : object);
}

/** The keys that a ship has under every rule set. */
export const SHIP_KEYS = {
  name: label().describe("What the ship is called."),
  from: z.string().optional().describe("A ship file or bundled ship that the other keys override."),
  count: whole(1, LIMITS.ships).optional().describe("How many copies, numbered from 1."),
  doctrine: word(DOCTRINES)
    .optional()
    .describe("How the autopilot flies it, if not as the rest of its side."),
  shape: word(SHAPES)
    .optional()
    .describe("The silhouette that it is drawn with, if not the usual for its size."),
  picture: picture
    .optional()
    .describe("A small PNG, JPEG or WebP as a data address, drawn in place of its shape."),
  hidden: flag()
    .optional()
    .describe("It cannot be seen or targeted until it is detected, gives itself away or is revealed."),
  visibility: word(VISIBILITIES).optional().describe("How much other sides learn of it."),
  status: word(STARTING_STATUSES)
    .optional()
    .describe("Disabled or surrendered, if it starts out of the fight."),
};
