// Sorts dropped files into scenarios, saves, and what the importers make of the rest.
import { InputError } from "../../../base/errors.js";
import { LIMITS } from "../../../base/limits.js";
import { decodeText } from "../../../base/text.js";
import type { Scenario } from "../../../engine/ruleset.js";
import { picturedKey } from "../../../import/ffg/data-sets.js";
import { type ImportFile, type ImportResult, importIntake, type Skipped } from "../../../import/index.js";
import { checkSelection, checkSize, whyUnread } from "../../../import/intake.js";
import { type Pack, packsAmong } from "../../../import/packs.js";
import { partsOf } from "../../../import/paths.js";
import type { Intake } from "../../../import/result.js";
import { unzipped } from "../../../import/zip.js";
import { readScenario } from "../../../rules/battles.js";
import { isSaveText } from "../../../rules/documents.js";
import { commentWarnings, type Warning } from "../../../scenario/comment-warnings.js";
import type { Source } from "../../../scenario/document.js";
import type { Chosen } from "./chosen.js";

export interface Sorted extends ImportResult {
  scenarios: { file: string; scenario: Scenario; warnings: Warning[] }[];
  saves: Source[];
  /** Still to be read, by a server. */
  packs: Pack[];
  /** By the file that each ship came from. */
  pictures: Map<string, Blob>;
}

const HAS_SIDES = /(^|[{,])\s*["']?sides["']?\s*:/im;
/** Enough of a large file to tell whether it is a save. */
const HEAD_BYTES = 1000;

/** The page can shrink a ship's picture, so it opens those as well. */
function whyLeft(path: string): string | undefined {
  return picturedKey(path) ? undefined : whyUnread(path);
}

async function readChosen(chosen: readonly Chosen[]): Promise<Intake & { saves: Source[] }> {
  const skipped: Skipped[] = [];
  const saves: Source[] = [];
  const files: ImportFile[] = [];
  const wanted = chosen.filter(({ path }) => {
    const reason = whyLeft(path);
    if (reason) skipped.push({ file: path, reason });
    return !reason;
  });
  checkSelection(wanted.map(({ path, file }) => ({ path, size: file.size })));
  for (const { path, file } of wanted) {
    try {
      const isSave = file.size <= LIMITS.saveBytes && isSaveText(await file.slice(0, HEAD_BYTES).text());
      if (!isSave) checkSize(file.size, path);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (isSave) saves.push({ name: path, text: decodeText(bytes, "It") });
      else files.push({ path, bytes });
    } catch (error) {
      skipped.push({ file: path, reason: (error as Error).message });
    }
  }
  return { files, skipped, saves };
}

function picturesOf(ships: ImportResult["ships"], files: readonly ImportFile[]): Sorted["pictures"] {
  // In this order DataCustom's picture comes after Data's, and so replaces it.
  const inOrder = files.toSorted((one, other) => one.path.length - other.path.length);
  const byKey = new Map(inOrder.map(({ path, bytes }) => [picturedKey(path), bytes]));
  return new Map(
    ships.flatMap(({ file, key }) => {
      const bytes = key && byKey.get(key.toLowerCase());
      return bytes ? [[file, new Blob([bytes.slice()])]] : [];
    }),
  );
}

export async function sortFiles(chosen: readonly Chosen[]): Promise<Sorted> {
  const { saves, ...intake } = await readChosen(chosen);
  const opened = unzipped(intake.files, whyLeft);
  const { packs, ...loose } = packsAmong(opened.files);
  const files = loose.files.filter(({ path }) => !picturedKey(path));
  const skipped = [...intake.skipped, ...opened.skipped, ...loose.skipped];

  const imported = importIntake({ files, skipped: [] });
  const leftOver = new Set(imported.skipped.map(({ file }) => file));
  const scenarios: Sorted["scenarios"] = [];
  const used = new Set<string>();
  const read = new Map<string, Source>();
  const sourceAt = (name: string): Source => {
    const file = files.find(({ path }) => path === name);
    if (!file) throw new InputError(`${name} is not among these files. Drop the folder that holds them all.`);
    used.add(name);
    const source = { name, text: decodeText(file.bytes, name) };
    read.set(name, source);
    return source;
  };
  const openShipFile = (path: string, referrer: string): Source =>
    sourceAt(partsOf(`${referrer}/../${path.replaceAll("\\", "/")}`).join("/"));

  for (const { path: name, bytes } of files) {
    if (
      !leftOver.has(name) ||
      bytes.length > LIMITS.scenarioBytes ||
      !HAS_SIDES.test(new TextDecoder().decode(bytes))
    )
      continue;
    try {
      read.clear();
      const scenario = readScenario(sourceAt(name).text, { name, openShipFile });
      scenarios.push({ file: name, scenario, warnings: [...read.values()].flatMap(commentWarnings) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push({ file: name, reason: error.message });
    }
  }
  return {
    ...imported,
    scenarios,
    saves,
    packs,
    pictures: picturesOf(imported.ships, loose.files),
    skipped: [...skipped, ...imported.skipped.filter(({ file }) => !used.has(file))],
  };
}
