// The traits that count in a battle, and how their names are read.
import { z } from "zod";
import { times } from "../../../base/lists.js";
import { fold, romanValue } from "../../../base/words.js";
import type { StandingModifier } from "../../../engine/modifiers/state.js";
import type { TalentInfo } from "../../../engine/ruleset.js";

interface TraitRow {
  help: string;
  /** Its highest level, if it has levels. */
  levels?: number;
  /** Uses of Luck in a battle. */
  luck?: number;
  /** These two count once for each level. */
  luckyBreaks?: number;
  dodge?: number;
}

function luck(uses: number, often: string): TraitRow {
  return {
    luck: uses,
    help: `${often} a battle: the best of three rolls, or the worst of three for an attacker.`,
  };
}

function inSkills(skills: string, levels?: number): TraitRow {
  return { levels, help: `Raises ${skills}. Enter the skills with it counted: it is not added again.` };
}

const TRAITS = {
  Luck: luck(1, "Once"),
  "Extraordinary Luck": luck(2, "Twice"),
  "Ridiculous Luck": luck(6, "Six times"),
  Serendipity: { levels: 5, luckyBreaks: 1, help: "A free lucky break for each level, in every battle." },
  Daredevil: {
    help: "A pilot who stunts, rams or closes Dedicated has +1 to skills, and rerolls critical failures.",
  },
  "Combat Reflexes": { help: "A pilot has +1 to dodge, and never freezes in an ambush." },
  "Enhanced Dodge": { levels: 3, dodge: 1, help: "A pilot has +1 to dodge for each level." },
  "Ace Pilot": {
    luckyBreaks: 1,
    help: "A free lucky break in every battle, and +1 to the first dodge after a stunt.",
  },
  "Wing Commander": { help: "Motivating is no extra task, and is rolled with no multitasking penalty." },
  "3D Spatial Sense": inSkills("Piloting and Navigation"),
  "Hot Pilot": inSkills("Piloting, Gunner and Navigation", 4),
  "Born Spacer": inSkills("Piloting and Navigation", 4),
  "Born War-Leader": inSkills("Leadership and Tactics", 4),
  "Intuitive Admiral": inSkills("Leadership and Shiphandling", 4),
  Artificer: inSkills("Electrician and Mechanic", 4),
} satisfies Record<string, TraitRow>;
export type Trait = keyof typeof TRAITS;
const NAMES = Object.keys(TRAITS) as Trait[];

export function rowOf(trait: Trait): TraitRow {
  return TRAITS[trait];
}

export const TALENTS: TalentInfo[] = NAMES.map((name) => {
  const { help, levels } = rowOf(name);
  return { name, key: "talents", help, ranks: levels ? times(levels, (index) => `${index + 1}`) : undefined };
});

/** What one person has, or all of a ship's unnamed crew between them. */
export const talentsSchema = z.strictObject({
  /** As they were typed, which is how they go on to the next battle. */
  listed: z.array(z.string()),
  levels: z.partialRecord(z.enum(NAMES), z.int().min(1)),
  /** Uses left in this battle. */
  luck: z.int().min(0),
  luckyBreaks: z.int().min(0),
  /** A Daredevil has taken a risk since their turn began. */
  daring: z.boolean(),
  /** An Ace Pilot has flown a stunt, and has not dodged since. */
  jinking: z.boolean(),
});
export type Talents = z.infer<typeof talentsSchema>;

/** The order of the words does not count, so "Luck (Ridiculous)" is Ridiculous Luck. */
function spelling(name: string): string {
  return name
    .split(/[\s(),-]+/)
    .map(fold)
    .sort()
    .join("");
}

const SPELLINGS = new Map<string, Trait>([
  ...NAMES.flatMap((name) => [spelling(name), fold(name)].map((key) => [key, name] as const)),
  [spelling("Enhanced Vehicular Dodge"), "Enhanced Dodge"],
]);
const LEVEL = /[\s(]+[x×+]?([1-9]\d?|i{1,3}|iv|v)\)?(?=\s*(\(.*\))?$)/i;

function readTrait(typed: string): { trait: Trait | undefined; level: number } {
  const level = LEVEL.exec(typed)?.[1]?.toLowerCase() ?? "1";
  return {
    trait: SPELLINGS.get(spelling(typed.replace(LEVEL, " "))),
    level: Number(level) || romanValue(level),
  };
}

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
