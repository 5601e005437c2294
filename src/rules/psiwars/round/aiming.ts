// Every roll to hit.
import { type Bar, forbidden } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isFriend } from "../../../engine/stances.js";
import { advantageOver, facingOf } from "../course.js";
import { type Hand, motivationFor, UNNAMED } from "../crew.js";
import { isLargeEnoughToHug, rangeBetween } from "../ranges.js";
import { beginRoll, skillRoll } from "../rolls.js";
import { rockCover } from "../scenery.js";
import { hasGap, isBattered, isFighter, systemAt } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import {
  AIMS,
  type Aim,
  aimAt,
  type BatteryClass,
  categoryOf,
  GIGAJOULE_SIZE,
  MISSILE_CATEGORY,
  type MissileType,
  RANGE_PENALTY,
  type Range,
  rapidFireBonus,
  type Section,
} from "../tables.js";
import { type BeamBattery, beamOf, bears, missileOf, placedName, reaches, sizeOf } from "../weapons.js";

/** What is being shot at, from how far, and where it would be hit. */
export interface Mark {
  target: Ship;
  range: Range;
  section: Section;
  aim: Aim;
}

const OUT_OF_ARC = forbidden("the weapon does not bear on it");
const OUT_OF_RANGE = forbidden("the weapon does not reach Neutral range");
const UNDER_THE_GUNS = forbidden("only the turrets of the section that it hugs can fire at it");
const AT_A_HUGGER: Record<BatteryClass, number> = {
  spinal: 0,
  major: -6,
  medium: -4,
  secondary: -2,
  tertiary: 0,
};

/** A shot at an armor gap that is not there is an ordinary called shot. */
export function trueAim(target: Ship, section: Section, aim: Aim): Aim {
  if (aim === "hull") return aim;
  const { slot, isGap } = AIMS[aim];
  const system = isGap && systemAt(target, section, slot);
  return system && !hasGap(system) ? aimAt(slot, false) : aim;
}

/** A tractor beam takes hold of the whole ship. */
export function aimWith({ weapon }: Battery, aim: Aim): Aim {
  return weapon === "tractor" ? "hull" : aim;
}

export function markOn(state: State, ship: Ship, target: Ship, aim: Aim = "hull"): Mark {
  const section = facingOf(state, target, ship);
  return { target, range: rangeBetween(ship, target), section, aim: trueAim(target, section, aim) };
}

/** The name of the system that a called shot is meant for. */
export function calledSystem({ target, section, aim }: Mark): string | undefined {
  const system = aim === "hull" ? undefined : systemAt(target, section, AIMS[aim].slot);
  return system && placedName(target, system);
}

function hugs(state: State, ship: Ship, other: Ship): boolean {
  return (
    !isFriend(state, ship, other) &&
    rangeBetween(ship, other) === "hugging" &&
    isLargeEnoughToHug(other, ship)
  );
}

export function barToShot(state: State, ship: Ship, battery: Battery, target: Ship): Bar | undefined {
  const facing = facingOf(state, ship, target);
  if (
    state.settings.huggingCover &&
    hugs(state, target, ship) &&
    (battery.fixed || battery.section !== facing)
  ) {
    return UNDER_THE_GUNS;
  }
  if (!bears(battery, facing)) return OUT_OF_ARC;
  return reaches(ship, battery, rangeBetween(ship, target)) ? undefined : OUT_OF_RANGE;
}

/** +3 for each category that the target is larger; -3 for each that it is smaller, or -6 for a big ship's big guns. */
function beamSizeModifier(ship: Ship, battery: Battery, category: number): number {
  const larger = category - categoryOf(ship.sm);
  const isNimble = isFighter(ship) || battery.class === "secondary" || battery.class === "tertiary";
  return larger * (larger >= 0 || isNimble ? 3 : 6);
}

function accuracyOf(ship: Ship, battery: BeamBattery): number {
  return beamOf(battery).accuracy + Number(sizeOf(ship, battery) >= GIGAJOULE_SIZE);
}

function multitaskingOf(ship: Ship, hand: Hand): number {
  return hand === ship.pilot ? ship.busy : 0;
}

