// Spending Advantage as a player would, and Threat as a fair game master would.

import { at } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFriend } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { characterAt, isYetToAct, placeOfCharacter, shipOfCharacter } from "../crew.js";
import type {
  AdvantageQuestion,
  AdvantageSpend,
  SpendingAnswer,
  SpendingQuestion,
  Symbols,
  ThreatQuestion,
  ThreatSpend,
} from "../questions.js";
import { clashIn, hitsWith, priceOf } from "../round/bill.js";
import { hullThreshold, strainThreshold } from "../ship.js";
import type { Ship, State, Weapon } from "../state.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { enduranceOf } from "./matchup.js";
import { missionOf } from "./mission.js";

/** About as many points of damage as each is worth. Whatever is missing is not worth buying. */
const BENEFITS = new Map<AdvantageSpend, number>([
  ["hasten jump", 10],
  ["overwhelm", 6],
  ["send off for good", 20],
  ["order an action", 3],
  ["overwhelm defenses", 1.2],
  ["hold the lock", 1.1],
  ["debilitate", 0.9],
  ["guided", 4],
  ["blast", 2.5],
  ["pinpoint fire", 1.6],
  ["lock weapon", 3],
  ["overload", 1],
  ["spoof harder", 0.9],
  ["boost next ally", 0.38],
  ["boost ally", 0.8],
  ["hinder target", 0.7],
  ["inspire ally", 0.9],
  ["harry target", 0.85],
]);

const REASONS = new Map<AdvantageSpend, string>([
  ["critical hit", "a critical hit does the most lasting harm"],
  ["linked hit", "another hit does the most harm"],
  ["hasten jump", "the sooner it is gone the better"],
]);

const CRITICAL_BENEFIT = 3;
const CRIPPLING_BENEFIT = 50;
const KNOCK_OUT_BENEFIT = 2;
/** A Triumph that is spent could have bought about this much Advantage. */
const TRIUMPH_WEIGHT = 2;

/** These are wasted on a target that the hits so far will put out of the fight. */
const ON_THE_TARGET: readonly AdvantageSpend[] = [
  "critical hit",
  "linked hit",
  "auto-fire hit",
  "debilitate",
  "hinder target",
  "harry target",
];

function damageToFinish(target: Ship, { qualities }: Weapon): number {
  return target.minions > 0
    ? hullThreshold(target) + 1 - target.hullTrauma
    : enduranceOf(target, qualities.Ion > 0);
}

/** An attack as it stands, before more is spent on it. */
interface Attack {
  shot: NonNullable<AdvantageQuestion["shot"]>;
  target: Ship;
  weapon: Weapon;
  /** What each hit gets past the armor. */
  through: number;
  /** What would put the target out of the fight. */
  enough: number;
  /** What the mission wants of its target, short of destroying it. */
  goal: "capture" | "cripple" | undefined;
  /** Some ship is to be captured. */
  takesPrizes: boolean;
}

function attackIn({ shot, roller, target: id }: AdvantageQuestion, state: State): Attack | undefined {
  if (!shot) return undefined;
  const target = shipOf(state, id);
  const weapon = weaponAt(shipOf(state, roller), shot.weapon);
  const through = pastArmor(weapon, shot.damage, target);
  const { capture, cripple } = missionOf(state, shipOf(state, roller));
  const goal = capture.includes(target)
    ? "capture"
    : cripple.some(({ ship }) => ship === target)
      ? "cripple"
      : undefined;
  return {
    shot,
    target,
    weapon,
    through,
    enough: damageToFinish(target, weapon),
    goal,
    takesPrizes: capture.length > 0,
  };
}

/** What one more would be worth, on top of the `bought` already chosen, with the attack at so many `hits`. */
function benefitOf(spend: AdvantageSpend, bought: number, attack: Attack | undefined, hits: number): number {
  if (!attack) return BENEFITS.get(spend) ?? 0;
  const { shot, target, weapon, through, goal } = attack;
  if (through * hits >= attack.enough && ON_THE_TARGET.includes(spend)) return 0;
  if (goal === "capture" && spend === "critical hit") return 0;
  if (goal === "cripple" && spend === "destroy component") return CRIPPLING_BENEFIT;
  switch (spend) {
    case "critical hit":
      // Each hit can cost a group one craft, and paying again for the same hit does nothing to it.
      if (target.minions > 0) return bought < hits ? target.hull : 0;
      return CRITICAL_BENEFIT + target.faults.length;
    case "critical on another":
      return attack.takesPrizes ? 0 : CRITICAL_BENEFIT;
    case "linked hit":
    case "auto-fire hit":
      return through;
    case "auto-fire another":
      return through >= enduranceOf(target) ? through + 1 : 0;
    case "overwhelm defenses":
      return target.shields.some(Boolean) ? (BENEFITS.get(spend) ?? 0) : 0;
    case "concentrate":
      return pastArmor(weapon, shot.damage + weapon.count, target) - through;
    case "knock out":
    case "destroy component":
      return through === 0 ? KNOCK_OUT_BENEFIT : 0;
    default:
      return BENEFITS.get(spend) ?? 0;
  }
}

