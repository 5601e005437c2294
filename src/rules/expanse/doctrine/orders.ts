import { at } from "../../../base/lists.js";
import type { ShipId } from "../../../engine/state.js";
import { type AttackQuestion, NOBODY } from "../questions.js";
import type { Ship, Weapon } from "../state.js";
import type { Aim } from "../tables.js";

export interface Order {
  target: ShipId;
  aim: Aim;
}

export const HOLD_FIRE: Order = { target: NOBODY, aim: "damage" };

/** Fills in an attack form weapon by weapon, offering each only the targets that its arc leaves open to it. */
export function orders(
  question: AttackQuestion,
  ship: Ship,
  orderFor: (weapon: Weapon, targets: readonly ShipId[]) => Order,
): (ShipId | Aim)[] {
  const answer: (ShipId | Aim)[] = [];
  const inArc: { target: ShipId; arc: Weapon["arc"] }[] = [];
  question.weapons.forEach((index, place) => {
    const weapon = at(ship.weapons, index);
    const isRailGun = weapon.type === "rail gun";
    const targets = (at(question.input, 2 * place).options as readonly ShipId[]).filter(
      (id) =>
        id !== NOBODY && !(isRailGun && inArc.some(({ target, arc }) => target === id && arc !== weapon.arc)),
    );
    const { target, aim } = targets.length > 0 ? orderFor(weapon, targets) : HOLD_FIRE;
    if (isRailGun) inArc.push({ target, arc: weapon.arc });
    answer.push(target, aim);
  });
  return answer;
}
