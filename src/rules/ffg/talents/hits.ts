// Talents that come into play when an attack hits, on either side of it.

import { sumOf } from "../../../base/lists.js";
import type { NarrativeRoll } from "../../../dice/narrative/mechanic.js";
import { characteristicOf, pilotOf, ranksIn } from "../crew.js";
import { addFavor } from "../effects.js";
import type { Table } from "../game.js";
import { strainSystems } from "../round/damage.js";
import type { Shot } from "../round/shot.js";
import { barToSystemStrain } from "../round/strain.js";
import { hullThreshold, isInTouch } from "../ship.js";
import { SMALL_CRAFT } from "../tables.js";
import { pastArmor } from "../weapons.js";
import { isOn } from "./checks.js";
import { flipDestiny, hasSpentOn, pointsFor } from "./destiny.js";
import { has, holdersOf, ranksOf } from "./held.js";
import { offer, use } from "./offers.js";

export const BARREL_ROLL_STRAIN = 3;

/** The gunner's talents apply to a hit before any Advantage is spent. */
export function useGunnersTalents(shot: Shot, roll: NarrativeRoll, table: Table): void {
  const { intent } = shot;
  const { state, ship, place } = intent;
  if (!ship.talents || shot.hits === 0) return;
  shot.ignoresMassive = isOn(roll, "Exhaust Port");
  const support = isInTouch(ship) ? ranksOf(intent, "Fire Support") : 0;
  if (support > 0) {
    addFavor(state, ship, support);
    use(intent, "Fire Support", table);
  }

  if (!has(intent, "Dead to Rights") || shot.weapon.damage === 0) return;
  if (pointsFor(state, ship) === 0 || hasSpentOn(roll, "roller")) return;
  const agility = characteristicOf(ship, place, "agility");
  const gain = has(intent, "Improved Dead to Rights") ? agility : Math.ceil(agility / 2);
  if (!offer(intent, "Dead to Rights", { gain }, table)) return;
  flipDestiny(state, ship);
  use(intent, "Dead to Rights", table);
  shot.bonus += gain;
}

/** The hull trauma that some hits would deal. */
function traumaOf({ weapon, intent }: Shot, hits: readonly number[]): number {
  return weapon.qualities.Ion > 0 ? 0 : sumOf(hits, (damage) => pastArmor(weapon, damage, intent.target));
}

function wouldBreakHull({ intent: { target } }: Shot, trauma: number): boolean {
  return target.overwhelmed !== "hull" && target.hullTrauma + trauma > hullThreshold(target);
}

/** The damage of each hit, after any Barrel Roll. */
export function barrelRoll(shot: Shot, hits: number[], table: Table): number[] {
  const { state, target: ship } = shot.intent;
  const place = pilotOf(ship);
  if (place === undefined || ship.silhouette > SMALL_CRAFT || ship.status !== "fighting") return hits;
  const pilot = { state, ship, place };
  if (!has(pilot, "Barrel Roll") || barToSystemStrain(pilot)) return hits;
  const softened = hits.map((damage, hit) =>
    hit === 0 || has(pilot, "Improved Barrel Roll")
      ? Math.max(0, damage - ranksIn(ship, place, "piloting"))
      : damage,
  );
  const through = (each: number[]): number => sumOf(each, (damage) => pastArmor(shot.weapon, damage, ship));
  const gain = through(hits) - through(softened);
  const isDire =
    wouldBreakHull(shot, traumaOf(shot, hits)) && !wouldBreakHull(shot, traumaOf(shot, softened));
  if (gain === 0 || !offer(pilot, "Barrel Roll", { gain, isDire }, table)) return hits;
  use(pilot, "Barrel Roll", table);
  strainSystems(state, ship, BARREL_ROLL_STRAIN, table);
  return softened;
}

/** Returns true if these hits deal system strain in place of hull trauma. */
export function holdTogether(shot: Shot, hits: readonly number[], table: Table): boolean {
  const { state, target: ship } = shot.intent;
  const place = holdersOf(ship, "Hold Together").at(0);
  if (place === undefined || ship.minions > 0) return false;
  const gain = traumaOf(shot, hits);
  if (gain === 0 || shot.wasHindered || pointsFor(state, ship) === 0) return false;
  if (!offer({ ship, place }, "Hold Together", { gain, isDire: wouldBreakHull(shot, gain) }, table))
    return false;
  flipDestiny(state, ship);
  use({ ship, place }, "Hold Together", table);
  return true;
}
