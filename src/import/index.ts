import { InputError } from "../base/errors.js";
import { decodeText } from "../base/text.js";
import { readDocument } from "../rules/documents.js";
import type { ImportFile, ImportResult } from "./result.js";

export type { ImportedCrew, ImportedShip, ImportFile, ImportResult, Skipped } from "./result.js";

/** Reads ships and crew from files, telling each format by its content. A bad file is listed, and stops nothing. */
export function importFiles(files: readonly ImportFile[]): ImportResult {
  const result: ImportResult = { ships: [], crew: [], skipped: [] };
  for (const { path: file, bytes } of files) {
    try {
      const document = readDocument({ name: file, text: decodeText(bytes, file) });
      if (document.kind !== "ship") throw new InputError(`It is a ${document.kind}, not a ship.`);
      result.ships.push({ file, rules: document.rules.id, ship: document.ship, warnings: [] });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.skipped.push({ file, reason: error.message });
    }
  }
  return result;
}
