// An attack between its roll and its damage, while Advantage is spent on it.

import { countOf, times } from "../../../base/lists.js";
import { bandBetween } from "../../../engine/ranges.js";
import { isFriend, isSameSide, openHostilities } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { craftLeft } from "../crew.js";
import { addEffect, untilUndone } from "../effects.js";
import type { Intent, Table } from "../game.js";
import type { FireMode } from "../questions.js";
import type { Ship, Weapon } from "../state.js";
import { CLOSE } from "../tables.js";
import { barrelRoll, holdTogether } from "../talents/hits.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { CRITICAL_STEP, rollCritical } from "./criticals.js";
import { strike } from "./damage.js";
import { passHit } from "./screening.js";
import { likelyZone } from "./zones.js";

export interface Shot {
  intent: Intent;
  weapon: Weapon;
  mode: FireMode | "guided";
  mounts: number;
  zone: number;
  /** Net successes: 0 on a miss. */
  successes: number;
  /** On the target, the first included. 0 on a miss, or once a component takes the damage's place. */
  hits: number;
  /** Added to the first hit alone. */
  bonus: number;
  /** The bonus includes a Concentrated Barrage's guns. */
  isConcentrated: boolean;
  /** How many times a critical hit was paid for. */
  criticals: number;
  blast: boolean;
  ignoresMassive: boolean;
  /** The target's side has spent its Destiny Point on this check. */
  wasHindered: boolean;
  /** The other ships that it hits, once for each time listed. */
  others: Ship[];
  /** Those of them for which a critical hit was paid, once for each payment. */
  othersCriticals: Ship[];
}

export function shotOf(
  intent: Intent,
  netSuccesses: number,
  mode: Shot["mode"],
  mounts: number,
  zone: number,
): Shot {
  const successes = Math.max(0, netSuccesses);
  const weapon = weaponAt(intent.ship, intent.weapon);
  const hits = Math.min(1, successes);
  return {
    intent,
    weapon,
    mode,
    mounts,
    zone,
    successes,
    hits,
    bonus: 0,
    isConcentrated: false,
    criticals: 0,
    blast: false,
    ignoresMassive: false,
    wasHindered: false,
    others: [],
    othersCriticals: [],
  };
}

/** A tractor beam deals no damage, however well it hits. */
export function damageOf({ weapon, successes }: Shot): number {
  return weapon.damage === 0 ? 0 : weapon.damage + successes;
}

export function pierces(shot: Shot): boolean {
  return shot.hits > 0 && pastArmor(shot.weapon, damageOf(shot) + shot.bonus, shot.intent.target) > 0;
}

export function timesIn(ships: readonly Ship[], ship: Ship): number {
  return countOf(ships, (each) => each === ship);
}

/** Whom a Blast catches, once for each craft. The one that was hit is spared. */
export function caughtInBlast({ intent: { state, target }, successes }: Shot): Ship[] {
  const isInFormation = (other: Ship): boolean =>
    isSameSide(other, target) && other.formation > 0 && other.formation === target.formation;
  const fliesBeside = (other: Ship): boolean =>
    isFighting(other) &&
    !other.hidden &&
    (state.settings.wideBlast ? isFriend(state, target, other) : isInFormation(other)) &&
    bandBetween(other, target) === CLOSE;
  return state.ships
    .filter((other) => other === target || fliesBeside(other))
    .flatMap((other) =>
      times(Math.max(1, craftLeft(other)) - Number(other === target && successes > 0), () => other),
    );
}

export function land(shot: Shot, table: Table): void {
  const { intent, weapon, zone, hits } = shot;
  const { state, ship, target } = intent;
  const { Blast, Tractor } = weapon.qualities;
  const damage = damageOf(shot);
  const caught = shot.blast ? caughtInBlast(shot) : [];
  const struck: Ship[] = [];
  const strikeOther = (other: Ship, points: number): void => {
    openHostilities(state, ship, other, table);
    if (passHit(state, other, table)) return;
    strike({ ...intent, target: other }, points, likelyZone(ship, other), table);
    struck.push(other);
  };

  if (hits > 0 && Tractor > 0) {
    addEffect(target, "tractored", untilUndone(), Tractor, ship.id);
    table.log({ type: "tractored", ship: ship.id, target: target.id });
  }
  const dealt = times(damage > 0 ? hits : 0, (hit) => damage + (hit === 0 ? shot.bonus : 0));
  const maySoften = dealt.length > 0 && target.talents !== undefined;
  const taken = maySoften ? barrelRoll(shot, dealt, table) : dealt;
  const isHeld = maySoften && holdTogether(shot, taken, table);
  let piercing = 0;
  for (const points of taken) {
    if (passHit(state, target, table)) continue;
    if (pastArmor(weapon, points, target) > 0) piercing++;
    strike(intent, points, zone, table, isHeld);
  }
  inflictCriticals(intent, zone, { paid: shot.criticals, piercing }, table);
  for (const other of shot.others) strikeOther(other, damage);
  for (const other of new Set(shot.othersCriticals)) {
    const criticals = { paid: timesIn(shot.othersCriticals, other), piercing: timesIn(struck, other) };
    inflictCriticals({ ...intent, target: other }, likelyZone(ship, other), criticals, table);
  }
  for (const other of caught) strikeOther(other, Blast + shot.successes);
}

/** Each hit that got through bears one roll, and every payment beyond those adds to the last. */
function inflictCriticals(
  intent: Intent,
  zone: number,
  { paid, piercing }: { paid: number; piercing: number },
  table: Table,
): void {
  const rolls = Math.min(paid, piercing);
  if (rolls === 0) return;
  const weapon = weaponAt(intent.ship, intent.weapon);
  const vicious = intent.state.settings.ignoreVicious || weapon.personal ? 0 : weapon.qualities.Vicious;
  for (let roll = 1; roll <= rolls; roll++) {
    const modifiers = [
      { source: "Vicious", value: CRITICAL_STEP * vicious },
      { source: "Paid for again", value: roll === rolls ? CRITICAL_STEP * (paid - rolls) : 0 },
    ];
    rollCritical(intent, zone, modifiers, table);
  }
}
