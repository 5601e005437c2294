// After a check: the roller spends Advantage and Triumph, and the game master Threat and Despair.
import { at } from "../../../base/lists.js";
import type { Tally } from "../../../dice/narrative/dice.js";
import { pick } from "../../../engine/question.js";
import { named } from "../crew.js";
import type { Plan, Table } from "../game.js";
import type { SpendName, Symbols, Task } from "../questions.js";
import { isAfloat, refereeFor } from "../ship.js";
import { ADVANTAGES } from "./advantage.js";
import { damageOf, type Shot } from "./shot.js";
import { THREATS } from "./threat.js";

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
  applies?(check: Check): boolean;
  buy(check: Check, table: Table): void;
}

export type SpendList<Name> = readonly (readonly [Name, Spend])[];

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

/** A Triumph or a Despair is kept back for as long as the plain symbols suffice. */
function priceOf({ cost, rare }: Spend, check: Check, left: Symbols): Symbols | undefined {
  const count = typeof cost === "number" ? cost : cost(check);
  if (rare) return count <= left.rare ? { plain: 0, rare: count } : undefined;
  if (count <= left.plain) return { plain: count, rare: 0 };
  return left.rare > 0 ? { plain: 0, rare: 1 } : undefined;
}

function offer<Name extends SpendName>(spends: SpendList<Name>, check: Check, left: Symbols) {
  const names: (Name | "narrate")[] = [];
  const rules: Spend[] = [];
  const prices: Symbols[] = [];
  for (const [name, spend] of spends) {
    const price = priceOf(spend, check, left);
    if (!price || (!spend.repeats && check.bought.includes(name)) || spend.applies?.(check) === false)
      continue;
    names.push(name);
    rules.push(spend);
    prices.push(price);
  }
  names.push("narrate");
  prices.push({ plain: left.plain, rare: left.rare });
  return { names, rules, prices };
}

/** Buys one option. "Narrate it" takes all that is left. */
function spendOnce(check: Check, good: boolean, table: Table): void {
  const { state, ship, place, target, shot, weapon } = check;
  const left = good ? check.good : check.bad;
  const { names, rules, prices } = offer<SpendName>(good ? ADVANTAGES : THREATS, check, left);
  // Nobody spends a sentry's symbols, so its own doctrine is asked whoever the enemy is.
  const spender = good || ship.doctrine === "sentry" ? ship : refereeFor(state, ship, target);
  const name: SpendName | "narrate" = table.choose({
    kind: good ? "advantage" : "threat",
    ship: spender.id,
    crew: good ? named(ship, place) : undefined,
    roller: ship.id,
    target: target.id,
    left: { plain: left.plain, rare: left.rare },
    prices,
    shot: shot && { weapon, damage: damageOf(shot), hits: shot.hits, criticals: shot.criticals },
    input: pick("spend", names as never[]),
  });

  const chosen = names.indexOf(name);
  const price = at(prices, chosen);
  left.plain -= price.plain;
  left.rare -= price.rare;
  table.log({
    type: "spent",
    ship: ship.id,
    spend: name,
    price,
    good,
    target: target === ship ? undefined : target.id,
  });
  if (name === "narrate") return;
  check.bought.push(name);
  at(rules, chosen).buy(check, table);
}

/** An attack lands after its Advantage has shaped it, and before its Threat can spoil the ship that made it. */
export function spendSymbols(check: Check, table: Table, land?: () => void): void {
  const { good, bad, ship } = check;
  while (good.plain + good.rare > 0) spendOnce(check, true, table);
  land?.();
  while (bad.plain + bad.rare > 0 && isAfloat(ship)) spendOnce(check, false, table);
}
