// Talents and attachments, as people type them.
import { at, times } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import { fold, romanValue } from "../../../base/words.js";
import type { TalentInfo } from "../../../engine/ruleset.js";
import type { Talent } from "../state.js";
import { ATTACHMENTS, TALENTS, type TalentRules } from "./table.js";

const RANKED = /^(.+?)(?:[\s:(]+(?:[x×]|ranks?)?\s*(\d+)|[\s:(]+(i{1,3}|iv|v))\)?$/i;
const GRADE_LAST = /^(.+?)[\s,(]+(improved|supreme)\)?$/i;

function spelling(name: string): string {
  return fold(name.replace(GRADE_LAST, "$2 $1")).replace(/['’!]/g, "");
}

const SPELLINGS = new Map([
  ...[...TALENTS.keys(), ...ATTACHMENTS.keys()].map((name) => [spelling(name), name] as const),
  [spelling("Electronic Countermeasures Suite"), "Electronic Countermeasures"],
  [spelling("Enhanced Carbon-Durasteel Armor"), "Carbon-Durasteel Armor"],
  [spelling("Astromech Droid Socket"), "Droid Socket"],
]);

/** The ranks of a repeated entry add up. One that `rules` lacks is kept as it was typed. */
export function readTalents(typed: readonly string[], rules: TalentRules): Talent[] {
  const talents: Talent[] = [];
  for (const text of typed) {
    const [, words = text, digits, numeral = "i"] = RANKED.exec(text) ?? [];
    const name = SPELLINGS.get(spelling(words)) ?? "";
    const rule = rules.get(name);
    const ranks = Number(digits ?? romanValue(numeral));
    const earlier = talents.find((talent) => talent.name === name);
    if (!rule || ranks === 0) talents.push({ name: text, ranks: 1 });
    else if (earlier) earlier.ranks = clamp(earlier.ranks + ranks, 1, rule.ranks ?? 1);
    else talents.push({ name, ranks: clamp(ranks, 1, rule.ranks ?? 1) });
  }
  return talents;
}

export function hasUses(talents: readonly string[], typed: string): boolean {
  const { name } = at(readTalents([typed], TALENTS), 0);
  return (
    TALENTS.get(name)?.uses !== undefined && readTalents(talents, TALENTS).some((held) => held.name === name)
  );
}

export function labelOf({ name, ranks }: Talent): string {
  return ranks > 1 || TALENTS.get(name)?.ranks ? `${name} ${ranks}` : name;
}

function listing(key: TalentInfo["key"], rules: TalentRules): TalentInfo[] {
  return [...rules].map(([name, { help, ranks }]) => ({
    name,
    key,
    help,
    ranks: ranks ? times(ranks, (rank) => String(rank + 1)) : undefined,
  }));
}

export const CATALOG = [...listing("talents", TALENTS), ...listing("attachments", ATTACHMENTS)];
