// What a save keeps of a battle's past.
import { z } from "zod";
import { type Edit, editSchema } from "./edits/schema.js";
import { valueSchema } from "./question.js";
import { idSchema, pathSchema } from "./state.js";

const modifierSchema = z.object({
  source: z.string(),
  value: z.number(),
  unit: z.string().optional(),
  theirs: z.boolean().optional(),
});

const choiceSchema = z.object({
  key: z.string(),
  answer: z.union([valueSchema, z.array(valueSchema).readonly()]),
  /** "nobody" is an offer that a person has not taken up. */
  author: z.enum(["person", "autopilot", "nobody"]),
  /** Why the autopilot chose it. */
  reason: z.string().optional(),
  /** The game master allowed it although it was barred. */
  waived: z.boolean().optional(),
  /** A plan gave it, and nobody was asked. */
  planned: z.boolean().optional(),
  /** Others are still declaring, so only its own side knows it. */
  sealed: z.boolean().optional(),
});
export type Choice = z.infer<typeof choiceSchema>;

const castSchema = z.object({
  key: z.string(),
  dice: z.array(z.string()),
  faces: z.array(z.int()).readonly(),
  /** How a person gave them. A shorthand's faces only stand in for the total that was typed. */
  typed: z.enum(["faces", "shorthand"]).optional(),
});
/** Dice as they fell. */
export type Cast = z.infer<typeof castSchema>;

/** What the game master has done to one roll. */
const amendmentSchema = z.object({
  key: z.string(),
  modifiers: z.array(modifierSchema),
  rerolls: z.int().min(0),
});

const interjectionSchema = z.object({
  /** Counts the starts and ends of the step's dealings with the table. */
  moment: z.int().min(0),
  edit: editSchema,
});
/** An edit that takes effect part-way through a step. */
export type Interjection = z.infer<typeof interjectionSchema>;

const answersSchema = z.object({
  choices: z.array(choiceSchema),
  casts: z.array(castSchema),
  amendments: z.array(amendmentSchema),
  interjections: z.array(interjectionSchema).optional(),
});
/** All that a step is told from outside. */
export type Answers = z.infer<typeof answersSchema>;

const loggedRollSchema = z.object({
  key: z.string(),
  mechanic: z.string(),
  roll: z.looseObject({
    purpose: z.string(),
    label: z.string().optional(),
    ship: idSchema,
    modifiers: z.array(modifierSchema).readonly(),
  }),
  faces: z.array(z.int()).readonly(),
  typed: castSchema.shape.typed,
  secret: z.boolean().optional(),
});
export type LoggedRoll = z.infer<typeof loggedRollSchema>;

const turnSchema = z.object({
  /** The part of the round, where every ship acts in it together. */
  phase: z.string().optional(),
  ship: idSchema.optional(),
  /** A place in the ship's crew. */
  crew: idSchema.optional(),
});
/** Whose turn it is. */
export type WhoseTurn = z.infer<typeof turnSchema>;

const entrySchema = z.object({
  round: z.int(),
  /** None for a ruling. */
  turn: turnSchema.optional(),
  event: z.looseObject({ type: z.string(), ship: idSchema.optional(), target: idSchema.optional() }),
  /** Fixed when it happens, so that revealing a ship does not reveal its past. */
  audience: z.union([z.enum(["everyone", "game master", "nobody"]), idSchema]),
  rolls: z.array(loggedRollSchema),
  reason: z.string().optional(),
});
export type LogEntry = z.infer<typeof entrySchema>;

const changeSchema = z.object({ path: pathSchema, was: z.unknown().optional(), now: z.unknown().optional() });
/** With no `was` the value was added, and with no `now` it was removed. */
export type Change = z.infer<typeof changeSchema>;

export const stepSchema = z.object({
  round: z.int(),
  /** None for a game master's edit. */
  answers: answersSchema.optional(),
  log: z.array(entrySchema),
  changes: z.array(changeSchema),
});
export type Step = z.infer<typeof stepSchema>;

const plannedSchema = z.object({
  kind: z.string(),
  ship: idSchema,
  crew: idSchema.optional(),
  answer: z.union([valueSchema, z.looseObject({}), z.array(z.unknown())]).optional(),
  aimAt: idSchema.optional(),
  repeats: z.boolean().optional(),
  ifIdle: z.boolean().optional(),
  /** It lapses when this round ends or, if one is given, this turn. */
  round: z.int(),
  turn: z.string().optional(),
});
/** A plan's answer to a question that has yet to come. */
export type Planned = z.infer<typeof plannedSchema>;

const unfinishedSchema = answersSchema.extend({
  planned: z.array(plannedSchema).optional(),
  /** Edits that wait for the step to finish. */
  deferred: z.array(editSchema),
});
export type Unfinished = z.infer<typeof unfinishedSchema>;

const offerSchema = z.object({
  key: z.string(),
  ship: idSchema,
  crew: idSchema.optional(),
  forSide: z.boolean().optional(),
  title: z.string(),
  detail: z.string().optional(),
  /** As its own side would have seen them at the time. */
  options: z.array(
    z.object({
      value: valueSchema,
      label: z.string(),
      cost: z.string().optional(),
      detail: z.string().optional(),
      chance: z.number().nullable().optional(),
      chanceOf: z.string().optional(),
    }),
  ),
});
/** Something that a person may still spend on a result. */
export type Offer = z.infer<typeof offerSchema>;

export const moveSchema = z.object({
  label: z.string(),
  /** Who answered, if it was an answer from a seat. */
  author: z.string().optional(),
  /** How many earlier steps it took back before playing its own, as amending a past roll does. */
  rewound: z.int().min(0),
  steps: z.array(stepSchema),
  /** The step that it stopped in. None if the battle is over or stopped at a round limit. */
  unfinished: unfinishedSchema.nullable(),
  offers: z.array(offerSchema).optional(),
  /** Set when it changed the battle's seed. */
  reseeded: z.object({ from: z.int(), to: z.int() }).optional(),
  /** Set when nobody acted, but changed rules let a stored step finish. */
  automatic: z.literal(true).optional(),
});
/** One thing that a person did, with all that followed by itself. Undo and redo go move by move. */
export type Move = z.infer<typeof moveSchema>;

export function nothingAnswered(): Unfinished {
  return { choices: [], casts: [], amendments: [], deferred: [] };
}

/** The edits that a step has not finished with. */
export function editsIn({ interjections = [], deferred }: Unfinished): Edit[] {
  return [...interjections.map(({ edit }) => edit), ...deferred];
}
