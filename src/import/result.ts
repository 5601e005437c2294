import { FileError, InputError } from "../base/errors.js";
import { quoted } from "../base/words.js";
import type { ShipSpec } from "../engine/ruleset.js";

export interface ImportFile {
  /** With "/" between folders. */
  path: string;
  bytes: Uint8Array;
}

interface Imported {
  file: string;
  rules: string;
  /** The key or id that its own tool gave it, if any. A later import knows it by this, or else by its name. */
  key?: string;
  /** How many of its warnings, which come last, are unlikely to change a fight. */
  minorWarnings?: number;
}

export interface ImportedShip extends Imported {
  /** As a scenario writes it. */
  ship: ShipSpec;
  /** What was guessed, defaulted or left out. Each names the ship and the field. */
  warnings: string[];
}

export interface ImportedCrew extends Imported {
  /** As a ship's `crew` lists it. */
  member: { name: string };
  warnings: string[];
}

export interface Skipped {
  file: string;
  reason: string;
}

/** The files that are to be read, and those that will not be. */
export interface Intake {
  files: ImportFile[];
  skipped: Skipped[];
}

export interface ImportResult {
  ships: ImportedShip[];
  crew: ImportedCrew[];
  skipped: Skipped[];
}

/** What a reader of one format gives. */
export interface Product {
  rules: string;
  makes: "ship" | "member";
}

export function keep(
  result: ImportResult,
  { rules, makes }: Product,
  spec: { name: string },
  { file, key, ...told }: Omit<ImportedCrew, "rules" | "member">,
): void {
  if (makes === "ship") result.ships.push({ file, rules, key, ship: spec, ...told });
  else result.crew.push({ file, rules, key, member: spec, ...told });
}

/** Lists the file as skipped if `read` refuses it. `nameOf` says which part was refused, in a file of several. */
export function attempt(
  { skipped }: Pick<Intake, "skipped">,
  file: string,
  read: () => void,
  nameOf?: () => string | undefined,
): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const name = nameOf?.();
    skipped.push({ file, reason: (name === undefined ? "" : `${quoted(name)}: `) + reasonOf(error) });
  }
}

/** The file's name is listed beside the reason, so it is not repeated in it. */
function reasonOf(error: InputError): string {
  if (!(error instanceof FileError)) return error.message;
  return error.problems.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)).join("\n");
}
