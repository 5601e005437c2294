// A scenario's own beams, and its changes to the stock beams and missiles.
import { z } from "zod";
import { isRecord } from "../../base/json.js";
import { findWord, fold, listed, quoted } from "../../base/words.js";
import { entry, label, valueUnder, whole, word } from "../../scenario/fields.js";
import {
  BEAM_TYPES,
  type BeamType,
  type Dice,
  MISSILE_TYPES,
  type MissileType,
  SECTIONS,
  WEAPON_TYPES,
} from "./tables.js";

export const WEAPON_SYNONYMS = {
  "uv laser": "uv",
  "x-ray laser": "x-ray",
  "tractor beam": "tractor",
  "em disruptor": "disruptor",
  missiles: "missile",
} as const;

const MOST_WEAPONS = 50;
const DAMAGE = /^([1-8])d6?(?:\s*[x×*]\s*([1-9]\d{0,3}))?$/i;
const NEEDS_DAMAGE = 'needs 1 to 8 dice and any multiplier, such as "4d" or "3d x 5"';
const BEAM_KEYS = ["accuracy", "recoil"] as const;
const MISSILE_KEYS = ["attack", "closing"] as const;

const anyStock = word([...WEAPON_TYPES, ...MISSILE_TYPES], WEAPON_SYNONYMS);
const stockBeam = word(
  BEAM_TYPES,
  Object.fromEntries(
    Object.entries(WEAPON_SYNONYMS).flatMap(([name, type]) => (type === "missile" ? [] : [[name, type]])),
  ),
);

const weapon = entry({
  like: stockBeam.optional().describe("The stock beam that a new one starts from."),
  damage: z
    .string(NEEDS_DAMAGE)
    .regex(DAMAGE, NEEDS_DAMAGE)
    .optional()
    .describe("The dice of one hit, whatever its size."),
  divisor: whole(1, 100).optional().describe("Its armor divisor."),
  accuracy: whole(-10, 10).optional().describe("Beam: what it adds to hit."),
  recoil: whole(1, 10).optional().describe("Beam: the margin that each further hit takes."),
  attack: whole(3, 40).optional().describe("Missile: its skill to hit."),
  closing: whole(3, 40).optional().describe("Missile: its skill in the chase."),
});
type Weapon = z.output<typeof weapon>;

function stockNamed(name: string): z.output<typeof anyStock> | undefined {
  return anyStock.safeParse(name).data;
}

function errorIn(name: string, keys: Weapon): string | undefined {
  const stock = stockNamed(name);
  if (stock === "missile") return `needs to be one type of missile: ${listed(MISSILE_TYPES, "or")}`;
  if (stock && keys.like) return 'is a stock weapon, so it takes no "like"';
  if (!stock && !keys.like)
    return 'is no stock weapon, so it needs a beam to start from, as in "like: x-ray"';
  const isMissile = findWord(name, MISSILE_TYPES) !== undefined;
  const stray = (isMissile ? BEAM_KEYS : MISSILE_KEYS).find((key) => keys[key] !== undefined);
  return stray && `is a ${isMissile ? "missile" : "beam"}, so it has no ${quoted(stray)}`;
}

export const houseWeapons = z
  .record(
    label() as z.ZodType<string, string>,
    weapon,
    'needs a name for each weapon, as in "gauss: { like: x-ray, divisor: 3 }"',
  )
  .superRefine((weapons, context) => {
    const names = Object.keys(weapons);
    if (names.length > MOST_WEAPONS)
      return context.addIssue(`holds ${names.length} weapons, and the limit is ${MOST_WEAPONS}`);
    for (const [name, keys] of Object.entries(weapons)) {
      const message = errorIn(name, keys);
      if (message) context.addIssue({ code: "custom", path: [name], message });
    }
  });
export type HouseWeapons = z.output<typeof houseWeapons>;

/** The figures in which a battery's beam differs from the stock one. */
export const beamChangesSchema = z.strictObject({
  name: z.string().optional(),
  damage: z.tuple([z.int(), z.int()]).readonly().optional(),
  divisor: z.int().min(1).optional(),
  accuracy: z.int().optional(),
  recoil: z.int().min(1).optional(),
});
export type BeamChanges = z.infer<typeof beamChangesSchema>;

export function diceIn(damage: string): Dice {
  const [, count, multiplier = 1] = DAMAGE.exec(damage) ?? [];
  return [Number(count), Number(multiplier)];
}

export function changesTo(stock: BeamType | MissileType, weapons: HouseWeapons): Weapon | undefined {
  return Object.entries(weapons).find(([name]) => stockNamed(name) === stock)?.[1];
}

/** A new beam starts from the stock one as the scenario has it. */
export function beamChanges(
  stock: BeamType,
  name: string | undefined,
  weapons: HouseWeapons,
): BeamChanges | undefined {
  const own = name === undefined ? undefined : (valueUnder(weapons, name) as Weapon | undefined);
  const { like: _, damage, ...figures } = { ...changesTo(stock, weapons), ...own };
  const changes = { ...figures, ...(damage && { damage: diceIn(damage) }), ...(name && { name }) };
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Writes `weapon: gauss` as the stock beam that it is like, and `house: gauss`. One that is not in the map is left to be refused. */
function prepareSystem(system: unknown, weapons: Record<string, unknown>): unknown {
  const typed = valueUnder(system, "weapon");
  const name = typeof typed === "string" && stockNamed(typed) ? valueUnder(system, "house") : typed;
  if (name === undefined || !isRecord(system)) return system;
  const house = findWord(String(name), Object.keys(weapons));
  const like = house && stockBeam.safeParse(valueUnder(weapons[house], "like")).data;
  const others = Object.entries(system).filter(([key]) => !["weapon", "house"].includes(fold(key)));
  return { ...Object.fromEntries(others), ...(like ? { weapon: like, house } : { weapon: name }) };
}

export function prepareShip(ship: unknown, scenario: unknown): unknown {
  if (!isRecord(ship) || valueUnder(scenario, "sides") === undefined) return ship;
  const weapons = valueUnder(scenario, "weapons");
  const prepared = (system: unknown): unknown => prepareSystem(system, isRecord(weapons) ? weapons : {});
  const preparedUnder = (key: string, value: unknown): unknown => {
    if (findWord(key, SECTIONS) && Array.isArray(value)) return value.map(prepared);
    if (fold(key) !== "core" || !isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([section, system]) => [section, prepared(system)]));
  };
  return Object.fromEntries(Object.entries(ship).map(([key, value]) => [key, preparedUnder(key, value)]));
}
