// The different things that a ship might do with its turn.
import { asStored } from "../../../base/json.js";
import { opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { courseOf } from "../course.js";
import { gunnersOf, isOccupied } from "../crew.js";
import { attack, isPilotTheGunner } from "../doctrine/piloting.js";
import { choosePrey } from "../doctrine/prey.js";
import { TEMPERS } from "../doctrine/temper.js";
import { type CrewOrders, type FireOrder, NOBODY, type Station } from "../questions.js";
import { rangeBetween, setRange } from "../ranges.js";
import { MANEUVER_OF, takesTarget } from "../round/maneuvers.js";
import { gunneryQuestion, readyBatteries, stationOf } from "../round/stations.js";
import { isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { bears } from "../weapons.js";
import type { Scene } from "../words/scene.js";
import { doctrineOf } from "./shortlist.js";
import { shotsAt } from "./shots.js";

export interface Tactic {
  orders: CrewOrders;
  /** Whom the guns are to fire on. Without it they choose for themselves. */
  target?: ShipId;
  /** The assignment that is fired, where the pilot is the only gunner. */
  weapon?: string;
}

export function pilotsStation(ship: Ship): Station {
  return stationOf(ship, ship.pilot, readyBatteries(ship));
}

function firesAlone(ship: Ship, orders: CrewOrders): boolean {
  return orders.shoots && isFighter(ship) && gunnersOf(ship).length === 0 && readyBatteries(ship).length > 0;
}

/** The battle as the gunners will find it, supposing that a Close from Neutral engages. */
export function afterManeuver({ state: before, ship: { id }, orders, busy }: Scene): {
  state: State;
  ship: Ship;
} {
  const ships = before.ships.map((ship) =>
    ship.id === id || ship.id === orders.target ? asStored(ship) : ship,
  );
  const state = { ...before, ships };
  const [ship, target] = [shipOf(state, id), shipOf(state, orders.target)];
  const maneuver = MANEUVER_OF[orders.move];
  ship.busy = busy;
  ship.course = courseOf(maneuver, target, orders.facing);
  if (maneuver !== "close") ship.advantage = null;
  else if (rangeBetween(ship, target) === "neutral") setRange(state, ship, target, "engaged");
  return { state, ship };
}

/** A lone pilot's shots at the maneuver's target, best first. */
export function pilotsShots(scene: Scene): FireOrder[] {
  if (!firesAlone(scene.ship, scene.orders)) return [];
  const { state, ship } = afterManeuver(scene);
  return shotsAt(state, ship, pilotsStation(ship), [shipOf(state, scene.orders.target)]);
}

/** The autopilot's own, which names a weapon if it can tell what it will fire at the maneuver's target. */
export function usualTactic(scene: Scene): Tactic {
  const { orders } = scene;
  if (!hasTarget(orders) || !firesAlone(scene.ship, orders)) return { orders };
  const { state, ship } = afterManeuver(scene);
  const question = gunneryQuestion(state, ship, [pilotsStation(ship)], 1);
  const [shot] = doctrineOf(ship).gunnery(question, state).answer.stations;
  const isPlain = shot && !shot.spread && pilotsShots(scene).some(({ weapon }) => weapon === shot.weapon);
  return isPlain && shot.target === orders.target
    ? { orders, target: shot.target, weapon: shot.weapon }
    : { orders };
}

/** A maneuver with the ways to fire on its target. With no shot that would hurt, only closing is worth doing. */
export function withEachWeapon(scene: Scene): Tactic[] {
  const { orders } = scene;
  const { target } = orders;
  const { state, ship } = afterManeuver(scene);
  const shots = shotsAt(state, ship, pilotsStation(ship), [shipOf(state, target)]);
  if (shots.length === 0) return MANEUVER_OF[orders.move] === "close" ? [{ orders }] : [];
  return firesAlone(ship, orders)
    ? shots.map(({ weapon }) => ({ orders, target, weapon }))
    : [{ orders, target }];
}

export function hasTarget(orders: CrewOrders): boolean {
  return orders.follows && takesTarget(orders) && orders.target !== NOBODY;
}

/** Orders with nothing in them that belongs to one maneuver or another. */
function plain(ship: Ship, orders: CrewOrders): CrewOrders {
  return {
    ...orders,
    goal: "advantage",
    stunt: 0,
    jump: false,
    shoots: isPilotTheGunner(ship) && !isOccupied(ship, ship.pilot),
  };
}

/** As the autopilot would go for this enemy, and then the plain ways: closing on it, and trading fire as things stand. */
export function ordersAgainst(state: State, ship: Ship, usual: CrewOrders, foe: Ship): CrewOrders[] {
  const base = { ...plain(ship, usual), target: foe.id, rival: foe.id };
  const prey = choosePrey(state, ship, [foe]);
  const skilled = { ...base };
  if (prey) attack(state, ship, prey, TEMPERS.standard, skilled);
  const facing = prey?.broadside ?? "front";
  return [
    ...(prey && hasTarget(skilled) ? [skilled] : []),
    { ...base, move: "close" },
    { ...base, move: "hold course", facing },
    { ...base, move: "controlled drift", facing },
  ];
}

export function evasion(ship: Ship, usual: CrewOrders): CrewOrders {
  const orders = plain(ship, usual);
  return {
    ...orders,
    move: "evade",
    shoots: orders.shoots && ship.batteries.some((battery) => bears(battery, "rear")),
  };
}

/** The two enemies most worth going for, or any one if the ship can harm none. */
export function mainFoes(state: State, ship: Ship, usual: CrewOrders): Ship[] {
  const foes = opponentsOf(state, ship);
  const first =
    foes.find(({ id }) => hasTarget(usual) && id === usual.target) ?? choosePrey(state, ship)?.foe;
  if (!first) return foes.slice(0, 1);
  const second = choosePrey(
    state,
    ship,
    foes.filter((foe) => foe !== first),
  )?.foe;
  return second ? [first, second] : [first];
}
