import type { Modifier } from "./roll.js";

/** A roll's modifiers as they are added up, so that one statement of a rule serves the log, the odds and the autopilot. */
export interface Terms {
  readonly total: number;
  readonly modifiers: readonly Modifier[];
  add(source: string, value: number): this;
  subtract(source: string, penalty: number): this;
  /** A term that comes from the other ship, and so is as secret as that ship is. */
  addTheirs(source: string, value: number): this;
}

class Itemized implements Terms {
  total = 0;
  readonly modifiers: Modifier[] = [];

  add(source: string, value: number): this {
    return this.#list({ source, value });
  }

  subtract(source: string, penalty: number): this {
    // Not `-penalty`, which can be a negative zero.
    return this.add(source, 0 - penalty);
  }

  addTheirs(source: string, value: number): this {
    return this.#list({ source, value, theirs: true });
  }

  #list(modifier: Modifier): this {
    this.total += modifier.value;
    this.modifiers.push(modifier);
    return this;
  }
}

class TotalOnly implements Terms {
  total = 0;

  get modifiers(): readonly Modifier[] {
    return [{ source: "Total", value: this.total }];
  }

  add(_: string, value: number): this {
    this.total += value;
    return this;
  }

  subtract(_: string, penalty: number): this {
    this.total -= penalty;
    return this;
  }

  addTheirs(_: string, value: number): this {
    this.total += value;
    return this;
  }
}

/** For a roll that somebody will read. */
export function itemized(): Terms {
  return new Itemized();
}

/** Several times quicker, where nobody will ask what the total is made of. */
export function totalOnly(): Terms {
  return new TotalOnly();
}
