import type { z } from "zod";
import { FileError, type Problem } from "../base/errors.js";
import { quoted } from "../base/words.js";
import type { Parsed, Path } from "./document.js";
import { isEmpty, valueUnder } from "./fields.js";

/** More than this many help nobody, and each costs a search for its line. */
const MOST_PROBLEMS = 200;

/** The data as the schema reads it, or a FileError with all that is wrong, in the file's order. */
export function checked<T>(schema: z.ZodType<T>, parsed: Parsed, more: readonly Problem[] = []): T {
  const result = schema.safeParse(parsed.data);
  const found = (result.error?.issues ?? []).flatMap(complaintsOf).slice(0, MOST_PROBLEMS);
  const problems = [
    ...(parsed.problems ?? []).slice(0, MOST_PROBLEMS),
    ...found.map(([path, message]) => problemAt(parsed, path, message)),
  ];
  if (result.success && problems.length + more.length === 0) return result.data;
  throw new FileError([...problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ...more]);
}

function complaintsOf(issue: z.core.$ZodIssue): [Path, string][] {
  const path = issue.path as Path;
  if (issue.code !== "unrecognized_keys") return [[path, issue.message]];
  const messages = issue.message.split("\n");
  return issue.keys.map((key, index) => [[...path, key], messages[index] ?? issue.message]);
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
