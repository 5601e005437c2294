// A mission as a battle keeps it. Ships go by name here, since some have yet to arrive.
import { z } from "zod";
import { LIMITS } from "../../base/limits.js";

export const GOALS = ["defeat", "capture", "cripple", "escape", "protect", "survive", "task"] as const;
export type Goal = (typeof GOALS)[number];

export const SYSTEMS = ["engines", "weapons", "hyperdrive"] as const;
export type System = (typeof SYSTEMS)[number];

export const MORALES = ["fearless", "steady", "shaky"] as const;
export type Morale = (typeof MORALES)[number];

export const VERDICTS = ["open", "met", "failed"] as const;
export type Verdict = (typeof VERDICTS)[number];

const count = z.int().min(0);
const names = z.array(z.string());

/** In the rule set's own terms: a word or dice, a target number or a modifier. */
export const difficultySchema = z.union([z.string().max(LIMITS.name), z.number()]);
export type Difficulty = z.infer<typeof difficultySchema>;

export const objectiveSchema = z.strictObject({
  side: count,
  goal: z.enum(GOALS),
  /** The ships that it is about or, for a task, that task's name. */
  names,
  system: z.enum(SYSTEMS).optional(),
  /** The round to survive. */
  until: count.optional(),
  least: count.optional(),
  by: count.optional(),
  optional: z.boolean(),
  secret: z.boolean(),
  status: z.enum(VERDICTS),
  /** Why it failed: "Pilgrim was destroyed". */
  cause: z.string().optional(),
  /** It is judged no more: the game master has ruled on it, or its time is up. */
  settled: z.boolean().optional(),
  /** The game master played on past the battle's end, so it cannot end the battle again. */
  spent: z.boolean().optional(),
  /** It would be met, but for what is in flight. That will have landed by the end of this round. */
  safeBy: count.optional(),
  /** The ships that have come over from a side that it names, and so go by that name no more. */
  cameOver: z.array(count).optional(),
});
export type Objective = z.infer<typeof objectiveSchema>;

export const ordersSchema = z.strictObject({
  attack: names.optional(),
  guard: names.optional(),
  flee: z.boolean().optional(),
  holdFire: z.boolean().optional(),
  fight: z.boolean().optional(),
});

export const taskSchema = z.strictObject({
  name: z.string(),
  skill: z.string(),
  difficulty: difficultySchema,
  needs: count,
  unlocks: z.literal("escape").optional(),
  progress: count,
});
export type Task = z.infer<typeof taskSchema>;

export const chaseSchema = z.strictObject({ quarry: names });

/** A roll that the game master calls for. */
export const checkSchema = z.object({
  ship: count,
  /** A place in the ship's named crew. Without it, whoever aboard is best at the skill. */
  crew: count.optional(),
  skill: z.string(),
  difficulty: difficultySchema,
  /** The roller's ability in the rule set's own terms, for a skill that their sheet does not have. */
  ability: difficultySchema.optional(),
  usesAction: z.boolean().optional(),
});
export type Check = z.infer<typeof checkSchema>;
