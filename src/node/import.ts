// Importing from the disk: folders are walked, and a vehicle's weapons catalogue is looked for.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { type ImportFile, type ImportResult, importFiles, type Skipped } from "../import/index.js";
import { checkSelection, checkSize } from "../import/intake.js";
import { attempt } from "./files.js";

const CATALOGUE_NAME = /weapons\.xml$/i;

/** Files are named in the result as they were typed. */
export function importPaths(paths: readonly string[]): ImportResult {
  const selection = new Selection();
  for (const path of paths) selection.add(path);
  const xmlFiles = [...selection.sizes.keys()].filter((file) => /\.xml$/i.test(file));
  for (const folder of new Set(xmlFiles.map((file) => dirname(file)))) {
    for (const catalogue of cataloguesAbove(resolve(folder))) selection.add(catalogue);
  }
  checkSelection([...selection.sizes.values()]);

  const typed = new Map([...selection.sizes.keys()].map((file) => [portable(file), file]));
  const asTyped = <Entry extends { file: string }>(entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, file: typed.get(entry.file) ?? entry.file }));
  const { ships, crew, skipped } = importFiles(selection.read());
  return { ships: asTyped(ships), crew: asTyped(crew), skipped: [...selection.skipped, ...asTyped(skipped)] };
}

/** From the root, so that it is plain which folder is above which. */
function portable(file: string): string {
  return resolve(file).replaceAll(sep, "/");
}

/** Those of the nearest folder that has any. A folder that we may not list ends the search. */
function cataloguesAbove(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => CATALOGUE_NAME.test(name));
  } catch {
    return [];
  }
  if (names.length > 0 || dirname(folder) === folder) return names.map((name) => join(folder, name));
  return cataloguesAbove(dirname(folder));
}

class Selection {
  readonly sizes = new Map<string, number>();
  readonly skipped: Skipped[] = [];
  /** Links can lead to the same place twice, or round in a circle. */
  readonly #seen = new Set<string>();

  add(path: string): void {
    const children = this.#reading(path, () => {
      const place = realpathSync(path);
      if (this.#seen.has(place)) return [];
      this.#seen.add(place);
      const stats = statSync(place);
      if (stats.isDirectory()) return this.#namesIn(path);
      if (!stats.isFile()) throw new InputError("It is not an ordinary file.");
      checkSize(stats.size);
      this.sizes.set(path, stats.size);
      return [];
    });
    if (this.sizes.size > LIMITS.importFiles) checkSelection([...this.sizes.values()]);
    for (const name of children) this.add(join(path, name));
  }

  read(): ImportFile[] {
    return [...this.sizes.keys()].flatMap((file) =>
      this.#reading(file, () => [{ path: portable(file), bytes: readFileSync(file) }]),
    );
  }

  #namesIn(folder: string): string[] {
    const names = readdirSync(folder).filter((name) => !name.startsWith("."));
    return names.sort();
  }

  #reading<Item>(file: string, read: () => Item[]): Item[] {
    try {
      return attempt("read it", read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.skipped.push({ file, reason: error.message });
      return [];
    }
  }
}
