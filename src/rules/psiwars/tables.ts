// The game's fixed words and figures. Damage, DR and HP are all on the decade scale.
import { at } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";

/** Nearest first. */
export const RANGES = ["hugging", "engaged", "neutral"] as const;
export type Range = (typeof RANGES)[number];
/** No rule turns on the range between friends, who are drawn this far apart. */
export const FRIENDLY_RANGE: Range = "engaged";
export const RANGE_PENALTY: Record<Range, number> = { hugging: 0, engaged: -4, neutral: -8 };

export const SECTIONS = ["front", "central", "rear"] as const;
export type Section = (typeof SECTIONS)[number];
export const SLOTS_IN_SECTION = 6;
/** The slot number of a core system, which no die can roll. */
export const CORE = 7;

export const CONDITIONS = ["working", "disabled", "destroyed"] as const;
export type SystemCondition = (typeof CONDITIONS)[number];

export const SMALLEST_SM = 4;
/** The rules set no limit. This one is a hull the size of a small moon. */
export const LARGEST_SM = 30;
const MEDIUM_FIGHTER_SM = 5;
export const CATEGORIES = ["fighter", "corvette", "capital ship", "dreadnought"] as const;
export const [MISSILE_CATEGORY, FIGHTER, CORVETTE, CAPITAL] = [-1, 0, 1, 2];
const DREADNOUGHT = 3;

/** A place in CATEGORIES. */
export function categoryOf(sm: number): number {
  if (sm < SMALLEST_SM) return MISSILE_CATEGORY;
  if (sm <= 6) return FIGHTER;
  if (sm <= 9) return CORVETTE;
  return sm <= 12 ? CAPITAL : DREADNOUGHT;
}

const ENGINES = ["fusion torch", "reactionless engine"] as const;
/** Named by the damage rules, but not among those that the setting builds. */
export const FOREIGN_SYSTEMS = ["jet engine", "ram scoop", "robot arm"] as const;
/** Power Points. A plain `reactor` is super fusion, unless it says that it is not. */
export const PLANT_POINTS = {
  "fuel cell": 1,
  "mhd turbine": 2,
  "fission reactor": 1,
  reactor: 4,
  "antimatter reactor": 4,
};
export const PLAIN_FUSION_POINTS = 2;
type Plant = keyof typeof PLANT_POINTS;
export const SYSTEMS = [
  "armor",
  "battery",
  "ecm",
  "tactical array",
  "enhanced array",
  "force screen",
  "control room",
  "engine room",
  ...ENGINES,
  ...(Object.keys(PLANT_POINTS) as Plant[]),
  "fuel tank",
  "hyperdrive",
  "cargo",
  "habitat",
  "hangar",
  "contragravity lifter",
  "external clamp",
  "open space",
  "passenger seating",
  ...FOREIGN_SYSTEMS,
  "custom",
] as const;
export type SystemKind = (typeof SYSTEMS)[number];

export function isEngine(kind: SystemKind): boolean {
  return kind === "fusion torch" || kind === "reactionless engine";
}

export function isPlant(kind: SystemKind): kind is Plant {
  return Object.hasOwn(PLANT_POINTS, kind);
}

/** The partly exposed systems. */
export const WITH_ARMOR_GAPS: readonly SystemKind[] = [
  "ecm",
  "tactical array",
  "enhanced array",
  "battery",
  ...ENGINES,
  ...FOREIGN_SYSTEMS,
];

/** Hit points and armor both climb this ladder, one rung for each point of SM. */
const LADDER = [1, 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000];
const HIT_POINTS_RUNG = 7;
/** Past the end of a table, hit points, armor and damage go on growing tenfold for this many sizes. */
const SIZES_PER_TENFOLD = 6;

function onLadder(rung: number): number {
  return LADDER[rung] ?? 10 * onLadder(rung - SIZES_PER_TENFOLD);
}

export const MATERIALS = ["light alloy", "nanocomposite", "diamondoid"] as const;
export type Material = (typeof MATERIALS)[number];
const ARMOR_RUNG: Record<Material, number> = { "light alloy": 1, nanocomposite: 4, diamondoid: 5 };

/** Also the ship's ST, and the DR of a light force screen. */
export function hitPointsAt(sm: number): number {
  return onLadder(sm - SMALLEST_SM + HIT_POINTS_RUNG);
}

export function armorAt(sm: number, material: Material, streamlined: boolean): number {
  return onLadder(sm - SMALLEST_SM + ARMOR_RUNG[material] - Number(streamlined));
}

export function stabilityAt(sm: number): number {
  return categoryOf(sm) === FIGHTER ? 4 : 5;
}

/** Handling gains a point with each tenfold of acceleration, from -3 below 0.01G to +3 at 1,000G. It loses one for every three SM. */
export function handlingAt(sm: number, gravities: number): number {
  return clamp(Math.floor(Math.log10(gravities)), -3, 3) - Math.floor((sm - SMALLEST_SM) / 3);
}

export const GRAVITIES_PER_BONUS = 25;
export const MOST_ECM = 3;
export const MOST_TAIL_BONUS = 4;
/** A closing contest won by this much does the work of two. */
export const DECISIVE_MARGIN = 10;
export const MPS_PER_TANK = 450;

