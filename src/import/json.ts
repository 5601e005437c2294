// JSON as one value, or as a Foundry pack of one value to a line.
import { InputError } from "../base/errors.js";
import { isRecord, jsonError, tooDeep } from "../base/json.js";
import { LIMITS } from "../base/limits.js";

export interface Records {
  records: unknown[];
  /** Lines of a pack that cannot be read. */
  damagedLines: number[];
}

/** YAML may open with a brace too, but does not quote its keys. Markdown may open with a link in brackets. */
export function isJson(text: string): boolean {
  return /^\s*(\[(?!\[?[^[\]{}"]{0,80}\p{L})|\{\s*["}])/u.test(text);
}

export function parseRecords(text: string): Records {
  try {
    const whole = parseWithinLimits(text, { entries: 0 });
    return { records: latestOf(Array.isArray(whole) ? whole : [whole]), damagedLines: [] };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (!isPack(text)) throw jsonError(text, "It", LIMITS.importNesting);
    return parsePack(text);
  }
}

/** An indented document never has a whole object on a line that starts at the margin. */
function isPack(text: string): boolean {
  return /^\{".*\}[ \t]*$/m.test(text) && /\n\s?\s?\{/.test(text);
}

function parsePack(text: string): Records {
  const lines = text.split("\n", LIMITS.importActors + 2);
  if (lines.length > LIMITS.importActors + 1) throw tooMany();
  const records: unknown[] = [];
  const damagedLines: number[] = [];
  const tally = { entries: 0 };
  for (const [index, line] of lines.entries()) {
    try {
      if (line.trim() !== "") records.push(parseWithinLimits(line, tally));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      damagedLines.push(index + 1);
    }
  }
  return { records: latestOf(records), damagedLines };
}

/** A pack is a log: a later record replaces or deletes an earlier one with the same id. */
function latestOf(records: readonly unknown[]): unknown[] {
  const latest = new Map<unknown, unknown>();
  for (const [index, record] of withinRecordLimit(records).entries()) {
    const {
      _id: id,
      $$deleted,
      $$indexCreated,
    } = isRecord(record) ? record : ({} as Record<string, unknown>);
    if ($$deleted) latest.delete(id);
    else if (!$$indexCreated) latest.set(typeof id === "string" && id !== "" ? id : index, record);
  }
  return [...latest.values()];
}

export function withinRecordLimit<Item>(records: readonly Item[]): readonly Item[] {
  if (records.length > LIMITS.importActors) throw tooMany();
  return records;
}

function tooMany(): InputError {
  return new InputError(`It has more than the limit of ${LIMITS.importActors} records.`);
}

/** Brackets are counted first, because a small file of nothing else would fill the memory. */
function parseWithinLimits(text: string, tally: { entries: number }): unknown {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\n") inString = false;
    else if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "}" || character === "]") depth--;
    else if (character === "{" || character === "[") {
      if (++depth > LIMITS.importNesting) throw tooDeep("It", LIMITS.importNesting);
      if (++tally.entries > LIMITS.importEntries) {
        throw new InputError(`It has more than the limit of ${LIMITS.importEntries} objects and lists.`);
      }
    }
  }
  return JSON.parse(text);
}
