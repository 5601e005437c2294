// A standing modifier: a talent, a piece of gear or a house rule that changes some kinds of roll.
import { z } from "zod";

const count = z.int().min(0);

export const standingModifierSchema = z.strictObject({
  name: z.string(),
  /** Kinds of roll, from those that the rule set declares. */
  rolls: z.array(z.string()),
  /** 0 for one whose effect is in the rules' own code, which asks a roll whether it `has` it. */
  value: z.int(),
  unit: z.string().optional(),
  /** What it does, where its value says too little. */
  help: z.string().optional(),
  /** On a ship's, the member of its crew who holds it. On a battle's, the side. Without it, everyone there does. */
  holder: count.optional(),
  /** It goes on others' rolls against the holder's ship. */
  incoming: z.boolean().optional(),
  /** For an optional one, whether it is switched on for the next roll that it fits. */
  on: z.boolean().optional(),
  uses: z.strictObject({ left: count, most: count }).optional(),
  /** What each use costs, by the rule set's name for it: `{ strain: 2 }`. */
  price: z.record(z.string(), count).optional(),
  /** The last round in which it counts. 0 once it has been ended, since others go by its place in the list. */
  until: count.optional(),
  /** A scenario's are written out again for the next battle. The rules make their own afresh. */
  origin: z.enum(["scenario", "rules", "ruling"]),
});
export type StandingModifier = z.infer<typeof standingModifierSchema>;

/** Where one is kept: in a ship's list, or else in the battle's. */
export const addressSchema = z.object({ ship: count.optional(), place: count });
export type Address = z.infer<typeof addressSchema>;

export const noteSchema = z.strictObject({ text: z.string(), holder: count.optional() });
export type Note = z.infer<typeof noteSchema>;
