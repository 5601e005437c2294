import { at, bestOf, countOf, sumOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { LossChoice, LossQuestion } from "../questions.js";
import { roomFor } from "../round/losses.js";
import { isStanding } from "../ship.js";
import type { Ship, State } from "../state.js";
import { CONDITIONS, type Condition } from "../tables.js";
import { isArmed } from "./threat.js";

/** Takes the cheapest condition that has room, again and again. `price` is told how many are already taken. */
export function fillConditions(
  ship: Ship,
  count: number,
  price: (condition: Condition, taken: number) => number,
): Condition[] {
  const chosen: Condition[] = [];
  const takenOf = (condition: Condition): number => countOf(chosen, (other) => other === condition);
  while (chosen.length < count) {
    const open = CONDITIONS.filter((condition) => takenOf(condition) < roomFor(ship, condition));
    chosen.push(bestOf(open, (condition) => -price(condition, takenOf(condition))) ?? "hull");
  }
  return chosen;
}

/** How much one more stack would hurt, where a point of Hull is 1. */
function priceOf(state: State, ship: Ship, condition: Condition, taken: number): number {
  const stacks = ship.losses[condition] + taken;
  switch (condition) {
    case "collateral": {
      const frailest =
        Math.min(...ship.crew.filter(isStanding).map(({ health, harm }) => health - harm)) - 3.5 * taken;
      return frailest > 6 ? 12 / frailest : 3;
    }
    case "hull":
      return 1 + 0.1 * stacks;
    case "maneuverability":
      return 0.8 + 0.15 * stacks;
    case "sensors":
      return 1.6 + 0.1 * stacks;
    case "weapons":
      return isArmed(state, ship) ? 1.3 + 0.15 * stacks : 0;
  }
}

export function chooseLosses(
  question: LossQuestion,
  state: State,
): Suggestion<AnswerTo<LossQuestion["input"]>> {
  const ship = shipOf(state, question.ship);
  const { options } = question.input[0];
  const conditions = fillConditions(ship, question.input.length - 1, (condition, taken) =>
    priceOf(state, ship, condition, taken),
  );
  const working = ship.weapons.filter(({ condition }) => condition === "working");
  const useful = countOf(working, ({ dice, ammo }) => dice > 0 && ammo !== 0);
  const prices: Record<LossChoice, number> = {
    "chosen conditions": sumOf(conditions, (condition) => priceOf(state, ship, condition, 1)),
    "rolled conditions": 1.5 * conditions.length,
    "drive offline": 3,
    "weapon offline": useful === 0 ? 0 : useful === 1 ? 50 : 14 / working.length,
    "taken out": 1000,
  };
  const choice = bestOf(options, (option) => -prices[option]) ?? at(options, 0);
  const reason = choice.endsWith("offline")
    ? "one serious loss hurts less than all those conditions"
    : "the losses that hurt least";
  return { answer: [choice, ...conditions], reason };
}
