// Imported scenarios wait in the browser to be set up, each at an address of its own.

import { fileStem } from "../../base/file-names.js";
import type { Scenario } from "../../engine/ruleset.js";
import { fileNameOf } from "../../import/paths.js";
import { go } from "../app/route.js";
import { store, stored, useStored } from "../app/storage.js";
import { originOf, renameDraft } from "../drafts/useDraft.js";

export const IMPORTED = "imported";
const KEY = "broadside imported scenario";

export interface ImportedScenario {
  file: string;
  scenario: Scenario;
}

const slug = (text: string): string => encodeURI(fileStem(text));
const keyOf = (path: readonly string[]): string => `${KEY} ${path.join("/")}`;

/** A corrected file comes to the same address, and so to the same draft. */
function pathOf({ file, scenario }: ImportedScenario): string[] {
  return [slug(scenario.title), scenario.rules, slug(fileNameOf(file))];
}

export function useImported(path: readonly string[]): Scenario | null {
  return useStored(keyOf(path));
}

export function setUpImported(imported: ImportedScenario): void {
  store(keyOf(pathOf(imported)), imported.scenario);
  go("setup", IMPORTED, ...pathOf(imported));
}

/** Corrects the scenarios that are already being set up. An open set-up turns to the one that was dropped on it. */
export function takeCorrections(scenarios: readonly ImportedScenario[], route: readonly string[]): void {
  for (const imported of scenarios) {
    const key = keyOf(pathOf(imported));
    if (stored(key)) store(key, imported.scenario);
  }
  const [page, , ...open] = route;
  if (page !== "setup" && page !== "sequel") return;
  const [title, , file] = open;
  const sameTitle = scenarios.filter((imported) => pathOf(imported)[0] === title);
  const sameFile = scenarios.filter((imported) => pathOf(imported)[2] === file);
  const both = sameTitle.filter((imported) => sameFile.includes(imported));
  const meant = [both, sameFile, sameTitle, scenarios].find(({ length }) => length === 1)?.[0];
  if (meant) setUpImported(meant);
}

/** Browsers once held a single imported scenario and a single draft, which need not have been of that scenario. */
export function migrateImported(): void {
  const scenario = stored<Scenario>(KEY);
  if (!scenario) return;
  store(KEY, null);
  store(keyOf([slug(scenario.title)]), scenario);
  const name = `scenario/${IMPORTED}`;
  const origin = originOf<{ title: string }>(name);
  if (origin) renameDraft(name, `${name}/${slug(origin.title)}`);
}
