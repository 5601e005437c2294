// Which maneuvers are open to a ship, and carrying out the one chosen.

import {
  type Bar,
  forbidden,
  impossible,
  type Menu,
  type PickField,
  pick,
} from "../../../engine/question.js";
import { isFriend, isOpponent } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { courseOf, isClosingOn, isDrift, isFleeing, isOnTail } from "../course.js";
import { isOccupied } from "../crew.js";
import { belongsWith, flightOf, regroup } from "../formation.js";
import type { Table } from "../game.js";
import {
  type CrewOrders,
  GOALS,
  type Goal,
  type ManeuverChoice,
  MOVES,
  NOBODY,
  type OrdersQuestion,
} from "../questions.js";
import { isEngaged, isLargeEnoughToHug, isTarget, rangeBetween, setRange } from "../ranges.js";
import { canManeuver } from "../ship.js";
import type { Ship, State } from "../state.js";
import type { Maneuver } from "../tables.js";
import { hasCover } from "../talents/lucky-breaks.js";
import { close } from "./closing.js";
import { forgetLostTargets, leave, leaveFormation } from "./consequences.js";
import { crossDebris } from "./debris.js";
import { type Declaration, standingOrders, writeIn } from "./declaration.js";
import { evade, hide, isKeptBack, retreat } from "./escape.js";
import { ENGAGED, HELD, UNFINISHED } from "./navigation.js";
import { tumble } from "./tumbling.js";

export const MANEUVER_OF: Record<ManeuverChoice, Maneuver> = {
  close: "close",
  "dedicated close": "close",
  ambush: "close",
  evade: "evasive action",
  "stunt escape": "evasive action",
  hide: "evasive action",
  "hold course": "hold course",
  retreat: "retreat",
  "controlled drift": "controlled drift",
  "uncontrolled drift": "uncontrolled drift",
  rejoin: "hold course",
  surrender: "controlled drift",
};

const USUAL_MOVES = MOVES.filter((move) => move !== "rejoin");
const GIVING_UP: readonly ManeuverChoice[] = ["retreat", "surrender"];
const NO_ENGINES = forbidden("no engine is running");
const OCCUPIED = forbidden("the pilot is busy with something else");
const NO_ENEMY = impossible("there is no enemy to close on");
const TAILED = forbidden("the target is on your tail");
const NOT_LYING_IN_WAIT = forbidden(
  "you must first hide, or hold course or drift while the target closes on you or cannot see you",
);
const NO_COVER = forbidden("it takes a nebula, an asteroid field or a lucky break");
const TOO_NEAR = forbidden("nobody can hide at point-blank range");
const TOO_SMALL = impossible("only a ship two size categories larger can be hugged");
const TOO_FAR = impossible("a ship can be hugged only from Engaged");

function isCoasting(maneuver: Maneuver): boolean {
  return maneuver === "hold course" || isDrift(maneuver);
}

function canAmbush(state: State, ship: Ship, target: Ship): boolean {
  const { maneuver, lurking } = ship.course;
  if (lurking) return true;
  if (!isCoasting(maneuver)) return false;
  return ship.hidden || isClosingOn(state, target, ship);
}

export function barToClosing(state: State, ship: Ship, target: Ship, move: ManeuverChoice): Bar | undefined {
  if (isOnTail(state, target, ship)) return TAILED;
  return move === "ambush" && !canAmbush(state, ship, target) ? NOT_LYING_IN_WAIT : undefined;
}

/** The first enemy's bar, unless some enemy has none. */
function barToClosingAny(state: State, ship: Ship, move: ManeuverChoice): Bar | undefined {
  let first: Bar | undefined;
  for (const other of state.ships) {
    if (!isTarget(state, ship, other)) continue;
    const bar = barToClosing(state, ship, other, move);
    if (!bar) return undefined;
    first ??= bar;
  }
  return first ?? NO_ENEMY;
}

function formationToRejoin(state: State, ship: Ship): Ship | undefined {
  if (ship.inFormation || ship.formation === "") return undefined;
  return state.ships.find((other) => other.inFormation && isFighting(other) && belongsWith(ship, other));
}

function barToLeaving(state: State, ship: Ship): Bar | undefined {
  if (ship.holds.length > 0) return HELD;
  return flightOf(state, ship).some((member) => isEngaged(state, member)) ? ENGAGED : undefined;
}

function barToHiding(state: State, ship: Ship): Bar | undefined {
  if (ship.holds.length > 0) return HELD;
  const isPointBlank = flightOf(state, ship).some((member) =>
    state.ships.some(
      (other) => isOpponent(state, member, other) && rangeBetween(member, other) === "hugging",
    ),
  );
  return isPointBlank ? TOO_NEAR : undefined;
}

export class MoveMenu implements Menu<ManeuverChoice> {
  readonly name = "maneuver";
  readonly concessions = GIVING_UP;

  constructor(
    private readonly state: State,
    private readonly ship: Ship,
  ) {}

  get candidates(): readonly ManeuverChoice[] {
    return formationToRejoin(this.state, this.ship) ? MOVES : USUAL_MOVES;
  }

  /** Any ship may drift, or surrender. */
  offersChoice(): boolean {
    return true;
  }

