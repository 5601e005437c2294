// Rough figures for weighing one shot against another. The exact odds are for people; these are for speed.
import { craftLeft } from "../crew.js";
import { hullThreshold, isCapital, isOut, strainThreshold } from "../ship.js";
import type { Ship, Weapon } from "../state.js";
import { attackDifficulty } from "../tables.js";
import { isEmpty, pastArmor, weaponAt } from "../weapons.js";

/** An ordinary gunner's chance to hit, by difficulty. */
const HIT_CHANCE = [0.9, 0.76, 0.62, 0.49, 0.38, 0.28];
const LINKED_GAIN = 1.3;
/** As many net successes as a lucky roll has. */
const LUCKY = 3;

function bite(weapon: Weapon, target: Ship, bonus: number): number {
  if (weapon.damage === 0) return 0;
  const lucky = pastArmor(weapon, weapon.damage + bonus + LUCKY, target);
  const usual = weapon.personal ? lucky : Math.max(0, lucky - (LUCKY - 1));
  return (3 * usual + lucky) / 4;
}

/** The damage to expect of one attack. A capital ship adds what a Concentrated Barrage may. */
export function shotWorth(ship: Ship, weapon: Weapon, target: Ship): number {
  const barrage = weapon.count > 1 && isCapital(ship) && isCapital(target) ? weapon.count >> 1 : 0;
  const worth =
    bite(weapon, target, barrage) * (HIT_CHANCE[attackDifficulty(ship.silhouette, target.silhouette)] ?? 0);
  return weapon.qualities.Linked > 0 ? worth * LINKED_GAIN : worth;
}

/** The damage that would put a ship out of the fight, or cost a group its next craft. */
export function enduranceOf(ship: Ship, ion: boolean = false): number {
  if (ship.minions > 0)
    return Math.max(1, ship.hull * (ship.minions - craftLeft(ship) + 1) + 1 - ship.hullTrauma);
  return Math.max(
    1,
    ion ? strainThreshold(ship) + 1 - ship.systemStrain : hullThreshold(ship) + 1 - ship.hullTrauma,
  );
}

const ANY_ZONE = -1;

/** The damage to expect in a round at some range, from the guns that cover a zone. */
export function firepower(ship: Ship, target: Ship, band: number, zone: number = ANY_ZONE): number {
  if (ship.limping) return 0;
  let total = 0;
  for (let index = 0; index < ship.weapons.length; index++) {
    const weapon = weaponAt(ship, index);
    if (weapon.range < band || isEmpty(weapon) || (zone !== ANY_ZONE && !weapon.arcs.includes(zone)))
      continue;
    if (ship.faults.length > 0 && isWrecked(ship, index)) continue;
    total += shotWorth(ship, weapon, target) / (1 + weapon.qualities["Slow-Firing"]);
  }
  return total;
}

/** Out until repaired, and not just for a round. */
function isWrecked(ship: Ship, index: number): boolean {
  return (
    isOut(ship, "weapon", index) &&
    ship.faults.some(({ outage }) => outage?.component === "weapon" && outage.part === index)
  );
}
