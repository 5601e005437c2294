import type { z } from "zod";
import { FileError, type Problem } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { fold, guessAt, quoted } from "../base/words.js";
import type { Parsed, Path } from "./document.js";
import { isEmpty, valueUnder } from "./fields.js";

/** Only this many are reported, since each costs a search for its line. */
const MOST_PROBLEMS = 200;

/** The data as the schema reads it, or a FileError with all that is wrong, in the file's order. */
export function checked<T>(schema: z.ZodType<T>, parsed: Parsed, more: readonly Problem[] = []): T {
  const result = schema.safeParse(parsed.data, { reportInput: true });
  const found = (result.error?.issues ?? [])
    .slice(0, MOST_PROBLEMS)
    .flatMap((issue) => complaintsOf(issue, parsed))
    .slice(0, MOST_PROBLEMS);
  const problems = [
    ...(parsed.problems ?? []).slice(0, MOST_PROBLEMS),
    ...found.map(([path, message]) => problemAt(parsed, path, message)),
  ];
  if (result.success && problems.length + more.length === 0) return result.data;
  throw new FileError([...problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ...more]);
}

function complaintsOf(issue: z.core.$ZodIssue, { data }: Parsed): [Path, string][] {
  const path = issue.path as Path;
  if (issue.code === "invalid_value") return [[path, withHouseGuess(issue.message, issue.input, data)]];
  if (issue.code !== "unrecognized_keys") return [[path, issue.message]];
  const messages = issue.message.split("\n");
  return issue.keys.map((key, index) => [[...path, key], messages[index] ?? issue.message]);
}

/** A schema knows only the stock words, but what was meant may be one of the file's own house weapons. */
function withHouseGuess(message: string, typed: unknown, data: unknown): string {
  const house = valueUnder(data, "weapons");
  if (typeof typed !== "string" || !isRecord(house) || message.endsWith("?")) return message;
  return (
    message +
    guessAt(
      typed,
      Object.keys(house).filter((name) => fold(name) !== fold(typed)),
    )
  );
}

/** 'Kestrel: "size" needs …' */
function problemAt({ data, file, lineOf }: Parsed, path: Path, complaint: string): Problem {
  const key = path.findLast((part) => typeof part === "string");
  const owner = ownerAt(data, path);
  const subject = key === undefined ? "the file" : quoted(key);
  return { file, line: lineOf?.(path), path, message: `${owner ? `${owner}: ` : ""}${subject} ${complaint}` };
}

/** The name of the innermost side, ship or person that the path passes through. */
function ownerAt(data: unknown, path: Path): string | undefined {
  let owner: unknown;
  let place = data;
  for (const part of path) {
    owner = valueUnder(place, "name") ?? owner;
    if (typeof part === "string") place = valueUnder(place, part);
    else if (Array.isArray(place)) place = place.filter((item) => !isEmpty(item))[part];
  }
  owner = valueUnder(place, "name") ?? owner;
  return typeof owner === "string" ? owner.slice(0, 80) : undefined;
}
