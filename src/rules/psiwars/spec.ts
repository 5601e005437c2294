// A Psi-Wars ship and the settings, as a scenario writes them.

import type { z } from "zod";
import { LIMITS } from "../../base/limits.js";
import { findWord } from "../../base/words.js";
import { decimal, entry, flag, label, list, SHIP_KEYS, whole, word } from "../../scenario/fields.js";
import { missionKeys } from "../../scenario/mission.js";
import { checkUsed, holderKeys, talentList, usedList } from "../../scenario/modifiers.js";
import { errorsIn } from "./design/errors.js";
import { WEAPON_SYNONYMS } from "./house-weapons.js";
import {
  BATTERIES,
  BATTERY_CLASSES,
  CERTAIN_DEATH,
  CONDITIONS,
  hitPointsAt,
  LARGEST_SM,
  MANEUVERS,
  MATERIALS,
  MOUNTS,
  RANGES,
  RATES,
  ROCK_HP,
  ROLES,
  ROLL_KINDS,
  SCENERIES,
  SKILLS,
  SLOTS_IN_SECTION,
  SMALLEST_SM,
  SYSTEMS,
  WEAPON_TYPES,
} from "./tables.js";
import { hasUses } from "./talents/held.js";

export const SKILL_RANGE = [1, 40] as const;
export const HANDLING_RANGE = [-10, 10] as const;
export const MOST_POINTS = 100;
const MOST_ROUNDS = 1000;
const MOST_DAMAGE = CERTAIN_DEATH * hitPointsAt(LARGEST_SM);

const HOLDER_KEYS = holderKeys({ kinds: ROLL_KINDS, prices: [] });

/** A task's or a check's difficulty is a modifier to the skill. */
export const VOCABULARY = { ranges: RANGES, skills: SKILLS, difficulty: whole(-20, 20) };

const SYSTEM_SYNONYMS = {
  armour: "armor",
  "weapon battery": "battery",
  "defensive ecm": "ecm",
  screen: "force screen",
  "engineering room": "engine room",
  "super fusion torch": "fusion torch",
  "super reactionless engine": "reactionless engine",
  "fusion reactor": "reactor",
  "super fusion reactor": "reactor",
  "power plant": "reactor",
  "super fusion power plant": "reactor",
  "super fusion": "reactor",
  "fuel cells": "fuel cell",
  mhd: "mhd turbine",
  turbine: "mhd turbine",
  fission: "fission reactor",
  antimatter: "antimatter reactor",
  stardrive: "hyperdrive",
  "cargo hold": "cargo",
  "hangar bay": "hangar",
  contragravity: "contragravity lifter",
} as const;

const rounds = whole(0, MOST_ROUNDS).optional();

const load = entry(
  {
    "light missile": rounds,
    "light torpedo": rounds,
    "medium missile": rounds,
    "medium torpedo": rounds,
    "heavy missile": rounds,
    "heavy torpedo": rounds,
  },
  {
    synonyms: {
      "light missiles": "light missile",
      "light torpedoes": "light torpedo",
      "medium missiles": "medium missile",
      "medium torpedoes": "medium torpedo",
      "heavy missiles": "heavy missile",
      "heavy torpedoes": "heavy torpedo",
    },
  },
);

/** `diamondoid` is that armor, `fusion` a plain fusion reactor, and `spinal` the middle or rear part of a spinal battery. */
function bareSystem(typed: string | number): object {
  const material = findWord(String(typed), MATERIALS);
  if (material) return { system: "armor", material };
  if (findWord(String(typed), ["fusion"])) return { system: "reactor", super: false };
  return findWord(String(typed), ["spinal"]) ? { system: "battery", class: "spinal" } : { system: typed };
}

