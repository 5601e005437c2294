import { at } from "../../../base/lists.js";
import { type Sum, sum } from "../../../dice/sum.js";
import { pick } from "../../../engine/question.js";
import { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { Table } from "../game.js";
import { damageRollOf, hullRoll, rollD6, rollDice } from "../rolls.js";
import { disguiseAttack } from "../secrets.js";
import { hullOf } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { canBeHit, canLand } from "../targets.js";
import { lockOn } from "./grapples.js";
import { tellTooLate } from "./incoming.js";
import { absorbWithLosses, inflictAimedLoss, takeExtraLoss } from "./losses.js";

const FATES = pick("fate", ["disabled", "destroyed"] as const);

/** Returns true once no hit is left. */
export function sufferNextHit(state: State, table: Table): boolean {
  const first = state.hits[0];
  if (!first) return true;
  const ship = shipOf(state, first.target);
  let index = 0;
  if (first.type === "grappler" && canLand(state, first)) {
    lockOn(state, first, table);
  } else if (canBeHit(ship)) {
    index = nextHitOn(state, ship, table);
    suffer(state, ship, at(state.hits, index), table);
  } else {
    tellTooLate(first, table);
  }
  state.hits.splice(index, 1);
  return false;
}

/** The defender orders its hits, and is asked only when it can tell them apart. */
function nextHitOn(state: State, ship: Ship, table: Table): number {
  if (state.hits.length === 1) return 0;
  const sight = new Sight(state, ship.side);
  const distinct: Attack[] = [];
  const places: number[] = [];
  state.hits.forEach((hit, place) => {
    if (hit.target !== ship.id || hit.type === "grappler") return;
    const seen = sight.knows(hit.attacker) ? hit : disguiseAttack(hit);
    if (distinct.some((other) => areAlike(seen, other))) return;
    distinct.push(seen);
    places.push(place);
  });
  return table.choose({
    kind: "next hit",
    ship: ship.id,
    crew: officerFor(ship, "captain"),
    input: pick("hit", places),
  });
}

function areAlike(one: Attack, other: Attack): boolean {
  const hasSameBonus = one.bonus - one.weaponsLoss === other.bonus - other.weaponsLoss;
  return one.type === other.type && one.dice === other.dice && hasSameBonus && one.aim === other.aim;
}

export function rollDamage(state: State, attack: Attack, table: Table): Sum {
  const { name, type, dice } = attack;
  const roll = damageRollOf(state, attack, shipOf(state, attack.target));
  return table.roll(
    sum,
    roll.toRoll("damage", { label: `${name} damage`, count: dice, needsFaces: type === "plasma cannon" }),
  );
}

function hullTotal(state: State, ship: Ship, hit: Attack, table: Table): number {
  const { count, sides, flat } = hullOf(ship, hit.type);
  const roll = hullRoll(state, ship, shipOf(state, hit.attacker)).add("Tiny hull", flat);
  const hull = count > 0 ? table.roll(sum, roll.toRoll("Hull", { count, sides })).total : roll.total;
  const { extraHullDice } = ship.passing;
  const extra = extraHullDice && rollDice(state, { ship }, "Evasive Action", { count: extraHullDice }, table);
  const total = Math.max(0, hull + extra);
  return hit.aim === "damage" ? total : Math.floor(total / 2);
}

function suffer(state: State, ship: Ship, hit: Attack, table: Table): void {
  const attacker = shipOf(state, hit.attacker);
  const { passing } = attacker;
  const weapon = hit.weapon === null ? undefined : at(attacker.weapons, hit.weapon);

  let damage = hit.rolledDamage ?? rollDamage(state, hit, table).total;
  if (weapon && passing.perceivedWeakness) {
    passing.perceivedWeakness = false;
    damage += rollD6(state, { ship: attacker }, "Perceived Weakness", table);
  }
  const through = Math.max(0, damage - hullTotal(state, ship, hit, table));
  if (weapon) weapon.damageDealt += through;
  table.log({ type: "hit", ship: attacker.id, target: ship.id, weapon: hit.name, kind: hit.type, through });

  if (through > 0) {
    if (hit.aim !== "damage") inflictAimedLoss(state, ship, hit.aim, through, table);
    else if (!absorbWithLosses(state, ship, through, table)) takeOut(ship, attacker, table);
  }
  if (weapon && passing.preciseHit && canBeHit(ship)) {
    passing.preciseHit = false;
    takeExtraLoss(state, ship, table);
  }
}

function takeOut(ship: Ship, attacker: Ship, table: Table): void {
  const crew = officerFor(attacker, "gunner");
  const chooses = attacker.id !== ship.id && !attacker.removed;
  const fate = chooses
    ? table.choose({ kind: "fate", ship: attacker.id, crew, target: ship.id, input: FATES })
    : "disabled";
  ship.status = fate;
  table.log({ type: "taken out", ship: ship.id, fate });
}
