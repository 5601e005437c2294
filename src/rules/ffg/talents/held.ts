// Who has which talent, and how many uses of it are left.

import type { StandingModifier } from "../../../engine/modifiers/state.js";
import { named, pilotOf, placesStanding } from "../crew.js";
import type { Ship, Talent } from "../state.js";
import { SMALL_CRAFT } from "../tables.js";
import { type AttachmentName, TALENTS, type TalentName } from "./table.js";

export interface Holder {
  ship: Ship;
  place: number;
}

/** Why a talent does nothing on this ship, if it does not. */
export function whyIdle(ship: Ship, { name, holder }: Talent): string | undefined {
  const rule = TALENTS.get(name);
  if (!rule) return "these rules do not know it";
  if (holder === undefined && ship.hands.length === 0) return "the ship has no unnamed crew";
  return rule.signature && ship.silhouette > SMALL_CRAFT
    ? `a Signature Vehicle is of silhouette ${SMALL_CRAFT} or less`
    : undefined;
}

const IMPROVEMENTS = [...TALENTS].flatMap(([name, { basis }]) => (basis ? { name, basis } : []));

/** An improved talent includes the one that it improves. */
function gives(talent: Talent, name: TalentName): boolean {
  return (
    talent.name === name || IMPROVEMENTS.some((each) => each.basis === name && each.name === talent.name)
  );
}

/** 0 for one that they lack, or cannot use where they are. */
export function ranksOf({ ship, place }: Holder, name: TalentName): number {
  if (!ship.talents) return 0;
  const holder = named(ship, place);
  const talent = ship.talents.find((each) => each.holder === holder && gives(each, name));
  if (!talent || whyIdle(ship, talent)) return 0;
  return TALENTS.get(name)?.pilotOnly && place !== pilotOf(ship) ? 0 : talent.ranks;
}

export function has(holder: Holder, name: TalentName): boolean {
  return ranksOf(holder, name) > 0;
}

/** These talents, and those that improve them. */
export function talentsGiving(names: readonly (TalentName | undefined)[]): ReadonlySet<string> {
  const isAmong = (name: string): boolean => names.some((each) => each && gives({ name, ranks: 1 }, each));
  return new Set([...TALENTS.keys()].filter(isAmong));
}

/** They hold one of these talents, whether or not they can use it now. */
export function holdsAny({ ship, place }: Holder, names: ReadonlySet<string>): boolean {
  const holder = named(ship, place);
  return ship.talents?.some((talent) => talent.holder === holder && names.has(talent.name)) ?? false;
}

export function pilotsRanks(ship: Ship, name: TalentName): number {
  const place = ship.talents && pilotOf(ship);
  return place === undefined ? 0 : ranksOf({ ship, place }, name);
}

/** The places of those still standing who can use it. */
export function holdersOf(ship: Ship, name: TalentName): number[] {
  if (!ship.talents?.some((talent) => gives(talent, name))) return [];
  return placesStanding(ship).filter((place) => canUse({ ship, place }, name));
}

export function attachmentRanks({ attachments }: Ship, name: AttachmentName): number {
  return attachments?.find((each) => each.name === name)?.ranks ?? 0;
}

/** The count is kept on the talent's standing modifier. Undefined for one with no limit. */
export function usesLeft(ship: Ship, holder: number | undefined, name: string): StandingModifier["uses"] {
  return ship.modifiers.find(
    (each) => each.origin === "rules" && each.holder === holder && each.name === name,
  )?.uses;
}

export function canUse(holder: Holder, name: TalentName): boolean {
  return has(holder, name) && usesLeft(holder.ship, named(holder.ship, holder.place), name)?.left !== 0;
}

export function useUp({ ship, place }: Holder, name: TalentName): void {
  const uses = usesLeft(ship, named(ship, place), name);
  if (uses) uses.left = Math.max(0, uses.left - 1);
}
