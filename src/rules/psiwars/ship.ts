// What a ship's twenty systems add up to.

import { at, sumOf } from "../../base/lists.js";
import type { System as MissionSystem } from "../../engine/mission/state.js";
import type { Battery, Figures, Ship, System } from "./state.js";
import {
  armorAt,
  BATTERIES,
  CAPITAL,
  CORVETTE,
  categoryOf,
  FIGHTER,
  GRAVITIES_PER_BONUS,
  handlingAt,
  hitPointsAt,
  isEngine,
  MOST_ECM,
  type Section,
  type SystemKind,
  WITH_ARMOR_GAPS,
} from "./tables.js";

const ENGINE_GRAVITIES = 50;
/** Who gets power first, when there is too little for all that the crew has switched on. */
const POWER_ORDER: readonly SystemKind[] = [
  "force screen",
  "reactionless engine",
  "battery",
  "hyperdrive",
  "custom",
];

export function isFighter({ sm }: Ship): boolean {
  return categoryOf(sm) === FIGHTER;
}

export function batteryOf(ship: Ship, place: number): Battery {
  return at(ship.batteries, place);
}

export function has(ship: Ship, kind: SystemKind): boolean {
  return ship.systems.some((system) => system.kind === kind);
}

export function firstWorking(ship: Ship, kind: SystemKind): System | undefined {
  return ship.systems.find((system) => system.kind === kind && system.condition === "working");
}

export function firstPlant(ship: Ship): System | undefined {
  return ship.systems.find(({ output, condition }) => output > 0 && condition === "working");
}

export function isRunning({ condition, need, power }: System): boolean {
  return condition === "working" && (need === 0 || power > 0);
}

export function systemAt(ship: Ship, section: Section, slot: number): System | undefined {
  return ship.systems.find((system) => system.slot === slot && system.section === section);
}

export function hasGap({ kind, condition }: System): boolean {
  return condition !== "destroyed" && WITH_ARMOR_GAPS.includes(kind);
}

export function hitPointsLeft({ sm, damage }: Ship): number {
  return hitPointsAt(sm) - damage;
}

export function isBattered(ship: Ship): boolean {
  return hitPointsLeft(ship) <= 0;
}

export function healthOf(ship: Ship): number {
  return categoryOf(ship.sm) <= CORVETTE && !has(ship, "engine room") ? 12 : 13;
}

export function accelerationBonus({ figures, holds }: Ship): number {
  return holds.length > 0 ? 0 : Math.floor(figures.gravities / GRAVITIES_PER_BONUS);
}

export function canManeuver({ figures }: Ship): boolean {
  return figures.hasControl && figures.gravities > 0;
}

export function armorOf({ sm, streamlined }: Ship, { material }: System): number {
  return material ? armorAt(sm, material, streamlined) : 0;
}

/** The force screen's DR over one section, as it is now angled and worn. */
export function screenOver({ figures, screenLost, screenAngle }: Ship, section: Section): number {
  const dr = Math.max(0, figures.screen - screenLost);
  if (screenAngle === "even") return dr;
  return screenAngle === section ? dr * 2 : Math.floor(dr / 2);
}

/** The weapons of a battery that would fire if they had power. */
function soundGuns(ship: Ship, battery: Battery): number {
  const { condition, battery: place } = at(ship.systems, battery.system);
  if (battery.class === "spinal") {
    return Number(ship.systems.every((part) => part.battery !== place || part.condition === "working"));
  }
  const { weapons } = BATTERIES[battery.class];
  const kept = condition === "working" ? weapons : condition === "disabled" ? Math.floor(weapons / 2) : 0;
  return Math.max(0, kept - battery.burntOut);
}

export function canUsePower(ship: Ship, system: System): boolean {
  if (system.need === 0) return false;
  if (system.battery === null) return system.condition === "working";
  return soundGuns(ship, batteryOf(ship, system.battery)) > 0;
}

function powerPointsOf({ systems, boost }: Ship): number {
  const points = sumOf(systems, ({ condition, output }) => (condition === "working" ? output : 0));
  if (boost === "extra point" && points > 0) return points + 1;
  if (boost === "half power") return Math.floor(points / 2);
  return boost === "double power" ? points * 2 : points;
}

