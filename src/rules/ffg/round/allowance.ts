// How much a character and a ship may do in a round, and what doing more costs.
import { type Bar, forbidden, type Pick, pick } from "../../../engine/question.js";
import { canFly, characterAt, named, pilotOf } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Actor, Plan, Table } from "../game.js";
import { hasFault, isCapital, isOut } from "../ship.js";
import { NONE, type Ship, type Turn } from "../state.js";
import type { Activity, Effort } from "./activity.js";
import { strainSystems } from "./damage.js";

export const SECOND_MANEUVER_STRAIN = 2;
export const MOST_MANEUVERS = 2;

const DISABLED = forbidden("the ship is disabled");
const ACTED = forbidden("the action is used");
const TWO_MADE = forbidden("nobody makes more than two maneuvers in a turn");
const SPINNING = forbidden("nobody can maneuver in a tailspin");
const CANNOT_PAY = forbidden("a second maneuver takes the action or 2 strain, and neither is to be had");
const NO_PILOT = forbidden("the ship has no pilot");
const NOT_THE_PILOT = forbidden("only a pilot or copilot may");
const NO_BRIDGE = forbidden("the bridge is out");
const NO_ENGINES = forbidden("the engines are down");
const OFF_COURSE = forbidden("the ship is knocked off course");
const SHIP_HAD_ONE = forbidden("from silhouette 5 up, a ship takes one pilot-only maneuver a round");
const SHIP_HAD_TWO = forbidden("a ship takes at most two pilot-only maneuvers a round");
const SHIP_ACTED = forbidden("a ship takes one pilot-only action a round");
const MINIONS = forbidden("minions cannot choose to take strain");
const FLUCTUATING = forbidden("with Power Fluctuations the pilot cannot choose to take system strain");
const WORN_OUT = forbidden("it would take them past their strain threshold");

export function isGranted(turn: Turn): boolean {
  return turn.slot === NONE;
}

export function barToSystemStrain(ship: Ship): Bar | undefined {
  if (ship.minions > 0) return MINIONS;
  return hasFault(ship, "Power Fluctuations") ? FLUCTUATING : undefined;
}

/** The ship's cap on pilot-only maneuvers, which holds even for free ones. */
export function barToMoreFlying(ship: Ship): Bar | undefined {
  if (isCapital(ship)) return ship.pilotManeuvers > 0 ? SHIP_HAD_ONE : undefined;
  return ship.pilotManeuvers >= MOST_MANEUVERS ? SHIP_HAD_TWO : undefined;
}

export function costsSystemStrain(ship: Ship, turn: Turn, takes: Effort): boolean {
  return takes === "pilot maneuver" && ship.pilotManeuvers > 0 && !isGranted(turn);
}

/** The ship's strain pays for the pilot too, unless the game is played by the book. */
export function costsTheCharacter({ state, ship }: Actor, turn: Turn, takes: Effort): boolean {
  if (turn.maneuvers === 0 || turn.freeManeuver) return false;
  return (
    takes === "maneuver" ||
    (takes === "pilot maneuver" && (state.settings.byTheBook || ship.pilotManeuvers === 0))
  );
}

function barToStrain({ ship, place }: Actor): Bar | undefined {
  if (ship.minions > 0) return MINIONS;
  const { strain, threshold } = characterAt(ship, place);
  return strain + SECOND_MANEUVER_STRAIN > threshold ? WORN_OUT : undefined;
}

function barToManeuver(actor: Actor, turn: Turn, takes: Effort): Bar | undefined {
  if (turn.maneuvers >= MOST_MANEUVERS) return TWO_MADE;
  if (effectOn(actor.ship, "tailspin")) return SPINNING;
  return costsTheCharacter(actor, turn, takes) && turn.acted && barToStrain(actor) ? CANNOT_PAY : undefined;
}

function barToControls({ ship, place }: Actor): Bar | undefined {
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
    barToMoreFlying(ship) ??
    barToManeuver(actor, turn, effort) ??
    (costsSystemStrain(ship, turn, effort) ? barToSystemStrain(ship) : undefined)
  );
}

function waysToPay(actor: Actor, turn: Turn): Pick<"strain" | "action"> {
  const barToPaying = (way: string): Bar | undefined =>
    way === "strain" ? barToStrain(actor) : turn.acted ? ACTED : undefined;
  return pick("payment", ["strain", "action"], barToPaying);
}

function payForSecondManeuver(actor: Actor, turn: Turn, table: Table): void {
  const { ship, place } = actor;
  const input = waysToPay(actor, turn);
  // There is no way to pay only when the game master has allowed it anyway.
  if (input.options.length === 0) return;
  const way = table.choose({ kind: "payment", ship: ship.id, crew: named(ship, place), place, input });
  if (way === "action") turn.acted = true;
  else {
    characterAt(ship, place).strain += SECOND_MANEUVER_STRAIN;
    table.log({ type: "strained", ship: ship.id, place, strain: SECOND_MANEUVER_STRAIN });
  }
}

/** Uses up the turn's allowance around doing something. The ship's strain comes last, since it may disable it. */
export function exert(plan: Plan, turn: Turn, activity: Activity, table: Table): void {
  const { state, ship } = plan;
  const { takes } = activity;
  const strain = costsSystemStrain(ship, turn, takes) ? SECOND_MANEUVER_STRAIN : 0;
  if (costsTheCharacter(plan, turn, takes)) payForSecondManeuver(plan, turn, table);
  if (takes === "maneuver" || takes === "pilot maneuver") turn.maneuvers++;
  else if (takes !== "incidental") turn.acted = true;
  if (takes === "pilot maneuver") ship.pilotManeuvers++;
  if (takes === "pilot action") ship.pilotActed = true;
  activity.perform(plan, table);
  strainSystems(state, ship, strain, table, "second maneuver");
}
