// The last step of every importer: a draft becomes exactly what a scenario would accept.
import type { z } from "zod";
import { InputError } from "../base/errors.js";
import { asStored, isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { quoted } from "../base/words.js";
import { checked } from "../scenario/problems.js";
import type { Field, Warnings } from "./field.js";

/** A name within the limit, with its spacing tidied. */
export function nameIn(field: Field, otherwise: string): string {
  const name = field.text()?.replace(/\s+/g, " ");
  if (name === undefined) field.warn(`is missing, so it is called ${quoted(shortened(otherwise))}`);
  else if (name.length > LIMITS.name) field.warn(`was cut to ${LIMITS.name} characters`);
  return shortened(name ?? otherwise);
}

export function shortened(name: string): string {
  return name.length > LIMITS.name
    ? name
        .slice(0, LIMITS.name)
        .replace(/\p{Surrogate}$/u, "")
        .trim()
    : name;
}

/** The entries of a list of weapons, items or the like, refused before they are read if there are absurdly many. */
export function entriesIn(owner: Field, keys: string): Field[] {
  return withinLimit(owner.all(keys), keys);
}

export function withinLimit<Entry>(entries: Entry[], keys: string): Entry[] {
  if (entries.length <= LIMITS.importItems) return entries;
  throw new InputError(
    `It has ${entries.length} entries under ${keys}, and the limit is ${LIMITS.importItems}.`,
  );
}

/** Numbers past the schema's bounds are brought within them, with a warning. Any other fault is an InputError. */
export function settled<Spec>(schema: z.ZodType<Spec>, draft: object, warnings: Warnings): Spec {
  const data: unknown = asStored(draft);
  for (const issue of schema.safeParse(data).error?.issues ?? []) {
    const bound = boundOf(issue);
    const key = issue.path.at(-1);
    const owner = issue.path.slice(0, -1).reduce((place, part) => Object(place)[part], data);
    if (bound === undefined || typeof key !== "string" || !isRecord(owner)) continue;
    const field = owner === data || typeof owner.name !== "string" ? key : `${owner.name}, ${key}`;
    warnings.add(field, `${owner[key]} is past what the rules allow, and was read as ${bound}`);
    owner[key] = bound;
  }
  return checked(schema, { data });
}

function boundOf(issue: z.core.$ZodIssue): number | undefined {
  if (issue.code === "too_big" && issue.origin === "number") return Number(issue.maximum);
  if (issue.code === "too_small" && issue.origin === "number") return Number(issue.minimum);
  return undefined;
}
