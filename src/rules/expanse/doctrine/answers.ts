import { numberAt } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { isFoe } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { type AttackQuestion, type Course, type ManeuverQuestion, NOBODY } from "../questions.js";
import type { State, Weapon } from "../state.js";
import type { Aim } from "../tables.js";
import { weaponAt } from "../weapons.js";

export interface FireOrder {
  target: ShipId;
  aim: Aim;
}

/** The arc in which an earlier order has put a target. */
interface Bearing {
  target: ShipId;
  arc: Weapon["arc"];
}

export const HOLD_FIRE: FireOrder = { target: NOBODY, aim: "damage" };

/** A course against every enemy. */
export function plainCourse(
  course: Course,
  burn: number = 0,
  release: boolean = false,
): AnswerTo<ManeuverQuestion["input"]> {
  return { course, burn, against: NOBODY, release };
}

/** Fills in an attack form weapon by weapon, offering each only the enemies that its arc leaves open to it. */
export function fireOrders(
  question: AttackQuestion,
  state: State,
  orderFor: (weapon: Weapon, targets: readonly ShipId[]) => FireOrder,
): AnswerTo<AttackQuestion["input"]> {
  const ship = shipOf(state, question.ship);
  const bearings: Bearing[] = [];
  let offered: readonly ShipId[] = [];
  let foes = offered;
  const shots = question.input.shots.map(({ target: { options } }, place) => {
    if (options.length === 1) return HOLD_FIRE;
    if (options !== offered)
      foes = options.filter((id) => id !== NOBODY && isFoe(state, ship, shipOf(state, id)));
    offered = options;
    const weapon = weaponAt(ship, numberAt(question.weapons, place));
    const hasArc = weapon.type === "rail gun";
    const targets = hasArc && bearings.length > 0 ? inArc(foes, weapon, bearings) : foes;
    const order = targets.length > 0 ? orderFor(weapon, targets) : HOLD_FIRE;
    if (hasArc) bearings.push({ target: order.target, arc: weapon.arc });
    return order;
  });
  return { shots };
}

function inArc(foes: readonly ShipId[], weapon: Weapon, bearings: readonly Bearing[]): ShipId[] {
  return foes.filter((id) => !bearings.some(({ target, arc }) => target === id && arc !== weapon.arc));
}
