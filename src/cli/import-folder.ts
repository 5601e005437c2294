// The folder that `import --out` writes. Each file ends with a record of what was imported, for a later update.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/errors.js";
import { shortFileStem } from "../base/file-names.js";
import { isRecord, parseJson } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { at } from "../base/lists.js";
import { changesBetween, matches, type Sourced, updated } from "../import/update.js";
import { readSource, readText, withFileErrors } from "../node/files.js";
import { clearLeftovers, writeText } from "../node/writing.js";
import { rulesNamed } from "../rules/index.js";
import { parseSource, type Source } from "../scenario/document.js";
import { crewFrom, crewMemberFrom, shipFrom } from "../scenario/read.js";
import { tidyYaml } from "../scenario/write.js";
import { inert, jsonEscape } from "./terminal.js";

/** A ship or a crew member that has just been imported. */
export interface Imported extends Sourced {
  name: string;
  data: Record<string, unknown>;
  warnings: string[];
}

export interface Update {
  file: string;
  changes: string[];
  applied: boolean;
}

export interface Written {
  /** The files that now hold what was imported. */
  written: string[];
  updates: Update[];
  failures: { file: string; reason: string }[];
}

interface Earlier extends Sourced {
  source: Source;
}

/** Crew are kept apart, so that every file in the folder itself is a ship. */
const FOLDERS = { ship: "", crew: "crew" } as const;
const ORIGIN = "# As imported, for --update to compare with: ";

export function yamlOf({ kind, rules, data, warnings }: Imported, earlier?: string): string {
  const comments = warnings.map((warning) => `# ${inert(warning)}\n`).join("");
  return comments + tidyYaml(kind === "ship" ? { rules, ...data } : { rules, crew: [data] }, earlier);
}

function fileTextOf(imported: Imported, earlier?: string): string {
  const origin = JSON.stringify({ rules: imported.rules, ...imported.origin }).replace(/[^ -~]/g, jsonEscape);
  return `${yamlOf(imported, earlier)}\n${ORIGIN}${origin}\n`;
}

/** A file that is there already is written over only if it came from the same source, and `mayUpdate`. */
export function writeFolder(imports: readonly Imported[], out: string, mayUpdate: boolean): Written {
  const earlier = [...new Set(imports.map(({ kind }) => kind))].flatMap((kind) => {
    const folder = join(out, FOLDERS[kind]);
    const names = withFileErrors(`make the folder ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      clearLeftovers(folder);
      return readdirSync(folder).filter((name) => /\.ya?ml$/i.test(name));
    });
    return names.sort().flatMap((name) => earlierIn(join(folder, name), kind));
  });

  const pairs = matches(imports, earlier);
  const result: Written = { written: [], updates: [], failures: [] };
  const lastNumbers = new Map<string, number>();
  for (const imported of imports) {
    const match = pairs.get(imported);
    if (match) update(match, imported, mayUpdate, result);
    else result.written.push(writeNew(imported, out, lastNumbers));
  }
  return result;
}

/** A file that cannot be read, or has lost its record, is somebody's own. */
function earlierIn(path: string, kind: Sourced["kind"]): Earlier[] {
  try {
    const source = readSource(path, LIMITS.scenarioBytes);
    const record = source.text.split("\n").findLast((line) => line.startsWith(ORIGIN));
    const { rules, key, data } = Object(record && parseJson(record.slice(ORIGIN.length), path));
    return isRecord(data) ? [{ kind, rules, origin: { key, data }, source }] : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function update({ source, origin }: Earlier, imported: Imported, mayUpdate: boolean, result: Written): void {
  const file = source.name;
  if (changesBetween(origin.data, imported.origin.data).length === 0) {
    result.written.push(file);
    return;
  }
  const rules = rulesNamed(imported.rules);
  let data: Imported["data"];
  let changes: string[];
  try {
    const parsed = parseSource(source);
    const held = imported.kind === "ship" ? [shipFrom(rules, parsed)] : crewFrom(rules, parsed);
    if (held.length !== 1) throw new InputError("It no longer holds just one person.");
    const merged = updated({ ...at(held, 0) }, origin, imported.data);
    data = {
      ...(imported.kind === "ship" ? shipFrom(rules, { data: merged }) : crewMemberFrom(rules, merged)),
    };
    changes = changesBetween(at(held, 0), data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    result.failures.push({ file, reason: `It cannot be updated. ${error.message}` });
    return;
  }
  if (mayUpdate) writeText(file, fileTextOf({ ...imported, data }, ownPart(source, origin)));
  if (mayUpdate || changes.length === 0) result.written.push(file);
  if (changes.length > 0) result.updates.push({ file, changes, applied: mayUpdate });
}

/** The file less the comments that the last import wrote: its warnings, which begin with the name, and its record. */
function ownPart({ text }: Source, { data }: Earlier["origin"]): string {
  const lines = text.split(/\r\n?|\n/).filter((line) => !line.startsWith(ORIGIN));
  const firstKey = lines.findIndex((line) => /^[^#\s]/.test(line));
  const warning = `# ${inert(String(data.name))}: `;
  return lines.filter((line, place) => place >= firstKey || !line.startsWith(warning)).join("\n");
}

function writeNew(imported: Imported, out: string, lastNumbers: Map<string, number>): string {
  const name = shortFileStem(imported.name, "unnamed");
  const stem = join(out, FOLDERS[imported.kind], name);
  for (let number = (lastNumbers.get(stem) ?? 0) + 1; ; number++) {
    const path = `${stem}${number > 1 ? `_${number}` : ""}.yaml`;
    if (!existsSync(path)) writeText(path, fileTextOf(imported));
    // The same ship without its record, as when saved from standard output, needs no second file.
    else if (readText(path) !== yamlOf(imported)) continue;
    lastNumbers.set(stem, number);
    return path;
  }
}
