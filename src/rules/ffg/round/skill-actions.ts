import type { SymbolTally } from "../../../dice/narrative/dice.js";
import type { Intent, Table } from "../game.js";
import type { SkillAction } from "../questions.js";
import { attempt, type CheckRoll } from "../rolls.js";
import type { Activity } from "./activity.js";
import { checkOf } from "./rolled-check.js";
import { spendSymbols } from "./spending.js";
import { actAgainst } from "./surprise.js";

/** An action that is one check. */
export interface SkillActionRule extends Omit<Activity, "perform"> {
  roll(intent: Intent): CheckRoll;
  /** How much some successes achieve. One for each, unless given. */
  amount?(successes: number, intent: Intent): number;
  achieve(intent: Intent, amount: number, table: Table): void;
  /** What trying does, pass or fail. */
  onTrying?(intent: Intent): void;
  onRolled?(intent: Intent, tally: SymbolTally): void;
}

/** One, and one more for every two successes after the first. */
export function onePlusHalfTheRest(successes: number): number {
  return 1 + Math.floor((successes - 1) / 2);
}

export function carryOut(
  action: SkillAction,
  rule: Omit<SkillActionRule, "takes">,
  intent: Intent,
  table: Table,
): void {
  const { state, ship, place, target } = intent;
  if (rule.needsTarget && action !== "scan") actAgainst(state, ship, target, table);
  rule.onTrying?.(intent);
  const tally = attempt(intent, rule.roll(intent), table);
  rule.onRolled?.(intent, tally);
  const passed = tally.success > 0;
  const amount = passed ? (rule.amount?.(tally.success, intent) ?? tally.success) : 0;
  table.log({
    type: "task",
    ship: ship.id,
    place,
    task: action,
    passed,
    amount,
    target: target === ship ? undefined : target.id,
  });
  if (passed) rule.achieve(intent, amount, table);
  spendSymbols(checkOf(intent, tally, action), table);
}

export function skillActions<Name extends SkillAction>(
  rules: Record<Name, SkillActionRule>,
): Record<Name, Activity> {
  const entries = (Object.entries(rules) as [Name, SkillActionRule][]).map(
    ([name, rule]): [Name, Activity] => {
      const { amount, achieve, onTrying, onRolled, ...activity } = rule;
      // Every action gets the same keys, so that V8 compiles `carryOut` for one shape.
      const steps = { needsTarget: rule.needsTarget, roll: rule.roll, amount, achieve, onTrying, onRolled };
      return [name, { ...activity, perform: (intent, table) => carryOut(name, steps, intent, table) }];
    },
  );
  return Object.fromEntries(entries) as Record<Name, Activity>;
}
