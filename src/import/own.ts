// Broadside's own files: a ship, or the crew that `import --out` writes.
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { isSaveText } from "../rules/documents.js";
import { RULESETS } from "../rules/index.js";
import { parseSource } from "../scenario/document.js";
import { isRecord, valueUnder } from "../scenario/fields.js";
import { crewMemberFrom, isShipFile, rulesOf, shipFrom } from "../scenario/read.js";
import type { ImportResult } from "./result.js";

export function namesRules(yaml: string): boolean {
  return /(^|[{,] ?)["']?rules["']? *:/im.test(yaml);
}

export function importOwn(file: string, text: string, result: ImportResult): void {
  if (isSaveText(text)) throw new InputError("It is a saved battle, not a ship.");
  const parsed = parseSource({ name: file, text });
  const rules = rulesOf(RULESETS, parsed);
  if (isShipFile(parsed)) {
    result.ships.push({ file, rules: rules.id, ship: shipFrom(rules, parsed), warnings: [] });
    return;
  }
  const crew = valueUnder(parsed.data, "crew");
  if (crew === undefined) {
    const isScenario = valueUnder(parsed.data, "sides") !== undefined;
    throw new InputError(isScenario ? "It is a scenario, not a ship." : 'A ship file needs a "name".');
  }
  if (!Array.isArray(crew) || crew.length > LIMITS.crew || !crew.every(isRecord)) {
    throw new InputError(
      `A crew file needs a list of up to ${LIMITS.crew} people, and a ship file a "name".`,
    );
  }
  const members = crew.map((data) => crewMemberFrom(rules, data));
  result.crew.push(...members.map((member) => ({ file, rules: rules.id, member, warnings: [] })));
}
