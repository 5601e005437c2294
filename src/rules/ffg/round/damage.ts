import { craftLeft } from "../crew.js";
import { strengthOf } from "../effects.js";
import type { StrainCause } from "../events.js";
import type { Intent, Table } from "../game.js";
import { hullThreshold, isAfloat, strainThreshold } from "../ship.js";
import type { Ship, State } from "../state.js";
import { afterHighG } from "../talents/endurance.js";
import { attachmentRanks } from "../talents/held.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { checkThresholds, rollCritical } from "./criticals.js";
import { countLosses, markSystemStrain } from "./harm.js";

const LIMPING_CRITICAL = [{ source: "Already crippled", value: 30 }];

/** One hit with the intent's weapon. With `asStrain` it harms the systems, as Ion does. */
export function strike(
  blow: Intent,
  damage: number,
  zone: number,
  table: Table,
  asStrain: boolean = false,
): void {
  const { state, ship, target } = blow;
  if (!isAfloat(target)) return;
  const weapon = weaponAt(ship, blow.weapon);
  const ion = (asStrain || weapon.qualities.Ion > 0) && target.minions === 0;
  const past = pastArmor(weapon, damage, target);
  const isHalved = weapon.qualities.Ion > 0 && attachmentRanks(target, "Hydraulic Control Circuits") > 0;
  const harm = isHalved ? Math.ceil(past / 2) : past;
  const through = ion ? afterHighG(target, harm, table) : harm;
  const craft = craftLeft(target);
  weapon.damageDealt += through;
  if (ion) target.systemStrain += through;
  else target.hullTrauma += through;

  const total = ion ? target.systemStrain : target.hullTrauma;
  const threshold = ion ? strainThreshold(target) : hullThreshold(target);
  table.log({ type: "hit", ship: ship.id, target: target.id, damage, through, ion, total, threshold });
  countLosses(target, craft, table);
  if (target.limping && !ion && through > 0) rollCritical(blow, zone, LIMPING_CRITICAL, table);
  checkThresholds(state, target, table, zone);
  if (strengthOf(ship, "pinpoint fire") > 0) strainSystems(state, target, 1, table);
}

export function strainSystems(
  state: State,
  ship: Ship,
  strain: number,
  table: Table,
  why?: StrainCause,
): void {
  if (strain === 0) return;
  markSystemStrain(ship, strain, table, why);
  checkThresholds(state, ship, table);
}
