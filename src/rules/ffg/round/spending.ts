// After a check: the roller spends Advantage and Triumph, and the game master Threat and Despair.
import { at } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { named, placeOfCharacter, shipOfCharacter } from "../crew.js";
import type { Table } from "../game.js";
import type { SpendName, Symbols } from "../questions.js";
import { isAfloat, refereeFor } from "../ship.js";
import { ADVANTAGES } from "./advantage.js";
import { passEdge } from "./bystanders.js";
import { type Check, type Spend, timesBought } from "./check.js";
import { strainSystems } from "./damage.js";
import { damageOf } from "./shot.js";
import { THREATS } from "./threat.js";

function offer(check: Check, good: boolean) {
  const left = good ? check.good : check.bad;
  const names: (SpendName | "narrate")[] = [];
  const rules: Spend[] = [];
  const prices: Symbols[] = [];
  for (const spend of (good ? ADVANTAGES : THREATS).after(check)) {
    const { name, cost, rare } = spend;
    const count = typeof cost === "number" ? cost : cost(check);
    // A Triumph or a Despair is kept back for as long as the plain symbols suffice.
    const rares = rare ? count : Number(count > left.plain);
    if (rares > left.rare || spend.applies?.(check) === false) continue;
    if (!spend.repeats && timesBought(check, name) > 0) continue;
    names.push(name);
    rules.push(spend);
    prices.push({ plain: rares > 0 ? 0 : count, rare: rares });
  }
  names.push("narrate");
  prices.push({ plain: left.plain, rare: left.rare });
  return { names, rules, prices };
}

/** Buys one option. "Narrate it" takes all that is left. */
function spendOnce(check: Check, good: boolean, table: Table): void {
  const { state, ship, place, target, shot, weapon } = check;
  const left = good ? check.good : check.bad;
  const { names, rules, prices } = offer(check, good);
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
    strain: good ? 0 : timesBought(check, "system strain"),
    shot: shot && { weapon, damage: damageOf(shot), hits: shot.hits, criticals: shot.criticals },
    input: pick("spend", names as never[]),
  });

  const chosen = names.indexOf(name);
  const price = at(prices, chosen);
  left.plain -= price.plain;
  left.rare -= price.rare;
  const rule = rules[chosen];
  const ally =
    name !== "narrate" && rule?.edge ? passEdge(check, rule.edge, name, spender, table) : undefined;
  table.log({
    type: "spent",
    ship: ship.id,
    place,
    ally: ally === undefined ? undefined : { ship: shipOfCharacter(ally), place: placeOfCharacter(ally) },
    spend: name,
    price,
    good,
    target: target === ship ? undefined : target.id,
  });
  if (name === "narrate") return;
  check.bought.push(name);
  rule?.buy?.(check, table);
}

/** An attack lands after its Advantage has shaped it, and before its Threat can spoil the ship that made it. */
export function spendSymbols(check: Check, table: Table, land?: () => void): void {
  const { state, ship, good, bad } = check;
  while (good.plain + good.rare > 0) spendOnce(check, true, table);
  land?.();
  while (bad.plain + bad.rare > 0 && isAfloat(ship)) spendOnce(check, false, table);
  strainSystems(state, ship, timesBought(check, "system strain"), table, "threat");
}
