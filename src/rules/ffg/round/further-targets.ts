// The other ships that one attack can hit, by Auto-fire or an Overwhelming Barrage.

import { sumOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import { bandBetween } from "../../../engine/ranges.js";
import { apparentCraft } from "../crew.js";
import { apparentSilhouette, defenseOf } from "../ship.js";
import { isLeading, unitSilhouette } from "../squadron.js";
import type { Ship } from "../state.js";
import { attackDifficulty, SHORT } from "../tables.js";
import { barToAttacking, sizeChanges } from "../talents/attacks.js";
import { pilotsRanks } from "../talents/held.js";
import { bearsOn, pastArmor } from "../weapons.js";
import { fairGame } from "./bystanders.js";
import { damageOf, type Shot, timesIn } from "./shot.js";
import { blanketOver, evasionAgainst, likelyZone } from "./zones.js";

/** Shields, talents and attachments count only if both ships are known, since the answer would give them away. */
function isHarderToHit({ intent: { state, ship, target }, zone }: Shot, other: Ship): boolean {
  const areKnown = other.visibility === "known" && target.visibility === "known";
  const difficulty = (each: Ship): number => {
    const change = Number(isLeading(state, each)) + (areKnown ? totalOf(sizeChanges(ship, each)) : 0);
    return attackDifficulty(unitSilhouette(state, ship), Math.max(0, apparentSilhouette(each) + change));
  };
  const upgrades = (each: Ship): number =>
    evasionAgainst(ship, each) +
    (blanketOver({ ship, target: each })?.value ?? 0) +
    (areKnown ? pilotsRanks(each, "Adversary") : 0);
  return (
    difficulty(other) > difficulty(target) ||
    upgrades(other) > upgrades(target) ||
    (areKnown && defenseOf(other, likelyZone(ship, other)) > defenseOf(target, zone))
  );
}

/** The roll must have been against the hardest of the targets. */
export function sprayable(shot: Shot): Ship[] {
  const { intent, weapon } = shot;
  return fairGame(intent).filter(
    (other) =>
      other !== intent.target &&
      !barToAttacking(intent, other) &&
      bearsOn(intent.ship, weapon, other) &&
      !isHarderToHit(shot, other),
  );
}

/** Each craft of a minion group is a vehicle, and a barrage hits none twice. */
function craftNotYetHit({ intent: { target }, others }: Shot, ship: Ship): number {
  return apparentCraft(ship) - Number(ship === target) - timesIn(others, ship);
}

export function overwhelmable(shot: Shot): Ship[] {
  const { target } = shot.intent;
  return fairGame(shot.intent).filter(
    (other) =>
      craftNotYetHit(shot, other) > 0 &&
      !barToAttacking(shot.intent, other) &&
      (other === target || bandBetween(other, target) <= SHORT) &&
      apparentSilhouette(other) >= apparentSilhouette(target),
  );
}

export function craftInReach(shot: Shot): number {
  return sumOf(overwhelmable(shot), (ship) => craftNotYetHit(shot, ship));
}

/** The other ships that the attack hits or could hit, less those whose armor is known to stop it. */
export function othersAtRisk(shot: Shot): Ship[] {
  const { hits, mode, weapon, others } = shot;
  if (hits === 0 || (mode !== "auto-fire" && mode !== "overwhelming barrage")) return [];
  return [...others, ...(mode === "auto-fire" ? sprayable(shot) : overwhelmable(shot))].filter(
    (other) => other.visibility !== "known" || pastArmor(weapon, damageOf(shot), other) > 0,
  );
}

/** The price is set before the ship is picked, so the highest that is known counts. */
export function massiveAmongOthers(shot: Shot): number {
  return Math.max(
    0,
    ...othersAtRisk(shot).map((other) => (other.visibility === "known" ? other.massive : 0)),
  );
}

/** Those of the other ships hit that can take a critical hit: a minion group takes only one for each hit. */
export function openToCritical(shot: Shot): Ship[] {
  const { weapon, others, othersCriticals, ignoresMassive } = shot;
  return [...new Set(others)].filter(
    (other) =>
      pastArmor(weapon, damageOf(shot), other) > 0 &&
      (ignoresMassive || other.massive <= massiveAmongOthers(shot)) &&
      (other.minions === 0 || timesIn(othersCriticals, other) < timesIn(others, other)),
  );
}
