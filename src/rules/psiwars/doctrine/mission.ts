// What the mission asks of a ship, in this game's terms.
import { type Orders, ordersOf } from "../../../engine/mission/orders.js";
import { opponentsOf } from "../../../engine/stances.js";
import { hasAsTarget } from "../course.js";
import { rangeBetween } from "../ranges.js";
import { isCrippled } from "../ship.js";
import type { Ship, State } from "../state.js";

export type Mission = Orders<Ship>;

export function missionOf(state: State, ship: Ship): Mission {
  return ordersOf<Ship>(state, ship, isCrippled);
}

function threatens(state: State, foe: Ship, charge: Ship): boolean {
  return hasAsTarget(state, foe, charge) || rangeBetween(foe, charge) !== "neutral";
}

/** The enemies to go for before any other, and why. There may be none. */
export function prioritiesOf(
  state: State,
  ship: Ship,
  { attack, whyAttack, guard }: Mission,
): { foes: readonly Ship[]; reason: string } {
  if (attack.length > 0 || guard.length === 0) return { foes: attack, reason: whyAttack };
  const foes = opponentsOf(state, ship).filter((foe) =>
    guard.some((charge) => threatens(state, foe, charge)),
  );
  return { foes, reason: "it threatens a ship in its care" };
}
