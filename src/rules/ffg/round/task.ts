import { reveal } from "../../../engine/table.js";
import { attempt, type CheckRoll } from "../dice.js";
import type { Plan, Table } from "../game.js";
import type { Task } from "../questions.js";
import type { Activity } from "./activity.js";
import { checkOf } from "./check.js";
import { spendSymbols } from "./spending.js";

/** An action that is one check. */
export interface TaskRule extends Omit<Activity, "perform"> {
  roll(plan: Plan): CheckRoll;
  /** How much some successes achieve. One for each, unless given. */
  amount?(successes: number, plan: Plan): number;
  achieve(plan: Plan, amount: number, table: Table): void;
  /** What trying does, pass or fail. */
  onTrying?(plan: Plan): void;
}

/** One, and one more for every two successes after the first. */
export function onePlusHalfTheRest(successes: number): number {
  return 1 + Math.floor((successes - 1) / 2);
}

export function carryOut(task: Task, rule: TaskRule, plan: Plan, table: Table): void {
  const { ship, place, target } = plan;
  if (rule.needsTarget && task !== "scan") reveal(ship, table);
  rule.onTrying?.(plan);
  const tally = attempt(plan, rule.roll(plan), table);
  const passed = tally.success > 0;
  const amount = passed ? (rule.amount?.(tally.success, plan) ?? tally.success) : 0;
  table.log({
    type: "task",
    ship: ship.id,
    place,
    task,
    passed,
    amount,
    target: target === ship ? undefined : target.id,
  });
  if (passed) rule.achieve(plan, amount, table);
  spendSymbols(checkOf(plan, tally, task), table);
}

export function tasks<Name extends Task>(rules: Record<Name, TaskRule>): Record<Name, Activity> {
  const entries = (Object.entries(rules) as [Name, TaskRule][]).map(([name, rule]): [Name, Activity] => {
    const { takes, needsTarget, bar, objection, roll } = rule;
    return [
      name,
      {
        takes,
        needsTarget,
        bar,
        objection,
        roll,
        perform: (plan, table) => carryOut(name, rule, plan, table),
      },
    ];
  });
  return Object.fromEntries(entries) as Record<Name, Activity>;
}
