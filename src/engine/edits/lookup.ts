// What an edit refers to, or an InputError that says there is no such thing.
import { InputError } from "../../base/errors.js";
import { capitalized, findWord, listed, quoted } from "../../base/words.js";
import type { Ruleset } from "../ruleset.js";
import type { Arrival, Ship, SideId, State } from "../state.js";

export function shipAt(state: State, id: number): Ship {
  const ship = state.ships[id];
  if (!ship || ship.removed) throw new InputError(`There is no ship number ${id} in this battle.`);
  return ship;
}

/** A ship that was due when an edit was made may have come by the time that it takes effect. */
export function shipOrArrivalNamed({ ships, arrivals }: State, name: string): Ship | Arrival {
  const ship = [...arrivals, ...ships].find((each) => each.name === name);
  if (!ship) throw new InputError(`There is no ship named ${quoted(name)} in this battle.`);
  return ship;
}

export function sideAt(state: State, id: SideId): State["sides"][number] {
  const side = state.sides[id];
  if (!side) throw new InputError(`There is no side number ${id} in this battle.`);
  return side;
}

export function rangeNamed({ format: { ranges } }: Ruleset, typed: string): string {
  const range = findWord(typed, ranges);
  if (!range) throw new InputError(`${quoted(typed)} is not a range: use ${listed(ranges, "or")}.`);
  return range;
}

/** A briefing's faults are worded to follow a key in a file. Here they stand alone. */
export function asSentence<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(capitalized(error.message).replace(/[^.?]$/, "$&."))
      : error;
  }
}
