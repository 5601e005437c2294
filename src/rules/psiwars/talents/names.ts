// Traits as people type them: "Luck (Ridiculous)", "Enhanced Dodge 2", "Hot Pilot IV".
import { fold, romanValue } from "../../../base/words.js";
import { TRAIT_NAMES, type Trait } from "./table.js";

/** The order of the words does not count, so "Luck (Ridiculous)" is Ridiculous Luck. */
function spelling(name: string): string {
  return name
    .split(/[\s(),-]+/)
    .map(fold)
    .sort()
    .join("");
}

const SPELLINGS = new Map<string, Trait>([
  ...TRAIT_NAMES.flatMap((name) => [spelling(name), fold(name)].map((key) => [key, name] as const)),
  [spelling("Enhanced Vehicular Dodge"), "Enhanced Dodge"],
]);
const LEVEL = /[\s(]+[x×+]?([1-9]\d?|i{1,3}|iv|v)\)?(?=\s*(\(.*\))?$)/i;

export function readTrait(typed: string): { trait: Trait | undefined; level: number } {
  const level = LEVEL.exec(typed)?.[1]?.toLowerCase() ?? "1";
  return {
    trait: SPELLINGS.get(spelling(typed.replace(LEVEL, " "))),
    level: Number(level) || romanValue(level),
  };
}
