// What OggDude's and Foundry's weapons have in common.
import { findWord, fold, quoted } from "../../base/words.js";
import { parseQuality, type WeaponSpec } from "../../rules/ffg/spec.js";
import {
  BANDS,
  type Band,
  QUALITIES,
  type Quality,
  UNRATED_QUALITIES,
  ZONES,
} from "../../rules/ffg/tables.js";
import type { Field, Warnings } from "../field.js";

export interface Rating {
  /** As the file has it: "LIMITEDAMMO", "Limited Ammo". */
  name: string;
  rating?: number;
}

export interface Weapon {
  name: string;
  damage?: number;
  critical?: number;
  range?: string;
  /** Why its damage is taken to be on the personal scale, if it is. */
  personal?: string;
  /** Its source says that its damage is a ship's, so nothing is guessed. */
  isPlanetary?: boolean;
  /** A later rating of a quality replaces an earlier one. */
  qualities: Rating[];
}

export interface Mount {
  arcs: Field;
  count?: number;
}

/** "Linked 1" */
export function ratingIn(text: string): Rating {
  const { quality, rating } = parseQuality(text);
  return quality ? { name: quality, rating: /\d/.test(text) ? rating : undefined } : { name: text };
}

/** The weapon as a scenario writes it, or nothing if it could play no part in a battle. */
export function weaponSpec(weapon: Weapon, { arcs, count = 1 }: Mount, warnings: Warnings): WeaponSpec[] {
  const { name, damage = 0 } = weapon;
  const personal =
    weapon.personal ?? (isStunGun(weapon) ? "it stuns, which only works on people" : undefined);
  const isTractor = weapon.qualities.some((quality) => fold(quality.name) === "tractor");
  if (count < 1) {
    warnings.add(name, `was left out, because its count is ${count}`);
    return [];
  }
  if (damage === 0 && !isTractor) {
    warnings.add(name, "was left out, because it has no damage and is not a tractor beam");
    return [];
  }
  if (personal) {
    warnings.add(
      name,
      `was read as personal scale, a tenth as strong and of close range, because ${personal}`,
    );
  } else if (!weapon.isPlanetary && looksPersonal(weapon)) {
    warnings.add(name, `has figures like a personal weapon's. If it is one, give it "scale: personal"`);
  }
  return [
    {
      name,
      damage,
      critical: criticalOf(weapon, warnings),
      range: personal ? "close" : rangeOf(weapon, warnings),
      arcs: arcsOf(name, arcs.called(name)),
      count: count === 1 ? undefined : count,
      qualities: qualitiesOf(weapon, warnings),
      scale: personal ? "personal" : undefined,
    },
  ];
}

/** Every published ship's gun of 10 damage or more has Ion or Breach 2 and up, and none has Pierce. */
export function looksPersonal({ damage = 0, qualities }: Weapon): boolean {
  const ratingOf = (wanted: string): number => {
    const found = qualities.findLast(({ name }) => fold(name) === wanted);
    return found ? (found.rating ?? 1) : 0;
  };
  return ratingOf("pierce") > 0 || (damage >= 10 && ratingOf("breach") < 2 && ratingOf("ion") === 0);
}

function isStunGun(weapon: Weapon): boolean {
  const stuns = [weapon, ...weapon.qualities].some(({ name }) => /\bstun/i.test(name));
  return stuns && !weapon.isPlanetary && looksPersonal(weapon);
}

function criticalOf({ name, damage = 0, critical }: Weapon, warnings: Warnings): number {
  const field = `${name}, critical`;
  if (damage > 0 && critical === undefined)
    warnings.add(field, "is not given, so it cannot score a critical");
  if (damage === 0 && critical) warnings.note(field, `${critical} was left out, because it does no damage`);
  return damage > 0 ? (critical ?? 0) : 0;
}

function rangeOf({ name, range }: Weapon, warnings: Warnings): Band {
  const band = findWord(range ?? "", BANDS);
  if (!band)
    warnings.add(`${name}, range`, `is ${range ? quoted(range) : "not given"}, and was read as close`);
  return band ?? "close";
}

/** Cluster bombs are thrown at fighters. Any other bomb is dropped. */
function isDropped(name: string): boolean {
  return /\bbombs?\b/i.test(name) && !/cluster/i.test(name);
}

/** The generators have no box for Down, so a stat block's bombs come as ventral, or with no arc. */
function arcsOf(name: string, flags: Field): WeaponSpec["arcs"] {
  const arcs = ([...ZONES, "dorsal", "ventral", "down"] as const).filter((arc) => flags.at(arc).flag());
  if (
    arcs.every((arc) => arc === "ventral" || arc === "down") &&
    (arcs.includes("down") || isDropped(name))
  ) {
    flags.warn("has its arc read as down, so it bears on no ship in flight");
    return ["down"];
  }
  const sides = ZONES.filter((zone) => arcs.includes(zone)).length;
  if (arcs.length === 0) flags.warn("has no firing arc, so it fires all round");
  else if (sides === 0) flags.note(`has no arc but ${arcs.join(" and ")}, so it fires all round`);
  return arcs.length === 0 || sides === ZONES.length ? ["all"] : arcs;
}

function qualitiesOf({ name, qualities }: Weapon, warnings: Warnings): string[] {
  const field = `${name}, qualities`;
  const ratings = new Map<Quality, number | undefined>();
  const unknown: string[] = [];
  for (const { name: typed, rating } of qualities) {
    const quality = findWord(typed, QUALITIES);
    if (quality) ratings.set(quality, rating ?? ratings.get(quality));
    else unknown.push(quoted(typed));
  }
  warnings.noteAll(field, unknown, (list) => `left out ${list}, for which ship combat has no rule`);

  return [...ratings].flatMap(([quality, rating = Number.NaN]) => {
    if (UNRATED_QUALITIES.includes(quality)) return quality;
    if (rating > 0) return `${quality} ${rating}`;
    const isUnstated = Number.isNaN(rating);
    warnings.add(
      field,
      `${quality} ${isUnstated ? "has no rating, and was read as 1" : `${rating} was left out`}`,
    );
    return isUnstated ? `${quality} 1` : [];
  });
}
