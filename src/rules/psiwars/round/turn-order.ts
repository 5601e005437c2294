import { type ShipId, shipOf } from "../../../engine/state.js";
import { basicSpeedOf, pilotingOf } from "../crew.js";
import type { Table } from "../game.js";
import { rollDie } from "../rolls.js";
import type { Ship, State } from "../state.js";

/** Below 0 if `ship` goes before `other`: by its pilot's Basic Speed, and then by Piloting. */
function compare(ship: Ship, other: Ship): number {
  return basicSpeedOf(other) - basicSpeedOf(ship) || pilotingOf(other) - pilotingOf(ship);
}

/** Places a newcomer, leaving ties as they fell. */
export function keepInOrder(state: State): void {
  state.order = state.order.toSorted((one, other) => compare(shipOf(state, one), shipOf(state, other)));
}

/** The highest die goes first, and those still tied roll again. */
function rollOff(state: State, ships: readonly Ship[], table: Table): readonly Ship[] {
  if (ships.length < 2) return ships;
  const dice = ships.map((ship) => rollDie(state, "turn order", ship, table));
  const ranked: Ship[] = [];
  for (let face = Math.max(...dice); ranked.length < ships.length; face--) {
    ranked.push(
      ...rollOff(
        state,
        ships.filter((_, index) => dice[index] === face),
        table,
      ),
    );
  }
  return ranked;
}

export function settleTurnOrder(state: State, table: Table): void {
  const order: ShipId[] = [];
  let waiting = state.ships.toSorted(compare);
  for (let first = waiting[0]; first; first = waiting[0]) {
    const fastest = first;
    const tied = waiting.filter((ship) => compare(ship, fastest) === 0);
    // A roll against a hidden ship would give it away, and a wingman acts on its leader's turn.
    const rolls = (ship: Ship): boolean => !ship.hidden && ship.leader === ship.id;
    for (const { id } of rollOff(state, tied.filter(rolls), table)) order.push(id);
    for (const ship of tied) if (!rolls(ship)) order.push(ship.id);
    waiting = waiting.slice(tied.length);
  }
  state.order = order;
  table.log({
    type: "turn order",
    others: order.filter((id) => shipOf(state, id).leader === id && !shipOf(state, id).hidden),
  });
}

function hasTurn(state: State, ship: Ship): boolean {
  if (ship.actedIn >= state.round) return false;
  // A follower waits for its leader, unless it joined a leader that has already acted.
  if (ship.leader !== ship.id && shipOf(state, ship.leader).actedIn < state.round) return false;
  if (ship.status === "fighting" || ship.status === "disabled" || ship.fuse !== "none") return true;
  return state.salvos.some(({ owner }) => owner === ship.id);
}

/** The next ship to act this round, ambushers first. One that is gone still has a turn while its missiles fly. */
export function nextToAct(state: State): Ship | undefined {
  let next: Ship | undefined;
  for (const id of state.order) {
    const ship = shipOf(state, id);
    if (ship.ambush !== "none" && hasTurn(state, ship)) return ship;
    if (!next && hasTurn(state, ship)) next = ship;
  }
  return next;
}
