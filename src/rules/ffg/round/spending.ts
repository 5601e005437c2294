// After a check: the roller spends Advantage and Triumph, and the game master Threat and Despair, each all at once.
import { at } from "../../../base/lists.js";
import { amount, pick } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import { named, placeOfCharacter, shipOfCharacter } from "../crew.js";
import { addEdge } from "../effects.js";
import type { Table } from "../game.js";
import type { SpendingQuestion, SpendName, SpendOption, Symbols } from "../questions.js";
import { isAfloat, refereeFor } from "../ship.js";
import { ADVANTAGES } from "./advantage.js";
import { billFor } from "./bill.js";
import { alliesOf } from "./bystanders.js";
import { strainSystems } from "./damage.js";
import type { PriceList, Spend } from "./price-list.js";
import { type RolledCheck, timesBought } from "./rolled-check.js";
import { damageOf } from "./shot.js";
import { THREATS } from "./threat.js";

/** What the symbols can pay for, with its rule and its row of the form. */
interface Affordable<Name extends SpendName> {
  spendOptions: SpendOption<Name>[];
  rules: Spend[];
  input: SpendingQuestion["input"][number][];
}

function mostOf(rule: Spend, check: RolledCheck): number {
  return rule.applies?.(check) === false ? 0 : (rule.most?.(check) ?? 1);
}

function affordableFrom<Name extends SpendName>(
  list: PriceList<Name>,
  check: RolledCheck,
  symbols: Symbols,
): Affordable<Name> {
  const spendOptions: SpendOption<Name>[] = [];
  const rules: Spend[] = [];
  const input: Affordable<Name>["input"] = [];
  let allies: number[] | undefined;
  for (const { name, rule } of list(check, symbols)) {
    const { rare = false, excludes = [] } = rule;
    const cost = typeof rule.cost === "number" ? rule.cost : rule.cost(check);
    const affordable = rare
      ? Math.floor(symbols.rare / cost)
      : Math.floor(symbols.plain / cost) + symbols.rare;
    const most = affordable > 0 ? Math.min(affordable, mostOf(rule, check)) : 0;
    if (most <= 0) continue;
    if (rule.edge) allies ??= alliesOf(check);
    const perHit = rule.perHit?.(check) ?? false;
    spendOptions.push({ name, cost, rare, needs: rule.needs?.(check), excludes, perHit });
    rules.push(rule);
    input.push({ count: amount(name, 0, most), ally: rule.edge && allies && pick("who", allies) });
  }
  return { spendOptions, rules, input };
}

function spendAdvantage(check: RolledCheck, table: Table): void {
  const { ship, place, target, good, shot, weapon } = check;
  const { spendOptions, rules, input } = affordableFrom(ADVANTAGES, check, good);
  const question: SpendingQuestion = {
    kind: "advantage",
    ship: ship.id,
    crew: named(ship, place),
    roller: ship.id,
    target: target.id,
    symbols: { plain: good.plain, rare: good.rare },
    spendOptions,
    shot: shot && { weapon, damage: damageOf(shot), bonus: shot.bonus, hits: shot.hits },
    input,
  };
  buy(question, rules, check, table);
}

function spendThreat(check: RolledCheck, table: Table): void {
  const { state, ship, target, bad } = check;
  const { spendOptions, rules, input } = affordableFrom(THREATS, check, bad);
  // Nobody spends a sentry's symbols, so its own doctrine is asked whoever the enemy is.
  const spender = ship.doctrine === "sentry" ? ship : refereeFor(state, ship, target);
  const question: SpendingQuestion = {
    kind: "threat",
    ship: spender.id,
    roller: ship.id,
    target: target.id,
    symbols: { plain: bad.plain, rare: bad.rare },
    spendOptions,
    shot: undefined,
    input,
  };
  buy(question, rules, check, table);
}

/** A spend that an earlier one has made pointless is not paid for. Whatever is left is narrated. */
function buy(question: SpendingQuestion, rules: readonly Spend[], check: RolledCheck, table: Table): void {
  const { state, ship, place, target } = check;
  const answer = table.choose(question);
  const left = { plain: question.symbols.plain, rare: question.symbols.rare };
  const tell = (spend: SpendName | "narrate", price: Symbols, ally?: number): void =>
    table.log({
      type: "spent",
      ship: ship.id,
      place,
      ally: ally === undefined ? undefined : { ship: shipOfCharacter(ally), place: placeOfCharacter(ally) },
      spend,
      price,
      good: question.kind === "advantage",
      target: target === ship ? undefined : target.id,
    });

  for (const { row, price } of billFor(question, answer).items) {
    const rule = at(rules, row);
    if (mostOf(rule, check) <= 0) continue;
    const { name } = at<SpendOption>(question.spendOptions, row);
    const { ally } = at(answer, row);
    left.plain -= price.plain;
    left.rare -= price.rare;
    if (rule.edge && ally !== undefined)
      addEdge(shipOf(state, shipOfCharacter(ally)), rule.edge, placeOfCharacter(ally));
    tell(name, price, ally);
    check.bought.push(name);
    rule.buy?.(check, table);
  }
  if (left.plain + left.rare > 0) tell("narrate", left);
}

/** An attack lands after its Advantage has shaped it, and before its Threat can spoil the ship that made it. */
export function spendSymbols(check: RolledCheck, table: Table, land?: () => void): void {
  const { state, ship, good, bad } = check;
  if (good.plain + good.rare > 0) spendAdvantage(check, table);
  land?.();
  if (bad.plain + bad.rare > 0 && isAfloat(ship)) spendThreat(check, table);
  strainSystems(state, ship, timesBought(check, "system strain"), table, "threat");
}
