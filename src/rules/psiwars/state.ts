import { z } from "zod";
import { crewSchema, idSchema, shipSchema, stateSchema } from "../../engine/state.js";
import { beamChangesSchema, houseWeapons } from "./house-weapons.js";
import { settingsSpec } from "./spec.js";
import {
  AIM_NAMES,
  BATTERY_CLASSES,
  CONDITIONS,
  CORE,
  LARGEST_SM,
  MANEUVERS,
  MATERIALS,
  MISSILE_TYPES,
  MOST_TAIL_BONUS,
  RANGES,
  RATES,
  ROLES,
  SCREEN_ANGLES,
  SECTIONS,
  SKILLS,
  SMALLEST_SM,
  SYSTEMS,
  WEAPON_TYPES,
} from "./tables.js";
import { talentsSchema } from "./talents/held.js";

/** The parts of one turn, in order. The turn order is settled once, before the first. */
const PHASES = ["turn order", "orders", "gunnery", "ramming", "missiles"] as const;

const BOOSTS = ["none", "extra point", "half power", "double power", "double thrust"] as const;
const MOTIVATED_TASKS = ["piloting", "gunnery", "engineering"] as const;
export type MotivatedTask = (typeof MOTIVATED_TASKS)[number];

const tally = z.int().min(0);
const section = z.enum(SECTIONS);
const range = z.enum(RANGES);

const officer = crewSchema.extend({
  role: z.enum([...ROLES, "crew"]),
  skills: z.record(z.enum(SKILLS), z.int()),
  iq: z.int().optional(),
  basicSpeed: z.number(),
  combatReflexes: z.boolean(),
  characterPoints: tally,
  serendipity: tally,
  /** What they began the battle with, and have again in the next. */
  fullSerendipity: tally.optional(),
  talents: talentsSchema.optional(),
});
export type Officer = z.infer<typeof officer>;

const system = z.strictObject({
  kind: z.enum(SYSTEMS),
  /** A custom system's. */
  name: z.string().optional(),
  section,
  slot: z.int().min(1).max(CORE),
  condition: z.enum(CONDITIONS),
  material: z.enum(MATERIALS).nullable(),
  /** The place in the ship's batteries of the one that it is, or is part of. */
  battery: idSchema.nullable(),
  /** Power Points: those that it makes, can use, is allowed by the crew, and gets. */
  output: tally,
  need: tally,
  allotted: tally,
  power: tally,
});
export type System = z.infer<typeof system>;

const battery = z.strictObject({
  /** A place in the ship's systems. */
  system: idSchema,
  section,
  class: z.enum(BATTERY_CLASSES),
  weapon: z.enum(WEAPON_TYPES),
  house: beamChangesSchema.optional(),
  fixed: z.boolean(),
  rate: z.enum(RATES),
  improved: z.boolean(),
  /** How many of each of MISSILE_TYPES it holds. Only a fighter's run down. */
  load: z.array(tally),
  /** Weapons lost to critical failures. */
  burntOut: tally,
  /** Derived: the weapons that work and have power. */
  guns: tally,
  /** The shots that it is holding for point defense, and who waits to fire them. */
  guard: z.strictObject({ shots: tally, hand: z.int() }).nullable(),
  damageDealt: tally,
});
export type Battery = z.infer<typeof battery>;

/** What follows from the systems. `refit` works it out again whenever they change. */
const figures = z.strictObject({
  gravities: z.number(),
  handling: z.int(),
  powerPoints: tally,
  armor: z.record(section, tally),
  screen: tally,
  ecm: tally,
  hasArray: z.boolean(),
  hasControl: z.boolean(),
  canJump: z.boolean(),
  crippled: z.boolean(),
});
export type Figures = z.infer<typeof figures>;

