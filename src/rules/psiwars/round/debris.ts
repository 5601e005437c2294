import type { RollBuilder } from "../../../engine/rolls.js";
import { isFighting } from "../../../engine/state.js";
import { isFleeing } from "../course.js";
import { motivationFor } from "../crew.js";
import type { Table } from "../game.js";
import { attempt, mayTry, rollDie, rollRockDamage, skillRoll } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { type Maneuver, stabilityAt } from "../tables.js";
import { hitRock, sectionToRock } from "./collisions.js";
import type { Blow } from "./damage.js";
import { dodgesDebris } from "./defenses.js";
import { suffer } from "./survival.js";

const FRAGMENT: Blow = { dice: [6, 1], divisor: 1, halved: false, disrupts: false };

export function risksDebris({ settings }: State, maneuver: Maneuver): boolean {
  return settings.scenery === "dense debris" && (maneuver === "close" || isFleeing(maneuver));
}

export function debrisRoll(state: State, ship: Ship, busy: number): RollBuilder {
  return skillRoll(state, "piloting", ship, ship.pilot)
    .add("Handling", ship.figures.handling)
    .subtract("Multitasking", busy)
    .add("Motivated", motivationFor(ship, "piloting"));
}

/** Once the maneuver's contest is settled, each ship that is still flying it rolls for itself. */
export function crossDebris(state: State, flight: readonly Ship[], table: Table): void {
  for (const ship of flight)
    if (isFighting(ship) && risksDebris(state, ship.course.maneuver)) threadDebris(state, ship, table);
}

/** A failure is a hit by a fragment. One by more than the ship's SR is a collision with a rock of SM 1d-1. */
function threadDebris(state: State, ship: Ship, table: Table): void {
  const roll = debrisRoll(state, ship, ship.busy);
  const { passed, margin } = attempt(table, "debris", roll);
  const collides = !mayTry(roll) || -margin > stabilityAt(ship.sm);
  const result = passed ? "clear" : collides ? "collision" : "grazed";
  table.log({ type: "debris", ship: ship.id, result });

  const isClosing = ship.course.maneuver === "close";
  if (result === "collision")
    hitRock(state, ship, isClosing, table, rollDie(state, "rock size", ship, table) - 1);
  else if (result === "grazed" && !dodgesDebris(state, ship, table)) {
    const section = sectionToRock(state, ship, isClosing, table);
    const rolled = rollRockDamage(state, ship, FRAGMENT.dice, table);
    suffer(state, ship, FRAGMENT, { target: ship, range: "hugging", section, aim: "hull" }, 1, table, rolled);
  }
}
