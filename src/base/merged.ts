/** By number of keys: the last keys that were asked for, and JSON for an object that has them. */
const MOLDS: { keys: string[]; text: string }[] = [];

/**
 * As `{ ...one, ...other }`, but with the shape that V8 gives the same object when it is read from JSON. A spread has a
 * shape of its own, and one ship of another shape slows all the code that reads ships.
 */
export function merged<One extends object, Other extends object>(one: One, other: Other): One & Other {
  const keys = Object.keys(one).concat(Object.keys(other).filter((key) => !Object.hasOwn(one, key)));
  let mold = MOLDS[keys.length];
  if (!mold?.keys.every((key, place) => key === keys[place])) {
    mold = { keys, text: JSON.stringify({ ...one, ...other }, (key, value) => (key ? blank(value) : value)) };
    MOLDS[keys.length] = mold;
  }
  return Object.assign(JSON.parse(mold.text), one, other);
}

/** A number stays one, since the shape says which fields hold numbers. */
function blank(value: unknown): 0 | null {
  return typeof value === "number" ? 0 : null;
}
