import { z } from "zod";
import { LIMITS } from "../../base/limits.js";
import { checkSchema, ordersSchema, SYSTEMS, taskSchema, VERDICTS } from "../mission/state.js";
import { addressSchema } from "../modifiers/state.js";
import { valueSchema } from "../question.js";
import { idSchema, pathSchema, STANCES } from "../state.js";

const nameList = z.array(z.string()).max(LIMITS.ships);
const names = nameList.min(1).optional();
const ships = z.array(idSchema).max(LIMITS.ships);
const upTo = (most: number) => z.int().min(1).max(most).optional();
const objectiveSpecSchema = z.strictObject({
  defeat: names,
  capture: names,
  cripple: names,
  escape: names,
  protect: names,
  survive: upTo(LIMITS.rounds),
  task: z.string().optional(),
  system: z.enum(SYSTEMS).optional(),
  least: upTo(LIMITS.ships),
  by: upTo(LIMITS.rounds),
  optional: z.boolean().optional(),
  secret: z.boolean().optional(),
});

/** What the game master can do to a battle's state. */
export const editSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("set"),
    ship: idSchema,
    path: pathSchema.readonly(),
    value: valueSchema,
    /** The value's name. If it is given and the path has come to lead to another value, the edit is refused. */
    name: z.string().optional(),
  }),
  z.object({ type: z.literal("rename"), ship: idSchema, name: z.string() }),
  z.object({ type: z.literal("range"), ship: idSchema, other: idSchema, range: z.string() }),
  z.object({ type: z.literal("reinforce"), side: idSchema, ship: z.unknown(), range: z.string() }),
  /** Brings in ships that have yet to arrive, by name. */
  z.object({ type: z.literal("cue"), names: nameList }),
  z.object({ type: z.literal("stance"), side: idSchema, other: idSchema, stance: z.enum(STANCES) }),
  z.object({ type: z.literal("change side"), ship: idSchema, side: idSchema }),
  /** Null leaves the autopilot to work them out from the objectives. */
  z.object({
    type: z.literal("orders"),
    ships,
    orders: ordersSchema.extend({ attack: nameList.optional(), guard: nameList.optional() }).nullable(),
  }),
  z.object({ type: z.literal("add objective"), side: idSchema, objective: objectiveSpecSchema }),
  /** `objective` is a place among the battle's objectives. "open" has it judged by the rules again. */
  z.object({ type: z.literal("objective"), objective: idSchema, status: z.enum(VERDICTS) }),
  z.object({ type: z.literal("add task"), ship: idSchema, task: taskSchema.omit({ progress: true }) }),
  z.object({ type: z.literal("chase"), quarry: nameList }),
  z.object({ type: z.literal("condition"), setting: z.string(), value: valueSchema }),
  checkSchema.extend({ type: z.literal("check") }),
  z.object({ type: z.literal("play on") }),
  /** For a member of a ship's crew, a ship, a side or, with none of those, everyone. */
  z.object({
    type: z.literal("add modifier"),
    side: idSchema.optional(),
    ship: idSchema.optional(),
    crew: idSchema.optional(),
    modifier: z.strictObject({
      name: z.string(),
      rolls: z.array(z.string()).min(1).max(LIMITS.modifiers),
      add: z.union([z.number(), z.string()]),
      incoming: z.boolean().optional(),
      optional: z.boolean().optional(),
      uses: upTo(LIMITS.uses),
      strain: upTo(LIMITS.uses),
    }),
    lasts: z.enum(["roll", "round", "battle"]),
  }),
  z.object({ type: z.literal("end modifier"), address: addressSchema }),
  /** Switches an optional modifier on or off for the next roll that it fits. */
  z.object({ type: z.literal("switch"), address: addressSchema, on: z.boolean() }),
  z.object({ type: z.literal("pool"), name: z.string(), points: z.int() }),
  z.object({ type: z.literal("remove"), ship: idSchema }),
  z.object({
    type: z.literal("control"),
    ships,
    /** Ships that have yet to arrive, by name. */
    arrivals: nameList.optional(),
    autopilot: z.boolean().optional(),
    ownDice: z.boolean().optional(),
  }),
  z.object({ type: z.literal("secret rolls"), on: z.boolean() }),
  z.object({ type: z.literal("coach"), on: z.boolean() }),
  z.object({ type: z.literal("note"), text: z.string(), private: z.boolean().optional() }),
  z.object({ type: z.literal("end"), winner: idSchema.nullable() }),
]);
export type Edit = z.infer<typeof editSchema>;
export type EditOf<Type> = Extract<Edit, { type: Type }>;
