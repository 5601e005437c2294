/** The item at an index that the caller knows to be there. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index} of ${items.length}`);
  return item;
}

/** `at` sees every kind of list, and so is compiled for none. This is for the whole numbers of the hottest rules. */
export function numberAt(numbers: readonly number[], index: number): number {
  const number = numbers[index];
  if (number === undefined) throw new RangeError(`No number at index ${index} of ${numbers.length}`);
  return number;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export function countOf<T>(items: readonly T[], counts: (item: T) => boolean): number {
  let count = 0;
  for (const item of items) if (counts(item)) count++;
  return count;
}

/** The item with the highest score; the first of them on a tie. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > highest) {
      best = item;
      highest = value;
    }
  }
  return best;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** How many first items two lists share, where sharing one means sharing all before it. Looks from the end. */
export function sharedStart<T>(one: readonly T[], other: readonly T[]): number {
  let count = Math.min(one.length, other.length);
  while (count > 0 && one[count - 1] !== other[count - 1]) count--;
  return count;
}
