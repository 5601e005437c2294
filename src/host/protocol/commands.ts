// What a screen sends. docs/server.md describes the conversation.

import { z } from "zod";
import { LIMITS } from "../../base/limits.js";
import { editSchema } from "../../engine/edits/schema.js";
import { checkSchema } from "../../engine/mission/state.js";
import { idSchema } from "../../engine/state.js";
import { seatSchema } from "../seat.js";

const dice = z.union([z.array(z.number()).max(LIMITS.dice), z.string().max(200)]);
/** For each field of a prompt, the place of the chosen option. */
const picks = z.array(z.int().min(0)).max(4 * LIMITS.weapons);
const request = z.int();
const rollKey = z.string().max(200);

const rollRuling = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("adjust"),
    source: z.string(),
    value: z.number(),
    unit: z.string().optional(),
  }),
  z.strictObject({ type: z.literal("reroll") }),
  z.strictObject({ type: z.literal("dice"), dice }),
]);

function command<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** Each names the request that it answers, so that a double click or a late one changes nothing. */
const seatCommands = [
  command("answer", { request, picks, waive: z.boolean().optional() }),
  /** Plays one of the prompt's plans, by its place. `aimAt` is as it was when they were asked for. */
  command("plan", { request, plan: z.int().min(0), aimAt: idSchema.optional() }),
  command("dice", { request, dice }),
  /** Takes the autopilot's suggestion, or has the dice rolled. */
  command("delegate", { request }),
  /** Throws one of the scene's `switches`. */
  command("switch", { request, on: z.boolean() }),
  /** Takes one of the scene's `offers`, by the place of an option. */
  command("spend", { request, option: z.int().min(0) }),
  /** Asks for a form's odds as they would be with these picks. Replies with the prompt. */
  command("preview", { request, picks }),
  /** Asks for the plans that are about a ship on this seat's board. Replies with the prompt. */
  command("aim", { request, aimAt: idSchema }),
  /** Sets the coach to work on a prompt's plans. The figures come in "advice" messages. */
  command("advise", { request, aimAt: idSchema.optional() }),
  command("ping", {}),
] as const;

/** Each names the revision that the game master was looking at, to the same end. */
const revision = z.int();
const moveCommands = [
  command("autoplay", { revision, extent: z.enum(["turn", "players", "battle"]) }),
  command("play on", { revision }),
  command("undo", { revision }),
  command("redo", { revision }),
  command("edit", {
    revision,
    edit: editSchema,
    when: z.enum(["redo the step", "after the step"]).optional(),
  }),
  command("amend", { revision, key: rollKey, ruling: rollRuling }),
] as const;

const hostCommands = [
  /** Replies with the ship's editable values. */
  command("sheet", { ship: idSchema }),
  /** Replies with the dice and odds of a check, without rolling it. */
  command("odds", { check: checkSchema }),
  /** Is refused if no "amend" of this roll would be taken. */
  command("amendable", { key: rollKey }),
  /** Has the battle's turning points worked out. They come in a "review" message. */
  command("review", {}),
  /** Takes the battle back from the autopilot, keeping what it has played. */
  command("stop", {}),
  /** Replies with the link's token. */
  command("invite", { seat: seatSchema }),
  command("revoke", { token: z.string().max(100) }),
  command("restore", { token: z.string().max(100) }),
] as const;

/** From a screen that came by a campaign's code. `seat` is one of the names that it was sent. */
const askCommand = command("ask", {
  seat: z.string().max(3 * LIMITS.name),
  name: z.string().trim().min(1).max(LIMITS.name),
});

export const commandSchema = z.discriminatedUnion("type", [
  ...seatCommands,
  ...moveCommands,
  ...hostCommands,
  askCommand,
]);
export type Command = z.infer<typeof commandSchema>;
export type Answering = Extract<Command, { type: "answer" | "plan" | "dice" | "delegate" }>;
export type Spending = Extract<Command, { type: "switch" | "spend" }>;
export type MoveCommand = z.infer<(typeof moveCommands)[number]>;

/** These ask about the battle, and change nothing. */
const QUERIES = ["preview", "aim", "sheet", "odds", "amendable"] as const;
export type Query = Extract<Command, { type: (typeof QUERIES)[number] }>;

export function isQuery(command: Command): command is Query {
  return QUERIES.some((type) => type === command.type);
}

/** Nor do these change anything, but they are answered later, by messages of their own. */
export type Consultation = Extract<Command, { type: "advise" | "review" }>;

export function isConsultation(command: Command): command is Consultation {
  return command.type === "advise" || command.type === "review";
}

/** What a screen is sent only if it asks. */
export const EXTRAS = ["patches", "progress", "moved"] as const;
export type Extra = (typeof EXTRAS)[number];

/** A connection's first message. A guest's token names its battle; the game master says which. */
export const helloSchema = command("hello", {
  token: z.string().max(100),
  battle: z.string().max(100).optional(),
  wants: z.array(z.enum(EXTRAS)).max(EXTRAS.length).optional(),
});
export type Hello = z.infer<typeof helloSchema>;

/** Every later message. The reply carries the same `id`. */
export const envelopeSchema = z.strictObject({ id: z.int(), command: commandSchema });
