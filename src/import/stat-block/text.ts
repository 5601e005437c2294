// Undoes what Markdown and a PDF's columns do to a stat block, leaving plain lines.
import { plainSigns } from "../../base/words.js";

/** What an item of a list starts with, once its own mark is gone. A heading starts with "#". */
export const BULLET = "•";

/** A line that ends in a hyphen has broken a word, unless the word has that hyphen anyway. */
const HYPHENATED = /^(mounted|facing|firing|fire|class|wing|personnel|air|destruct)\b/i;
const TENS = /^(twen|thir|for|fif|six|seven|eigh|nine)ty$/i;
const RULE = /^[-=_*|: ]{3,}$/;

export function plainText(source: string): string {
  const lines = plainSigns(source)
    .replace(/<!--[^<]*?-->/g, "")
    .replace(/([\s:])—(?=\d)/g, "$1-")
    .replace(/\u00ad\r?\n|\u00ad|[\u200b-\u200d\ufeff]/g, "")
    .replace(/<br ?\/?>|\r\n?|[\f\v\u2028\u2029]/gi, "\n")
    .split("\n")
    .map(withoutMarkup);
  return unbroken(
    withoutTables(lines)
      .filter((line) => line !== "" && !(RULE.test(line) && /[-=_*]{3}/.test(line)))
      .join("\n"),
  );
}

function withoutMarkup(line: string): string {
  return line
    .replace(/<\/?[a-z][^<>]{0,200}>|&nbsp;|[\s\p{Cc}]/giu, " ")
    .replace(/ +/g, " ")
    .replace(/^[ >]+/, "")
    .replace(
      /^(?:[*•●▪◦] ?(?!\*)(?=[^*]*(?:\*\*|$))|(?:[-+]|\d{1,2}[.)]) (?=[\p{L}*_[]|\d+ ?[x×]? \p{Ll}))/u,
      `${BULLET} `,
    )
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{0,200})\]\]/g, "$1")
    .replace(/\[([^[\]]{0,200})\]\((?:https?:|[./#])[^()]{0,500}\)/g, "$1")
    .replace(/[*`\\]/g, "")
    .replace(/_/g, " ")
    .replace(/’/g, "'")
    .replace(/ +/g, " ")
    .replace(/ :/g, ":")
    .trim();
}

function withoutTables(lines: readonly string[]): string[] {
  const plain: string[] = [];
  let rows: string[][] = [];
  for (const line of [...lines, ""]) {
    if (line.startsWith("|")) {
      const cells = line
        .replace(/^\||\|$/g, "")
        .split("|")
        .map((cell) => cell.trim());
      if (!(RULE.test(line) && /--|:/.test(line))) rows.push(cells);
    } else {
      plain.push(linesOfTable(rows).join("\n"), line);
      rows = [];
    }
  }
  return plain;
}

/** A table has its labels across the top or down the side, or else has a weapon on each row. */
function linesOfTable(rows: readonly string[][]): string[] {
  const [labels = [], ...others] = rows;
  const labelled = (cells: readonly string[]): string[] =>
    cells.map((cell, column) => `${(labels[column] ?? "").slice(0, 80)}: ${cell}`);
  if (labels.some((label) => /^(damage|dam|dmg)\.?$/i.test(label))) {
    const figures = (cells: readonly string[]): string[] =>
      labelled(cells)
        .slice(1)
        .map((cell) => cell.replace(/^(special|qualities): /i, ""));
    return others.map((cells) => `${BULLET} ${cells[0]} (${figures(cells).join("; ")})`);
  }
  const [values = []] = others;
  const isAcross =
    others.length === 1 && values.length === labels.length && !labels.some((label) => /^[+-]?\d/.test(label));
  if (isAcross && (labels.length !== 2 || !/^\p{L}/u.test(values[0] ?? ""))) return labelled(values);
  return rows.map((cells) =>
    cells.join(
      cells.length === 2 && !/^[+-]?\d/.test(cells[0] ?? "") && !cells[0]?.endsWith(":") ? ": " : " ",
    ),
  );
}

function unbroken(text: string): string {
  return text.replace(/(\p{L}{1,12})- ?\n(?=(\p{L}{1,12}))/gu, (_, before: string, after: string) => {
    if (/^(and|or)$/.test(after) && /^(port|starboard|forward|aft|dorsal|ventral)$/i.test(before))
      return `${before}- `;
    const isNewWord = /\p{Ll}$/u.test(before) && /^\p{Lu}/u.test(after);
    return isNewWord || HYPHENATED.test(after) || TENS.test(before) ? `${before}-` : before;
  });
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Without the punctuation at either end. */
export function trimmed(text: string): string {
  const line = oneLine(text).replace(/^[ .,;:#•"]+/, "");
  let end = line.length;
  while (end > 0 && ' .,;:#•"'.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

/** The items of a list, less whatever is in brackets after each. */
export function itemsIn(list: string): string[] {
  let depth = 0;
  let outside = "";
  for (const character of list) {
    if (character === "(") depth++;
    if (depth === 0) outside += character;
    if (character === ")" && depth > 0) depth--;
  }
  return outside
    .split(/[,;•]|\.\s/)
    .map(trimmed)
    .filter((item) => item !== "" && !isNothing(item));
}

export function isNothing(text: string): boolean {
  return /^(none|n\/?a|no|-+|—|)$/i.test(trimmed(text));
}
