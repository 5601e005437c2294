import type { Planner } from "../../../engine/plans.js";
import type { Expanse } from "../game.js";
import { burnPlans, handsPlans, lossPlans, splitPlans } from "./choices.js";
import { gunneryPlans } from "./gunnery.js";
import { roundPlans } from "./round.js";
import { stuntPlans } from "./stunts.js";

/** The other questions are short lists already. */
export const plans: Planner<Expanse> = {
  hands: handsPlans,
  stunt: stuntPlans,
  maneuver: roundPlans,
  split: splitPlans,
  attack: gunneryPlans,
  "evasive burn": burnPlans,
  losses: lossPlans,
};
