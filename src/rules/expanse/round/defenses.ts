import { at } from "../../../base/lists.js";
import type { Modifier } from "../../../dice/roll.js";
import { amount, pick } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { type TestRoll, test, usesCriticals } from "../dice.js";
import type { Table } from "../game.js";
import type { BurnQuestion } from "../questions.js";
import {
  areGrappled,
  canBeHit,
  canFire,
  driveWorks,
  hardestBurn,
  officerFor,
  pilotingModifiers,
  sensorsOf,
} from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { givesPointDefense, isTorpedo, LONG, MEDIUM } from "../tables.js";
import { tryWeapon } from "./faults.js";
import { strainCrew } from "./high-g.js";
import { offerStunts, takeGuidance } from "./stunts.js";

const BASE_TN = 10;
const EITHER_DEFENSE = pick("defense", ["point defense", "evasion"] as const);

export function arrivingAt(state: State, ship: Ship): Attack[] {
  return state.attacks.filter(({ target, arrives }) => target === ship.id && arrives <= state.round);
}

export function canEvade(state: State, attack: Attack): boolean {
  return isTorpedo(attack.type) && attack.launchedAt === LONG
    ? false
    : !areGrappled(state, attack.attacker, attack.target);
}

export function canShootDown(state: State, attack: Attack): boolean {
  const ship = shipOf(state, attack.target);
  return (
    isTorpedo(attack.type) &&
    ship.weapons.some((weapon) => givesPointDefense(weapon.type) && canFire(state, ship, weapon))
  );
}

export function evasionTest(
  state: State,
  attack: Attack,
  burn: number = shipOf(state, attack.target).passing.evasiveBurn,
): TestRoll {
  const ship = shipOf(state, attack.target);
  const { passing } = shipOf(state, attack.attacker);
  const modifiers = pilotingModifiers(ship);
  modifiers.push(
    { source: "Drive offline", value: driveWorks(state, ship) ? 0 : -2 },
    { source: "Electronic warfare", value: ship.passing.ewDefense },
    { source: "High-g", value: burn },
    { source: "Attacker's high-g", value: passing.evasiveBurn, theirs: true },
  );
  const target: Modifier[] = [
    { source: "Base", value: isTorpedo(attack.type) && attack.launchedAt === MEDIUM ? BASE_TN + 2 : BASE_TN },
    { source: attack.type === "hazard" ? "Set-Up" : "Attacker's Sensors", value: attack.sensors },
    { source: "Attacker's electronic warfare", value: attack.type === "hazard" ? 0 : passing.ewAttack },
    { source: "On-Target", value: attack.type === "hazard" ? 0 : passing.onTarget },
    { source: "Attacker's Weapons loss", value: 0 - attack.weaponsLoss },
  ];
  const crew = officerFor(ship, "pilot");
  return {
    purpose: "evasion",
    ship: ship.id,
    crew,
    versus: attack.attacker,
    criticals: usesCriticals(state),
    modifiers,
    target,
  };
}

export function pointDefenseTest(state: State, attack: Attack): TestRoll {
  const ship = shipOf(state, attack.target);
  const hasReserve = ship.weapons.some(
    (weapon) =>
      givesPointDefense(weapon.type) &&
      canFire(state, ship, weapon) &&
      (weapon.lastFired !== state.round || (weapon.type === "pdc" && ship.passing.multiTargeting)),
  );
  return {
    purpose: "point defense",
    ship: ship.id,
    crew: officerFor(ship, "gunner"),
    versus: attack.attacker,
    criticals: usesCriticals(state),
    modifiers: [
      { source: "Sensors", value: sensorsOf(ship) },
      { source: "Electronic warfare", value: ship.passing.ewDefense },
    ],
    target: [
      { source: "Base", value: BASE_TN },
      { source: "Attacker's Sensors", value: attack.sensors },
      { source: "Attacker's electronic warfare", value: shipOf(state, attack.attacker).passing.ewAttack },
      { source: "Also attacked", value: hasReserve ? 0 : 2 },
    ],
  };
}

/** Declared before any evasion is rolled, since each burn also spoils that ship's own aim. */
export function declareEvasiveBurns(state: State, table: Table): void {
  offerStunts(state, "evasion", table);
  offerStunts(state, "point defense", table);
  const evading = new Set<number>();
  for (const attack of state.attacks)
    if (attack.arrives <= state.round && canEvade(state, attack)) evading.add(attack.target);
  const ships = state.ships.filter((ship) => evading.has(ship.id) && isFighting(ship));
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
    ship.passing.evasiveBurn = burn;
    table.log({ type: "evasive burn", ship: ship.id, burn });
    strainCrew(state, ship, burn, table);
  });
}

/** Returns true once no attack is left to arrive this round. */
export function defendNextAttack(state: State, table: Table): boolean {
  const index = state.attacks.findIndex(({ arrives }) => arrives <= state.round);
  if (index < 0) return true;
  const attack = at(state.attacks, index);
  if (canBeHit(shipOf(state, attack.target)) && !isStopped(state, attack, index, table))
    state.hits.push(attack);
  state.attacks.splice(index, 1);
  return false;
}

function isStopped(state: State, attack: Attack, index: number, table: Table): boolean {
  const ship = shipOf(state, attack.target);
  if (isTorpedo(attack.type)) {
    for (const weapon of ship.weapons) if (givesPointDefense(weapon.type)) tryWeapon(ship, weapon, table);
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
    const why = areGrappled(state, attack.attacker, ship.id) ? "grappled" : "too fast";
    table.log({ type: "undefended", ship: ship.id, target: attack.attacker, weapon: attack.name, why });
  }
  return (shoots && shootDown(state, ship, attack, table)) || (evades && evade(state, ship, attack, table));
}

function shootDown(state: State, ship: Ship, attack: Attack, table: Table): boolean {
  const stopped = test(table, takeGuidance(ship, pointDefenseTest(state, attack))).passed;
  table.log({ type: "point defense", ship: ship.id, target: attack.attacker, weapon: attack.name, stopped });
  return stopped;
}

function evade(state: State, ship: Ship, attack: Attack, table: Table): boolean {
  const evaded = test(table, takeGuidance(ship, evasionTest(state, attack))).passed;
  table.log({ type: "evasion", ship: ship.id, target: attack.attacker, weapon: attack.name, evaded });
  return evaded;
}
