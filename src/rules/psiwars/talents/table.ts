// The traits that count in a battle.
import { times } from "../../../base/lists.js";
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
export const TRAIT_NAMES = Object.keys(TRAITS) as Trait[];

export function rowOf(trait: Trait): TraitRow {
  return TRAITS[trait];
}

export const TALENTS: TalentInfo[] = TRAIT_NAMES.map((name) => {
  const { help, levels } = rowOf(name);
  return { name, key: "talents", help, ranks: levels ? times(levels, (index) => `${index + 1}`) : undefined };
});