const system = entry(
  {
    system: word(SYSTEMS, SYSTEM_SYNONYMS),
    material: word(MATERIALS).optional().describe("Armor: nanocomposite unless given."),
    class: word(BATTERY_CLASSES)
      .optional()
      .describe(
        "Battery: major unless given. A spinal one fills a front slot, the central core and a rear slot.",
      ),
    weapon: word(WEAPON_TYPES, WEAPON_SYNONYMS).optional().describe("Battery: what it fires."),
    house: label()
      .optional()
      .describe("Beam battery: the scenario's own weapon that it fires in place of the stock one."),
    mount: word(MOUNTS).optional().describe("Battery: a turret unless given, or spinal."),
    rate: word(RATES).optional().describe("Beam battery: rapid fire trades damage for shots."),
    improved: flag()
      .optional()
      .describe("Beam battery: twice the shots. UV, plasma and disruptors are, unless set otherwise."),
    load: load
      .optional()
      .describe("Missile battery: how many of each type. Only a fighter runs out. A full load unless given."),
    burntOut: whole(0, BATTERIES.tertiary.weapons)
      .optional()
      .describe("Battery: weapons lost to critical failures in an earlier battle."),
    heavy: flag().optional().describe("Force screen: a second Power Point doubles its DR."),
    super: flag().optional().describe("Reactor: 4 Power Points, or 2 if set to false."),
    totalLifeSupport: flag().optional().describe("Habitat: it needs no supplies, which the setting forbids."),
    name: label().optional().describe("Custom system: what it is called."),
    powerPoints: whole(-20, 20)
      .optional()
      .describe("Custom system: those that it makes or, if negative, needs."),
    idle: flag().optional().describe("The crew gives it no power at the start."),
    condition: word(CONDITIONS).optional().describe("Damage from an earlier battle."),
  },
  { bare: bareSystem },
);
export type SystemSpec = z.output<typeof system>;

const skill = (use: string): z.ZodOptional<z.ZodType<number, unknown>> =>
  whole(...SKILL_RANGE)
    .optional()
    .describe(`${use} The ship's competence unless given.`);

export const crewSpec = entry(
  {
    name: label(),
    role: word(ROLES, { captain: "commander" }).optional(),
    piloting: skill("Maneuvers, stunts and dodging."),
    gunner: skill("Beams."),
    artillery: skill("Missile locks."),
    leadership: skill("Leading the crew, and motivating a fighter squadron."),
    tactics: skill("Outguessing one enemy."),
    shiphandling: skill("Motivating the crew of a corvette or larger."),
    navigation: skill("Plotting a hyperspace jump."),
    electrician: skill("Coaxing out one more Power Point."),
    mechanic: skill("Repairs, emergency power and emergency thrust."),
    sensors: skill("Electronics Operation (Sensors): finding hidden ships."),
    ecm: skill("Electronics Operation (ECM): staying hidden."),
    iq: whole(...SKILL_RANGE)
      .optional()
      .describe("The pilot rolls it when ambushed. 10 unless given."),
    basicSpeed: decimal(0, 20).default(5).describe("The pilot's sets the turn order."),
    combatReflexes: flag().optional().describe("+1 to dodge, for the pilot."),
    characterPoints: whole(0, MOST_POINTS)
      .optional()
      .describe("To spend on Flesh Wounds, lucky breaks and successes."),
    serendipity: whole(0, MOST_POINTS).optional().describe("Lucky breaks that cost no character point."),
    talents: talentList().describe("Traits, such as Luck or Enhanced Dodge 2."),
    used: usedList(),
    ...HOLDER_KEYS,
  },
  { bare: (name) => ({ name }) },
).superRefine(checkUsed(hasUses));
export type CrewSpec = z.output<typeof crewSpec>;

const section = list(system, SLOTS_IN_SECTION, SLOTS_IN_SECTION);

const STAT_BLOCK_KEYS = [
  "ST/HP",
  "dST/HP",
  "ST",
  "dST",
  "HP",
  "dHP",
  "Hnd/SR",
  "Hnd",
  "SR",
  "HT",
  "Move",
  "DR",
  "dDR",
];

function hintFor(key: string): string | undefined {
  return (
    findWord(key, STAT_BLOCK_KEYS) &&
    'belongs to a stat block, as in later editions of Psi-Wars. These rules are edition 1.1, which works that out from the ship\'s "sm" and its twenty systems: give those in its place'
  );
}

