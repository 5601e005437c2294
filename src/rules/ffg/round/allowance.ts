// How much a character and a ship may do in a round, and what doing more costs.

import { type Bar, forbidden, type PickField, pick } from "../../../engine/question.js";
import { canFly, characterAt, named, pilotOf } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Actor, Intent, Table } from "../game.js";
import type { Payment } from "../questions.js";
import { hasFault, isCapital, isOut } from "../ship.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import type { Activity, Effort } from "./activity.js";
import { strainSystems } from "./damage.js";
import { barToStrain, barToSystemStrain, WORN_OUT } from "./strain.js";

export const SECOND_MANEUVER_STRAIN = 2;
export const MOST_MANEUVERS = 2;

const DISABLED = forbidden("the ship is disabled");
const ACTED = forbidden("the action is used");
const ACTION_NEEDED = forbidden("the terrain check takes the action");
const TWO_MADE = forbidden("nobody makes more than two maneuvers in a turn");
const SPINNING = forbidden("nobody can maneuver in a tailspin");
const CANNOT_PAY = forbidden("the action is used, and no strain can pay for a second maneuver");
const TOO_LARGE_TO_STRAIN = forbidden("system strain pays only up to silhouette 4");
const NO_PILOT = forbidden("the ship has no pilot");
const NOT_THE_PILOT = forbidden("only a pilot or copilot may");
const NO_BRIDGE = forbidden("the bridge is out");
const NO_ENGINES = forbidden("the engines are down");
const OFF_COURSE = forbidden("the ship is knocked off course");
const SHIP_HAD_ONE = forbidden("from silhouette 5 up, a ship takes one pilot-only maneuver a round");
const SHIP_HAD_TWO = forbidden("a ship takes at most two pilot-only maneuvers a round");
const SHIP_ACTED = forbidden("a ship takes one pilot-only action a round");

/** A single free maneuver, or action, that symbols or a talent bought. */
export function grantedTurn(ship: Ship, place: number, gift: "maneuver" | "action" = "maneuver"): Turn {
  const acted = gift === "maneuver";
  return {
    ship: ship.id,
    place,
    slot: NONE,
    maneuvers: acted ? 0 : MOST_MANEUVERS,
    acted,
    freeManeuver: acted,
  };
}

export function isGranted(turn: Turn): boolean {
  return turn.slot === NONE;
}

/** The ship's cap on pilot-only maneuvers, which holds even for free ones. */
export function barToMoreFlying({ state, ship }: Actor): Bar | undefined {
  if (state.settings.byTheBook && isCapital(ship)) return ship.pilotManeuvers > 0 ? SHIP_HAD_ONE : undefined;
  return ship.pilotManeuvers >= MOST_MANEUVERS ? SHIP_HAD_TWO : undefined;
}

/** By the book, a ship's second pilot-only maneuver strains it, on top of whatever the pilot pays. */
export function strainsTheShip({ state, ship }: Actor, turn: Turn, takes: Effort): boolean {
  return (
    state.settings.byTheBook && takes === "pilot maneuver" && ship.pilotManeuvers > 0 && !isGranted(turn)
  );
}

/** It would be the character's second maneuver, and Advantage has not paid for it. */
export function needsPayment({ state }: Actor, turn: Turn, takes: Effort): boolean {
  if (turn.maneuvers === 0) return false;
  if (takes === "pilot maneuver") return !(turn.freeManeuver && state.settings.byTheBook);
  return takes === "maneuver" && !turn.freeManeuver;
}

const PAYMENTS = {
  byTheBook: ["strain", "action"],
  pilotOnly: ["system strain", "action"],
  any: ["strain", "system strain", "action"],
} satisfies Record<string, Payment[]>;

function paymentsFor({ state }: Actor, takes: Effort): readonly Payment[] {
  if (state.settings.byTheBook) return PAYMENTS.byTheBook;
  return takes === "pilot maneuver" ? PAYMENTS.pilotOnly : PAYMENTS.any;
}

type Price = Pick<Activity, "takes" | "strain" | "needsAction">;

/** `strain` is what the maneuver itself costs them. */
export function barToPayment(
  actor: Actor,
  turn: Turn,
  payment: Payment,
  strain: number = 0,
): Bar | undefined {
  if (payment === "action") return turn.acted ? ACTED : undefined;
  if (payment === "strain") return barToStrain(actor, SECOND_MANEUVER_STRAIN + strain);
  return isCapital(actor.ship) ? TOO_LARGE_TO_STRAIN : barToSystemStrain(actor);
}

