// Which results a pool can show at all. A set of results is one integer, with a bit for each point of a plane,
// so that rolling one more die is a few shifts.
import { at, times } from "../../base/lists.js";
import type { Faces } from "../roll.js";
import { DICE, type NarrativeDie, type SymbolTally } from "./dice.js";
import { diceOf, emptyPool, type Pool } from "./pool.js";

type Point = readonly [row: number, column: number];

const netOf = ({ success, advantage }: SymbolTally): Point => [success, advantage];
const forceOf = ({ light, dark }: SymbolTally): Point => [light, dark];
const isRare = ({ triumph, despair }: SymbolTally): boolean => triumph + despair > 0;

/** A plane wide enough for some number of dice, each of which moves a result at most two points along an axis. */
class Plane {
  readonly #width: number;
  /** The result of rolling nothing. */
  readonly origin: bigint;

  constructor(
    private readonly pool: Pool,
    private readonly pointOf: (face: SymbolTally) => Point,
  ) {
    const badDice = pool.challenge + pool.difficulty + pool.setback;
    this.#width = 2 * diceOf(pool).length + 1;
    this.origin = 1n << this.#shiftTo([2 * badDice, 2 * badDice]);
  }

  /** Every result after one more die, which shows neither Triumph nor Despair. */
  spread(results: bigint, die: NarrativeDie): bigint {
    const shifts = new Set(die.tallies.filter((face) => !isRare(face)).map((face) => this.#shiftBy(face)));
    return [...shifts].reduce((spread, shift) => spread | (results << shift), 0n);
  }

  /** Faces of these dice, none a Triumph or Despair, that add up to the point. */
  facesAt(dice: readonly NarrativeDie[], point: Point): number[] | undefined {
    const { challenge, difficulty, setback } = this.pool;
    const lowest = -2 * (challenge + difficulty + setback);
    if (point.some((value) => value < lowest || value >= lowest + this.#width)) return undefined;

    const reached = [this.origin];
    for (const die of dice) reached.push(this.spread(at(reached, reached.length - 1), die));
    let wanted = this.origin << this.#shiftTo(point);
    if ((at(reached, dice.length) & wanted) === 0n) return undefined;

    const faces: number[] = [];
    for (let index = dice.length - 1; index >= 0; index--) {
      const { tallies } = at(dice, index);
      const fits = (face: SymbolTally): boolean =>
        !isRare(face) && (at(reached, index) & (wanted >> this.#shiftBy(face))) !== 0n;
      const face = tallies.findIndex(fits);
      wanted >>= this.#shiftBy(at(tallies, face));
      faces.unshift(face + 1);
    }
    return faces;
  }

  #shiftBy(face: SymbolTally): bigint {
    return this.#shiftTo(this.pointOf(face));
  }

  #shiftTo([row, column]: Point): bigint {
    return BigInt(row * this.#width + column);
  }
}

function sizeOf(results: bigint): number {
  const digits = results.toString(16);
  let size = 0;
  for (let start = 0; start < digits.length; start += 7) {
    const chunk = digits.slice(start, start + 7);
    if (chunk === "fffffff") size += 28;
    else for (let bits = Number.parseInt(chunk, 16); bits !== 0; bits &= bits - 1) size++;
  }
  return size;
}

/** The number of distinct results, as net success, net advantage, Triumphs and Despairs. */
export function countOutcomes(pool: Pool): number {
  const plane = new Plane(pool, netOf);
  const plainDice = diceOf({ ...pool, proficiency: 0, challenge: 0, force: 0 });
  let withTriumphs = plainDice.reduce((results, die) => plane.spread(results, die), plane.origin);
  let count = 0;
  // A die that shows its Triumph or Despair moves every result alike, so only the others spread them.
  for (let triumphs = pool.proficiency; triumphs >= 0; triumphs--) {
    let results = withTriumphs;
    for (let despairs = pool.challenge; despairs >= 0; despairs--) {
      count += sizeOf(results);
      if (despairs > 0) results = plane.spread(results, DICE.challenge);
    }
    if (triumphs > 0) withTriumphs = plane.spread(withTriumphs, DICE.proficiency);
  }
  return count;
}

/** Some faces that cancel down to the tally, if the pool has any. */
export function facesShowing(pool: Pool, tally: SymbolTally): Faces | undefined {
  const { triumph, despair } = tally;
  if (triumph > pool.proficiency || despair > pool.challenge) return undefined;
  const rest = { ...pool, proficiency: pool.proficiency - triumph, challenge: pool.challenge - despair };
  const net: Point = [tally.success - triumph + despair, tally.advantage];
  const faces = new Plane(pool, netOf).facesAt(diceOf({ ...rest, force: 0 }), net);
  const force = new Plane(pool, forceOf).facesAt(
    diceOf({ ...emptyPool(), force: pool.force }),
    forceOf(tally),
  );
  if (!faces || !force) return undefined;

  const rareFaces = (die: NarrativeDie, count: number): number[] =>
    times(count, () => die.tallies.findIndex(isRare) + 1);
  const firstBad = rest.proficiency + rest.ability + rest.boost;
  return [
    ...rareFaces(DICE.proficiency, triumph),
    ...faces.slice(0, firstBad),
    ...rareFaces(DICE.challenge, despair),
    ...faces.slice(firstBad),
    ...force,
  ];
}
