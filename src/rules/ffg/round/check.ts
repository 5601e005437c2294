// A check that has been rolled, and what its symbols might buy.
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

/** The whole list is gone through after most rolls, which is far quicker when all its entries have one shape. */
export function listOf(spends: Partial<Record<SpendName, Spend>>): (Spend & { name: SpendName })[] {
  return Object.entries(spends).map(
    ([name, { cost, rare = false, repeats = false, after, applies, edge, buy }]) => ({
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
}

export function checkOf({ state, ship, place, target, weapon }: Plan, tally: Tally, task?: Task): Check {
  const good = { plain: Math.max(0, tally.advantage), rare: tally.triumph };
  const bad = { plain: Math.max(0, -tally.advantage), rare: tally.despair };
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
