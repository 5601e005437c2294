// What the rules make of a talent or an attachment as it was written.
import { at } from "../../../base/lists.js";
import { fold } from "../../../base/words.js";
import type { Ruleset, TalentInfo } from "../../../engine/ruleset.js";
import { layoutFor } from "../layouts.js";
import { isFound } from "../search.js";
import { cardOf } from "../shelf.js";

export type TalentKey = TalentInfo["key"];

export interface Reading {
  /** As the card will show it. */
  label: string;
  applied: boolean;
  help?: string;
  info?: TalentInfo;
  rank?: string;
}

export function catalogueOf({ format }: Ruleset, key: TalentKey): TalentInfo[] {
  return (format.talents ?? [])
    .filter((info) => info.key === key)
    .sort((one, other) => one.name.localeCompare(other.name));
}

export function written({ name, ranks }: TalentInfo, rank: string | undefined = ranks?.[0]): string {
  return rank ? `${name} ${rank}` : name;
}

/** Each rule set reads names its own way, so the text is tried on a ship, and read off its card. */
export function readingOf(rules: Ruleset, key: TalentKey, text: string): Reading {
  const held = { [key]: [text] };
  const { data: ship } = rules.format.ship.safeParse({
    name: "Ship",
    ...layoutFor(rules).blank,
    ...(key === "talents" ? { crew: [{ name: "Holder", ...held }] } : held),
  });
  const card = ship && cardOf(rules, ship);
  const view = card && (key === "talents" ? at(card.crew, 0) : card).talents?.[0];
  if (!view) return { label: text, applied: false };

  const { label, applied, help } = view;
  // One that needs another talent does nothing when tried alone, but is known all the same.
  for (const info of catalogueOf(rules, key)) {
    const rank = info.ranks?.find((each) => fold(written(info, each)) === fold(label));
    if (rank || fold(info.name) === fold(label))
      return { label, applied: true, help: info.help, info, rank: rank ?? info.ranks?.[0] };
  }
  return { label, applied, help };
}

interface Match {
  /** What picking it writes in the list. */
  text: string;
  title: string;
  help?: string;
}

/** Best first: what the search spells out, those named so, those described so, and last the search itself. */
export function matchesFor(
  rules: Ruleset,
  key: TalentKey,
  search: string,
  held: readonly Reading[],
): Match[] {
  const typed = search ? readingOf(rules, key, search) : undefined;
  const others = catalogueOf(rules, key).filter((info) => !held.some((each) => each.info === info));
  const found = new Set([
    ...others.filter(({ name }) => isFound(search, name)),
    ...others.filter(({ name, help }) => isFound(search, name, help)),
  ]);
  const matches = [...found]
    .filter((info) => info !== typed?.info)
    .map((info) => ({ text: written(info), title: info.name, help: info.help }));
  if (!typed) return matches;
  return typed.applied
    ? [{ text: typed.label, title: typed.label, help: typed.help }, ...matches]
    : [
        ...matches,
        { text: search, title: `Add “${search}”`, help: "It is kept and shown, but not applied." },
      ];
}
