import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** Parses untrusted JSON, within the limit on nesting. `what` names it in messages. */
export function parseJson(text: string, what: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw jsonError(text, what, LIMITS.nesting);
  }
  if (isDeeperThan(data, LIMITS.nesting)) throw tooDeep(what, LIMITS.nesting);
  return data;
}

export function tooDeep(what: string, levels: number): InputError {
  return new InputError(`${what} is nested deeper than the limit of ${levels} levels.`);
}

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: "a stray character, or text without double quotes",
  InvalidNumberFormat: "a malformed number",
  UnexpectedEndOfNumber: "an unfinished number",
  PropertyNameExpected: "a key is missing, or there is a comma too many",
  ValueExpected: "a value is missing, or there is a comma too many",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  EndOfFileExpected: "there is more after the end",
  InvalidCommentToken: "a comment",
  UnexpectedEndOfComment: "a comment",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidUnicode: "a malformed \\u escape",
  InvalidEscapeCharacter: "a stray backslash",
  InvalidCharacter: "a tab or control character inside quotes",
  "<unknown ParseErrorCode>": "a fault",
};

/** The first fault in text that `JSON.parse` has refused. Its own errors are prose that differs between engines. */
export function jsonError(text: string, what: string, levels: number): InputError {
  let depth = 0;
  const enter = (): void => {
    if (++depth > levels) throw tooDeep(what, levels);
  };
  const leave = (): void => void depth--;
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError(code, offset, _length, line) {
          const cause = offset < text.length ? CAUSES[printParseErrorCode(code)] : "it ends too soon";
          throw new InputError(`${what} is not valid JSON, at line ${line + 1}: ${cause}.`);
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return new InputError(`${what} is not valid JSON.`);
}

function isDeeperThan(data: unknown, levels: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((value) => isDeeperThan(value, levels - 1));
}

/** A deep copy without drafts or undefined keys, exactly as it would come back from a save. */
export function asStored<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