type Draft = { count: number; ally: number | undefined }[];

/** An answer with every count at 0, and the roller as the ally in each row. */
export function nothingBought({ input }: SpendingQuestion): Draft {
  return input.map(({ ally }) => ({ count: 0, ally: ally?.options[0] }));
}

function fitsAnother(question: SpendingQuestion, draft: Draft, row: number): boolean {
  const line = at(draft, row);
  line.count++;
  const fits = !clashIn(question, draft);
  line.count--;
  return fits;
}

function isNextGunner(state: State, id: number): boolean {
  const character = characterAt(shipOf(state, shipOfCharacter(id)), placeOfCharacter(id));
  return character.role === "gunner" && isYetToAct(state, character);
}

function bestBuy(
  question: AdvantageQuestion,
  draft: Draft,
  left: Symbols,
  attack: Attack | undefined,
): { row: number; price: Symbols } | undefined {
  const { input, spendOptions } = question;
  const hits = hitsWith(question, draft);
  let best: { row: number; price: Symbols } | undefined;
  let highest = 0;
  for (let row = 0; row < spendOptions.length; row++) {
    const option = spendOptions[row];
    const count = draft[row]?.count ?? 0;
    const price = option && count < (input[row]?.count.max ?? 0) && priceOf(option, left);
    if (!price) continue;
    const value = benefitOf(option.name, count, attack, hits) / (price.plain + TRIUMPH_WEIGHT * price.rare);
    if (value <= highest || !fitsAnother(question, draft, row)) continue;
    best = { row, price };
    highest = value;
  }
  return best;
}

/** The best value for its price, again and again. Help goes to a gunner who has yet to fire. */
export function spendAdvantage(question: AdvantageQuestion, state: State): Suggestion<SpendingAnswer> {
  const { input, spendOptions, symbols } = question;
  const attack = attackIn(question, state);
  const draft = nothingBought(question);
  const left = { plain: symbols.plain, rare: symbols.rare };
  let reason: string | undefined;
  while (left.plain + left.rare > 0) {
    const best = bestBuy(question, draft, left, attack);
    if (!best) break;
    const line = at(draft, best.row);
    line.count++;
    line.ally = at(input, best.row).ally?.options.find((id) => isNextGunner(state, id)) ?? line.ally;
    left.plain -= best.price.plain;
    left.rare -= best.price.rare;
    reason ??= REASONS.get(at(spendOptions, best.row).name) ?? "the most for the symbols";
  }
  return { answer: draft, reason: reason ?? "nothing is worth buying" };
}

/** Of a ship whose figures it cannot see, the spender cannot tell how much would be too much. */
function harmlessStrain(state: State, ship: Ship, spender: Ship): number {
  const isKnown = isFriend(state, ship, spender) || (ship.visibility === "known" && !ship.hidden);
  return isKnown && ship.minions === 0 ? strainThreshold(ship) - 1 - ship.systemStrain : 0;
}

/** Costs that sting but do not decide the fight: Threat alone never disables a ship or downs a minion. */
export function spendThreat(question: ThreatQuestion, state: State): Suggestion<SpendingAnswer> {
  const ship = shipOf(state, question.roller);
  const draft = nothingBought(question);
  const { plain, rare } = question.symbols;
  const left = { plain, rare };
  function buy(spend: ThreatSpend, most: number): void {
    const row = question.spendOptions.findIndex(({ name }) => name === spend);
    if (row < 0) return;
    const option = at(question.spendOptions, row);
    const count = clamp(
      Math.floor((option.rare ? left.rare : left.plain) / option.cost),
      0,
      Math.max(0, most),
    );
    at(draft, row).count = count;
    if (option.rare) left.rare -= count * option.cost;
    else left.plain -= count * option.cost;
  }
  buy("weapon hit", ship.weapons.length > 1 ? 1 : 0);
  buy("distract", 1);
  buy("system strain", harmlessStrain(state, ship, shipOf(state, question.ship)));
  buy("rattle", 1);
  if (left.rare < rare) return { answer: draft, reason: "a Despair should be felt" };
  const reason = left.plain < plain ? "a fair price for the Threat" : "more would decide the fight by itself";
  return { answer: draft, reason };
}
