// The traits that one person holds, and the uses that they have left.
import { z } from "zod";
import type { StandingModifier } from "../../../engine/modifiers/state.js";
import { readTrait } from "./names.js";
import { rowOf, TRAIT_NAMES, type Trait } from "./table.js";

/** What one person has, or all of a ship's unnamed crew between them. */
export const talentsSchema = z.strictObject({
  /** As they were typed, which is how they go on to the next battle. */
  listed: z.array(z.string()),
  levels: z.partialRecord(z.enum(TRAIT_NAMES), z.int().min(1)),
  /** Uses left in this battle. */
  luck: z.int().min(0),
  luckyBreaks: z.int().min(0),
  /** A Daredevil has taken a risk since their turn began. */
  daring: z.boolean(),
  /** An Ace Pilot has flown a stunt, and has not dodged since. */
  jinking: z.boolean(),
});
export type Talents = z.infer<typeof talentsSchema>;

/** A repeated entry is one more level. Of two grades of Luck, the better counts. */
export function talentsFrom(listed: readonly string[], used: readonly string[] = []): Talents {
  const talents: Talents = {
    listed: [...listed],
    levels: {},
    luck: 0,
    luckyBreaks: 0,
    daring: false,
    jinking: false,
  };
  for (const { trait, level } of listed.map(readTrait))
    if (trait)
      talents.levels[trait] = Math.min(rowOf(trait).levels ?? 1, (talents.levels[trait] ?? 0) + level);
  for (const [trait, level] of traitsIn(talents)) {
    const { luck = 0, luckyBreaks = 0 } = rowOf(trait);
    talents.luck = Math.max(talents.luck, luck);
    talents.luckyBreaks += luckyBreaks * level;
  }
  for (const typed of used) {
    const uses = usesSpentBy(typed);
    if (uses) talents[uses] = Math.max(0, talents[uses] - 1);
  }
  return talents;
}

/** Which count a use of this trait comes off. Any grade of Luck stands for the one that is held. */
function usesSpentBy(typed: string): "luck" | "luckyBreaks" | undefined {
  const { trait } = readTrait(typed);
  return trait && (["luck", "luckyBreaks"] as const).find((uses) => rowOf(trait)[uses]);
}

export function hasUses(listed: readonly string[], typed: string): boolean {
  const uses = usesSpentBy(typed);
  return uses !== undefined && talentsFrom(listed)[uses] > 0;
}

export function traitsIn(talents: Talents | undefined): [trait: Trait, level: number][] {
  return Object.entries(talents?.levels ?? {}) as [Trait, number][];
}

export function unknownIn(talents: Talents | undefined): string[] {
  return talents?.listed.filter((typed) => !readTrait(typed).trait) ?? [];
}

/** Only a pilot dodges, so these are the pilot's. */
export function dodgeModifiers(talents: Talents | undefined): StandingModifier[] {
  return traitsIn(talents).flatMap(([name, level]): StandingModifier[] => {
    const { dodge } = rowOf(name);
    return dodge ? [{ name, rolls: ["dodge"], value: dodge * level, origin: "rules" }] : [];
  });
}
