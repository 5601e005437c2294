// Foundry's LevelDB packs. Each is a folder, which only a native library can read: see node/packs.ts.
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { fileNameOf } from "./paths.js";
import type { ImportFile, Intake } from "./result.js";

const PACK_FILE = /^(CURRENT|MANIFEST-\d+|\d{6,}\.(ldb|sst|log))$/;

export interface Pack {
  /** Its folder. */
  path: string;
  /** By their names alone. */
  files: ImportFile[];
}

/** Gives a pack's actors as a JSON list. */
export type PackReader = (files: readonly ImportFile[]) => Promise<Uint8Array>;

export const NEEDS_READER =
  'It is a Foundry LevelDB pack, which only the command and its server can read. Run "broadside import FOLDER --out ships" and import the files that it writes, or use Export Data on each actor in Foundry.';

export function isPackFile(name: string): boolean {
  return PACK_FILE.test(name);
}

/** Sets the packs apart from the other files. */
export function packsAmong(all: readonly ImportFile[]): Intake & { packs: Pack[] } {
  const folders = new Map<string, ImportFile[]>();
  const files: ImportFile[] = [];
  for (const file of all) {
    const name = fileNameOf(file.path);
    if (!isPackFile(name)) {
      files.push(file);
      continue;
    }
    const folder = file.path.slice(0, -name.length);
    const parts = folders.get(folder) ?? [];
    parts.push({ path: name, bytes: file.bytes });
    folders.set(folder, parts);
  }

  const intake: Intake & { packs: Pack[] } = { files, skipped: [], packs: [] };
  const reason = "It is only part of a Foundry LevelDB pack. Import the pack's whole folder.";
  for (const [folder, parts] of folders) {
    if (parts.some(({ path }) => path === "CURRENT"))
      intake.packs.push({ path: folder.slice(0, -1) || "CURRENT", files: parts });
    else intake.skipped.push(...parts.map(({ path }) => ({ file: folder + path, reason })));
  }
  return intake;
}

/** Each pack becomes a JSON file, which has its folder's path. */
export async function readPacks(packs: readonly Pack[], read: PackReader): Promise<Intake> {
  const intake: Intake = { files: [], skipped: [] };
  for (const { path, files } of packs) {
    try {
      intake.files.push({ path, bytes: await read(files) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      intake.skipped.push({ file: path, reason: error.message });
    }
  }
  return intake;
}

/**
 * Puts embedded documents back in their owners. An actor is under "!actors!A", and its `items` lists only ids.
 * Each item is under "!actors.items!A.I", and that item's effects under "!actors.items.effects!A.I.E".
 */
export function joinedDocuments(stored: ReadonlyMap<string, unknown>): unknown[] {
  const joined = (collection: string, id: string): unknown => {
    const document = stored.get(`!${collection}!${id}`);
    if (!isRecord(document)) return document;
    const embedded = ["items", "effects"].flatMap((field) => {
      const ids = document[field];
      if (!Array.isArray(ids)) return [];
      const whole = (each: unknown): unknown =>
        (typeof each === "string" && joined(`${collection}.${field}`, `${id}.${each}`)) || each;
      return [[field, [...new Set(ids)].map(whole)]];
    });
    return { ...document, ...Object.fromEntries(embedded) };
  };
  return [...stored.keys()].flatMap((key) => {
    const [, collection = "", id = ""] = key.split("!");
    return collection === "actors" || collection === "adventures" ? [joined(collection, id)] : [];
  });
}
