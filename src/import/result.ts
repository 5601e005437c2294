import type { ShipSpec } from "../engine/ruleset.js";

export interface ImportFile {
  /** With "/" between folders. */
  path: string;
  bytes: Uint8Array;
}

export interface ImportedShip {
  file: string;
  rules: string;
  /** As a scenario writes it. */
  ship: ShipSpec;
  /** What was guessed, defaulted or left out. Each names the ship and the field. */
  warnings: string[];
}

export interface ImportedCrew {
  file: string;
  rules: string;
  /** As a ship's `crew` lists it. */
  member: { name: string };
  warnings: string[];
}

export interface Skipped {
  file: string;
  reason: string;
}

export interface ImportResult {
  ships: ImportedShip[];
  crew: ImportedCrew[];
  skipped: Skipped[];
}
