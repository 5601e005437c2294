import { at, placesOf } from "../../../base/lists.js";
import { type AnswerTo, type Bar, forbidden, type PickField, pick } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { idsOf, openHostilities, targetsOf } from "../../../engine/stances.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { Table } from "../game.js";
import { isSnakeEyes } from "../odds.js";
import { type AttackQuestion, NOBODY } from "../questions.js";
import { baseTarget, skillRoll, testOf, toTest } from "../rolls.js";
import { sensorsOf } from "../ship.js";
import type { Attack, Ship, State, Weapon } from "../state.js";
import { AIMS, type Aim, type Band, isTorpedo, ORDINARY_TN } from "../tables.js";
import { prizesFor } from "../targets.js";
import { test } from "../tests.js";
import { canFire, weaponAt } from "../weapons.js";
import { rollDamage } from "./damage.js";
import { tryWeapon } from "./faults.js";
import { isHolding } from "./grapples.js";
import { mishap } from "./mishap.js";
import { offerStunts } from "./stunts.js";
import { springAmbush } from "./surprise.js";

const VENTING = testOf("repair", "plasma mishap");
const OUT_OF_RANGE = forbidden("it is beyond this weapon's range");
const ANY_AIM = pick("aim", AIMS);
const NO_AIM = pick<Aim>("aim", ["damage"]);

export function declareAttacks(state: State, table: Table): void {
  offerStunts(state, "attacks", table);
  const questions = state.ships
    .filter((ship) => isFighting(ship) && !ship.passing.surprised)
    .map((ship) => attackQuestion(state, ship));
  table.chooseAll(questions).forEach(({ shots }, index) => {
    const { ship, weapons } = at(questions, index);
    weapons.forEach((weapon, place) => {
      const { target, aim } = at(shots, place);
      if (target !== NOBODY) fire(state, shipOf(state, ship), weapon, shipOf(state, target), aim, table);
    });
  });
}

export function attackQuestion(state: State, ship: Ship): AttackQuestion {
  const weapons = placesOf(
    ship.weapons,
    (weapon, index) => canFire(state, ship, weapon) && !isHolding(state, ship, index),
  );
  const targets = [NOBODY, ...idsOf(targetsOf(state, ship))];
  const byReach: (ShotFields | undefined)[] = [undefined, undefined, undefined];
  const shots = weapons.map((index) => {
    const { type, reach } = weaponAt(ship, index);
    if (type === "grappler")
      return {
        target: targetAmong(state, [...targets, ...idsOf(prizesFor(state, ship))], ship, reach),
        aim: NO_AIM,
      };
    byReach[reach] ??= shotAt(targetAmong(state, targets, ship, reach));
    return byReach[reach];
  });
  return { kind: "attack", ship: ship.id, crew: officerFor(ship, "gunner"), weapons, input: { shots } };
}

type ShotFields = AttackQuestion["input"]["shots"][number];

function shotAt(target: PickField<ShipId>): ShotFields {
  return { target, aim: target.options.length > 1 ? ANY_AIM : NO_AIM };
}

function targetAmong(state: State, targets: readonly ShipId[], ship: Ship, reach: Band): PickField<ShipId> {
  return pick("target", targets, (id) =>
    id === NOBODY || bandBetween(ship, shipOf(state, id)) <= reach ? undefined : OUT_OF_RANGE,
  );
}

const TWO_ARCS = forbidden(
  "a target lies in only one arc in a round, so rail guns with different arcs cannot share it",
);

export function objectionToAttack(
  question: AttackQuestion,
  { shots }: AnswerTo<AttackQuestion["input"]>,
  state: State,
): Bar | undefined {
  const { weapons } = shipOf(state, question.ship);
  const arcs = new Map<ShipId, Weapon["arc"]>();
  const clashes = question.weapons.some((index, place) => {
    const { type, arc } = at(weapons, index);
    const { target } = at(shots, place);
    if (type !== "rail gun" || target === NOBODY) return false;
    if (!arcs.has(target)) arcs.set(target, arc);
    return arcs.get(target) !== arc;
  });
  return clashes ? TWO_ARCS : undefined;
}

/** The attack that a weapon would make now. */
export function attackWith(state: State, ship: Ship, index: number, target: Ship, aim: Aim): Attack {
  const { type, name, dice, bonus } = weaponAt(ship, index);
  const launchedAt = bandBetween(ship, target);
  return {
    attacker: ship.id,
    target: target.id,
    weapon: index,
    type,
    name,
    dice,
    bonus,
    aim,
    launchedAt,
    arrives: state.round + (isTorpedo(type) ? launchedAt : 0),
    sensors: sensorsOf(ship),
    weaponsLoss: ship.losses.weapons,
    rolledDamage: null,
  };
}

function fire(state: State, ship: Ship, index: number, target: Ship, aim: Aim, table: Table): void {
  const weapon = weaponAt(ship, index);
  tryWeapon(state, ship, weapon, table);
  if (!canFire(state, ship, weapon)) return;
  if (ship.hidden) springAmbush(state, [ship], table);
  openHostilities(state, ship, target, table);
  weapon.lastFired = state.round;
  if (weapon.ammo !== null) weapon.ammo--;

  const attack = attackWith(state, ship, index, target, aim);
  const arrives = attack.arrives > state.round ? attack.arrives : null;
  table.log({
    type: "fired",
    ship: ship.id,
    target: target.id,
    weapon: weapon.name,
    kind: weapon.type,
    aim,
    band: attack.launchedAt,
    arrives,
  });
  if (weapon.type === "plasma cannon") firePlasma(state, ship, weapon, attack, table);
  else state.attacks.push(attack);
}

/** Its damage dice are rolled now, and kept from the target, because Snake Eyes on them is a mishap. */
function firePlasma(state: State, ship: Ship, weapon: Weapon, attack: Attack, table: Table): void {
  const { total, faces } = rollDamage(state, attack, table);
  table.log({ type: "plasma charged", ship: ship.id, private: true });
  if (!isSnakeEyes(faces.slice(0, 3))) {
    attack.rolledDamage = total;
    state.attacks.push(attack);
    return;
  }

  weapon.condition = "destroyed";
  const crew = officerFor(ship, "engineer", "repair");
  const terms = skillRoll(state, VENTING, { ship, crew })
    .subtract("Short-handed", ship.shortHanded)
    .needs(baseTarget(ORDINARY_TN));
  const venting = toTest(state, "plasma mishap", terms);
  const { passed } = test(state, table, venting);
  table.log({ type: "plasma mishap", ship: ship.id, weapon: weapon.name, contained: passed });
  if (!passed) state.hits.push(mishap(state, "explosion", ship, ship, 2));
}
