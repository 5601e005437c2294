// Carrying out the gunners' orders, for one ship or for a squadron of like fighters.
import { at } from "../../../base/lists.js";
import { isOpponent, openHostilities } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { type Hand, UNNAMED } from "../crew.js";
import { fliesWith } from "../formation.js";
import type { Table } from "../game.js";
import type { Assignment, FireOrder, Station } from "../questions.js";
import { isTarget, rangeBetween } from "../ranges.js";
import { batteryOf, isFighter } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { categoryOf } from "../tables.js";
import { asFired, attacksOf, batteryName, isBeam, shotsPerAttack } from "../weapons.js";
import { aimWith, barToShot, markOn } from "./aiming.js";
import { fireBeam } from "./beams.js";
import { launch } from "./missiles.js";
import { assignmentAt, gunneryQuestion, isReady, readyBatteries, shootersOf, stationOf } from "./stations.js";
import { breakCover } from "./surprise.js";

function isSameBattery(one: Battery, other: Battery): boolean {
  return (
    one.weapon === other.weapon &&
    one.house?.name === other.house?.name &&
    one.class === other.class &&
    one.system === other.system &&
    one.fixed === other.fixed &&
    one.guns === other.guns &&
    one.load.every((count, type) => count > 0 === at(other.load, type) > 0)
  );
}

/** Unnamed fighters of one formation, armed alike, take one order between them. */
export function sharesOrders(ship: Ship, other: Ship): boolean {
  return (
    isFighter(ship) &&
    fliesWith(ship, other) &&
    ship.occupied.length + other.occupied.length === 0 &&
    ship.crew.length + other.crew.length === 0 &&
    ship.sm === other.sm &&
    ship.autopilot === other.autopilot &&
    ship.doctrine === other.doctrine &&
    ship.pilotShoots === other.pilotShoots &&
    ship.unnamedGunner === other.unnamedGunner &&
    ship.batteries.length === other.batteries.length &&
    ship.batteries.every((battery, place) => isSameBattery(battery, batteryOf(other, place)))
  );
}

/** Takes the next ship off the list of those that have yet to fire, with all that share its orders. */
function nextSquadron(state: State): Ship[] {
  const first = shipOf(state, at(state.toFire, 0));
  const squadron = [first];
  const others: number[] = [];
  for (const id of state.toFire) {
    if (id === first.id) continue;
    const ship = shipOf(state, id);
    if (sharesOrders(first, ship)) squadron.push(ship);
    else others.push(id);
  }
  state.toFire = others;
  return squadron;
}

export function fireNext(state: State, table: Table): void {
  const squadron = nextSquadron(state);
  const first = at(squadron, 0);

  // One person fires one battery.
  let free = readyBatteries(first);
  for (const hand of shootersOf(first)) {
    if (free.length === 0) return;
    const used = manStations(state, squadron, [stationOf(first, hand, free)], table);
    if (used) free = free.filter((place) => place !== used.battery && !used.linked?.includes(place));
  }
  if (isFighter(first) || free.length === 0) return;
  manStations(
    state,
    squadron,
    free.map((place) => stationOf(first, UNNAMED, [place])),
    table,
  );
}

/** Asks for these stations' orders and carries them out. Returns what the last one to act was assigned. */
function manStations(
  state: State,
  squadron: readonly Ship[],
  stations: readonly Station[],
  table: Table,
): Assignment | undefined {
  const first = at(squadron, 0);
  const hasWork = state.salvos.length > 0 || state.ships.some((other) => isTarget(state, first, other));
  if (!isFighting(first) || !hasWork) return undefined;
  const question = gunneryQuestion(state, first, stations, squadron.length);
  const orders = table.choose(question).stations;
  let used: Assignment | undefined;
  question.stations.forEach((station, row) => {
    const order = at(orders, row);
    const assignment = assignmentAt(station, order.weapon);
    if (!assignment) return;
    used = assignment;
    squadron.forEach((ship, rank) => {
      obey(state, ship, station.hand, assignment, order, rank, table);
    });
  });
  return used;
}

/** The target, if it is still there, and then the enemies of its size and at its range that the battery can fire on. */
function likeTargets(state: State, ship: Ship, battery: Battery, target: Ship): Ship[] {
  const others = state.ships.filter(
    (other) =>
      other.id !== target.id &&
      isOpponent(state, ship, other) &&
      categoryOf(other.sm) === categoryOf(target.sm) &&
      rangeBetween(ship, other) === rangeBetween(ship, target) &&
      !barToShot(state, ship, battery, other),
  );
  return isTarget(state, ship, target) ? [target, ...others] : others;
}

/** `rank` is the ship's place in its squadron, whose fire is dealt round the targets if it is spread. */
function obey(
  state: State,
  ship: Ship,
  hand: Hand,
  { battery: place, use, linked }: Assignment,
  order: FireOrder,
  rank: number,
  table: Table,
): void {
  const battery = batteryOf(ship, place);

  if (!isFighting(ship) || !isReady(battery)) return;
  const attacks = attacksOf(state, ship, battery);
  if (use === "guard") {
    battery.guard = { shots: attacks * shotsPerAttack(state, battery), hand };
    table.log({ type: "guarding", ship: ship.id, weapon: batteryName(battery) });
    return;
  }

  const ordered = shipOf(state, order.target);
  if (rank > 0 && barToShot(state, ship, battery, ordered)) return;
  const all =
    !order.spread && isTarget(state, ship, ordered) ? [ordered] : likeTargets(state, ship, battery, ordered);
  const count = Math.min(all.length, order.spread ? attacks : 1);
  if (count > 0 && battery.weapon === "tractor") release(state, ship, place);
  for (let index = 0; index < count && isFighting(ship) && battery.guns > 0; index++) {
    const target = at(all, order.spread ? (rank + index) % all.length : 0);
    breakCover(state, ship, target, table);
    openHostilities(state, ship, target, table);
    const mark = markOn(state, ship, target, aimWith(battery, order.aim));
    const share = Math.ceil((attacks - index) / count);
    if (use !== "fire") launch(state, ship, place, hand, use, mark, table);
    else if (isBeam(battery))
      fireBeam(
        state,
        ship,
        battery,
        index === 0 ? hand : UNNAMED,
        share,
        shotsPerAttack(state, asFired(ship, place, linked)),
        mark,
        table,
      );
  }
}

/** A tractor beam lets go of what it holds in order to fire again. */
function release(state: State, holder: Ship, battery: number): void {
  for (const ship of state.ships) {
    ship.holds = ship.holds.filter((hold) => hold.ship !== holder.id || hold.battery !== battery);
  }
}
