// A GURPS character, from whichever sheet, as a Psi-Wars crew member.
import { bestOf } from "../../base/lists.js";
import { fold, plural, quoted } from "../../base/words.js";
import { type CrewSpec, crewSpec } from "../../rules/psiwars/spec.js";
import { talentsFrom, traitsIn } from "../../rules/psiwars/talents/held.js";
import { rowOf } from "../../rules/psiwars/talents/table.js";
import type { Warnings } from "../field.js";
import { settled, shortened } from "../settle.js";
import { type Levels, levelsOf, type Skilled, type SkillKey } from "./skills.js";

export interface Trait {
  name: string;
  levels?: number;
}

export interface Character extends Skilled {
  name: string;
  basicSpeed?: number;
  unspentPoints?: number;
  traits: Trait[];
}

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
const UNUSED_TRAITS = /^(super luck|unluckiness|cursed|destiny|danger sense|gizmos?)\b/i;

export function crewMember(character: Character, warnings: Warnings): CrewSpec {
  const { name, iq, basicSpeed, unspentPoints = 0 } = character;
  const { levels, trained } = levelsOf(character, warnings);
  if (basicSpeed === undefined) warnings.add("Basic Speed", "is not given, so it is the usual 5");
  if (unspentPoints > 0) {
    warnings.add(
      "character points",
      `the sheet's ${plural(unspentPoints, "unspent point")} can be spent in a battle`,
    );
  }
  const held = talentsFrom(character.traits.flatMap((trait) => titleOf(trait, warnings)));
  const talents = traitsIn(held)
    .filter(([trait]) => trait !== "Combat Reflexes" && trait !== "Serendipity")
    .map(([trait, level]) => (rowOf(trait).levels ? `${trait} ${level}` : trait));
  const unused = character.traits
    .filter((trait) => UNUSED_TRAITS.test(trait.name))
    .map((trait) => quoted(trait.name));
  warnings.noteAll("traits", unused, (list) => `left out ${list}, for which ship combat has no rule`);

  const draft = {
    name,
    role: roleOf(trained, warnings),
    ...levels,
    iq,
    basicSpeed,
    combatReflexes: held.levels["Combat Reflexes"] && true,
    characterPoints: unspentPoints > 0 ? unspentPoints : undefined,
    serendipity: held.levels.Serendipity,
    talents: talents.length > 0 ? talents : undefined,
  };
  return settled(crewSpec, draft, warnings);
}

/** The trait as the rules know it, if they do. */
function titleOf({ name, levels }: Trait, warnings: Warnings): string[] {
  // Enhanced Time Sense includes Combat Reflexes.
  if (fold(name).startsWith("enhancedtimesense")) return ["Combat Reflexes"];
  const title = shortened(name.replace(/^talent \((.*)\)/i, "$1"));
  const whole = knownAs(title);
  const trait = whole ?? knownAs(title.replace(/ ?\(.*/, ""));
  if (trait && !whole) warnings.add(trait, `${quoted(name)} was read as the plain trait, with no limits`);
  return trait ? [`${trait} ${levels || 1}`] : [];
}

function knownAs(name: string): string | undefined {
  return traitsIn(talentsFrom([name]))[0]?.[0];
}

function roleOf(trained: Levels, warnings: Warnings): CrewSpec["role"] {
  const held = ROLE_OF_SKILL.filter(([key]) => trained[key] !== undefined);
  const role = trained.piloting === undefined ? bestOf(held, ([key]) => trained[key] ?? 0)?.[1] : "pilot";
  if (role) warnings.note("role", `was guessed from their skills to be ${role}`);
  return role;
}
