// An Expanse ship and the settings, as a scenario writes them.

import { z } from "zod";
import { LIMITS } from "../../base/limits.js";
import { sumOf } from "../../base/lists.js";
import { findWord, listed, plainSigns, quoted } from "../../base/words.js";
import { entry, flag, label, list, SHIP_KEYS, whole, word } from "../../scenario/fields.js";
import { missionKeys } from "../../scenario/mission.js";
import { checkUsed, holderKeys, talentList, usedList } from "../../scenario/modifiers.js";
import { rolls } from "./rolls.js";
import {
  ARCS,
  BANDS,
  COMPETENCES,
  HAZARDS,
  HIGHEST_BURN,
  MOST_FORTUNE,
  MOST_STACKS,
  QUALITIES,
  ROLES,
  SIZES,
  SKILLS,
  SYSTEMS,
  USUAL_HEALTH,
  WEAPON_TYPES,
  type WeaponType,
} from "./tables.js";
import { hasUses } from "./talents/names.js";

export const MOST_DAMAGE_DICE = 30;
export const BONUS_RANGE = [-10, 20] as const;
const DAMAGE = /^(\d{1,3})d6([+-]\d{1,3})?$/;

export function parseDamage(formula: string): { dice: number; bonus: number } {
  const [, dice, bonus = 0] = DAMAGE.exec(formula) ?? [];
  return { dice: Number(dice), bonus: Number(bonus) + 0 };
}

const damageError = ({ input }: { input?: unknown }): string =>
  `needs 1 to ${MOST_DAMAGE_DICE} six-sided dice, written like "4d6" or "3d6+4", not ${quoted(input)}`;

const damage = z.preprocess(
  (typed) =>
    typeof typed === "string"
      ? plainSigns(typed).toLowerCase().replace(/\s/g, "").replace(/^d/, "1d")
      : typed,
  z
    .string({ error: damageError })
    .regex(DAMAGE, { error: damageError, abort: true })
    .refine((formula) => parseDamage(formula).dice >= 1 && parseDamage(formula).dice <= MOST_DAMAGE_DICE, {
      error: damageError,
    }),
);

const WEAPON_SYNONYMS = {
  pdcs: "pdc",
  "point defense cannon": "pdc",
  "point defense cannons": "pdc",
  laser: "laser cannon",
  "laser cannons": "laser cannon",
  "rail guns": "rail gun",
  grapplers: "grappler",
  torpedoes: "torpedo",
  "plasma torpedoes": "plasma torpedo",
} as const;

const weaponType = word(WEAPON_TYPES, WEAPON_SYNONYMS);

export function stockType(typed: string): WeaponType | undefined {
  return weaponType.safeParse(typed).data;
}

const FIGURES = {
  ammo: whole(0, 1000).optional().describe("Shots for each mount. Unlimited unless given."),
  damage: damage.optional().describe('In place of the usual dice, such as "5d6".'),
  arc: word(ARCS).optional().describe("Where a rail gun points. Fore unless given."),
  range: word(BANDS).optional().describe("The farthest that it reaches, if not as usual."),
};

export const houseWeapons = z
  .record(
    z.string().min(1).max(LIMITS.name),
    entry({
      like: weaponType.optional().describe("The stock type whose rules a new type follows."),
      ...FIGURES,
    }),
    { error: "needs types of weapon by name, such as { gauss rifle: { like: rail gun, range: long } }" },
  )
  .superRefine((types, context) => {
    for (const [name, { like }] of Object.entries(types)) {
      const stock = stockType(name);
      if (stock ? (like ?? stock) === stock : like) continue;
      const message = stock
        ? 'is a stock type, so it cannot be "like" another: give the new type a name of its own'
        : `is a new type, so it needs "like" and one of ${listed(WEAPON_TYPES, "or")}`;
      context.addIssue({ code: "custom", path: [name], message });
    }
  });
export type HouseWeapons = z.output<typeof houseWeapons>;

const weapon = entry(
  {
    type: weaponType,
    house: label().optional().describe("One of the scenario's own types, whose figures it takes."),
    name: label().optional(),
    count: whole(1, LIMITS.weapons).optional().describe("Identical mounts, each of which fires for itself."),
    ...FIGURES,
    offline: flag().optional().describe("Knocked out in an earlier battle."),
  },
  { bare: (type) => ({ type }) },
);

/** "Hull Plating 2", "Faulty System (drive)" */
function bareQuality(typed: string | number): object {
  const text = String(typed).trim().slice(0, LIMITS.name);
  const [, name, level] = /^(.*?)[\s_]*\+?(\d+)$/.exec(text) ?? [];
  const [, system] = /^faulty[\s_-]*(?:system)?[\s_:(-]*(.*?)\)?$/i.exec(text) ?? [];
  return system === undefined ? { quality: name ?? text, level } : { quality: "faulty system", system };
}

