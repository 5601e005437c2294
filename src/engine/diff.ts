import { isRecord } from "../base/json.js";
import type { Change } from "./journal.js";

type Path = Change["path"];

/** One change is about as long to write as this many numbers. */
const NUMBERS_IN_A_CHANGE = 10;

/**
 * The changes between two values. An item that joins or leaves a list costs one change, however many come after it,
 * so a save grows with what happened and not with the size of the fleets. Shared parts are not looked into.
 */
export function difference(before: object, after: object): Change[] {
  const found: Change[] = [];
  compare(before, after, [], found);
  return found;
}

function compare(was: unknown, now: unknown, path: Path, found: Change[]): void {
  if (was === now) return;
  if (Array.isArray(was) && Array.isArray(now) && !isShorterWhole(was, now))
    compareLists(was, now, path, found);
  else if (isRecord(was) && isRecord(now)) {
    for (const key of Object.keys({ ...was, ...now }))
      if (was[key] !== now[key]) compare(was[key], now[key], [...path, key], found);
  } else found.push({ path, was, now });
}

/** As a ship's row of ranges is, when a whole fleet has moved. */
function isShorterWhole(was: unknown[], now: unknown[]): boolean {
  if (was.length !== now.length || !now.every((item) => typeof item === "number")) return false;
  const changed = now.filter((item, place) => item !== was[place]).length;
  return changed > 1 && changed * NUMBERS_IN_A_CHANGE > now.length;
}

function compareLists(old: unknown[], list: unknown[], path: Path, found: Change[]): void {
  let [from, place] = [0, 0];
  const change = (was: unknown, item: unknown): void => compare(was, item, [...path, place], found);
  while (from < old.length || place < list.length) {
    const surplus = old.length - from - (list.length - place);
    const removed = stepsTo(list[place], old, from, surplus);
    const added = stepsTo(old[from], list, place, -surplus);
    for (const end = from + removed; from < end; from++) change(old[from], undefined);
    for (const end = place + added; place < end; place++) change(undefined, list[place]);
    if (old[from] !== list[place]) change(old[from], list[place]);
    from++;
    place++;
  }
}

/** How many items come between `start` and the wanted one, or 0 if it is more than `most` on. */
function stepsTo(wanted: unknown, list: unknown[], start: number, most: number): number {
  if (most < 1) return 0;
  for (let steps = 0; steps <= most; steps++) if (isSame(wanted, list[start + steps])) return steps;
  return 0;
}

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, place) => isSame(item, other[place]));
  if (!isRecord(one) || !isRecord(other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  return Object.keys(other).every((key) => key in one || other[key] === undefined);
}
