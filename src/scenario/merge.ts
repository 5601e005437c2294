// Joins two versions that began as one, so that neither's changes are lost.

import { isRecord } from "../base/json.js";
import { at, countOf } from "../base/lists.js";

/** One place that the two versions changed in different ways. */
export interface Conflict {
  /** Keys, and the names or positions of items in lists. */
  path: readonly (string | number)[];
  mine: unknown;
  theirs: unknown;
}

export type Version = "mine" | "theirs";

export interface Merged<T> {
  value: T;
  conflicts: Conflict[];
}

/** Whatever the order of keys. A number that is still the text it was typed as equals that number. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, place) => isAlike(item, other[place]));
  if (isRecord(one) && isRecord(other))
    return Object.keys({ ...one, ...other }).every((key) => isAlike(one[key], other[key]));
  const isPlain = (value: unknown): boolean => value !== undefined && typeof value !== "object";
  return isPlain(one) && isPlain(other) ? String(one) === String(other) : one === other;
}

/** `choose` settles each conflict. */
export function merge<T>(
  base: T,
  mine: T,
  theirs: T,
  choose: (conflict: Conflict) => Version = () => "mine",
): Merged<T> {
  const conflicts: Conflict[] = [];

  function joined(base: unknown, mine: unknown, theirs: unknown, path: Conflict["path"]): unknown {
    if (isAlike(base, theirs) || isAlike(mine, theirs)) return mine;
    if (isAlike(base, mine)) return theirs;
    // A row's id is nothing that anyone typed.
    if (path.at(-1) === "id") return mine;

    const before = base ?? (Array.isArray(mine) ? [] : {});
    if (isRecord(before) && isRecord(mine) && isRecord(theirs) && kindOf(mine) === kindOf(theirs)) {
      const keys = Object.keys({ ...mine, ...theirs });
      const entries = keys.map((key) => [key, joined(before[key], mine[key], theirs[key], [...path, key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const rows = isRows(before) && isRows(mine) && isRows(theirs) && linedUp(before, mine, theirs);
    if (rows)
      return rows
        .map((row) => joined(row.base, row.mine, row.theirs, [...path, row.place]))
        .filter((item) => item !== undefined);

    const conflict = { path, mine, theirs };
    conflicts.push(conflict);
    return conflict[choose(conflict)];
  }

  return { value: joined(base, mine, theirs, []) as T, conflicts };
}

type Item = Record<string, unknown>;

/** One item of a list, in each version that has it. */
interface Row {
  place: string | number;
  base?: Item;
  mine?: Item;
  theirs?: Item;
}

function isRows(value: unknown): value is Item[] {
  return Array.isArray(value) && value.every(isRecord);
}

/** A rail gun's figures must not be mixed with a torpedo's. */
function kindOf({ type, quality, system }: Item): unknown {
  return type ?? quality ?? system;
}

function nameOf(item: Item): unknown {
  return isRecord(item.spec) ? item.spec.name : item.name;
}

/** It is the same thing under a new name, and no replacement, if at least half of the rest is unchanged. */
export function isRenamed(before: Item, after: Item): boolean {
  if (isRecord(before.spec) && isRecord(after.spec)) return isRenamed(before.spec, after.spec);
  const keys = Object.keys(before).filter((key) => key !== "name" && before[key] !== undefined);
  return countOf(keys, (key) => isAlike(before[key], after[key])) * 2 >= keys.length;
}

function linedUp(base: Item[], mine: Item[], theirs: Item[]): Row[] | undefined {
  const isNamed = (items: Item[]): boolean =>
    items.every(nameOf) && new Set(items.map(nameOf)).size === items.length;
  const hasInserted = (items: Item[]): boolean =>
    items.length > base.length && base.some((item, place) => kindOf(item) !== kindOf(at(items, place)));
  if ([base, mine, theirs].every(isNamed)) return byName(base, mine, theirs, (items) => items.map(nameOf));
  return [mine, theirs].some(hasInserted)
    ? byName(base, mine, theirs, kindsOf)
    : byPosition(base, mine, theirs);
}

/** Such as "torpedo 2", for the second torpedo. */
function kindsOf(items: Item[]): string[] {
  const kinds = items.map(kindOf);
  return kinds.map(
    (kind, place) => `${kind} ${countOf(kinds.slice(0, place + 1), (other) => other === kind)}`,
  );
}

function byName(base: Item[], mine: Item[], theirs: Item[], namesOf: (items: Item[]) => unknown[]): Row[] {
  const known = namesOf(base);
  const rows = new Map<unknown, Row>(
    known.map((name, position) => [name, { place: String(name), base: base[position] }]),
  );
  for (const [version, items] of [
    ["mine", mine],
    ["theirs", theirs],
  ] as const) {
    const names = namesOf(items);
    items.forEach((item, position) => {
      const hasItsPlace =
        position < known.length && !known.includes(names[position]) && !names.includes(known[position]);
      const name = hasItsPlace && isRenamed(at(base, position), item) ? known[position] : names[position];
      rows.set(name, { place: String(name), ...rows.get(name), [version]: item });
    });
  }
  return [...rows.values()];
}

/** Once either version has removed an item, positions no longer say which is which. */
function byPosition(base: Item[], mine: Item[], theirs: Item[]): Row[] | undefined {
  if (Math.min(mine.length, theirs.length) < base.length) return undefined;
  const myNew = mine.slice(base.length);
  const theirNew = theirs.slice(base.length).filter((item) => !myNew.some((other) => isAlike(item, other)));
  return [
    ...base.map((item, place) => ({ place, base: item, mine: mine[place], theirs: theirs[place] })),
    ...[...myNew, ...theirNew].map((item, place) => ({ place: base.length + place, mine: item })),
  ];
}
