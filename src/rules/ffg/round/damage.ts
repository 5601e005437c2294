import { times } from "../../../base/lists.js";
import { characterAt, craftLeft, headcount, isStanding } from "../crew.js";
import { strengthOf } from "../effects.js";
import type { Hazard } from "../events.js";
import type { Plan, Table } from "../game.js";
import { hullThreshold, isAfloat, strainThreshold } from "../ship.js";
import { NONE, type Ship, type State } from "../state.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { rollCritical } from "./criticals.js";
import { isExpendable, updateStatus } from "./faults.js";

const LIMPING_CRITICAL = [{ source: "Already crippled", value: 30 }];

/** One hit with the plan's weapon. */
export function strike(blow: Plan, damage: number, zone: number, table: Table): void {
  const { state, ship, target } = blow;
  if (!isAfloat(target)) return;
  const weapon = weaponAt(ship, blow.weapon);
  const through = pastArmor(weapon, damage, target);
  const ion = weapon.qualities.Ion > 0 && target.minions === 0;
  const craft = craftLeft(target);
  weapon.damageDealt += through;
  if (ion) target.systemStrain += through;
  else target.hullTrauma += through;

  const total = ion ? target.systemStrain : target.hullTrauma;
  const threshold = ion ? strainThreshold(target) : hullThreshold(target);
  table.log({ type: "hit", ship: ship.id, target: target.id, damage, through, ion, total, threshold });
  countLosses(target, craft, table);
  if (target.limping && !ion && through > 0) rollCritical(blow, zone, LIMPING_CRITICAL, table);
  checkThresholds(state, target, table);
  if (strengthOf(ship, "pinpoint fire") > 0) strainSystems(state, target, 1, table);
}

/** A minion group takes system strain as hull trauma. */
export function strainSystems(
  state: State,
  ship: Ship,
  strain: number,
  table: Table,
  why?: "second maneuver" | "threat",
): void {
  if (strain === 0 || !isAfloat(ship)) return;
  const craft = craftLeft(ship);
  const isGroup = ship.minions > 0;
  if (isGroup) ship.hullTrauma += strain;
  else ship.systemStrain += strain;
  const total = isGroup ? ship.hullTrauma : ship.systemStrain;
  const threshold = isGroup ? hullThreshold(ship) : strainThreshold(ship);
  table.log({ type: "system strain", ship: ship.id, strain, total, threshold, why });
  countLosses(ship, craft, table);
  checkThresholds(state, ship, table);
}

export function countLosses(ship: Ship, craftBefore: number, table: Table): void {
  const left = craftLeft(ship);
  if (left < craftBefore) table.log({ type: "craft lost", ship: ship.id, lost: craftBefore - left, left });
}

export function checkThresholds(state: State, ship: Ship, table: Table): void {
  if (!isAfloat(ship) || !updateStatus(state, ship)) return;
  if (ship.status === "destroyed") table.log({ type: "destroyed", ship: ship.id });
  else if (ship.overwhelmed === null) table.log({ type: "recovered", ship: ship.id });
  else table.log({ type: "overwhelmed", ship: ship.id, threshold: ship.overwhelmed });
  if (ship.overwhelmed === "hull" && !isExpendable(ship)) rollCritical(mishapOf(state, ship), 0, [], table);
}

/** Harm to a ship that is nobody else's doing. */
export function mishapOf(state: State, ship: Ship): Plan {
  return { state, ship, place: headcount(ship), target: ship, weapon: NONE };
}

export function destroy(ship: Ship, table: Table): void {
  ship.status = "destroyed";
  table.log({ type: "destroyed", ship: ship.id });
}

export function strainEveryone(ship: Ship, strain: number, why: Hazard, table: Table): void {
  const standing = times(headcount(ship), (place) => place).filter((place) =>
    isStanding(characterAt(ship, place)),
  );
  if (standing.length > 0) table.log({ type: "crew strained", ship: ship.id, strain, why });
  for (const place of standing) {
    const character = characterAt(ship, place);
    character.strain += strain;
    if (!isStanding(character)) table.log({ type: "down", ship: ship.id, place });
  }
}
