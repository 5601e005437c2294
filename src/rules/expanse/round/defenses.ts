import { at } from "../../../base/lists.js";
import { amount, pick } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { officerFor } from "../crew.js";
import type { TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import type { BurnQuestion } from "../questions.js";
import { baseTarget, evasionRoll, pointDefenseRoll, toTest } from "../rolls.js";
import { hardestBurn } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import {
  DEFENSE_TN,
  FAST_TORPEDO,
  givesPointDefense,
  isTorpedo,
  MEDIUM,
  NO_RESERVE,
  POINT_DEFENSES,
} from "../tables.js";
import { canLand, isHulk, shipsThreatenedBy } from "../targets.js";
import { test } from "../tests.js";
import { canGivePointDefense } from "../weapons.js";
import { tryWeapon } from "./faults.js";
import { takeGuidance } from "./guidance.js";
import { strainNamedCrew, strainUnnamedCrew } from "./high-g.js";
import { canEvade, canShootDown, isTooFast, tellTooLate } from "./incoming.js";
import { offerStunts } from "./stunts.js";

const EITHER_DEFENSE = pick("defense", ["point defense", "evasion"] as const);

export function evasionTest(state: State, attack: Attack, burn?: number): TestRoll {
  const ship = shipOf(state, attack.target);
  const attacker = shipOf(state, attack.attacker);
  const roll = evasionRoll(state, ship, attacker)
    .add("Electronic warfare", ship.passing.ewDefense)
    .add("High-g", burn ?? ship.passing.evasiveBurn);

  const isFast = isTorpedo(attack.type) && attack.launchedAt === MEDIUM;
  const target = baseTarget(DEFENSE_TN + (isFast ? FAST_TORPEDO : 0));
  if (attack.type === "hazard") {
    target.addTheirs("Set-Up", attack.sensors);
  } else {
    roll.addTheirs("Attacker's high-g", attacker.passing.evasiveBurn);
    target
      .addTheirs("Attacker's Sensors", attack.sensors)
      .addTheirs("Attacker's electronic warfare", attacker.passing.ewAttack)
      .addTheirs("On-Target", attacker.passing.onTarget)
      .addTheirs("Attacker's Weapons loss", -attack.weaponsLoss);
  }
  return toTest(state, "evasion", roll.needs(target));
}

/** A ship's PDCs are one system and its lasers another. A system is in reserve only if none of its mounts fired. */
function hasReserve(state: State, ship: Ship): boolean {
  return POINT_DEFENSES.some((type) => {
    const heldFire = ship.weapons.every((weapon) => weapon.type !== type || weapon.lastFired !== state.round);
    const isFree = heldFire || (type === "pdc" && ship.passing.multiTargeting);
    return (
      isFree &&
      ship.weapons.some((weapon) => weapon.type === type && canGivePointDefense(state, ship, weapon))
    );
  });
}

export function pointDefenseTest(state: State, attack: Attack): TestRoll {
  const ship = shipOf(state, attack.target);
  const attacker = shipOf(state, attack.attacker);
  const target = baseTarget(DEFENSE_TN)
    .addTheirs("Attacker's Sensors", attack.sensors)
    .addTheirs("Attacker's electronic warfare", attacker.passing.ewAttack)
    .add("Also attacked", hasReserve(state, ship) ? 0 : NO_RESERVE);
  const roll = pointDefenseRoll(state, ship, attacker)
    .add("Electronic warfare", ship.passing.ewDefense)
    .needs(target);
  return toTest(state, "point defense", roll);
}

/** Declared before any evasion is rolled, since each burn also spoils that ship's own aim. */
export function declareEvasiveBurns(state: State, table: Table): void {
  offerStunts(state, "evasion", table);
  offerStunts(state, "point defense", table);
  const evadable = state.attacks.filter((attack) => attack.arrives <= state.round && canEvade(state, attack));
  if (evadable.length === 0) return;
  const ships = shipsThreatenedBy(state, evadable);
  const questions = ships.map(
    (ship): BurnQuestion => ({
      kind: "evasive burn",
      ship: ship.id,
      crew: officerFor(ship, "pilot"),
      input: amount("high-g burn", 0, hardestBurn(state, ship)),
    }),
  );
  table.chooseAll(questions).forEach((burn, index) => {
    if (burn === 0) return;
    const ship = at(ships, index);
    reveal(ship, table);
    ship.passing.evasiveBurn = burn;
    const unnamed = strainUnnamedCrew(state, ship, burn, table);
    table.log({ type: "evasive burn", ship: ship.id, burn, unnamed });
    strainNamedCrew(state, ship, burn, table);
  });
}

/** Returns true once no attack is left to arrive this round. */
export function defendNextAttack(state: State, table: Table): boolean {
  const index = state.attacks.findIndex(({ arrives }) => arrives <= state.round);
  if (index < 0) return true;
  const attack = at(state.attacks, index);
  if (!canLand(state, attack)) tellTooLate(attack, table);
  else if (!isStopped(state, attack, index, table)) state.hits.push(attack);
  state.attacks.splice(index, 1);
  return false;
}

function isStopped(state: State, attack: Attack, index: number, table: Table): boolean {
  const ship = shipOf(state, attack.target);
  if (isTorpedo(attack.type)) {
    for (const weapon of ship.weapons)
      if (givesPointDefense(weapon.type)) tryWeapon(state, ship, weapon, table);
  }
  let shoots = canShootDown(state, attack);
  let evades = canEvade(state, attack);
  if (shoots && evades && state.settings.oneTorpedoDefense) {
    const crew = officerFor(ship, "captain");
    shoots =
      table.choose({ kind: "defense", ship: ship.id, crew, attack: index, input: EITHER_DEFENSE }) ===
      "point defense";
    evades = !shoots;
  }

  if (!shoots && !evades) {
    const why = isHulk(ship) ? "helpless" : isTooFast(attack) ? "too fast" : "grappled";
    table.log({
      type: "undefended",
      ship: ship.id,
      target: attack.attacker,
      weapon: attack.name,
      kind: attack.type,
      why,
    });
  }
  if (shoots || evades) reveal(ship, table);
  return (shoots && shootDown(state, ship, attack, table)) || (evades && evade(state, ship, attack, table));
}

function shootDown(state: State, ship: Ship, attack: Attack, table: Table): boolean {
  const stopped = test(state, table, takeGuidance(ship, pointDefenseTest(state, attack))).passed;
  table.log({
    type: "point defense",
    ship: ship.id,
    target: attack.attacker,
    weapon: attack.name,
    kind: attack.type,
    stopped,
  });
  return stopped;
}

function evade(state: State, ship: Ship, attack: Attack, table: Table): boolean {
  const evaded = test(state, table, takeGuidance(ship, evasionTest(state, attack))).passed;
  table.log({
    type: "evasion",
    ship: ship.id,
    target: attack.attacker,
    weapon: attack.name,
    kind: attack.type,
    evaded,
  });
  return evaded;
}
