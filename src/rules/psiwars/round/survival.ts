// All the hits of one attack, and whether the ship lives through them.

import { at, placesOf } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { isPlayers } from "../../../engine/state.js";
import { UNNAMED } from "../crew.js";
import { attempt, rollDamage, termsFor } from "../dice.js";
import type { Table } from "../game.js";
import { NOBODY } from "../questions.js";
import { batteryOf, healthOf, hitPointsLeft, refit } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { CERTAIN_DEATH, type Condition, hitPointsAt, type Section } from "../tables.js";
import { isLoaded, placedName } from "../weapons.js";
import type { Mark } from "./aiming.js";
import { type Blow, type Harm, rollSlot, systemStruck, takeHit, toDisable } from "./damage.js";
import { destroy, settle } from "./upkeep.js";

function isBeyondSaving({ damage, sm }: Ship): boolean {
  return damage >= CERTAIN_DEATH * hitPointsAt(sm);
}

function isFirstMention(system: System, index: number, systems: readonly System[]): boolean {
  return systems.indexOf(system) === index;
}

/** What a Flesh Wound would put back, if anyone aboard can pay for one. */
export function conditionsToRestore({ crew, systems }: Ship): Condition[] | undefined {
  return crew.some(({ characterPoints }) => characterPoints > 0)
    ? systems.map(({ condition }) => condition)
    : undefined;
}

/** Returns the damage that the ship was left with. `rolled` stands in for the dice, where two ships share a roll. */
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

  const harm: Harm = { through: 0, systems: [] };
  let refitted = 0;
  for (let hit = 0; hit < hits && !isBeyondSaving(target); hit++) {
    // The last hit may have brought the screen down.
    if (harm.systems.length > refitted) refit(target);
    refitted = harm.systems.length;
    const points = rolled ?? rollDamage(table, attacker, blow.dice);
    takeHit(state, attacker, blow.halved ? Math.floor(points / 2) : points, blow, mark, harm, table);
  }
  tellHarm(target, section, harm, table);
  if (harm.through === 0 && harm.systems.length === 0) return 0;

  const isFleshWound = before && offerFleshWound(attacker, mark, harm, before, table);
  if (!isFleshWound && !holdsTogether(target, damage, table)) destroy(state, target, "destroyed", table);
  else if (!isFleshWound && !magazinesHold(state, target, harm, table))
    destroy(state, target, "exploded", table);
  else if (harm.systems.length > 0 || hitPointsLeft(target) <= 0 || isFleshWound)
    settle(state, target, table, status);
  return target.damage - damage;
}

export function tellHarm(ship: Ship, section: Section, { through, systems }: Harm, table: Table): void {
  if (table.unlogged) return;
  const wounds = systems
    .filter(isFirstMention)
    .map((system) => ({ system: placedName(ship, system), condition: system.condition }));
  table.log({ type: "damage", ship: ship.id, section, through, left: hitPointsLeft(ship), wounds });
}

/** A character point turns the whole attack into a tenth of the ship's HP and one disabled system. */
export function offerFleshWound(
  attacker: Ship,
  { target, section }: Mark,
  harm: Harm,
  before: readonly Condition[],
  table: Table,
): boolean {
  const tenth = toDisable(target);
  const [first, second] = harm.systems;
  if (harm.through <= tenth && !second && first?.condition !== "destroyed") return false;
  const payers = placesOf(target.crew, ({ characterPoints }) => characterPoints > 0);
  const crew = table.choose({
    kind: "flesh wound",
    ship: target.id,
    crew: payers.length === 1 ? payers[0] : undefined,
    through: harm.through,
    systems: harm.systems.filter(isFirstMention).map((system) => target.systems.indexOf(system)),
    input: pick("flesh wound", [NOBODY, ...payers]),
  });
  if (crew === NOBODY) return false;

  at(target.crew, crew).characterPoints--;
  target.damage += Math.min(tenth, harm.through) - harm.through;
  target.systems.forEach((system, place) => {
    system.condition = at(before, place);
  });
  const system = first ?? systemStruck(attacker, target, section, rollSlot(attacker, table), table);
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

/** An HT roll for each of -1, -2, -3 and -4 times HP that the ship has just passed. */
function holdsTogether(ship: Ship, damageBefore: number, table: Table): boolean {
  if (isBeyondSaving(ship)) return false;
  const hitPoints = hitPointsAt(ship.sm);
  const rolls = Math.floor(ship.damage / hitPoints) - Math.max(1, Math.floor(damageBefore / hitPoints));
  for (let roll = 0; roll < rolls; roll++) {
    const terms = termsFor(table).add("HT", healthOf(ship));
    if (!attempt(table, "HT", ship, UNNAMED, terms).passed) return false;
  }
  if (rolls > 0) table.log({ type: "holds together", ship: ship.id, left: hitPointsLeft(ship) });
  return true;
}

function isVolatile(ship: Ship, { battery }: System): boolean {
  return battery !== null && isLoaded(batteryOf(ship, battery));
}

/** A hit on missiles may blow the ship up: at the end of its next turn, or at once on a critical failure. */
function magazinesHold(state: State, ship: Ship, { systems }: Harm, table: Table): boolean {
  for (let index = 0; index < systems.length; index++) {
    const system = at(systems, index);
    if (!isVolatile(ship, system) || !isFirstMention(system, index, systems)) continue;
    const terms = termsFor(table)
      .add("HT", healthOf(ship))
      .add("Destroyed", system.condition === "destroyed" ? -5 : 0);
    const { passed, critical } = attempt(table, "volatile system", ship, UNNAMED, terms);
    const carriesPlayers = isPlayers(state, ship) && ship.crew.length > 0;
    if (!passed && critical && !carriesPlayers) return false;
    if (!passed && ship.fuse === "none") ship.fuse = "lit";
    table.log({ type: "magazine", ship: ship.id, safe: passed });
  }
  return true;
}