const design = entry(
  {
    ...SHIP_KEYS,
    ...missionKeys(VOCABULARY),
    ...HOLDER_KEYS,
    sm: whole(SMALLEST_SM, LARGEST_SM).describe(
      "Size Modifier: a fighter from +4, a corvette from +7, a capital ship from +10, a dreadnought from +13.",
    ),
    streamlined: flag().default(false).describe("Thinner armor, but -1 to hit from the front or rear."),
    hardened: flag().default(false).describe("Its armor meets each armor divisor as the next one down."),
    handling: whole(...HANDLING_RANGE)
      .optional()
      .describe("In place of the derived value. It still falls as engines are lost."),
    competence: whole(...SKILL_RANGE)
      .default(12)
      .describe("The unnamed crew's level in every skill."),
    formation: label()
      .optional()
      .describe("Allies that give the same name fly together, led by the first one listed."),
    front: section.describe("The six systems of the front hull, slots 1 to 6."),
    central: section.describe("The six systems of the central hull."),
    rear: section.describe("The six systems of the rear hull."),
    core: entry({ front: system.optional(), central: system.optional(), rear: system.optional() }).describe(
      "Two systems, each deep inside a different section.",
    ),
    crew: list(crewSpec, LIMITS.crew).default([]),
    talents: talentList().describe("The unnamed crew's traits."),
    used: usedList(),
    unnamedGunner: flag().optional().describe("A fighter seats a gunner, so that its pilot only flies."),
    maneuver: word(MANEUVERS)
      .optional()
      .describe("What it is doing until its first turn. Hold Course unless given."),
    jammed: flag().optional().describe("Its communications are jammed, so commanding is an extra task."),
    cloaked: flag().optional().describe("A cloaking device: -10 to find it while it is hidden."),
    damage: whole(0, MOST_DAMAGE).optional().describe("Hit points lost in an earlier battle."),
  },
  { hintFor },
);
export type Spec = z.output<typeof design>;

export const shipSpec = design.superRefine(checkUsed(hasUses)).superRefine(
  (spec, context) => {
    for (const { path, message } of errorsIn(spec)) context.addIssue({ code: "custom", path, message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

const setting = (usual: boolean, explanation: string): z.ZodType<boolean, unknown> =>
  flag().default(usual).describe(explanation);

export const settingsSpec = entry({
  scenery: word(SCENERIES, { asteroids: "asteroid field", "sparse debris": "asteroid field" })
    .default("open space")
    .describe(
      "Any scenery allows hiding and stunt escapes. Rocks are also cover, and dense debris is a hazard to fly through.",
    ),
  rockSize: whole(0, ROCK_HP.length - 1)
    .default(5)
    .describe("The SM of the rocks in an asteroid field."),
  automaticEngagement: setting(false, "Closing from Neutral engages even when the contest is lost."),
  ambushBonus: whole(0, 10).default(2).describe("What an ambush adds to a closing contest."),
  beamAccuracy: setting(true, "Beams add their own accuracy: -6 plasma, -3 antiparticle, +1 from 1 GJ."),
  linkedTurrets: setting(false, "A battery's turrets add their shots into one roll, as fixed mounts do."),
  npcEngineering: setting(false, "Ships that are not the players' may repair themselves and manage power."),
  huggingCover: setting(
    false,
    "Only the turrets of the hugged section can fire at a hugging ship, and everyone else is at -3.",
  ),
  weakPointsIgnoreArmor: setting(false, "A hit on a weak point ignores armor, in place of halving it."),
  dodgeRoundsDown: setting(false, "Half of an odd Piloting skill is rounded down for Dodge."),
  flatMissileSkill: setting(false, "Every missile attacks at 15, in place of its own figure."),
  lockBySizeModifier: setting(false, "A missile lock is +3 for each point of SM, in place of each category."),
  piercingMediumTorpedo: setting(false, "A medium torpedo has armor divisor 100, like the other two."),
  collisionMercy: setting(true, "A collision cannot destroy a ship with a named character aboard."),
});
export type Settings = z.output<typeof settingsSpec>;
