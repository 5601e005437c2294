// Importing from the disk: folders are walked, and a vehicle's weapons catalogue is looked for.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { type ImportFile, type ImportResult, importIntake, type Skipped } from "../import/index.js";
import { checkSelection, checkSize, isClutter, whyUnread } from "../import/intake.js";
import { packsAmong, readPacks } from "../import/packs.js";
import { unzipped } from "../import/zip.js";
import { withFileErrors } from "./files.js";
import { readPack } from "./packs.js";

const STANDARD_INPUT = "-";
const CATALOGUE_NAME = /weapons\.xml$/i;

/** Files are named in the result as they were typed. */
export async function importPaths(paths: readonly string[]): Promise<ImportResult> {
  const selection = new Selection();
  for (const path of paths) if (path !== STANDARD_INPUT) selection.add(path);
  const xmlFiles = [...selection.sizes.keys()].filter((file) => /\.xml$/i.test(file));
  for (const folder of new Set(xmlFiles.map((file) => dirname(file)))) {
    for (const catalogue of cataloguesAbove(resolve(folder))) selection.add(catalogue);
  }
  selection.checkLimits();

  const typed = new Map(
    [...selection.sizes.keys(), ...selection.folders].map((file) => [portable(file), file]),
  );
  const zips = [...typed.keys()].filter((path) => /\.zip$/i.test(path));
  const typedAs = (file: string): string => {
    // A file in a zip is named after the zip.
    const zip = zips.find((path) => file.startsWith(`${path}/`));
    return typed.get(file) ?? (zip ? typed.get(zip) + file.slice(zip.length) : file);
  };
  const asTyped = <Entry extends { file: string }>(entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, file: typedAs(entry.file) }));
  const opened = unzipped(selection.read(), whyUnread);
  const loose = packsAmong(opened.files);
  const packed = await readPacks(loose.packs, readPack);
  const piped = paths.includes(STANDARD_INPUT)
    ? [{ path: "standard input", bytes: await buffer(process.stdin) }]
    : [];
  const { ships, crew, skipped } = importIntake({
    files: [...loose.files, ...packed.files, ...piped],
    skipped: [...opened.skipped, ...loose.skipped, ...packed.skipped],
  });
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
  const found = names.map((name) => join(folder, name));
  // A custom data set has only what differs from the stock one beside it.
  const stock = join(folder, "../Data/Weapons.xml");
  if (/^datacustom$/i.test(basename(folder)) && existsSync(stock)) found.push(stock);
  if (found.length > 0 || dirname(folder) === folder) return found;
  return cataloguesAbove(dirname(folder));
}

class Selection {
  readonly sizes = new Map<string, number>();
  readonly folders: string[] = [];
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
      const reason = whyUnread(path);
      if (reason) throw new InputError(reason);
      checkSize(stats.size, path);
      this.sizes.set(path, stats.size);
      return [];
    });
    if (this.sizes.size > LIMITS.importFiles) this.checkLimits();
    for (const name of children) this.add(join(path, name));
  }

  checkLimits(): void {
    checkSelection([...this.sizes].map(([path, size]) => ({ path, size })));
  }

  read(): ImportFile[] {
    return [...this.sizes.keys()].flatMap((file) =>
      this.#reading(file, () => [{ path: portable(file), bytes: readFileSync(file) }]),
    );
  }

  #namesIn(folder: string): string[] {
    this.folders.push(folder);
    const names = readdirSync(folder).filter((name) => !isClutter(name));
    return names.sort();
  }

  #reading<Item>(file: string, read: () => Item[]): Item[] {
    try {
      return withFileErrors("read it", read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.skipped.push({ file, reason: error.message });
      return [];
    }
  }
}
