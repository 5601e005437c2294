// Broadside's own files: a ship, or the crew that `import --out` writes.
import { InputError } from "../base/errors.js";
import { guessAt } from "../base/words.js";
import { isSaveText } from "../rules/documents.js";
import { RULESETS } from "../rules/index.js";
import { commentWarnings } from "../scenario/comment-warnings.js";
import { parseSource } from "../scenario/document.js";
import { valueUnder } from "../scenario/fields.js";
import { crewFrom, isCrewFile, isShipFile, rulesOf, shipFrom } from "../scenario/read.js";
import type { ImportResult } from "./result.js";

const RULES_KEY = /(?:^|[{,])[ \u00a0]*["']?(rules)["']? *:\s*([^,}#\n]*)/gim;

/** A stat block has rules too, under "Rules:" or "Additional rules:", but what follows is nothing like a rule set. */
export function namesRules(text: string): boolean {
  const ids = RULESETS.map(({ id }) => id);
  for (const { 1: key, 2: value = "", index } of text.matchAll(RULES_KEY)) {
    const before = text.slice(Math.max(0, index - 20), index);
    if (guessAt(value, ids) || (key === "rules" && !/(additional|special)\s+$/i.test(before))) return true;
  }
  return false;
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
