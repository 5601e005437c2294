import { at, bestOf, countOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { LossChoice, LossQuestion } from "../questions.js";
import { roomFor } from "../round/losses.js";
import type { Ship, State } from "../state.js";
import { CONDITIONS, type Condition, isSerious } from "../tables.js";
import { AVERAGE_D6, frailestAboard } from "./burns.js";
import { isArmed } from "./threat.js";

// A price says how much a loss hurts, compared with the others.
const FIRST_STACK = { hull: 2.2, maneuverability: 1.2, sensors: 1.8, weapons: 1.5 };
const EACH_STACK_MORE = 0.15;
/** Collateral costs this, divided by the Health that the frailest person has left. */
const COLLATERAL = 24;
/** Collateral that one die could make fatal. */
const DEADLY_COLLATERAL = 6;
const ROLLED_CONDITION = 1.7;
const DRIVE = 3;
/** A weapon's share of this is the price of losing it. */
const ALL_WEAPONS = 14;
const LAST_WEAPON = 50;

type Price = (condition: Condition, taken: number) => number;

/** Takes the cheapest condition that has room, again and again. `price` is told how many are already taken. */
export function fillConditions(
  ship: Ship,
  count: number,
  price: Price,
): { chosen: Condition[]; cost: number } {
  const chosen: Condition[] = [];
  const priceOfNext = (condition: Condition): number => {
    const taken = countOf(chosen, (each) => each === condition);
    return taken < roomFor(ship, condition) ? price(condition, taken) : Number.POSITIVE_INFINITY;
  };
  const prices = CONDITIONS.map(priceOfNext);
  let cost = 0;
  while (chosen.length < count) {
    const cheapest = prices.reduce((best, each, place) => (each < (prices[best] ?? 0) ? place : best), 0);
    const condition = at(CONDITIONS, cheapest);
    chosen.push(condition);
    cost += prices[cheapest] ?? 0;
    prices[cheapest] = priceOfNext(condition);
  }
  return { chosen, cost };
}

function pricesFor(state: State, ship: Ship): Price {
  const frailest = frailestAboard(ship);
  const hasUseForWeapons = isArmed(state, ship);
  return (condition, taken) => {
    if (condition === "weapons" && !hasUseForWeapons) return 0;
    if (condition !== "collateral")
      return FIRST_STACK[condition] + EACH_STACK_MORE * (ship.losses[condition] + taken);
    const health = frailest - AVERAGE_D6 * taken;
    return health > 6 ? COLLATERAL / health : DEADLY_COLLATERAL;
  };
}

function priceOfWeapon({ weapons }: Ship): number {
  const working = weapons.filter(({ condition }) => condition === "working");
  const useful = countOf(working, ({ dice, ammo }) => dice > 0 && ammo !== 0);
  if (useful === 0) return 0;
  return useful === 1 ? LAST_WEAPON : ALL_WEAPONS / working.length;
}

export function chooseLosses(
  question: LossQuestion,
  state: State,
): Suggestion<AnswerTo<LossQuestion["input"]>> {
  const ship = shipOf(state, question.ship);
  const { options } = question.input.choice;
  const { chosen, cost } = fillConditions(ship, question.input.conditions.length, pricesFor(state, ship));
  const priceOf = (choice: LossChoice): number => {
    // A serious loss is kept for a hit that needs two losses.
    if (question.losses === 1 && isSerious(choice)) return Number.MAX_VALUE;
    switch (choice) {
      case "chosen conditions":
        return cost;
      case "rolled conditions":
        return Math.max(cost, ROLLED_CONDITION * chosen.length);
      case "drive offline":
        return DRIVE;
      case "weapon offline":
        return priceOfWeapon(ship);
      case "taken out":
        return Number.MAX_VALUE;
    }
  };
  const choice = bestOf(options, (option) => -priceOf(option)) ?? at(options, 0);
  const reason = isSerious(choice)
    ? "one serious loss hurts less than all those conditions"
    : "the losses that hurt least";
  return { answer: { choice, conditions: chosen }, reason };
}
