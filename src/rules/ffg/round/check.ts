// A check that has been rolled, and what its symbols might buy.
import { countOf } from "../../../base/lists.js";
import type { Tally } from "../../../dice/narrative/dice.js";
import type { Plan, Table } from "../game.js";
import type { SpendName, Symbols, Task } from "../questions.js";
import type { Edge } from "../state.js";
import type { Shot } from "./shot.js";

export interface Check extends Plan {
  passed: boolean;
  task: Task | undefined;
  shot: Shot | undefined;
  /** The symbols that are left. */
  good: Symbols;
  bad: Symbols;
  bought: SpendName[];
}

export interface Spend {
  /** In Advantage or Threat, unless `rare`. One Triumph or Despair pays for any such option. */
  cost: number | ((check: Check) => number);
  /** The cost is in Triumphs or Despairs. */
  rare?: boolean;
  /** One roll may buy it more than once. */
  repeats?: boolean;
  /** The only kind of check on which it can be bought. */
  after?: Task | "attack";
  applies?(check: Check): boolean;
  /** What it puts on the next check of the roller or an ally. */
  edge?: Edge;
  buy?(check: Check, table: Table): void;
}

export type NamedSpend = Spend & { name: SpendName };

/** What one kind of symbol buys, on each kind of check. */
export class PriceList {
  readonly #general: readonly NamedSpend[];
  readonly #byOccasion = new Map<Spend["after"], readonly NamedSpend[]>();

  constructor(spends: Partial<Record<SpendName, Spend>>) {
    // A list is gone through after most rolls, which is far quicker when all its entries have one shape.
    const all = Object.entries(spends).map(
      ([name, { cost, rare = false, repeats = false, after, applies, edge, buy }]): NamedSpend => ({
        name: name as SpendName,
        cost,
        rare,
        repeats,
        after,
        applies,
        edge,
        buy,
      }),
    );
    const openAfter = (occasion: Spend["after"]): NamedSpend[] =>
      all.filter(({ after }) => after === undefined || after === occasion);
    this.#general = openAfter(undefined);
    for (const { after } of all) this.#byOccasion.set(after, openAfter(after));
  }

  after({ shot, task }: Check): readonly NamedSpend[] {
    return this.#byOccasion.get(shot ? "attack" : task) ?? this.#general;
  }
}

export function timesBought({ bought }: Check, spend: SpendName): number {
  return countOf(bought, (name) => name === spend);
}

export function checkOf({ state, ship, place, target, weapon }: Plan, tally: Tally, task?: Task): Check {
  const good = { plain: Math.max(0, tally.advantage), rare: tally.triumph };
  const bad = { plain: Math.max(0, 0 - tally.advantage), rare: tally.despair };
  return {
    state,
    ship,
    place,
    target,
    weapon,
    passed: tally.success > 0,
    task,
    shot: undefined,
    good,
    bad,
    bought: [],
  };
}
