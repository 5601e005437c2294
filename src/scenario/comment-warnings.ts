// YAML reads `name: Red #2` as "Red" and a comment, which is seldom what its writer meant.
import { isPair, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { fold, quoted } from "../base/words.js";
import type { Source } from "./document.js";
import { tidied } from "./syntax.js";

const FREE_TEXT_KEYS = ["name", "title", "from"];
/** `#2` after any text. */
const NUMBER_SIGN = /^[ \t]+#\d/;
/** After a name, `#Alpha` and `# 2` too. An ordinary comment stands further off, or has a space and then words. */
const PART_OF_NAME = /^ #([^\s#]| \d+\s*$)/;
const MOST_WARNINGS = 20;

export interface Warning {
  file: string;
  line: number;
  message: string;
}

/** For a file that `parseSource` has passed, and so is within the limits. */
export function commentWarnings({ name: file, text }: Source): Warning[] {
  if (!/[ \t]#/.test(text)) return [];
  const yaml = tidied(text);
  const lineCounter = new LineCounter();
  const warnings: Warning[] = [];
  visit(parseDocument(yaml, { lineCounter, uniqueKeys: false, logLevel: "error" }), {
    Scalar(place, value, ancestors) {
      const key = ancestors.findLast(isPair)?.key;
      if (place === "key" || !isScalar(key) || value.type !== "PLAIN" || !value.source || !value.range)
        return;
      const [, end, endOfComment] = value.range;
      const [rest = ""] = yaml.slice(end, endOfComment).split("\n");
      const isCut = FREE_TEXT_KEYS.includes(fold(String(key.value)))
        ? NUMBER_SIGN.test(rest) || PART_OF_NAME.test(rest)
        : NUMBER_SIGN.test(rest) && typeof value.value === "string";
      if (!isCut) return;
      warnings.push({
        file,
        line: lineCounter.linePos(end).line,
        message: `${quoted(key.value)} is read as ${quoted(value.source)}, because # makes the rest of the line a comment. To keep it, put it in quotes: ${quoted(value.source + rest.trimEnd())}`,
      });
    },
  });
  return warnings.slice(0, MOST_WARNINGS);
}
