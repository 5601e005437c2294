// All the hits of one attack, and whether the ship lives through them.

import { at, placesOf } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isPlayers } from "../../../engine/state.js";
import { UNNAMED } from "../crew.js";
import type { Table } from "../game.js";
import { type FleshWoundQuestion, NOBODY } from "../questions.js";
import { attempt, beginRoll, damageRoll, rollDamage, rollPlainDamage } from "../rolls.js";
import { batteryOf, healthOf, hitPointsLeft, isBattered } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { CERTAIN_DEATH, hitPointsAt, type Section, type SystemCondition } from "../tables.js";
import { isLoaded, placedName } from "../weapons.js";
import type { Mark } from "./aiming.js";
import { destroy, settle, settleRefitted } from "./consequences.js";
import { type Blow, type Harm, rollSlot, systemStruck, takeHit, toDisable } from "./damage.js";

function isBeyondSaving({ damage, sm }: Ship): boolean {
  return damage >= CERTAIN_DEATH * hitPointsAt(sm);
}

function systemsHurt({ systems }: Harm): System[] {
  return systems.filter((system, place) => systems.indexOf(system) === place);
}

/** What a Flesh Wound would put back, if anyone aboard can pay for one. */
export function conditionsToRestore({ crew, systems }: Ship): SystemCondition[] | undefined {
  return crew.some(({ characterPoints }) => characterPoints > 0)
    ? systems.map(({ condition }) => condition)
    : undefined;
}

/** Returns the damage that the ship was left with. `rolled` stands in for the dice of a collision. */
export function suffer(
  state: State,
  attacker: Ship,
  blow: Blow,
  mark: Mark,
  hits: number,
  table: Table,
  rolled?: number,
): number {
  const { target, section } = mark;
  const { damage, status } = target;
  if (status === "destroyed") return 0;
  const before = conditionsToRestore(target);
  const wasBattered = isBattered(target);

  const harm: Harm = { through: 0, systems: [] };
  const roll = blow.hand === undefined ? rollPlainDamage : rollDamage;
  for (let hit = 0; hit < hits; hit++) {
    const points = rolled ?? roll(table, damageRoll(state, attacker, target, blow.hand), blow.dice);
    takeHit(state, attacker, blow.halved ? Math.floor(points / 2) : points, blow, mark, harm, table);
    if (isBeyondSaving(target)) break;
  }
  tellHarm(target, section, harm, table);
  if (harm.through === 0 && harm.systems.length === 0) return 0;

  const isFleshWound = before && offerFleshWound(state, attacker, mark, harm, before, table);
  if (!isFleshWound && !holdsTogether(state, target, damage, table))
    destroy(state, target, "destroyed", table);
  else if (!isFleshWound && !magazinesHold(state, target, harm, table))
    destroy(state, target, "exploded", table);
  else if (isFleshWound || isBattered(target) !== wasBattered) settle(state, target, table, status);
  // Each hit on a system has refitted the ship already.
  else settleRefitted(state, target, table, status);
  return target.damage - damage;
}

export function tellHarm(ship: Ship, section: Section, harm: Harm, table: Table): void {
  const wounds = systemsHurt(harm).map((system) => ({
    system: placedName(ship, system),
    condition: system.condition,
  }));
  table.log({
    type: "damage",
    ship: ship.id,
    section,
    through: harm.through,
    left: hitPointsLeft(ship),
    wounds,
  });
}

/** Each decides for their own points. Play waits for whoever has most, and for the rest only if the ship may be lost. */
function payerOf(ship: Ship, harm: Harm, table: Table): number {
  const pointsOf = (place: number): number => at(ship.crew, place).characterPoints;
  const payers = placesOf(ship.crew, ({ characterPoints }) => characterPoints > 0);
  payers.sort((one, other) => pointsOf(other) - pointsOf(one));
  const hurt = systemsHurt(harm);
  const mayBeLost =
    ship.figures.crippled ||
    ship.damage >= 2 * hitPointsAt(ship.sm) ||
    hurt.some((system) => isVolatile(ship, system));
  for (const crew of payers) {
    const question: FleshWoundQuestion = {
      kind: "flesh wound",
      ship: ship.id,
      crew,
      through: harm.through,
      systems: hurt.map((system) => ship.systems.indexOf(system)),
      input: pick("flesh wound", [NOBODY, crew]),
    };
    const answer = mayBeLost || crew === payers[0] ? table.choose(question) : table.offer(question);
    if (answer !== NOBODY) return crew;
  }
  return NOBODY;
}

/** A character point turns the whole attack into a tenth of the ship's HP and one disabled system. */
export function offerFleshWound(
  state: State,
  attacker: Ship,
  { target, section }: Mark,
  harm: Harm,
  before: readonly SystemCondition[],
  table: Table,
): boolean {
  const tenth = toDisable(target);
  const [first, second] = harm.systems;
  if (harm.through <= tenth && !second && first?.condition !== "destroyed") return false;
  const crew = payerOf(target, harm, table);
  if (crew === NOBODY) return false;

  at(target.crew, crew).characterPoints--;
  target.damage += Math.min(tenth, harm.through) - harm.through;
  target.systems.forEach((system, place) => {
    system.condition = at(before, place);
  });
  const system =
    first ?? systemStruck(state, attacker, target, section, rollSlot(state, attacker, table), table);
  if (system) system.condition = "disabled";
  table.log({
    type: "flesh wound",
    ship: target.id,
    crew,
    system: system ? placedName(target, system) : "hull",
    left: hitPointsLeft(target),
  });
  return true;
}

function healthRoll(state: State, ship: Ship): RollBuilder {
  return beginRoll(state, "ht", ship, UNNAMED).add("HT", healthOf(ship));
}

/** An HT roll for each of -1, -2, -3 and -4 times HP that the ship has just passed. */
function holdsTogether(state: State, ship: Ship, damageBefore: number, table: Table): boolean {
  if (isBeyondSaving(ship)) return false;
  const hitPoints = hitPointsAt(ship.sm);
  const rolls = Math.floor(ship.damage / hitPoints) - Math.max(1, Math.floor(damageBefore / hitPoints));
  for (let roll = 0; roll < rolls; roll++) {
    if (!attempt(table, "HT", healthRoll(state, ship)).passed) return false;
  }
  if (rolls > 0) table.log({ type: "holds together", ship: ship.id, left: hitPointsLeft(ship) });
  return true;
}

function isVolatile(ship: Ship, { kind, battery }: System): boolean {
  return kind === "antimatter reactor" || (battery !== null && isLoaded(batteryOf(ship, battery)));
}

/** A hit on missiles or antimatter may blow the ship up: at the end of its next turn, or at once on a critical failure. */
function magazinesHold(state: State, ship: Ship, harm: Harm, table: Table): boolean {
  for (const system of systemsHurt(harm)) {
    if (!isVolatile(ship, system)) continue;
    const roll = healthRoll(state, ship).add("Destroyed", system.condition === "destroyed" ? -5 : 0);
    const { passed, critical } = attempt(table, "volatile system", roll);
    const carriesPlayers = isPlayers(state, ship) && ship.crew.length > 0;
    if (!passed && critical && !carriesPlayers) return false;
    if (!passed && ship.fuse === "none") ship.fuse = "lit";
    table.log({
      type: "magazine",
      ship: ship.id,
      safe: passed,
      isAntimatter: system.battery === null || undefined,
    });
  }
  return true;
}
