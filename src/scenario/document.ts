import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
} from "yaml";
import { FileError, type Problem } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { fold, quoted } from "../base/words.js";
import { adviceOn, firstCauses, lineTooDeep, TOO_DEEP, tidied } from "./syntax.js";

export interface Source {
  /** The file's name, as messages should give it. */
  name: string;
  text: string;
}

export type Path = Problem["path"];

/** Data, and the way back from a place in it to a place in its file. */
export interface Parsed {
  data: unknown;
  file?: string;
  lineOf?(path: Path): number;
  /** Faults that do not stop the rest from being checked. */
  problems?: readonly Problem[];
}

/** Reads YAML or JSON, within the limits on size, nesting and aliases. */
export function parseSource({ name: file, text }: Source): Parsed {
  const lines = new LineCounter();
  const problemAt = (offset: number, message: string): Problem => ({
    file,
    line: lines.linePos(offset).line,
    path: [],
    message,
  });
  const refusal = (message: string, line?: number): FileError =>
    new FileError([{ file, line, path: [], message }]);
  if (text.length > LIMITS.scenarioBytes)
    throw refusal(`is over the size limit of ${LIMITS.scenarioBytes} bytes`);
  if (text.trim() === "") throw refusal('is empty: it needs keys such as "rules" and "sides"');
  const yaml = tidied(text);
  const deepLine = lineTooDeep(yaml);
  if (deepLine !== undefined) throw refusal(TOO_DEEP, deepLine);

  const document = parseDocument(yaml, {
    lineCounter: lines,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const slips = firstCauses(document.errors).map((error) => problemAt(error.pos[0], adviceOn(error)));
  if (slips.length > 0) throw new FileError([...new Map(slips.map((slip) => [slip.line, slip])).values()]);

  const survey = new Survey((node, message) => problemAt(offsetOf(node), message));
  survey.weigh(document.contents, 0);
  const lineOf = (path: Path): number => lines.linePos(offsetOf(nodeAt(document, survey, path))).line;
  return { data: document.toJS({ maxAliasCount: -1 }), file, lineOf, problems: survey.problems };
}

/** One pass over a document, before any alias is written out. */
class Survey {
  readonly problems: Problem[] = [];
  readonly #anchors = new Map<string, { node: unknown; weight: number }>();
  readonly #targets = new Map<unknown, unknown>();

  constructor(private readonly problemAt: (node: unknown, message: string) => Problem) {}

  resolve(node: unknown): unknown {
    return this.#targets.get(node) ?? node;
  }

  /** How many values the node stands for. */
  weigh(node: unknown, depth: number): number {
    if (depth > LIMITS.nesting) this.#refuse(node, TOO_DEEP);
    if (isAlias(node)) {
      const anchor = this.#anchors.get(node.source);
      if (!anchor) this.#refuse(node, `*${node.source} needs a finished &${node.source} above it`);
      this.#targets.set(node, anchor.node);
      if (this.#targets.size > LIMITS.aliases)
        this.#refuse(node, `has more than the limit of ${LIMITS.aliases} aliases`);
      return anchor.weight;
    }
    if (!isMap(node) && !isSeq(node) && !isScalar(node)) return 0;
    if (isScalar(node)) keepSpelling(node);
    if (isMap(node) && node.items.length > LIMITS.keys)
      this.#refuse(node, `has more than the limit of ${LIMITS.keys} keys in one place`);

    if (node.anchor) this.#anchors.delete(node.anchor);
    const children = isMap(node)
      ? node.items.flatMap(({ key, value }) => [key, value])
      : isSeq(node)
        ? node.items
        : [];
    const weight = children.reduce<number>((sum, child) => sum + this.weigh(child, depth + 1), 1);
    if (weight > LIMITS.values)
      this.#refuse(node, `its aliases expand past the limit of ${LIMITS.values} values`);
    if (isMap(node)) this.#checkKeys(node.items);
    if (node.anchor) this.#anchors.set(node.anchor, { node, weight });
    return weight;
  }

  #checkKeys(pairs: Pair[]): void {
    const seen = new Set<string>();
    for (const pair of pairs) {
      const key = keyOf(pair);
      if (isMerge(pair) && !mergedMaps(this, pair).every(isMap))
        this.#refuse(pair.key, "<< needs keys to merge");
      if (seen.has(fold(key)) && !isMerge(pair)) {
        this.problems.push(this.problemAt(pair.key, `${quoted(key)} is given twice: keep one`));
      }
      seen.add(fold(key));
    }
    // A map's own key overrides a merged one even when they differ in case, so it must come later.
    pairs.sort((a, b) => Number(isMerge(b)) - Number(isMerge(a)));
  }

  #refuse(node: unknown, message: string): never {
    throw new FileError([this.problemAt(node, message)]);
  }
}

/** A ship called 007 is not called 7. Where a number is wanted, the schema reads it from the text. */
function keepSpelling(scalar: Scalar): void {
  const { value, source } = scalar;
  if (["number", "boolean"].includes(typeof value) && String(value) !== source) scalar.value = source;
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.source ?? key.value) : String(key);
}

function isMerge(pair: Pair): boolean {
  return keyOf(pair) === "<<";
}

function mergedMaps(survey: Survey, { value }: Pair): unknown[] {
  const merged = survey.resolve(value);
  return isSeq(merged) ? merged.items.map((item) => survey.resolve(item)) : [merged];
}

function pairNamed(survey: Survey, node: unknown, key: string): Pair | undefined {
  if (!isMap(node)) return undefined;
  const own = node.items.find((pair) => fold(keyOf(pair)) === fold(key));
  const merged = own ? [] : node.items.filter(isMerge).flatMap((pair) => mergedMaps(survey, pair));
  return own ?? merged.map((map) => pairNamed(survey, map, key)).find(Boolean);
}

/** The deepest node on the path that the file really has. */
function nodeAt(document: Document, survey: Survey, path: Path): unknown {
  let place: unknown = document.contents;
  let node = place;
  for (const part of path) {
    node = survey.resolve(node);
    if (typeof part === "number") {
      if (isSeq(node)) node = node.items.filter((item) => !(isScalar(item) && item.value === null))[part];
      place = node ?? place;
    } else {
      const pair = pairNamed(survey, node, part);
      if (!pair) break;
      [place, node] = [pair.key, pair.value];
    }
  }
  return place;
}

function offsetOf(node: unknown): number {
  return (node as { range?: number[] } | null)?.range?.[0] ?? 0;
}
