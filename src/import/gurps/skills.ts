// Which of a character's skills stands for each one that Psi-Wars rolls.
import { bestOf } from "../../base/lists.js";
import { fold, listed, quoted } from "../../base/words.js";
import type { Warnings } from "../field.js";

export interface Skill {
  name: string;
  specialty?: string;
  level?: number;
}

export interface Attributes {
  dx?: number;
  iq?: number;
}

export const SKILL_KEYS = [
  "piloting",
  "gunner",
  "artillery",
  "leadership",
  "tactics",
  "shiphandling",
  "navigation",
  "electrician",
  "mechanic",
] as const;
export type SkillKey = (typeof SKILL_KEYS)[number];

interface Specialties {
  /** The setting's own specialty. */
  wanted: RegExp;
  /** Other campaigns' names for much the same thing. */
  akin: RegExp;
}

const SPACECRAFT = /space|star|shuttle|fighter/;
const MISSILES = /missile|torpedo/;

const SPECIALTIES: Partial<Record<SkillKey, Specialties>> = {
  piloting: { wanted: /^highperformancespacecraft$/, akin: SPACECRAFT },
  gunner: { wanted: /^beams?$/, akin: /beam|blaster|laser|phaser|plasma/ },
  artillery: { wanted: /^guidedmissiles?$/, akin: MISSILES },
  shiphandling: { wanted: /^(star|space)ships?$/, akin: SPACECRAFT },
  navigation: { wanted: /^hyperspace$/, akin: SPACECRAFT },
  mechanic: {
    wanted: /^(highperformancespacecraft|starships?)$/,
    akin: /space|star|shuttle|fighter|reactor|drive/,
  },
};

/** What High-Performance Spacecraft loses when it is flown on another specialty. */
const PILOTING_DEFAULTS = new Map([
  ["lowperformancespacecraft", 2],
  ["aerospace", 4],
]);

const UNTRAINED: Partial<Record<SkillKey, [keyof Attributes, number]>> = {
  piloting: ["iq", 6],
  gunner: ["dx", 4],
  artillery: ["iq", 5],
};

export function trainedLevel(
  key: SkillKey,
  skills: readonly Skill[],
  warnings: Warnings,
): number | undefined {
  const candidates = skills.filter((skill) => standsFor(key, skill));
  const unrated = candidates.filter(({ level }) => level === undefined).map(titleOf);
  warnings.addAll(key, unrated, (list) => `the file gives no level for ${list}. Set it from the sheet`);

  const rated = candidates.filter(({ level }) => level !== undefined);
  const { wanted, akin } = SPECIALTIES[key] ?? {};
  const penaltyOf = (skill: Skill): number =>
    (key === "piloting" && PILOTING_DEFAULTS.get(specialtyOf(skill))) || 0;
  const levelOf = (skill: Skill): number => (skill.level ?? 0) - penaltyOf(skill);
  const best = (pattern: RegExp = /^/): Skill | undefined =>
    bestOf(
      rated.filter((skill) => pattern.test(specialtyOf(skill))),
      levelOf,
    );

  const exact = best(wanted);
  const chosen = exact ?? best(akin) ?? best();
  if (chosen && !exact) {
    const penalty = penaltyOf(chosen) ? `, less ${penaltyOf(chosen)}` : "";
    const others = rated
      .filter((skill) => skill !== chosen)
      .slice(0, 10)
      .map(titleOf);
    const choice = others.length > 0 ? `. The sheet also has ${listed(others)}` : "";
    warnings.add(
      key,
      `the setting's specialty is not on the sheet, so it was read from ${titleOf(chosen)}${penalty}${choice}`,
    );
  }
  return chosen && levelOf(chosen);
}

/** The level of someone who never learned the skill, where the rules give one. */
export function untrainedLevel(
  key: SkillKey,
  character: Attributes & { skills: readonly Skill[] },
  warnings: Warnings,
): number | undefined {
  const [attribute, penalty = 0] = UNTRAINED[key] ?? [];
  const score = attribute && character[attribute];
  if (!attribute || score === undefined || character.skills.some((skill) => standsFor(key, skill)))
    return undefined;
  const level = score - penalty;
  warnings.add(
    key,
    `is not on the sheet, so it is the untrained ${attribute.toUpperCase()}-${penalty}, which is ${level}`,
  );
  return level;
}

/** Some campaigns fire torpedoes with Gunner, where this one uses Artillery. */
function standsFor(key: SkillKey, skill: Skill): boolean {
  const name = fold(skill.name);
  return name === key || (key === "artillery" && name === "gunner" && MISSILES.test(specialtyOf(skill)));
}

function specialtyOf({ specialty = "" }: Skill): string {
  return fold(specialty);
}

function titleOf({ name, specialty, level }: Skill): string {
  const title = quoted(specialty ? `${name} (${specialty})` : name);
  return level === undefined ? title : `${title} ${level}`;
}
