// In open space, something to hide behind or stunt round costs a lucky break.
import { pick } from "../../../engine/question.js";
import { crewOf, type Hand, handsOf, officerAt, talentsOf } from "../crew.js";
import type { Table } from "../game.js";
import { hasScenery } from "../scenery.js";
import type { Ship, State } from "../state.js";

const PAYS = pick("lucky break", [false, true]);

export function freeBreaksOf(ship: Ship, hand: Hand): number {
  return (talentsOf(ship, hand)?.luckyBreaks ?? 0) + (officerAt(ship, hand)?.serendipity ?? 0);
}

function canPay(ship: Ship, hand: Hand): boolean {
  return freeBreaksOf(ship, hand) + (officerAt(ship, hand)?.characterPoints ?? 0) > 0;
}

export function hasCover(state: State, ship: Ship): boolean {
  return hasScenery(state) || handsOf(ship).some((hand) => canPay(ship, hand));
}

/** A free one is spent before a character point. */
function pay(ship: Ship, hand: Hand, table: Table): void {
  const serendipity = freeBreaksOf(ship, hand) > 0;
  const [talents, officer] = [talentsOf(ship, hand), officerAt(ship, hand)];
  if (talents?.luckyBreaks) talents.luckyBreaks--;
  else if (officer) officer[serendipity ? "serendipity" : "characterPoints"]--;
  table.log({ type: "lucky break", ship: ship.id, crew: crewOf(hand), serendipity });
}

/** The pilot chose the maneuver, and so pays. If they cannot, the others are asked in turn, and may all refuse. */
export function findCover(state: State, ship: Ship, table: Table): boolean {
  // With nobody able to pay, the game master has allowed it.
  if (hasScenery(state) || !hasCover(state, ship)) return true;
  const agrees = (hand: Hand): boolean =>
    canPay(ship, hand) &&
    table.choose({ kind: "lucky break", ship: ship.id, crew: crewOf(hand), input: PAYS });
  const payer = canPay(ship, ship.pilot) ? ship.pilot : handsOf(ship).find(agrees);
  if (payer !== undefined) pay(ship, payer, table);
  return payer !== undefined;
}