export const BATTERY_CLASSES = ["spinal", "major", "medium", "secondary", "tertiary"] as const;
export type BatteryClass = (typeof BATTERY_CLASSES)[number];
/** `size` is added to the ship's SM to give each weapon's size. */
export const BATTERIES: Record<BatteryClass, { weapons: number; size: number; power: number }> = {
  spinal: { weapons: 1, size: 1, power: 3 },
  major: { weapons: 1, size: 0, power: 1 },
  medium: { weapons: 3, size: -1, power: 1 },
  secondary: { weapons: 10, size: -2, power: 1 },
  tertiary: { weapons: 30, size: -3, power: 1 },
};
export const SMALLEST_WEAPON = 4;
export const GIGAJOULE_SIZE = 9;

export const MOUNTS = ["fixed", "turret"] as const;

export const RATES = ["normal", "rapid", "very rapid"] as const;
export const RATE_OF_FIRE: Record<(typeof RATES)[number], { shots: number; size: number }> = {
  normal: { shots: 1, size: 0 },
  rapid: { shots: 10, size: -2 },
  "very rapid": { shots: 100, size: -4 },
};

const SHOTS_FOR_BONUS = [5, 9, 13, 17, 25, 50, 100];

export function rapidFireBonus(shots: number): number {
  if (shots < 5) return 0;
  if (shots >= 100) return SHOTS_FOR_BONUS.length + Math.floor(Math.log2(shots / 100));
  let bonus = 0;
  for (const needed of SHOTS_FOR_BONUS) if (shots >= needed) bonus++;
  return bonus;
}

export type Dice = readonly [count: number, multiplier: number];

/** By weapon size from 0; only rapid fire brings a weapon's damage below size 4. */
// biome-ignore format: a table
const LASER_DICE: readonly Dice[] = [
  [1, 1], [1, 1], [1, 1], [2, 1], [3, 1], [4, 1], [6, 1], [2, 5], [3, 5],
  [4, 5], [3, 10], [4, 10], [6, 10], [2, 50], [3, 50], [2, 100], [3, 100],
];
// biome-ignore format: a table
const PARTICLE_DICE: readonly Dice[] = [
  [1, 1], [2, 1], [3, 1], [4, 1], [6, 1], [8, 1], [6, 2], [4, 5], [3, 10],
  [4, 10], [6, 10], [8, 10], [6, 20], [2, 100], [3, 100], [4, 100], [6, 100],
];

export const BEAM_TYPES = ["uv", "x-ray", "plasma", "antiparticle", "tractor", "disruptor"] as const;
export type BeamType = (typeof BEAM_TYPES)[number];
export const WEAPON_TYPES = [...BEAM_TYPES, "missile"] as const;

export interface Beam {
  name: string;
  accuracy: number;
  recoil: number;
  divisor: number;
  dice: readonly Dice[];
  /** The smallest sizes that reach Neutral range at all, and at full damage. */
  reachesFrom: number;
  fullFrom: number;
  /** The setting's own grade, which doubles its shots. */
  improved: boolean;
}

const LASER = { accuracy: 0, recoil: 1, dice: LASER_DICE, reachesFrom: 0, fullFrom: 0, improved: false };
const PARTICLE = { ...LASER, dice: PARTICLE_DICE, fullFrom: 7 };

export const BEAMS: Record<BeamType, Beam> = {
  uv: { ...LASER, name: "UV laser", divisor: 2, improved: true },
  "x-ray": { ...LASER, name: "X-ray laser", divisor: 5 },
  plasma: {
    ...PARTICLE,
    name: "plasma beam",
    accuracy: -6,
    recoil: 2,
    divisor: 2,
    reachesFrom: 7,
    fullFrom: 10,
    improved: true,
  },
  antiparticle: { ...PARTICLE, name: "antiparticle beam", accuracy: -3, divisor: 3 },
  tractor: { ...LASER, name: "tractor beam", divisor: 1 },
  disruptor: { ...LASER, name: "EM disruptor", divisor: 2, improved: true },
};

export function diceAt(beam: BeamType, size: number): Dice {
  const listed = BEAMS[beam].dice[size];
  if (listed) return listed;
  const [count, multiplier] = diceAt(beam, size - SIZES_PER_TENFOLD);
  return [count, 10 * multiplier];
}

/** Hardened armor meets a divisor as the next one down of 100, 10, 5, 3, 2 and 1. */
export function hardenedDivisor(divisor: number): number {
  if (divisor > 5) return divisor > 10 ? 10 : 5;
  return divisor > 3 ? 3 : Math.max(1, divisor - 1);
}

/** Lightest first, so that a battery carries some first few of them. */
export const MISSILE_TYPES = [
  "light missile",
  "light torpedo",
  "medium missile",
  "medium torpedo",
  "heavy missile",
  "heavy torpedo",
] as const;
export type MissileType = (typeof MISSILE_TYPES)[number];

export interface Missile {
  /** In thousands of dollars. */
  cost: number;
  tons: number;
  closing: number;
  attack: number;
  dice: Dice;
  divisor: number;
}

