import { at } from "../../../base/lists.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { openHostilities } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { motivationFor } from "../crew.js";
import type { Table } from "../game.js";
import { isTarget } from "../ranges.js";
import { attempt, damageRoll, rollDamage, rollDie, rollRockDamage, skillRoll } from "../rolls.js";
import type { Ship, State } from "../state.js";
import {
  CERTAIN_DEATH,
  categoryOf,
  type Dice,
  hitPointsAt,
  MISSILE_CATEGORY,
  type Range,
  ROCK_DR,
  ROCK_HP,
  SECTIONS,
  type Section,
} from "../tables.js";
import { takeRisk } from "../talents/piloting.js";
import { beamDice, beamOf } from "../weapons.js";
import { type Mark, markOn } from "./aiming.js";
import { settle } from "./consequences.js";
import { type Harm, penetrate, rollSlot, systemStruck, toDestroy, toDisable, worsen } from "./damage.js";
import { defend } from "./defenses.js";
import { fireGuard, guardsOf, shotsHeld } from "./point-defense.js";
import { conditionsToRestore, offerFleshWound, suffer, tellHarm } from "./survival.js";
import { disableEngines, sectionOnDie, tumble } from "./tumbling.js";

/** 6d × 3 × the lower ST × the speed, which is 1 mile a second from Neutral and a sixth of that from nearer. */
export function collisionDice(strength: number, other: number, from: Range): Dice {
  return [6, (3 * Math.min(strength, other)) / (from === "neutral" ? 1 : 6)];
}

function ramRoll(state: State, ship: Ship, target: Ship): RollBuilder {
  return skillRoll(state, "piloting", ship, ship.pilot, target)
    .add("Handling", ship.figures.handling)
    .addTheirs("Size", 3 * (categoryOf(target.sm) - categoryOf(ship.sm)))
    .subtract("Multitasking", ship.busy)
    .add("Motivated", motivationFor(ship, "piloting"));
}

/** A collision course is followed to its end once the ship's guns have fired. */
export function ram(state: State, ship: Ship, table: Table): void {
  const { ramsFrom, target: id } = ship.course;
  ship.course.ramsFrom = null;
  if (ramsFrom === null || id === null) return;
  const target = shipOf(state, id);
  if (!isFighting(ship) || !isTarget(state, ship, target)) return;

  openHostilities(state, ship, target, table);
  takeRisk(ship);
  const { passed, critical } = attempt(table, "ram", ramRoll(state, ship, target));
  table.log({ type: "ram", ship: ship.id, target: id, struck: passed });
  const [struck] = defend(
    state,
    ship,
    markOn(state, ship, target),
    passed ? [{ hits: 1, critical }] : [],
    false,
    table,
  );
  if (!struck) return;
  const victim = struck.mark.target;
  const dice = collisionDice(hitPointsAt(ship.sm), hitPointsAt(victim.sm), ramsFrom);
  const rolled = rollDamage(table, damageRoll(state, ship, victim, ship.pilot), dice, victim);
  collide(state, ship, struck.mark, dice, rolled, table);
  collide(
    state,
    ship,
    { target: ship, range: "hugging", section: "front", aim: "hull" },
    dice,
    rolled,
    table,
  );
}

function collide(state: State, roller: Ship, mark: Mark, dice: Dice, rolled: number, table: Table): void {
  if (state.settings.collisionMercy && mark.target.crew.length > 0)
    collideWithMercy(state, roller, mark, rolled, table);
  else suffer(state, roller, { dice, divisor: 1, halved: false, disrupts: false }, mark, 1, table, rolled);
}

/** A named character loses one system at most. What would have been fatal leaves them drifting without engines. */
function collideWithMercy(state: State, roller: Ship, mark: Mark, rolled: number, table: Table): void {
  const { target: ship, section } = mark;
  const hitPoints = hitPointsAt(ship.sm);
  const before = conditionsToRestore(ship);
  const { through, slot } = penetrate(state, roller, rolled, 1, mark, table);
  const wasFatal = through > 0 && ship.damage + through >= 2 * hitPoints;
  const room = Math.max(0, CERTAIN_DEATH * hitPoints - 1 - ship.damage);
  const harm: Harm = { through: Math.min(through, toDestroy(ship), room), systems: [] };
  ship.damage += harm.through;
  if (through >= toDisable(ship)) {
    worsen(
      systemStruck(state, roller, ship, section, slot || rollSlot(state, roller, table), table),
      through >= toDestroy(ship),
      false,
      harm,
    );
  }
  tellHarm(ship, section, harm, table);
  const isFleshWound = before && offerFleshWound(state, roller, mark, harm, before, table);
  if (wasFatal && !isFleshWound) {
    disableEngines(ship);
    table.log({ type: "spared", ship: ship.id });
    tumble(state, ship, table);
  }
  settle(state, ship, table);
}

export function sectionToRock(state: State, ship: Ship, wasClosing: boolean, table: Table): Section {
  return wasClosing ? "front" : at(SECTIONS, sectionOnDie(rollDie(state, "rock", ship, table), 3, 5));
}

/** The ship collides with a rock, unless waiting guns take the rock to -5 times its HP. */
export function hitRock(
  state: State,
  ship: Ship,
  wasClosing: boolean,
  table: Table,
  size: number = state.settings.rockSize,
): void {
  const section = sectionToRock(state, ship, wasClosing, table);
  let toShatter = CERTAIN_DEATH * at(ROCK_HP, size);
  for (const battery of guardsOf(ship, section)) {
    if (toShatter <= 0 || battery.weapon === "disruptor") continue;
    const dr = Math.floor(at(ROCK_DR, size) / beamOf(battery).divisor);
    const take = (hits: number): boolean => {
      for (let hit = 0; hit < hits && toShatter > 0; hit++)
        toShatter -= Math.max(0, rollDamage(table, damageRoll(state, ship), beamDice(ship, battery)) - dr);
      return toShatter > 0;
    };
    const category = Math.max(MISSILE_CATEGORY, categoryOf(size));
    fireGuard(state, ship, battery, shotsHeld(state, ship, battery), { category, take }, table);
  }
  table.log({ type: "rock", ship: ship.id, section, shattered: toShatter <= 0 });
  if (toShatter <= 0) return;
  const dice = collisionDice(hitPointsAt(ship.sm), at(ROCK_HP, size), "engaged");
  collide(
    state,
    ship,
    { target: ship, range: "hugging", section, aim: "hull" },
    dice,
    rollRockDamage(state, ship, dice, table),
    table,
  );
}
