// A GURPS character, from whichever sheet, as a Psi-Wars crew member.
import { bestOf } from "../../base/lists.js";
import { fold, listed, quoted } from "../../base/words.js";
import { type CrewSpec, crewSpec } from "../../rules/psiwars/spec.js";
import type { Warnings } from "../field.js";
import { settled } from "../settle.js";
import {
  type Attributes,
  SKILL_KEYS,
  type Skill,
  type SkillKey,
  trainedLevel,
  untrainedLevel,
} from "./skills.js";

export interface Trait {
  name: string;
  levels?: number;
}

export interface Character extends Attributes {
  name: string;
  basicSpeed?: number;
  skills: Skill[];
  traits: Trait[];
}

type Levels = Partial<Record<SkillKey, number>>;

const ROLE_OF_SKILL: [SkillKey, CrewSpec["role"]][] = [
  ["gunner", "gunner"],
  ["artillery", "gunner"],
  ["shiphandling", "commander"],
  ["leadership", "commander"],
  ["tactics", "commander"],
  ["mechanic", "engineer"],
  ["electrician", "engineer"],
  ["navigation", "navigator"],
];

/** They would matter in a space battle, but these rules have no place for them. */
const UNUSED_TRAITS = /^((extraordinary |ridiculous |super )?luck|enhanced dodge|daredevil)\b/i;

export function crewMember(character: Character, warnings: Warnings): CrewSpec {
  const { name, basicSpeed, skills, traits } = character;
  const trained: Levels = Object.fromEntries(
    SKILL_KEYS.map((key) => [key, trainedLevel(key, skills, warnings)]),
  );
  const levels: Levels = Object.fromEntries(
    SKILL_KEYS.map((key) => [key, trained[key] ?? untrainedLevel(key, character, warnings)]),
  );
  const lacking = SKILL_KEYS.filter((key) => levels[key] === undefined);
  if (lacking.length > 0)
    warnings.add(listed(lacking), "no level was found, so the ship's competence is used");
  if (basicSpeed === undefined) warnings.add("basicSpeed", "is not given, so it is the usual 5");
  warnings.add("characterPoints", "were not read. Set how many may be spent in a battle");
  const unused = traits.filter((trait) => UNUSED_TRAITS.test(trait.name)).map((trait) => quoted(trait.name));
  warnings.addAll("traits", unused, (list) => `left out ${list}, for which ship combat has no rule`);

  const trait = (wanted: string): Trait | undefined =>
    traits.find((held) => fold(held.name).startsWith(wanted));
  const serendipity = trait("serendipity");
  const draft = {
    name,
    role: roleOf(trained, warnings),
    ...levels,
    basicSpeed,
    // Enhanced Time Sense includes Combat Reflexes.
    combatReflexes: (trait("combatreflexes") ?? trait("enhancedtimesense")) && true,
    serendipity: serendipity && (serendipity.levels ?? 1),
  };
  return settled(crewSpec, draft, warnings);
}

function roleOf(trained: Levels, warnings: Warnings): CrewSpec["role"] {
  const held = ROLE_OF_SKILL.filter(([key]) => trained[key] !== undefined);
  const role = trained.piloting === undefined ? bestOf(held, ([key]) => trained[key] ?? 0)?.[1] : "pilot";
  warnings.add(
    "role",
    role ? `was guessed from their skills to be ${role}` : "none of their skills suggests one",
  );
  return role;
}