function tailBonus(state: State, ship: Ship, target: Ship): number {
  return advantageOver(state, ship, target)?.bonus ?? 0;
}

/** What any attack takes from where it is aimed. */
function aimedAt(roll: RollBuilder, state: State, { target, section, aim }: Mark): RollBuilder {
  return roll
    .addTheirs("Streamlined", target.streamlined && section !== "central" ? -1 : 0)
    .addTheirs("Called shot", AIMS[aim].penalty)
    .addTheirs("Asteroids", rockCover(state, target));
}

function huggingCover(state: State, ship: Ship, battery: Battery, target: Ship): number {
  if (!state.settings.huggingCover) return 0;
  if (hugs(state, target, ship)) return AT_A_HUGGER[battery.class];
  return state.ships.some(
    (other) => other.status === "fighting" && !other.hidden && hugs(state, target, other),
  )
    ? -3
    : 0;
}

/** All that a beam brings to its roll, whatever it fires at. For point defense there is nothing more. */
export function beamRoll(
  state: State,
  ship: Ship,
  battery: BeamBattery,
  hand: Hand,
  shots: number,
  category: number,
  target?: Ship,
): RollBuilder {
  return skillRoll(state, "gunner", ship, hand, target)
    .subtract("Multitasking", multitaskingOf(ship, hand))
    .add("Motivated", motivationFor(ship, "gunnery"))
    .add("Rate of fire", rapidFireBonus(shots))
    .add("Accuracy", state.settings.beamAccuracy ? accuracyOf(ship, battery) : 0)
    .add("Fixed mount", battery.fixed ? 2 : 0)
    .add("At 0 HP or less", isBattered(ship) ? -2 : 0)
    .addTheirs("Size", beamSizeModifier(ship, battery, category));
}

export function beamAttackRoll(
  state: State,
  ship: Ship,
  battery: BeamBattery,
  hand: Hand,
  shots: number,
  mark: Mark,
): RollBuilder {
  const { target, range } = mark;
  const roll = beamRoll(state, ship, battery, hand, shots, categoryOf(target.sm), target)
    .add("Range", RANGE_PENALTY[range])
    .add("Hugging", huggingCover(state, ship, battery, target))
    .add("Advantage", tailBonus(state, ship, target));
  return aimedAt(roll, state, mark);
}

export function jamming(target: Ship): number {
  return 0 - 2 * target.figures.ecm;
}

export function tacticalArray(ship: Ship): number {
  const works = ship.figures.hasArray && (ship.status === "fighting" || ship.status === "disabled");
  return works ? 2 : 0;
}

export function lockRoll(state: State, ship: Ship, hand: Hand, count: number, mark: Mark): RollBuilder {
  const { target } = mark;
  const larger = state.settings.lockBySizeModifier
    ? target.sm - ship.sm
    : categoryOf(target.sm) - categoryOf(ship.sm);
  const roll = skillRoll(state, "artillery", ship, hand, target)
    .subtract("Multitasking", multitaskingOf(ship, hand))
    .add("Motivated", motivationFor(ship, "gunnery"))
    .add("Rate of fire", rapidFireBonus(count))
    .addTheirs("Size", 3 * larger)
    .addTheirs("ECM", jamming(target))
    .add("Tactical array", tacticalArray(ship))
    .add("Advantage", tailBonus(state, ship, target));
  return aimedAt(roll, state, mark);
}

export function missileAttackRoll(
  state: State,
  owner: Ship,
  type: MissileType,
  count: number,
  mark: Mark,
): RollBuilder {
  const { target } = mark;
  const roll = beginRoll(state, "missile", owner, UNNAMED, target)
    .add("Missile", missileOf(state, type).attack)
    .add("Salvo", rapidFireBonus(count))
    .addTheirs("Size", 3 * (categoryOf(target.sm) - MISSILE_CATEGORY))
    .addTheirs("ECM", jamming(target))
    .add("Tactical array", tacticalArray(owner));
  return aimedAt(roll, state, mark);
}

/** One hit, and one more for each full multiple of Recoil in the margin. */
export function hitsFrom(margin: number, recoil: number, shots: number): number {
  return Math.min(shots, 1 + Math.floor(Math.max(0, margin) / recoil));
}
