// A character of either Foundry system, as a crew member.
import { at, bestOf, sumOf } from "../../base/lists.js";
import { findWord, fold, quoted } from "../../base/words.js";
import { crewSpec, type Spec } from "../../rules/expanse/spec.js";
import { JOB_SKILLS, ROLES, USUAL_HEALTH } from "../../rules/expanse/tables.js";
import { readTalents, talentLabel } from "../../rules/expanse/talents/names.js";
import { DEGREES } from "../../rules/expanse/talents/table.js";
import { itemsOf, nameOf, payloadOf, typeOf } from "../actor.js";
import type { Field } from "../field.js";
import { nameIn, settled, shortened, withinLimit } from "../settle.js";

type Member = Spec["crew"][number];

/** The ability and the focus behind each of our skills. */
const TESTS = {
  piloting: ["dexterity", "piloting"],
  computers: ["intelligence", "technology"],
  engineering: ["intelligence", "engineering"],
  stamina: ["constitution", "stamina"],
  leadership: ["communication", "leadership"],
} as const;
type Ability = (typeof TESTS)[keyof typeof TESTS][0];

const AGE_KEYS: Record<Ability, string> = {
  dexterity: "dex",
  intelligence: "int",
  constitution: "cons",
  communication: "comm",
};

const FOCUS = 2;
const IMPROVED_FOCUS = 3;

interface Character {
  ability(name: Ability): number | undefined;
  focuses: { name: string; bonus: number }[];
  talents: { name: string; degree?: string }[];
  fortune: { most?: number; left?: number };
  armor?: number;
}

export function isAgeCharacter(actor: Field): boolean {
  return typeOf(actor) === "char" && payloadOf(actor).at("abilities").has("dex");
}

export function ageMember(actor: Field): Member {
  const sheet = payloadOf(actor);
  const items = itemsOf(actor);
  const inUse = items.filter((item) => ["equiped", "activate"].some((key) => payloadOf(item).at(key).flag()));
  const added = (key: string): number => sumOf(inUse, (item) => addedBy(item, key));
  return memberOf(actor, {
    ability(name) {
      const score = sheet.at(`abilities.${AGE_KEYS[name]}.value`).called(name).whole();
      return score === undefined ? undefined : score + added(AGE_KEYS[name]);
    },
    focuses: ofType("focus", items).map((item) => {
      const focus = payloadOf(item, nameOf(item));
      // Older versions have already added the improvement to the value.
      const least = focus.at("improved").flag() ? IMPROVED_FOCUS : 0;
      return { name: nameOf(item), bonus: Math.max(least, focus.at("initialValue").whole() ?? FOCUS) };
    }),
    talents: ofType("talent", items).map((item) => ({
      name: nameOf(item),
      degree: ageDegree(payloadOf(item)),
    })),
    fortune: {
      most:
        sheet.at("health.max").called("Fortune").whole() || sheet.at("health.set").called("Fortune").whole(),
      left: sheet.at("health.value").called("Fortune").whole(),
    },
    armor: Math.max(sheet.at("armor.impact").called("armor").whole() ?? 0, added("impactArmor")),
  });
}

/** Newer items have a list of modifiers, and older ones a slot for each kind. */
function addedBy(item: Field, key: string): number {
  const own = payloadOf(item, nameOf(item));
  const modifiers = withinLimit(own.at("modifiers").values(), "modifiers");
  const amounts =
    modifiers.length > 0
      ? modifiers.filter((each) => typeOf(each) === fold(key))
      : [own.at("itemMods").child(key)];
  return sumOf(amounts, (each) =>
    each.at("isActive").flag() ? (each.either("formula", "value").whole() ?? 0) : 0,
  );
}

/** Before the system had a box for the degree, people typed it as the summary. */
function ageDegree(talent: Field): string | undefined {
  const degree = talent.at("degree").text() ?? "";
  if (/^\d$/.test(degree)) return at(DEGREES, Math.min(Number(degree), DEGREES.length - 1));
  return findWord(degree, DEGREES) ?? findWord(talent.at("shortDesc").text() ?? "", DEGREES);
}

export function isExpanseCharacter(actor: Field): boolean {
  return typeOf(actor) !== "" && payloadOf(actor).at("abilities.dexterity").has("rating");
}