export const MISSILES: Record<MissileType, Missile> = {
  "light missile": { cost: 125, tons: 1 / 8, closing: 31, attack: 16, dice: [6, 1], divisor: 10 },
  "light torpedo": { cost: 200, tons: 1 / 4, closing: 23, attack: 14, dice: [4, 10], divisor: 100 },
  "medium missile": { cost: 2_000, tons: 2, closing: 24, attack: 15, dice: [6, 2], divisor: 10 },
  "medium torpedo": { cost: 3_000, tons: 4, closing: 19, attack: 13, dice: [8, 10], divisor: 10 },
  "heavy missile": { cost: 30_000, tons: 15, closing: 20, attack: 14, dice: [6, 4], divisor: 10 },
  "heavy torpedo": { cost: 40_000, tons: 30, closing: 16, attack: 12, dice: [8, 20], divisor: 100 },
};
export const MISSILE_TURNS = 5;
export const MISSILE_SKILL = 15;

/** For each category, how many of MISSILE_TYPES each class of battery can launch. */
const LAUNCHES: readonly Record<BatteryClass, number>[] = [
  { spinal: 0, major: 2, medium: 0, secondary: 0, tertiary: 0 },
  { spinal: 4, major: 4, medium: 2, secondary: 2, tertiary: 0 },
  { spinal: 6, major: 6, medium: 4, secondary: 2, tertiary: 1 },
  { spinal: 6, major: 6, medium: 6, secondary: 4, tertiary: 1 },
];

export function missilesFor(sm: number, battery: BatteryClass): readonly MissileType[] {
  const usual = MISSILE_TYPES.slice(0, at(LAUNCHES, categoryOf(sm))[battery]);
  // Probably a slip for light torpedoes, but it is what the rules print.
  return sm === MEDIUM_FIGHTER_SM && battery === "major" ? [...usual, "medium torpedo"] : usual;
}

/** How many light missiles one bay of a fighter holds. */
export function bayRoomAt(sm: number): number {
  return at([3, 7, 20], sm - SMALLEST_SM);
}

/** In a fighter's bay, a torpedo takes the room of two light missiles. */
export function roomFor(type: MissileType): number {
  return isTorpedo(type) ? 2 : 1;
}

export function isTorpedo(type: MissileType): boolean {
  return type.endsWith("torpedo");
}

export const ROLES = ["pilot", "gunner", "engineer", "commander", "navigator", "robot"] as const;

export const SKILLS = [
  "piloting",
  "gunner",
  "artillery",
  "leadership",
  "tactics",
  "shiphandling",
  "navigation",
  "electrician",
  "mechanic",
  "sensors",
  "ecm",
] as const;
export type Skill = (typeof SKILLS)[number];

/** By the names that a scenario's modifiers go by. */
export const ROLL_KINDS = [...SKILLS, "dodge", "damage", "missile", "ht"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const MANEUVERS = [
  "hold course",
  "close",
  "evasive action",
  "retreat",
  "controlled drift",
  "uncontrolled drift",
] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export const SCREEN_ANGLES = ["even", ...SECTIONS] as const;
export type ScreenAngle = (typeof SCREEN_ANGLES)[number];

/** What a shot is aimed at, on the section that faces it. */
export const AIMS = {
  hull: { penalty: 0, slot: 0, isGap: false },
  "weak point": { penalty: -10, slot: 0, isGap: false },
  "slot 1": { penalty: -5, slot: 1, isGap: false },
  "slot 2": { penalty: -5, slot: 2, isGap: false },
  "slot 3": { penalty: -5, slot: 3, isGap: false },
  "slot 4": { penalty: -5, slot: 4, isGap: false },
  "slot 5": { penalty: -5, slot: 5, isGap: false },
  "slot 6": { penalty: -5, slot: 6, isGap: false },
  "gap 1": { penalty: -10, slot: 1, isGap: true },
  "gap 2": { penalty: -10, slot: 2, isGap: true },
  "gap 3": { penalty: -10, slot: 3, isGap: true },
  "gap 4": { penalty: -10, slot: 4, isGap: true },
  "gap 5": { penalty: -10, slot: 5, isGap: true },
  "gap 6": { penalty: -10, slot: 6, isGap: true },
} as const;
export type Aim = keyof typeof AIMS;
export const AIM_NAMES = Object.keys(AIMS) as Aim[];

/** The aim at one slot of the six, or at its armor gap. */
export function aimAt(slot: number, isGap: boolean): Aim {
  return at(AIM_NAMES, 1 + slot + (isGap ? SLOTS_IN_SECTION : 0));
}

/** A ship is destroyed outright once it has lost this many times its hit points. */
export const CERTAIN_DEATH = 6;

export const SCENERIES = ["open space", "asteroid field", "dense debris", "nebula"] as const;

/** By the rock's SM, from 0. */
export const ROCK_HP = [6, 10, 14, 20, 30, 40, 60, 100, 140, 200, 300, 400, 600, 1000, 1400, 2000];
export const ROCK_DR = [0, 0, 1, 1, 2, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100];
