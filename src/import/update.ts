// Importing again: which ship or person a new import is of, and what becomes of it.

import { isRecord } from "../base/json.js";
import { fold, keyInWords } from "../base/words.js";
import { isAlike, isRenamed, merge } from "../scenario/merge.js";

type Data = Record<string, unknown>;

/** What was last imported for a ship or a person. */
export interface Origin {
  key?: string;
  data: Data;
}

export interface Sourced {
  kind: "ship" | "crew";
  rules: string;
  origin: Origin;
}

/** What battles have left on a ship or a person, and its picture. An import never changes one that is there. */
// biome-ignore format: a line for each rule set
const KEPT = [
  "status", "picture",
  "losses", "driveOffline", "unnamedHarm", "harm",
  "hullTrauma", "systemStrain", "criticals", "limping", "strainTaken",
  "damage",
];
/** The same, for the entries of a ship's lists. */
const KEPT_IN_ROWS = { weapons: ["offline", "spent"], crew: ["harm", "strainTaken"] };

export function originOf(key: string | undefined, { picture: _, ...data }: Data): Origin {
  return { key, data };
}

const nameOf = ({ data }: Origin): string => fold(String(data.name));

/** Surest first. Each gives what two origins must share, or nothing for one that it cannot judge. */
const LIKENESSES: ((origin: Origin) => string | undefined)[] = [
  ({ data }) => JSON.stringify(data),
  (origin) => origin.key && `${origin.key}\n${nameOf(origin)}`,
  ({ key }) => key,
  nameOf,
];

/** Pairs each new import with the one that came from the same source. Two keys that differ are two sources. */
export function matches<Fresh extends Sourced, Held extends Sourced>(
  fresh: readonly Fresh[],
  held: readonly Held[],
): Map<Fresh, Held> {
  const pairs = new Map<Fresh, Held>();
  const unpaired = new Set(held);
  for (const [place, likeness] of LIKENESSES.entries()) {
    const markOf = ({ kind, rules, origin }: Sourced): string | undefined => {
      const mark = likeness(origin);
      return mark && `${kind} ${rules} ${mark}`;
    };
    const byMark = new Map<string | undefined, Held[]>();
    for (const each of unpaired) {
      const mark = markOf(each);
      if (mark) byMark.set(mark, [...(byMark.get(mark) ?? []), each]);
    }
    for (const each of fresh.filter((other) => !pairs.has(other))) {
      const { key } = each.origin;
      const fits = ({ origin }: Held): boolean => place === 0 || !key || !origin.key || key === origin.key;
      const found = byMark.get(markOf(each))?.find((other) => unpaired.has(other) && fits(other));
      if (found && unpaired.delete(found)) pairs.set(each, found);
    }
  }
  return pairs;
}

/** Takes what the source has changed since `origin`. Edits made here stay, unless the source changed the same thing. */
export function updated(held: Data, origin: Origin | undefined, fresh: Data): Data {
  // With no record of what was imported, the source decides all that it speaks of.
  const stated = Object.entries(fresh).map(([key, value]) => [key, isAlike(value, []) ? value : held[key]]);
  const base: Data = origin?.data ?? Object.fromEntries(stated);
  const data = { ...merge(base, held, fresh, () => "theirs").value, ...picked(held, KEPT) };
  for (const [list, keys] of Object.entries(KEPT_IN_ROWS)) {
    const before = rowsOf(held[list]);
    if (!Array.isArray(data[list])) continue;
    data[list] = [...rowsOf(data[list])].map(([name, row]) => ({
      ...row,
      ...picked(before.get(name), keys),
    }));
  }
  if (Array.isArray(held.criticals))
    data.criticals = held.criticals.map((hit) => renumbered(hit, held, data));
  return data;
}

function picked(data: Data | undefined, keys: readonly string[]): Data {
  return Object.fromEntries(Object.entries(data ?? {}).filter(([key, value]) => value && keys.includes(key)));
}

/** A list's entries by name, with a number after the second and later of a name. */
function rowsOf(list: unknown): Map<string, Data> {
  const rows = new Map<string, Data>();
  for (const row of Array.isArray(list) ? list.filter(isRecord) : []) {
    const name = String(row.name ?? row.type ?? row.quality ?? row.system);
    let number = 1;
    const numbered = (): string => (number > 1 ? `${name} (${number})` : name);
    while (rows.has(numbered())) number++;
    rows.set(numbered(), row);
  }
  return rows;
}

/** A critical hit names a weapon by its place in the list, which may have moved. Without the weapon it knocks out nothing. */
function renumbered(hit: Data, before: Data, after: Data): Data {
  const { component, weapon = component === "weapon" ? 1 : undefined, ...rest } = hit;
  if (typeof weapon !== "number") return hit;
  const [old, now] = [rowsOf(before.weapons), rowsOf(after.weapons)];
  const [name, struck] = [...old][weapon - 1] ?? [];
  if (name === undefined || !struck) return hit;
  const place = [...now].findIndex(([other, row]) =>
    now.has(name) ? other === name : !old.has(other) && isRenamed(struck, row),
  );
  if (place < 0) return rest;
  return place + 1 === weapon ? hit : { ...hit, weapon: place + 1 };
}

/** A line for each difference: "armor: 3 → 4", "weapons: adds Ion cannon". */
export function changesBetween(before: unknown, after: unknown, path: readonly string[] = []): string[] {
  if (isAlike(before ?? [], after ?? [])) return [];
  const line = (what: string): string => `${path.join(", ")}: ${what}`;
  if (path[0] === "picture") return [line("adds one")];
  const both = [before, after].filter((value) => value !== undefined);
  if (both.every(isRecord)) {
    const [old, now] = [Object(before), Object(after)];
    return Object.keys({ ...old, ...now }).flatMap((key) =>
      changesBetween(old[key], now[key], [...path, keyInWords(key)]),
    );
  }
  if (!both.every((value) => Array.isArray(value) && value.every(isRecord)))
    return [line(`${shown(before)} → ${shown(after)}`)];

  const [old, now] = [rowsOf(before), rowsOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
    if (old.has(name) && now.has(name)) return changesBetween(old.get(name), now.get(name), [...path, name]);
    return line(`${now.has(name) ? "adds" : "removes"} ${name}`);
  });
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.map(shown).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return isRecord(value) ? JSON.stringify(value) : String(value ?? "not set");
}