const quality = entry(
  {
    quality: word(QUALITIES),
    level: whole(1, 10).optional().describe("For Advanced Sensor Package and Hull Plating."),
    system: word(SYSTEMS, WEAPON_SYNONYMS).optional().describe("For Faulty System."),
  },
  { bare: bareQuality },
).refine(({ quality, system }) => (quality === "faulty system") === (system !== undefined), {
  error: 'needs a system for Faulty System and for nothing else, as in "faulty system (drive)"',
});

export const skillBonus = whole(...BONUS_RANGE);
const bonus = skillBonus.optional();

export const crewSpec = entry(
  {
    name: label(),
    role: word(ROLES).optional(),
    piloting: bonus,
    computers: bonus,
    engineering: bonus,
    repair: bonus.describe("The same as engineering unless given."),
    stamina: bonus,
    leadership: bonus,
    health: whole(1, 1000).default(USUAL_HEALTH),
    armor: whole(0, 100).default(0),
    compartment: label().optional().describe("Where Collateral finds them. The bridge unless given."),
    harm: whole(0, 1000).optional().describe("Health lost in an earlier battle."),
    fortune: whole(0, MOST_FORTUNE).optional().describe("Points that buy dice and stop harm."),
    talents: talentList().optional().describe('Each with its degree, such as "Pilot Expert".'),
    used: usedList(),
    ...holderKeys(rolls),
  },
  { bare: (name) => ({ name }), synonyms: { armour: "armor" } },
).superRefine(checkUsed(hasUses));

const stacks = whole(0, MOST_STACKS).optional();

const competence = z.preprocess(
  (typed) => {
    const grade = typeof typed === "string" ? findWord(typed, COMPETENCES) : undefined;
    return grade ? COMPETENCES.indexOf(grade) : typed;
  },
  whole(...BONUS_RANGE),
);

export const targetNumber = whole(1, 40).describe("The target number.");

export const shipSpec = entry({
  ...SHIP_KEYS,
  ...missionKeys({ ranges: BANDS, skills: SKILLS, difficulty: targetNumber }),
  size: word(SIZES),
  sensors: whole(...BONUS_RANGE).default(0),
  hullPlating: whole(0, 20).default(0).describe("Added to every Hull total."),
  competence: competence
    .default(2)
    .describe("The unnamed crew's whole bonus, from 0 (incompetent) to 5 (elite)."),
  aboard: whole(1, 1_000_000).optional().describe("How many people crew it. Enough, unless given."),
  qualities: list(quality, 30).default([]),
  weapons: list(weapon, LIMITS.weapons)
    .refine((weapons) => sumOf(weapons, ({ count = 1 }) => count) <= LIMITS.weapons, {
      error: `has more mounts than the limit of ${LIMITS.weapons}`,
    })
    .default([]),
  crew: list(crewSpec, LIMITS.crew).default([]),
  talents: talentList().optional().describe("The unnamed crew's, each with its degree."),
  ...holderKeys(rolls),
  losses: entry({
    collateral: stacks,
    hull: stacks,
    maneuverability: stacks,
    sensors: stacks,
    weapons: stacks,
  })
    .optional()
    .describe("Loss conditions from an earlier battle."),
  driveOffline: flag().optional().describe("Knocked out in an earlier battle."),
  unnamedHarm: whole(0, USUAL_HEALTH)
    .optional()
    .describe("Health that the unnamed crew lost in an earlier battle."),
});
export type Spec = z.output<typeof shipSpec>;

const off = (explanation: string): z.ZodType<boolean, unknown> => flag().default(false).describe(explanation);

export const settingsSpec = entry({
  criticals: off("Doubles add a d6 to any test, and double 1s fail it whatever the total."),
  command: off(
    "Each round opens with the official command test, whose points buy stunts. Turns criticals off.",
  ),
  halveHighGDamage: off("A passed Stamina test halves the damage rolled, in place of halving the dice."),
  oneTorpedoDefense: off("A ship may shoot a torpedo down or evade it, but not try both."),
  lossesPerRound: off("A ship may take two losses in a round, in place of two for each hit."),
  randomConditions: off("Loss conditions are always rolled, never chosen."),
  seriousRepairs: off("A TN 13 Engineering test brings back a drive or weapon for a few rounds."),
  readySpares: off("With nothing to repair, a named engineer may earn points toward the next repair."),
  unnamedBurnLimit: whole(0, HIGHEST_BURN)
    .default(HIGHEST_BURN)
    .describe("The hardest high-g burn for a ship with no named crew on their feet."),
  hazard: word(HAZARDS)
    .default("none")
    .describe("Rocks or debris, from minor (1d6) to murderous (6d6), for any ship that shifts its range."),
  cover: off("There is something to hide behind, which adds 2 to the TN to find a hidden ship."),
});
export type Settings = z.output<typeof settingsSpec>;
