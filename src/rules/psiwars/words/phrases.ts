import { at } from "../../../base/lists.js";
import { capitalized, dotted, plural, signed } from "../../../base/words.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import { isFighter } from "../ship.js";
import type { Battery, Ship } from "../state.js";
import {
  AIMS,
  type Aim,
  BATTERIES,
  CATEGORIES,
  categoryOf,
  type Dice,
  isTorpedo,
  MISSILE_TYPES,
  type MissileType,
  type Section,
} from "../tables.js";
import { beamDice, beamOf, isBeam, isHalfDamage, reaches, shotsPerGun, stockOf } from "../weapons.js";

export const SECTION_NAMES: Record<Section, string> = {
  front: "front",
  central: "central hull",
  rear: "rear",
};

/** "3d×5(5)" */
export function damageText([count, multiplier]: Dice, divisor: number = 1): string {
  return `${count}d${multiplier === 1 ? "" : `×${multiplier}`}${divisor === 1 ? "" : `(${divisor})`}`;
}

export function sizeText({ sm }: Ship): string {
  return `${capitalized(at(CATEGORIES, categoryOf(sm)))}, SM ${signed(sm)}`;
}

export function squadronText(count: number): string | undefined {
  return count > 1 ? `One order for ${count} like fighters, each of which rolls for itself.` : undefined;
}

export function missilesText(count: number, type: MissileType): string {
  return plural(count, type, isTorpedo(type) ? `${type}es` : `${type}s`);
}

/** ", aiming at its ECM (front 3)", or nothing for a plain shot. */
export function aimText(aim: Aim, system: string | undefined): string {
  const { slot, isGap } = AIMS[aim];
  if (slot === 0) return aim === "hull" ? "" : ", aiming for a weak point";
  return `, aiming at ${isGap ? "the armor gap of " : ""}${system ? `its ${system}` : `slot ${slot}`}`;
}

function loadText(ship: Ship, battery: Battery): string {
  const carried = MISSILE_TYPES.filter((type) => stockOf(battery, type) > 0);
  return (
    carried.map((type) => (isFighter(ship) ? missilesText(stockOf(battery, type), type) : type)).join(", ") ||
    "empty"
  );
}

/** "4d(5) · 1 shot · fixed, front" */
export function batteryNote(ship: Ship, battery: Battery): string {
  const { weapons } = BATTERIES[battery.class];
  const guns = battery.guns === weapons ? `${weapons}` : `${battery.guns} of ${weapons}`;
  const noun = battery.fixed ? "fixed mount" : "turret";
  const mount = `${guns} ${noun}${weapons > 1 ? "s" : ""}, ${battery.section}`;
  if (!isBeam(battery)) return `${loadText(ship, battery)} · ${mount}`;
  const isTractor = battery.weapon === "tractor";
  return dotted(
    isTractor ? "no damage" : damageText(beamDice(ship, battery), beamOf(battery).divisor),
    shotsPerGun(battery) > 1 && `${shotsPerGun(battery)} shots each`,
    !reaches(ship, battery, "neutral")
      ? "out of range at Neutral"
      : isHalfDamage(ship, battery, "neutral") && "half damage at Neutral",
    mount,
  );
}

/** What goes on inside a ship is told only to those who know it. */
export function aboard<const Told>(ship: ShipId, sight: Sight, told: Told): Told | undefined {
  return sight.knows(ship) ? told : undefined;
}
