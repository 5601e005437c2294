// These loop by index, because V8 inlines such a loop into the rules that call it. A `for…of` loop is too large for that.

/** The item at an index that the caller knows to be there. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index} of ${items.length}`);
  return item;
}

/** `at` for lists of numbers. It is quicker, because V8 cannot specialize a function that is given every kind of list. */
export function numberAt(numbers: readonly number[], index: number): number {
  const number = numbers[index];
  if (number === undefined) throw new RangeError(`No number at index ${index} of ${numbers.length}`);
  return number;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0;
  for (let place = 0; place < items.length; place++) sum += value(items[place] as T);
  return sum;
}

export function countOf<T>(items: readonly T[], counts: (item: T) => boolean): number {
  let count = 0;
  for (let place = 0; place < items.length; place++) if (counts(items[place] as T)) count++;
  return count;
}

/** Some word is in both lists. */
export function overlap(words: readonly string[], others: readonly string[]): boolean {
  for (let place = 0; place < words.length; place++)
    for (let other = 0; other < others.length; other++) if (words[place] === others[other]) return true;
  return false;
}

/** As `flatMap`, which V8 never compiles and which takes ten times as long. */
export function gather<T, Part>(items: readonly T[], partsOf: (item: T) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (let place = 0; place < items.length; place++) {
    const parts = partsOf(items[place] as T);
    for (let part = 0; part < parts.length; part++) all.push(parts[part] as Part);
  }
  return all;
}

const INDEXES: (readonly number[])[] = [];

/** Every index of a list. Lists of one length share theirs. */
export function indexesOf({ length }: readonly unknown[]): readonly number[] {
  INDEXES[length] ??= times(length, (index) => index);
  return INDEXES[length];
}

/** The indexes of the items that fit. */
export function placesOf<T>(items: readonly T[], fits: (item: T, place: number) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < items.length; place++) if (fits(items[place] as T, place)) places.push(place);
  return places;
}

/** The item with the highest score; the first of them on a tie. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (let place = 0; place < items.length; place++) {
    const item = items[place] as T;
    const value = score(item);
    if (best === undefined || value > highest) {
      best = item;
      highest = value;
    }
  }
  return best;
}

/** In place, so that a list which fills and empties all through a battle is not made anew each time. */
export function removeWhere<T>(items: T[], goes: (item: T) => boolean): void {
  let kept = 0;
  for (let place = 0; place < items.length; place++) {
    const item = items[place] as T;
    if (!goes(item)) items[kept++] = item;
  }
  while (items.length > kept) items.pop();
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** How many first items two lists share, where sharing one means sharing all before it. Looks from the end. */
export function sharedStart<T>(one: readonly T[], other: readonly T[]): number {
  let count = Math.min(one.length, other.length);
  while (count > 0 && one[count - 1] !== other[count - 1]) count--;
  return count;
}