function sharePower(ship: Ship, points: number): void {
  const users = ship.systems.filter(({ need }) => need > 0);
  let left = points;
  let isScreened = false;
  for (const kind of POWER_ORDER) {
    for (const system of users) {
      if (system.kind !== kind) continue;
      const wanted = canUsePower(ship, system) ? system.allotted : 0;
      // One screen runs at a time, and a heavy one makes do with a single point.
      if (kind === "force screen") system.power = isScreened ? 0 : Math.min(wanted, left);
      else system.power = wanted === system.need && wanted <= left ? wanted : 0;
      isScreened ||= system.power > 0;
      left -= system.power;
    }
  }
}

/** A hyperspace shadow cuts a reactionless engine to a half or a quarter, and halves a torch on a large ship with a hyperdrive. */
export function thrustOf(ship: Ship, engine: SystemKind): number {
  if (engine === "reactionless engine") return ENGINE_GRAVITIES / (categoryOf(ship.sm) >= CAPITAL ? 4 : 2);
  return !isFighter(ship) && has(ship, "hyperdrive") ? ENGINE_GRAVITIES / 2 : ENGINE_GRAVITIES;
}

export function noFigures(): Figures {
  return {
    gravities: 0,
    handling: 0,
    powerPoints: 0,
    armor: { front: 0, central: 0, rear: 0 },
    screen: 0,
    ecm: 0,
    hasArray: false,
    hasControl: false,
    canJump: false,
    crippled: false,
  };
}

/** Damage makes holes in armor and never thins it, so only building or editing a ship calls for this. */
export function addUpArmor(ship: Ship): void {
  const armor = { front: 0, central: 0, rear: 0 };
  for (const system of ship.systems)
    if (system.kind === "armor") armor[system.section] += armorOf(ship, system);
  ship.figures.armor = armor;
}

/** Works out everything else that follows from the systems. Crippling a ship disables it, and mending it undoes that. */
export function refit(ship: Ship): void {
  const figures = noFigures();
  figures.armor = ship.figures.armor;
  figures.powerPoints = powerPointsOf(ship);
  sharePower(ship, figures.powerPoints);

  let hasEngine = false;
  for (const system of ship.systems) {
    const { kind } = system;

    if (isEngine(kind) && system.condition === "working") hasEngine = true;
    if (!isRunning(system)) continue;
    if (isEngine(kind)) figures.gravities += thrustOf(ship, kind);
    else if (kind === "force screen") figures.screen = hitPointsAt(ship.sm) * system.power;
    else if (kind === "ecm") figures.ecm = Math.min(MOST_ECM, figures.ecm + 1);
    else if (kind === "tactical array") figures.hasArray = true;
    else if (kind === "control room") figures.hasControl = true;
    else if (kind === "hyperdrive") figures.canJump = true;
  }

  let hasWeapon = false;
  for (const battery of ship.batteries) {
    const { need, power } = at(ship.systems, battery.system);
    const guns = soundGuns(ship, battery);
    battery.guns = power === need ? guns : 0;
    hasWeapon ||= guns > 0;
  }

  if (ship.boost === "double thrust") figures.gravities *= 2;
  figures.handling =
    handlingAt(ship.sm, figures.gravities) + ship.handling - ship.designHandling - (isBattered(ship) ? 2 : 0);
  figures.crippled = !figures.hasControl || !(hasEngine || hasWeapon);

  if (figures.crippled && !ship.figures.crippled && ship.status === "fighting") ship.status = "disabled";
  if (!figures.crippled && ship.figures.crippled && ship.status === "disabled") ship.status = "fighting";
  ship.figures = figures;
}

/** The systems that must all be out for the ship to have lost its engines, its weapons or its hyperdrive. */
export function isPartOf({ kind }: System, target: MissionSystem): boolean {
  if (target === "engines") return isEngine(kind);
  return kind === (target === "weapons" ? "battery" : "hyperdrive");
}

/** Only damage cripples: a system that merely has no power can be switched on again. */
export function isCrippled(ship: Ship, target: MissionSystem): boolean {
  if (target === "weapons") return ship.batteries.every((battery) => soundGuns(ship, battery) === 0);
  return !ship.systems.some((system) => isPartOf(system, target) && system.condition === "working");
}
