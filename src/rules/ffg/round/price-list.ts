// What symbols can buy. Each list is indexed once, since a forecast reads it after nearly every check.

import { at, times } from "../../../base/lists.js";
import { rowsByName } from "../../../base/rows.js";
import type { Table } from "../game.js";
import type { SkillAction, SpendName, Symbols } from "../questions.js";
import type { Edge } from "../state.js";
import type { RolledCheck } from "./rolled-check.js";

export interface Spend {
  /** In Advantage or Threat, unless `rare`. One Triumph or Despair pays for any such option. */
  cost: number | ((check: RolledCheck) => number);
  /** The cost is in Triumphs or Despairs. */
  rare?: boolean;
  /** How many times one roll may buy it, if more than once. */
  most?(check: RolledCheck): number;
  /** What must be bought with it. */
  needs?(check: RolledCheck): SpendName | undefined;
  /** What cannot be bought with it. */
  excludes?: readonly SpendName[];
  /** It can be bought only once for each hit. */
  perHit?(check: RolledCheck): boolean;
  /** The only kind of check on which it can be bought. */
  after?: SkillAction | "attack";
  applies?(check: RolledCheck): boolean;
  /** What it puts on the next check of the roller or an ally. */
  edge?: Edge;
  buy?(check: RolledCheck, table: Table): void;
}

export const ANY_NUMBER = (): number => Number.POSITIVE_INFINITY;

/** What some symbols of one kind may buy after a check, in the order that it is offered and bought. */
export type PriceList<Name extends SpendName> = (
  check: RolledCheck,
  symbols: Symbols,
) => readonly { name: Name; rule: Spend }[];

/** No fixed price in Advantage or Threat is higher. */
const DEAREST = 3;

export function priceList<Name extends SpendName>(spends: Record<Name, Spend>): PriceList<Name> {
  const all = [...rowsByName(spends)].map(([name, rule]) => ({ name, rule }));
  const openAfter = (occasion: Spend["after"]) => {
    const open = all.filter(({ rule }) => !rule.after || rule.after === occasion);
    const within = (plain: number) =>
      open.filter(({ rule: { rare, cost } }) => !rare && (typeof cost !== "number" || cost <= plain));
    return { open, byPlainSymbols: times(DEAREST + 1, within) };
  };
  const general = openAfter(undefined);
  const byOccasion = new Map(all.map(({ rule }) => [rule.after, openAfter(rule.after)]));
  return ({ shot, action }, { plain, rare }) => {
    const { open, byPlainSymbols } = byOccasion.get(shot ? "attack" : action) ?? general;
    return rare > 0 || plain > DEAREST ? open : at(byPlainSymbols, plain);
  };
}
