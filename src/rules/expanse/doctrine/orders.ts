import { at } from "../../../base/lists.js";
import type { ShipId } from "../../../engine/state.js";
import { type AttackQuestion, NOBODY } from "../questions.js";
import { targetsFor } from "../round/attacks.js";
import type { Ship, Weapon } from "../state.js";
import type { Aim } from "../tables.js";

export interface Order {
  target: ShipId;
  aim: Aim;
}

/** The arc in which an earlier order has put a target. */
interface Bearing {
  target: ShipId;
  arc: Weapon["arc"];
}

export const HOLD_FIRE: Order = { target: NOBODY, aim: "damage" };

/** Fills in an attack form weapon by weapon, offering each only the targets that its arc leaves open to it. */
export function orders(
  question: AttackQuestion,
  ship: Ship,
  orderFor: (weapon: Weapon, targets: readonly ShipId[]) => Order,
): (ShipId | Aim)[] {
  const answer: (ShipId | Aim)[] = [];
  const bearings: Bearing[] = [];
  question.weapons.forEach((index, place) => {
    const weapon = at(ship.weapons, index);
    let targets = targetsFor(question, place);
    if (weapon.type === "rail gun" && bearings.length > 0)
      targets = targets.filter(
        (id) => !bearings.some(({ target, arc }) => target === id && arc !== weapon.arc),
      );
    const { target, aim } = targets.length > 0 ? orderFor(weapon, targets) : HOLD_FIRE;
    if (weapon.type === "rail gun") bearings.push({ target, arc: weapon.arc });
    answer.push(target, aim);
  });
  return answer;
}