  barTo(move: ManeuverChoice): Bar | undefined {
    const { state, ship } = this;
    const thrust = canManeuver(ship) ? undefined : NO_ENGINES;
    if (isOccupied(ship, ship.pilot) && !isCoasting(MANEUVER_OF[move])) return OCCUPIED;
    switch (move) {
      case "close":
      case "dedicated close":
        return barToClosingAny(state, ship, "close") ?? thrust;
      case "ambush":
        return this.barTo("close") ?? barToClosingAny(state, ship, move);
      case "evade":
      case "hold course":
        return thrust;
      case "stunt escape":
        return thrust ?? (hasCover(state, ship) ? undefined : NO_COVER);
      case "hide":
        return this.barTo("stunt escape") ?? barToHiding(state, ship);
      case "retreat":
        return thrust ?? (isKeptBack(state, ship) ? UNFINISHED : barToLeaving(state, ship));
      case "rejoin":
        return thrust ?? barToLeaving(state, ship);
      default:
        return undefined;
    }
  }
}

/** A mere contact's size is not given away: if it proves too small, the win goes to Advantage. */
function barToHugging(ship: Ship, target: Ship): Bar | undefined {
  if (target.visibility !== "contact" && !isLargeEnoughToHug(target, ship)) return TOO_SMALL;
  return rangeBetween(ship, target) === "neutral" ? TOO_FAR : undefined;
}

function goalsWith(barToHug: Bar | undefined): PickField<Goal> {
  return pick("goal", GOALS, (goal) => (goal === "hug" ? barToHug : undefined));
}

const ANY_GOAL = goalsWith(undefined);
const TOO_FAR_TO_HUG = goalsWith(TOO_FAR);
const NOTHING_TO_HUG = goalsWith(TOO_SMALL);

export function goalOptions(ship: Ship, targets: readonly Ship[]): PickField<Goal> {
  if (targets.some((target) => !barToHugging(ship, target))) return ANY_GOAL;
  return targets.some((target) => barToHugging(ship, target) === TOO_FAR) ? TOO_FAR_TO_HUG : NOTHING_TO_HUG;
}

export function objectionToOrders(
  question: OrdersQuestion,
  answer: Partial<CrewOrders>,
  state: State,
): Bar | undefined {
  const ship = shipOf(state, question.ship);
  const { move, target, goal } = writeIn(standingOrders(ship), question, answer);
  if (MANEUVER_OF[move] !== "close") return undefined;
  if (target === NOBODY) return NO_ENEMY;
  const quarry = shipOf(state, target);
  return barToClosing(state, ship, quarry, move) ?? (goal === "hug" ? barToHugging(ship, quarry) : undefined);
}

export function takesTarget({ move, facing }: CrewOrders): boolean {
  return MANEUVER_OF[move] === "close" || (move === "hold course" && facing !== "central");
}

export function takesStunt({ move }: CrewOrders): boolean {
  return MANEUVER_OF[move] === "close" || move === "stunt escape";
}

/** The enemy that the maneuver is about, if it is about one. */
function targetOf(state: State, orders: CrewOrders): Ship | null {
  return takesTarget(orders) && orders.target !== NOBODY ? shipOf(state, orders.target) : null;
}

/** A pilot who is caught cold, or busy with something else, can follow their leader only if it coasts. */
export function dropStragglers(state: State, { ship, orders }: Declaration, table: Table): void {
  if (!ship.inFormation || isCoasting(MANEUVER_OF[orders.move])) return;
  for (const member of flightOf(state, ship)) {
    if (member.id === ship.id || !(member.surprise === "frozen" || isOccupied(member, member.pilot)))
      continue;
    leaveFormation(state, member, table);
    member.course = courseOf("hold course");
  }
}

export function announce(state: State, { ship, orders }: Declaration, wingmen: boolean, table: Table): void {
  const { move, facing } = orders;
  // Running gives a hidden ship away. So does closing, which may spring an ambush and is left to `close`.
  if (isFleeing(MANEUVER_OF[move]) && move !== "hide")
    for (const member of flightOf(state, ship)) reveal(member, table);
  table.log({ type: "maneuver", ship: ship.id, move, target: targetOf(state, orders)?.id, facing, wingmen });
}

export function pilot(state: State, { ship, orders }: Declaration, table: Table): void {
  const { move } = orders;
  const maneuver = MANEUVER_OF[move];
  const target = targetOf(state, orders);
  if (move === "surrender") {
    ship.status = "surrendered";
    forgetLostTargets(state, table);
    return;
  }

  const flight = flightOf(state, ship);
  for (const member of flight) {
    member.course = courseOf(maneuver, target, orders.facing);
    member.course.dedicated = move === "dedicated close";
    if (maneuver !== "close") member.advantage = null;
  }
  let getsAway = false;
  if (maneuver === "close" && target) close(state, ship, target, orders, table);
  else if (move === "hide") getsAway = hide(state, ship, table);
  else if (maneuver === "evasive action") evade(state, ship, orders, table);
  else if (move === "retreat") getsAway = retreat(state, ship, table);
  else if (move === "rejoin") rejoin(state, ship);
  else if (move === "uncontrolled drift") {
    for (const member of flight) leaveFormation(state, member, table);
    for (const member of flight) tumble(state, member, table);
  }
  crossDebris(state, flight, table);
  if (!getsAway) return;
  const able = flight.filter((member) => isFighting(member) && canManeuver(member));
  leave(state, able, move === "hide" ? "hiding" : "retreat", table);
}

function rejoin(state: State, ship: Ship): void {
  const mate = formationToRejoin(state, ship);
  if (!mate) return;
  for (const other of state.ships) {
    if (!isFriend(state, ship, other))
      setRange(state, ship, other, rangeBetween(mate, other) === "neutral" ? "neutral" : "engaged");
  }
  ship.course = { ...mate.course };
  ship.advantage = mate.advantage && { ...mate.advantage };
  ship.inFormation = true;
  regroup(state);
}
