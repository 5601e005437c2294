// The few whole plans that lead a prompt. Only prompts ask for them, so they cost a forecast nothing.
import type { Planner } from "../../../engine/plans.js";
import { shipOf } from "../../../engine/state.js";
import type { PsiWars } from "../game.js";
import { idleGunners } from "./authority.js";
import { gunneryPlans } from "./gunnery.js";
import { officerPlans } from "./officers.js";
import { turnPlans } from "./turn.js";
import { workPlans } from "./work.js";

export const plans: Planner<PsiWars> = {
  orders(question, state, sight, aimAt, authority) {
    const isPilot = question.input.move ?? question.input.follows;
    const idle = idleGunners(state, shipOf(state, question.ship));
    return (
      isPilot
        ? turnPlans(question, state, sight, aimAt, authority)
        : officerPlans(question, state, sight, aimAt)
    ).map((plan) => ({ ...plan, followUps: [...(plan.followUps ?? []), ...idle] }));
  },
  gunnery: gunneryPlans,
  work: workPlans,
};
