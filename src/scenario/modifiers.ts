// Modifiers, notes and lists of talents, as people type them.

import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { quoted } from "../base/words.js";
import { amountIn } from "../engine/modifiers/spec.js";
import type { Rolls } from "../engine/rolls.js";
import { commaList, entry, flag, label, list, prose, valueUnder, whole, word } from "./fields.js";

/** The keys that a scenario, a side, a ship and a member of its crew all have. */
export function holderKeys({ kinds, units, prices }: Pick<Rolls, "kinds" | "units" | "prices">) {
  const readAmount = (typed: unknown, context: z.RefinementCtx): unknown => {
    try {
      const { value, unit } = amountIn(typed as string, units);
      return unit ? `${value} ${unit}` : value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message, continue: false });
      return typed;
    }
  };
  const add: z.ZodType<number | string, unknown> = z.preprocess(
    readAmount,
    units ? z.string().meta({ examples: units.map((unit) => `1 ${unit}`) }) : z.int(),
  );
  const strain = whole(1, LIMITS.uses).optional().describe("What each use costs its holder.");
  const modifier = entry({
    name: label(),
    rolls: commaList(word(kinds), kinds.length, 1).describe("The kinds of roll that it goes on."),
    add: add.describe("What it adds. A negative number takes away."),
    incoming: flag().optional().describe("It goes on others' rolls against the holder's ship."),
    optional: flag().optional().describe("It is offered as a switch before the roll."),
    uses: whole(1, LIMITS.uses).optional().describe("How often it can be used in a battle."),
    ...((prices.includes("strain") ? { strain } : {}) as { strain: typeof strain }),
  });
  return {
    notes: prose()
      .optional()
      .describe("Free text. Only its own side, their allies and the game master see it."),
    modifiers: list(modifier, LIMITS.modifiers)
      .optional()
      .describe("House talents, gear and rules that change rolls."),
  };
}

/** Names with their ranks, such as "Skilled Jockey 2". One that the rules do not know is kept as it was typed. */
export function talentList(): z.ZodType<string[] | undefined, unknown> {
  const spelledOut = (typed: unknown): unknown =>
    Array.isArray(typed) || isRecord(typed) ? [typed].flat().flatMap(withRanksAfter) : typed;
  return z.preprocess(spelledOut, commaList(label(), LIMITS.talents)).optional();
}

/** To YAML, `Skilled Jockey: 2` is a key and a value. An entry with keys such as `name` is left to be refused. */
function withRanksAfter(item: unknown): unknown[] {
  if (!isRecord(item) || valueUnder(item, "name") !== undefined) return [item];
  const pairs = Object.entries(item);
  const areRanks = pairs.every(([, ranks]) => typeof ranks === "number" || typeof ranks === "string");
  return areRanks ? pairs.map((pair) => pair.join(" ")) : [item];
}

export function usedList(): z.ZodOptional<z.ZodType<string[], unknown>> {
  return commaList(label(), LIMITS.talents)
    .optional()
    .describe("Talents already used in this game session, once for each use.");
}

/** Refuses an entry in `used` unless `hasUses` finds it among the same holder's talents. */
export function checkUsed(hasUses: (talents: readonly string[], name: string) => boolean) {
  return (
    { talents = [], used = [] }: { talents?: string[]; used?: string[] },
    context: z.RefinementCtx,
  ): void => {
    for (const [place, name] of used.entries()) {
      if (hasUses(talents, name)) continue;
      const message = `needs one of their talents whose uses are counted, not ${quoted(name)}`;
      context.addIssue({ code: "custom", path: ["used", place], message });
    }
  };
}