function barToPaying(actor: Actor, turn: Turn, price: Price, payment: Payment): Bar | undefined {
  if (payment === "action" && price.needsAction?.(actor)) return ACTION_NEEDED;
  return barToPayment(actor, turn, payment, price.strain);
}

export function waysToPay(actor: Actor, turn: Turn, price: Price): PickField<Payment> {
  return pick("payment", paymentsFor(actor, price.takes), (payment) =>
    barToPaying(actor, turn, price, payment),
  );
}

export function cannotPay(actor: Actor, turn: Turn, price: Price): boolean {
  return (
    needsPayment(actor, turn, price.takes) &&
    paymentsFor(actor, price.takes).every((payment) => barToPaying(actor, turn, price, payment))
  );
}

/** Nobody may pay past their threshold, for a talent alone or for it and a second maneuver together. */
export function barToOwnStrain(actor: Actor, turn: Turn, activity: Activity): Bar | undefined {
  if (!activity.strain) return undefined;
  return barToStrain(actor, activity.strain) ?? (cannotPay(actor, turn, activity) ? WORN_OUT : undefined);
}

function barToManeuver(actor: Actor, turn: Turn, takes: Effort): Bar | undefined {
  if (turn.maneuvers >= MOST_MANEUVERS) return TWO_MADE;
  if (effectOn(actor.ship, "tailspin")) return SPINNING;
  return cannotPay(actor, turn, { takes }) ? CANNOT_PAY : undefined;
}

export function barToControls({ ship, place }: Actor): Bar | undefined {
  if (!canFly(characterAt(ship, place))) return pilotOf(ship) === undefined ? NO_PILOT : NOT_THE_PILOT;
  if (isOut(ship, "bridge")) return NO_BRIDGE;
  return hasFault(ship, "Engines Down") || isOut(ship, "engines") ? NO_ENGINES : undefined;
}

/** What stands in the way of a kind of effort, at this point in a turn. */
export function barTo(effort: Effort, actor: Actor, turn: Turn): Bar | undefined {
  const { ship } = actor;
  const acted = turn.acted ? ACTED : undefined;
  if (effort === "incidental") return undefined;
  if (effort === "repair") return acted;
  if (ship.status !== "fighting") return DISABLED;
  if (effort === "action") return acted;

  if (effort === "pilot action")
    return barToControls(actor) ?? acted ?? (ship.pilotActed ? SHIP_ACTED : undefined);
  if (effectOn(ship, "off course") && !barToControls(actor)) return OFF_COURSE;
  if (effort === "maneuver") return barToManeuver(actor, turn, effort);
  return (
    barToControls(actor) ??
    barToMoreFlying(actor) ??
    barToManeuver(actor, turn, effort) ??
    (strainsTheShip(actor, turn, effort) ? barToSystemStrain(actor) : undefined)
  );
}

/** A free pilot-only maneuver would be of use to the ship. */
export function canBeFlown(state: State, ship: Ship): boolean {
  const place = pilotOf(ship);
  return place !== undefined && !barTo("pilot maneuver", { state, ship, place }, grantedTurn(ship, place));
}

function payForSecondManeuver(
  actor: Actor,
  turn: Turn,
  activity: Activity,
  table: Table,
): Payment | undefined {
  const { ship, place } = actor;
  const input = waysToPay(actor, turn, activity);
  // There is no way to pay only when the game master has allowed it anyway.
  if (input.options.length === 0) return undefined;
  const payment = table.choose({ kind: "payment", ship: ship.id, crew: named(ship, place), place, input });
  if (payment === "action") turn.acted = true;
  if (payment === "strain") {
    characterAt(ship, place).strain += SECOND_MANEUVER_STRAIN;
    table.log({ type: "strained", ship: ship.id, place, strain: SECOND_MANEUVER_STRAIN });
  }
  return payment;
}

/** Uses up the turn's allowance around doing something. The ship's strain comes last, since it may disable it. */
export function performActivity(intent: Intent, turn: Turn, activity: Activity, table: Table): void {
  const { state, ship } = intent;
  const { takes } = activity;
  const payment = needsPayment(intent, turn, takes)
    ? payForSecondManeuver(intent, turn, activity, table)
    : undefined;
  const isStrained = payment === "system strain" || strainsTheShip(intent, turn, takes);
  if (takes === "maneuver" || takes === "pilot maneuver") turn.maneuvers++;
  else if (takes !== "incidental") turn.acted = true;
  if (takes === "pilot maneuver") ship.pilotManeuvers++;
  if (takes === "pilot action") ship.pilotActed = true;
  activity.perform(intent, table);
  if (isStrained) strainSystems(state, ship, SECOND_MANEUVER_STRAIN, table, "second maneuver");
}