/** The ship's latest maneuver, which holds until its next. */
const course = z.strictObject({
  maneuver: z.enum(MANEUVERS),
  target: idSchema.nullable(),
  /** The section that a drifting ship shows, or that one holding course turns to its target. */
  facing: section,
  dedicated: z.boolean(),
  /** It hid, and so may spring an ambush. */
  lurking: z.boolean(),
  /** The range from which it won a collision course. */
  ramsFrom: range.nullable(),
});
export type Course = z.infer<typeof course>;

const advantage = z.strictObject({ target: idSchema, section, bonus: tally.max(MOST_TAIL_BONUS) });
export type Advantage = z.infer<typeof advantage>;

const ship = shipSchema.extend({
  sm: z.int().min(SMALLEST_SM).max(LARGEST_SM),
  streamlined: z.boolean(),
  hardened: z.boolean(),
  /** Handling with every engine working: as the ship has it, and as the design rules would give it. */
  handling: z.int(),
  designHandling: z.int(),
  competence: z.int(),
  unnamedGunner: z.boolean(),
  jammed: z.boolean(),
  cloaked: z.boolean(),
  crew: z.array(officer),
  /** The unnamed crew's. */
  talents: talentsSchema.optional(),
  /** Who flies it: see `Hand`. */
  pilot: z.int(),
  systems: z.array(system),
  batteries: z.array(battery),
  figures,

  damage: tally,
  screenLost: tally,
  screenAngle: z.enum(SCREEN_ANGLES),
  /** Lit, it starts to burn as the ship's next turn begins, and the ship explodes as that turn ends. */
  fuse: z.enum(["none", "lit", "burning"]),

  /** Its formation's name, or "". */
  formation: z.string(),
  inFormation: z.boolean(),
  /** Derived: who it follows, or its own id. */
  leader: idSchema,
  course,
  advantage: advantage.nullable(),
  /** The tractor beams that hold it, each with its gunner's skill. */
  holds: z.array(z.strictObject({ ship: idSchema, battery: idSchema, skill: z.int() })),

  /** The last round in which it took its turn. */
  actedIn: tally,
  /** It is part of an ambush that nobody has seen yet, or of one just sprung. Either way it moves first. */
  ambush: z.enum(["none", "set", "sprung"]),
  /** What an ambush has done to it, until the end of its next turn. */
  surprise: z.enum(["none", "startled", "frozen"]),
  /** Those who have given up their job in its latest turn, and those who must in its next: see `Hand`. */
  occupied: z.array(z.int()),
  calledAway: z.array(z.int()),
  /** The pilot's multitasking penalty, as a positive number. */
  busy: tally,
  pilotShoots: z.boolean(),
  jumping: z.boolean(),
  boost: z.enum(BOOSTS),
  /** What it boosted will break as its next turn begins. */
  overstrained: z.boolean(),
  inspired: z.boolean(),
  motivation: z.strictObject({ task: z.enum(MOTIVATED_TASKS), bonus: z.int() }).nullable(),
  tactics: z.strictObject({ foe: idSchema, offensive: z.boolean() }).nullable(),
});
export type Ship = z.infer<typeof ship>;

/** One or more missiles that were launched together, and fly as one. */
const salvo = z.strictObject({
  owner: idSchema,
  battery: idSchema,
  target: idSchema,
  type: z.enum(MISSILE_TYPES),
  count: tally,
  aim: z.enum(AIM_NAMES),
  /** The section that it locked onto, where that is known. */
  section: section.nullable(),
  range,
  turnsLeft: tally,
  movedIn: tally,
});
export type Salvo = z.infer<typeof salvo>;

export const psiWarsState = stateSchema.extend({
  settings: settingsSpec,
  weapons: houseWeapons.optional(),
  ships: z.array(ship),
  order: z.array(idSchema),
  phase: z.enum(PHASES),
  /** The ships whose turn it is, leader first, and those of them that have yet to fire. */
  acting: z.array(idSchema),
  toFire: z.array(idSchema),
  salvos: z.array(salvo),
});
export type State = z.infer<typeof psiWarsState>;
