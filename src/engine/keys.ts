import { countOf, times } from "../base/lists.js";
import { hashText, mix, mixSeed } from "../dice/hash.js";
import type { ShipId } from "./state.js";

interface Counter {
  hash: number;
  round: number;
  /** How often each ship has been asked this in `round`. */
  counts: number[];
}

/**
 * Names each question and roll by its round, purpose, ship and how often that ship has been asked it this
 * round. No other ship's doings can change that name, so neither can they move its answer or its dice.
 */
export class Keys {
  readonly #counters = new Map<string, Counter>();
  #seed = 0;
  #round = 0;
  #roundHash = 0;
  #purpose = "";
  #ship = 0;
  #instance = 0;
  #purposeHash = 0;

  /** The dice fall as if the `absent` ships had never had ids. */
  constructor(
    seed: number,
    private readonly absent?: readonly ShipId[],
  ) {
    this.restart(seed);
  }

  /** Forgets every key, for a new battle. */
  restart(seed: number): void {
    this.#seed = seed;
    this.#round = 0;
    for (const counter of this.#counters.values()) counter.round = 0;
  }

  get seed(): number {
    return this.#seed;
  }

  enterRound(round: number): void {
    if (round === this.#round) return;
    this.#round = round;
    this.#roundHash = mixSeed(round, this.#seed);
  }

  /** Moves on to the next key of this purpose and ship. `text` and `hash` then describe it. */
  next(purpose: string, ship: ShipId): void {
    const counter = this.#counterFor(purpose);
    while (counter.counts.length <= ship) counter.counts.push(0);
    this.#instance = counter.counts[ship] ?? 0;
    counter.counts[ship] = this.#instance + 1;
    this.#purpose = purpose;
    this.#purposeHash = counter.hash;
    this.#ship = ship;
  }

  /** Counts a key that an earlier step of this round used. */
  recall(text: string): void {
    const { purpose, ship } = partsOfKey(text);
    this.next(purpose, ship);
  }

  /** Every key of this round so far. */
  get used(): string[] {
    return [...this.#counters].flatMap(([purpose, { round, counts }]) =>
      round === this.#round
        ? counts.flatMap((count, ship) => times(count, (instance) => keyText(round, purpose, ship, instance)))
        : [],
    );
  }

  get text(): string {
    return keyText(this.#round, this.#purpose, this.#ship, this.#instance);
  }

  get hash(): number {
    const ship = this.absent ? numberWithout(this.absent, this.#ship) : this.#ship;
    return mix(mix(this.#roundHash ^ this.#purposeHash, ship), this.#instance);
  }

  #counterFor(purpose: string): Counter {
    let counter = this.#counters.get(purpose);
    if (!counter) {
      counter = { hash: hashText(purpose), round: this.#round, counts: [] };
      this.#counters.set(purpose, counter);
    }
    if (counter.round !== this.#round) {
      counter.round = this.#round;
      for (let ship = 0; ship < counter.counts.length; ship++) counter.counts[ship] = 0;
    }
    return counter;
  }
}

export function partsOfKey(key: string): { round: number; purpose: string; ship: ShipId; instance: number } {
  const [round, purpose = "", ship, instance] = key.split("/");
  return { round: Number(round), purpose, ship: Number(ship), instance: Number(instance) };
}

export function shipInKey(key: string): ShipId {
  return partsOfKey(key).ship;
}

function numberWithout(absent: readonly ShipId[], ship: ShipId): number {
  return ship - countOf(absent, (id) => id < ship);
}

function keyText(round: number, purpose: string, ship: ShipId, instance: number): string {
  return `${round}/${purpose}/${ship}/${instance}`;
}
