// The other people and ships that spent symbols can reach.

import { pick } from "../../../engine/question.js";
import { idsOf, isFoe, isFriend, isSameSide, mayAttack, targetsOf } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { characterId, listAboard, named, pilotOf } from "../crew.js";
import type { Intent, Table } from "../game.js";
import type { SpendName } from "../questions.js";
import { isInTouch } from "../ship.js";
import type { Ship, State } from "../state.js";
import { grantedTurn } from "./allowance.js";

/** The check was aimed at a ship that is still there to be hindered. */
export function hasTarget({ state, ship, target }: Intent): boolean {
  return isFighting(target) && mayAttack(state, ship, target);
}

/** Whom a check's symbols may reach: enemies, and neutrals only if it was aimed at their side. */
export function fairGame({ state, ship, target }: Intent): Ship[] {
  return targetsOf(state, ship).filter((other) => isFoe(state, ship, other) || isSameSide(other, target));
}

/** The characters who can be given a die: the roller first, and then allies. Other ships are reached over the comms. */
export function alliesOf({ state, ship, place }: Intent): number[] {
  const allies = [characterId(ship, place)];
  const isReached = (other: Ship): boolean =>
    isFriend(state, ship, other) && isFighting(other) && isInTouch(ship) && isInTouch(other);
  for (const other of state.ships)
    if (other === ship || isReached(other))
      listAboard(allies, other, (_, seat) => other !== ship || seat !== place);
  return allies;
}

export function chooseVictim(
  { state, ship, place }: Intent,
  ships: readonly Ship[],
  spend: SpendName,
  table: Table,
): Ship {
  const input = pick("target", idsOf(ships));
  return shipOf(
    state,
    table.choose({ kind: "victim", ship: ship.id, crew: named(ship, place), spend, input }),
  );
}

export function grantManeuver(state: State, ship: Ship): void {
  const place = pilotOf(ship);
  if (place !== undefined) state.granted.push(grantedTurn(ship, place));
}
