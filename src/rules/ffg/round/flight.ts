// Fly/Drive: changing range, and which arc faces whom.
import { type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { isFoe } from "../../../engine/state.js";
import { named } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Actor, Plan, Table } from "../game.js";
import type { Flight } from "../questions.js";
import { bandBetween, isCapital, looksCapital, setBand, zoneToward } from "../ship.js";
import { NONE, type Ship, type State } from "../state.js";
import { BANDS, CLOSE, EXTREME, flightCost, UNLISTED_STEP, ZONES } from "../tables.js";
import type { Activity } from "./activity.js";

const STOPPED = forbidden("a ship at speed 0 must accelerate first");
const HELD = forbidden("a tractor beam holds the ship");
const ALREADY_CLOSE = impossible("the range is already close");
const ALREADY_EXTREME = impossible("the range is already extreme");
const NOT_CLOSE = forbidden("it takes close range");
const TOO_NEAR = forbidden("every enemy must be at extreme range first");

const EVERY_ZONE = [...ZONES.keys()];
const NO_ZONE = [NONE];

function barToFlying({ ship }: Actor): Bar | undefined {
  if (ship.speed === 0) return STOPPED;
  return effectOn(ship, "tractored") ? HELD : undefined;
}

/** The maneuvers already spent on a move, in this round or earlier ones. */
export function paidToward({ passage }: Ship, target: number, closing: boolean): number {
  return passage?.target === target && passage.closing === closing ? passage.paid : 0;
}

/** A ship that the game master lets fly at speed 0 does so at speed 1. */
export function costOfMove(ship: Ship, from: number, to: number): number {
  return flightCost(Math.max(1, ship.speed), from, to);
}

/** The bands that this maneuver reaches, and those that one more would. Failing any, the next band. */
function bandsOnOffer(ship: Ship, from: number, closing: boolean, paid: number): number[] {
  const direction = closing ? -1 : 1;
  const bands = [from + direction];
  if (costOfMove(ship, from, from + direction) > paid + 1) return bands;
  for (let band = from + 2 * direction; BANDS[band]; band += direction) {
    if (costOfMove(ship, from, band) <= paid + 2) bands.push(band);
  }
  return bands;
}

function fly(
  { state, ship, place, target }: Plan,
  bands: readonly number[],
  paid: number,
  table: Table,
): void {
  const from = bandBetween(ship, target);
  const canCircle =
    !isCapital(ship) &&
    looksCapital(target) &&
    bands.includes(CLOSE) &&
    costOfMove(ship, from, CLOSE) <= paid + 1;
  const [band, ownZone, theirZone] = table.choose({
    kind: "course",
    ship: ship.id,
    crew: named(ship, place),
    target: target.id,
    paid,
    input: [
      pick("range", bands),
      pick("own arc", isCapital(ship) ? EVERY_ZONE : NO_ZONE),
      pick("their arc", canCircle ? EVERY_ZONE : NO_ZONE),
    ] as const,
  });

  const closing = band < from;
  const owed = Math.max(0, costOfMove(ship, from, band) - paid - 1);
  const group = groupAround(state, target, ship);
  ship.passage = owed > 0 ? { target: target.id, closing, paid: paid + 1 } : null;
  if (band !== from) {
    if (owed === 0) arrive(state, ship, target, group, band);
    table.log({ type: "flew", ship: ship.id, target: target.id, band, closing, owed });
  }

  const turns = ownZone !== NONE && ownZone !== zoneToward(ship, target);
  const circles = theirZone !== NONE && band === CLOSE && theirZone !== zoneToward(target, ship);
  if (turns) for (const other of group) ship.facing[other.id] = ownZone;
  if (circles) target.facing[ship.id] = theirZone;
  if (turns || circles || band === from) {
    table.log({
      type: "turned",
      ship: ship.id,
      target: target.id,
      ownZone,
      theirZone: circles ? theirZone : NONE,
    });
  }
}

/** A ship and all that are close to it. */
function groupAround(state: State, target: Ship, mover: Ship): Ship[] {
  return state.ships.filter(
    (other) => other !== mover && (other === target || bandBetween(target, other) === CLOSE),
  );
}

/** A ship that ends close to another is at that ship's range from all the rest. */
function arrive(state: State, ship: Ship, target: Ship, group: readonly Ship[], band: number): void {
  if (band === CLOSE) {
    for (const other of state.ships) {
      if (other !== ship && other !== target) setBand(ship, other, bandBetween(target, other));
    }
  }
  for (const other of group) setBand(ship, other, band);
}

function changeOfRange(closing: boolean): Activity {
  const [limit, atLimit] = closing ? [CLOSE, ALREADY_CLOSE] : [EXTREME, ALREADY_EXTREME];
  return {
    takes: "pilot maneuver",
    needsTarget: true,
    bar: barToFlying,
    objection: ({ ship, target }) => (bandBetween(ship, target) === limit ? atLimit : undefined),
    perform(plan, table) {
      const { ship, target } = plan;
      const paid = paidToward(ship, target.id, closing);
      fly(plan, bandsOnOffer(ship, bandBetween(ship, target), closing, paid), paid, table);
    },
  };
}

export const FLIGHTS: Record<Flight, Activity> = {
  "close in": changeOfRange(true),
  "pull away": changeOfRange(false),

  reposition: {
    takes: "pilot maneuver",
    needsTarget: true,
    bar: barToFlying,
    objection: ({ ship, target }) =>
      isCapital(ship) || bandBetween(ship, target) === CLOSE ? undefined : NOT_CLOSE,
    perform: (plan, table) => fly(plan, [bandBetween(plan.ship, plan.target)], 0, table),
  },

  flee: {
    takes: "pilot maneuver",
    bar(actor) {
      const { state, ship } = actor;
      const isNear = (other: Ship): boolean => isFoe(ship, other) && bandBetween(ship, other) < EXTREME;
      return barToFlying(actor) ?? (state.ships.some(isNear) ? TOO_NEAR : undefined);
    },
    perform({ ship }, table) {
      const paid = paidToward(ship, NONE, false) + 1;
      const gone = paid >= UNLISTED_STEP;
      ship.passage = gone ? null : { target: NONE, closing: false, paid };
      table.log({ type: "fleeing", ship: ship.id, gone });
      if (gone) ship.status = "fled";
    },
  },
};
