// A missile attack is two things: the gunner's lock, and then the missile's own chase.

import { sumOf } from "../../../base/lists.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { facingOf } from "../course.js";
import { type Hand, UNNAMED } from "../crew.js";
import type { Table } from "../game.js";
import { attempt, beginRoll, contend, mayTry } from "../rolls.js";
import { batteryOf, isFighter } from "../ship.js";
import type { Salvo, Ship, State } from "../state.js";
import { DECISIVE_MARGIN, MISSILE_TURNS, MISSILE_TYPES, type MissileType } from "../tables.js";
import { batteryName, missileOf, stockOf } from "../weapons.js";
import { calledSystem, hitsFrom, lockRoll, type Mark, missileAttackRoll, trueAim } from "./aiming.js";
import { misfire } from "./beams.js";
import { leadOver } from "./contests.js";
import type { Blow } from "./damage.js";
import { defend } from "./defenses.js";
import { shootDownMissiles } from "./point-defense.js";
import { suffer } from "./survival.js";

export function missileBlow(state: State, type: MissileType): Blow {
  const { dice, divisor } = missileOf(state, type);
  return { dice, divisor, halved: false, disrupts: false, hand: undefined };
}

/** The table's figure, which already counts the missile's thrust and that it always closes all out. */
export function chaseRoll(state: State, owner: Ship, type: MissileType, target: Ship): RollBuilder {
  return beginRoll(state, "missile", owner, UNNAMED, target).add("Missile", missileOf(state, type).closing);
}

/** Every launcher of a battery fires in the one salvo. Nothing is spent without a lock. */
export function launch(
  state: State,
  ship: Ship,
  place: number,
  hand: Hand,
  type: MissileType,
  mark: Mark,
  table: Table,
): void {
  const battery = batteryOf(ship, place);
  const { target, aim, range, section } = mark;
  const count = battery.guns;
  const roll = lockRoll(state, ship, hand, count, mark);
  if (!mayTry(roll)) {
    table.log({ type: "no shot", ship: ship.id, target: target.id, weapon: batteryName(battery) });
    return;
  }
  const { passed, critical } = attempt(table, "missile lock", roll);
  table.log({
    type: "lock",
    ship: ship.id,
    target: target.id,
    missile: type,
    count,
    aim,
    system: calledSystem(mark),
    locked: passed,
  });
  if (!passed) {
    if (critical) misfire(state, ship, battery, 1, table);
    return;
  }
  if (isFighter(ship)) battery.load[MISSILE_TYPES.indexOf(type)] = stockOf(battery, type) - count;
  state.salvos.push({
    owner: ship.id,
    battery: place,
    target: target.id,
    type,
    count,
    aim,
    section,
    range,
    turnsLeft: MISSILE_TURNS,
    movedIn: 0,
  });
}

export function flyNextSalvo(state: State, table: Table): void {
  const salvo = state.salvos.find(
    ({ owner, movedIn }) => movedIn < state.round && state.acting.includes(owner),
  );
  if (!salvo) return;
  const owner = shipOf(state, salvo.owner);
  const target = shipOf(state, salvo.target);
  salvo.movedIn = state.round;
  salvo.turnsLeft--;
  if (salvo.range === "hugging" || catches(state, salvo, owner, target, table))
    strike(state, salvo, owner, target, table);

  if (salvo.count > 0 && salvo.turnsLeft > 0) return;
  if (salvo.count > 0 && isFighting(target)) {
    table.log({
      type: "missile spent",
      ship: owner.id,
      target: target.id,
      missile: salvo.type,
      count: salvo.count,
    });
  }
  state.salvos = state.salvos.filter(({ count, turnsLeft }) => count > 0 && turnsLeft > 0);
}

/** A win from Engaged, or a decisive one from Neutral, brings the missile to its target. */
function catches(state: State, salvo: Salvo, owner: Ship, target: Ship, table: Table): boolean {
  const margin = contend(table, "missile closing", chaseRoll(state, owner, salvo.type, target));
  const lead = leadOver(state, owner, target, margin, table);
  if (lead >= (salvo.range === "neutral" ? DECISIVE_MARGIN : 1)) return true;
  if (lead > 0) salvo.range = "engaged";
  const { type: missile, count, range } = salvo;
  table.log({
    type: "missile chase",
    ship: owner.id,
    target: target.id,
    missile,
    count,
    range,
    gained: lead > 0,
  });
  return false;
}

/** The missiles that miss or are dodged go back to Neutral, to try again. */
function strike(state: State, salvo: Salvo, owner: Ship, target: Ship, table: Table): void {
  const { type, count } = salvo;
  const shown = facingOf(state, target, owner);
  const locked = salvo.section ?? shown;
  const section = salvo.aim === "hull" ? shown : locked;
  const mark: Mark = { target, range: "hugging", section, aim: trueAim(target, section, salvo.aim) };
  // Streamlining counts as it did for the lock, even if the target has turned since.
  const roll = missileAttackRoll(state, owner, type, count, { ...mark, section: locked });
  const { passed, critical, margin } = attempt(table, "missile attack", roll);
  const onCourse = passed ? hitsFrom(margin, 1, count) : 0;
  table.log({
    type: "missile attack",
    ship: owner.id,
    target: target.id,
    missile: type,
    count,
    hits: onCourse,
  });
  salvo.range = "neutral";
  if (onCourse === 0) return;

  const shotDown = shootDownMissiles(state, mark, onCourse, table);
  const bursts = shotDown < onCourse ? [{ hits: onCourse - shotDown, critical }] : [];
  const struck = defend(state, owner, mark, bursts, true, table);
  salvo.count -= shotDown + sumOf(struck, ({ hits }) => hits);
  const battery = batteryOf(owner, salvo.battery);
  for (const { mark, hits } of struck)
    battery.damageDealt += suffer(state, owner, missileBlow(state, type), mark, hits, table);
  if (salvo.count > 0 && salvo.turnsLeft > 0 && isFighting(target))
    table.log({
      type: "missile returns",
      ship: owner.id,
      target: target.id,
      missile: type,
      count: salvo.count,
    });
}
