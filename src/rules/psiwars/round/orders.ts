// Declaring a turn's tasks. Each named person is asked for their own, all at once.

import { at, gather } from "../../../base/lists.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import { pick, pickFrom, yesOrNo } from "../../../engine/question.js";
import { idsOf, isFoe, isNeutral, stanceBetween, targetsOf } from "../../../engine/stances.js";
import { isFighting, type Stance } from "../../../engine/state.js";
import { commanderOf, crewOf, engineerOf, type Hand, isOccupied, navigatorOf, workload } from "../crew.js";
import { leaderOf } from "../formation.js";
import type { Table } from "../game.js";
import { COMMANDS, type CrewOrders, NOBODY, type OrdersForm, type OrdersQuestion } from "../questions.js";
import { isTarget } from "../ranges.js";
import { has, isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { SCREEN_ANGLES, SECTIONS } from "../tables.js";
import { barToCommand, mayCommand } from "./command.js";
import { leaveFormation } from "./consequences.js";
import { blankForm, type Declaration, standingOrders, writeIn } from "./declaration.js";
import { engineeringOptions, mayAngleScreen, mayEngineer } from "./engineering.js";
import { goalOptions, MANEUVER_OF, MoveMenu } from "./maneuvers.js";
import { barToJump } from "./navigation.js";
import { isReady } from "./stations.js";
import { STUNTS } from "./stunts.js";
import { work } from "./work.js";

const FOLLOWS = yesOrNo("formation");
const SHOOTS = yesOrNo("the pilot's hands");
const NO_TARGET = pick("target", [NOBODY]);
const STUNT = pick("stunt", [0, ...STUNTS]);
const FACING = pick("facing", SECTIONS);
const SCREEN = pick("force screen", SCREEN_ANGLES);
const JUMPS = [false, true];

/** An unnamed fighter in formation is asked nothing: it does as its leader does. */
function isWingman(ship: Ship): boolean {
  return ship.leader !== ship.id && ship.crew.length === 0 && isFighter(ship);
}

function pilotMayShoot(state: State, ship: Ship): boolean {
  if ((!isFighter(ship) && ship.pilot < 0) || isOccupied(ship, ship.pilot)) return false;
  // Engineering comes before gunnery, and may yet mend or power a gun.
  return ship.batteries.some(isReady) || (ship.batteries.length > 0 && mayEngineer(state, ship));
}

export function questionsFor(state: State, ship: Ship): OrdersQuestion[] {
  const questions: OrdersQuestion[] = [];
  if (ship.surprise === "frozen") return questions;
  const moves = pickFrom(new MoveMenu(state, leaderOf(state, ship)));

  /** The form of whoever is asked for this hand, begun if need be. The unnamed crew take their orders from the pilot's seat. */
  function formOf(hand: Hand): OrdersForm {
    const crew = crewOf(hand) ?? crewOf(ship.pilot);
    const asked = questions.find((question) => question.crew === crew);
    if (asked) return asked.input;
    const input = blankForm();
    const leads = ship.leader === ship.id && crew === crewOf(ship.pilot);
    questions.push({ kind: "orders", ship: ship.id, crew, leads, moves, input });
    return input;
  }

  if (isFighting(ship)) {
    const piloting = formOf(ship.pilot);
    const leads = ship.leader === ship.id;
    const targets = leads ? targetsOf(state, ship) : [];
    if (leads) {
      piloting.move = moves;
      piloting.target = targets.length > 0 ? pick("target", idsOf(targets)) : NO_TARGET;
      piloting.goal = goalOptions(ship, targets);
      piloting.stunt = STUNT;
      piloting.facing = FACING;
    } else piloting.follows = FOLLOWS;
    if (pilotMayShoot(state, ship)) piloting.shoots = SHOOTS;
    if (targets.length > 0 && mayCommand(state, ship) && !isOccupied(ship, commanderOf(ship))) {
      const commanding = formOf(commanderOf(ship));
      commanding.command = pick("command", COMMANDS, (order) => barToCommand(state, ship, order));
      commanding.rival = piloting.target;
    }
    if (mayAngleScreen(state, ship) && !isOccupied(ship, engineerOf(ship)))
      formOf(engineerOf(ship)).screen = SCREEN;
    const navigator = has(ship, "hyperdrive") ? navigatorOf(ship) : undefined;
    if (navigator !== undefined && !isOccupied(ship, navigator)) {
      const bar = barToJump(state, ship);
      formOf(navigator).jump = pick("hyperspace", JUMPS, (jump) => (jump ? bar : undefined));
    }
  }
  if (mayEngineer(state, ship) && !isOccupied(ship, engineerOf(ship)))
    formOf(engineerOf(ship)).engineering = engineeringOptions(ship);
  // The pilot's comes last, as piloting does among the tasks.
  return questions.reverse();
}

function copiedOrders(state: State, ship: Ship, leader: CrewOrders | undefined): CrewOrders {
  const orders = standingOrders(ship);
  if (ship.surprise === "frozen" || isOccupied(ship, ship.pilot)) return orders;
  orders.shoots =
    pilotMayShoot(state, ship) && (!leader || leader.shoots || MANEUVER_OF[leader.move] === "close");
  if (!leader) return orders;
  if (mayAngleScreen(state, ship)) orders.screen = leader.screen;
  orders.jump = leader.jump && !barToJump(state, ship);
  return orders;
}

/** Whether the ship takes turns with no enemy in sight. This must depend on nothing secret, or being asked would give it away. */
function isWaiting(state: State, ship: Ship): boolean {
  if (ship.hidden || ship.orders?.flee || openTasks(ship).length > 0) return true;
  if (isNeutral(state, ship.side)) return false;
  const stanceTo = ({ side }: { side: number }): Stance => stanceBetween(state, ship.side, side);
  return (
    state.objectives.some((objective) => stanceTo(objective) === "friend") ||
    state.arrivals.some((arrival) => arrival.announced && stanceTo(arrival) === "foe") ||
    !state.ships.some((other) => !other.hidden && isFoe(state, ship, other))
  );
}

function hasAnythingToDo(state: State, ship: Ship): boolean {
  if (ship.status !== "fighting" && ship.status !== "disabled") return false;
  return (
    state.ships.some((other) => isTarget(state, ship, other)) ||
    state.salvos.some(({ target }) => target === ship.id) ||
    isWaiting(state, ship)
  );
}

/** The tasks of a ship or a formation, leader first, less those who break formation. None, with nothing left to fight. */
export function takeOrders(state: State, flight: readonly Ship[], table: Table): Declaration[] | undefined {
  if (!flight.some((ship) => hasAnythingToDo(state, ship))) return undefined;
  for (const ship of flight) work(state, ship, table);
  const questions = gather(flight, (ship) => (isWingman(ship) ? [] : questionsFor(state, ship)));
  const answers = table.chooseAll(questions);

  const declarations: Declaration[] = [];
  for (const ship of flight) {
    const orders = isWingman(ship)
      ? copiedOrders(state, ship, declarations[0]?.orders)
      : standingOrders(ship);
    questions.forEach((question, index) => {
      if (question.ship === ship.id) writeIn(orders, question, at(answers, index));
    });
    if (!orders.follows) {
      leaveFormation(state, ship, table);
      // Those who have worked already are still occupied on the ship's own turn.
      ship.calledAway = ship.occupied;
      continue;
    }
    ship.pilotShoots = orders.shoots;
    ship.busy = workload(ship, ship.pilot, orders);
    const busy = {
      commander: orders.command === "none" ? 0 : workload(ship, commanderOf(ship), orders),
      engineer: orders.engineering === "none" ? 0 : workload(ship, engineerOf(ship), orders),
      navigator: orders.jump ? workload(ship, navigatorOf(ship), orders) : 0,
    };
    declarations.push({ ship, orders, busy });
  }
  return declarations;
}
