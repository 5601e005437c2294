// Broadside's own files: a ship, or the crew that `import --out` writes.
import { InputError } from "../base/errors.js";
import { isSaveText } from "../rules/documents.js";
import { RULESETS } from "../rules/index.js";
import { commentWarnings } from "../scenario/comment-warnings.js";
import { parseSource } from "../scenario/document.js";
import { valueUnder } from "../scenario/fields.js";
import { crewFrom, isCrewFile, isShipFile, rulesOf, shipFrom } from "../scenario/read.js";
import type { ImportResult } from "./result.js";

export function namesRules(yaml: string): boolean {
  return /(^|[{,] ?)["']?rules["']? *:/im.test(yaml);
}

export function importOwn(file: string, text: string, result: ImportResult): void {
  if (isSaveText(text)) throw new InputError("It is a saved battle, not a ship.");
  const parsed = parseSource({ name: file, text });
  const rules = rulesOf(RULESETS, parsed);
  const warnings = commentWarnings({ name: file, text }).map(({ message }) => message);
  if (isShipFile(rules, parsed)) {
    result.ships.push({ file, rules: rules.id, ship: shipFrom(rules, parsed), warnings });
    return;
  }
  if (!isCrewFile(parsed)) {
    const isScenario = valueUnder(parsed.data, "sides") !== undefined;
    throw new InputError(isScenario ? "It is a scenario, not a ship." : 'A ship file needs a "name".');
  }
  const members = crewFrom(rules, parsed);
  result.crew.push(...members.map((member) => ({ file, rules: rules.id, member, warnings })));
}