export function expanseMember(actor: Field): Member {
  const sheet = payloadOf(actor);
  const items = itemsOf(actor);
  const typedIn = (box: Field): string[] =>
    (box.text() ?? "")
      .replace(/<[^<>]*>/g, ",")
      .split(/[,;\n](?![^()]*\))/)
      .map((name) => name.trim())
      .filter(Boolean);
  const focuses = [
    ...ofType("focus", items).map(nameOf),
    ...sheet
      .at("abilities")
      .values()
      .flatMap((ability) => typedIn(ability.at("focus"))),
  ];
  const worn = ofType("armor", items).filter((item) => payloadOf(item).at("equip").flag());
  if (sheet.at("attributes.artou.value").whole()) {
    actor.warnings.add("armor", "the sheet gives only its sum with Toughness, so it was left out");
  }
  return memberOf(actor, {
    ability: (name) => sheet.at(`abilities.${name}.rating`).called(name).whole(),
    focuses: focuses.map((name) => ({ name, bonus: /\+ ?3/.test(name) ? IMPROVED_FOCUS : FOCUS })),
    talents: [
      ...ofType("talent", items).map((item) => ({
        name: nameOf(item),
        degree: DEGREES.findLast((degree) => payloadOf(item).at(`ranks.${degree}.active`).flag()),
      })),
      ...["talent1", "talent2"].flatMap((key) => typedIn(sheet.at(key))).map((name) => ({ name })),
    ],
    fortune: {
      most: sheet.at("attributes.fortune.max").called("Fortune").whole(),
      left: sheet.at("attributes.fortune.value").called("Fortune").whole(),
    },
    armor:
      sumOf(worn, (item) => payloadOf(item, nameOf(item)).at("bonus").whole() ?? 0) ||
      sheet.at("attributes.armor.value").called("armor").whole(),
  });
}

function ofType(type: string, items: readonly Field[]): Field[] {
  return items.filter((item) => typeOf(item) === type);
}

function memberOf(actor: Field, character: Character): Member {
  const { warnings } = actor;
  const bonuses = Object.entries(TESTS).map(([skill, [ability, focus]]): [string, number] => {
    const score = character.ability(ability);
    if (score === undefined) warnings.add(ability, "is not given, and was read as 0");
    const held = character.focuses.filter(({ name }) => focusNamed(name, ability) === focus);
    return [skill, (score ?? 0) + Math.max(0, ...held.map(({ bonus }) => bonus))];
  });
  const skills = Object.fromEntries(bonuses);
  const jobs = ROLES.filter((job) => JOB_SKILLS[job]).toSorted(
    (one, other) => Number(other === "pilot") - Number(one === "pilot"),
  );
  const role = bestOf(jobs, (job) => skills[JOB_SKILLS[job] ?? ""] ?? 0);
  const { most, left } = character.fortune;
  if (most && left !== undefined && left < most) {
    warnings.add("Fortune", `is their full ${most}, though the sheet has ${left} left`);
  }
  const draft = {
    name: nameIn(actor.at("name"), "Unnamed character"),
    role,
    ...skills,
    armor: character.armor,
    fortune: most || left || undefined,
    talents: talentsOf(character, actor),
  };
  warnings.note("role", `was guessed from their skills to be ${role}`);
  warnings.note("Health", `the sheet has only Fortune, so it is the usual ${USUAL_HEALTH}`);
  return settled(crewSpec, draft, warnings);
}

/** "Piloting", "Piloting +3" or "Dexterity (Piloting)" */
function focusNamed(name: string, ability: Ability): string {
  const word = fold(name).replace(/\P{L}/gu, "").replace(ability, "");
  return word === "computers" ? "technology" : word;
}

function talentsOf({ talents }: Character, { warnings }: Field): string[] | undefined {
  const idle: string[] = [];
  const known = talents.flatMap(({ name, degree = "" }) => {
    const [talent] = readTalents([shortened(`${name} ${degree}`)]);
    if (!talent?.degree) idle.push(quoted(name));
    else if (!degree && talent.degree === 1 && !/novice/i.test(name))
      warnings.add(name, "has no degree, and was read as Novice");
    return talent?.degree ? [talentLabel(talent)] : [];
  });
  warnings.noteAll("talents", idle, (list) => `left out ${list}, for which ship combat has no rule`);
  return known.length > 0 ? readTalents(known).map(talentLabel) : undefined;
}
