// Fly/Drive: changing range, and which arc faces whom.

import { type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { idsOf, isFriend, isOpponent } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { named } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Actor, Intent, Table } from "../game.js";
import { isInChase } from "../pursuit.js";
import type { Flight } from "../questions.js";
import { completeCourse, costOfCourse, costOfMove } from "../ranges.js";
import { FOUR_ZONES, isAfloat, isCapital, looksCapital, zoneToward } from "../ship.js";
import { getAway, keepFormation, leaderOf } from "../squadron.js";
import { NONE, type Ship, type State } from "../state.js";
import { BANDS, CLOSE, EXTREME, UNLISTED_STEP } from "../tables.js";
import type { Activity } from "./activity.js";
import { barToLeaving } from "./hyperspace.js";
import { meetAtCloseRange } from "./surprise.js";
import { barToTerrain, flyThroughTerrain, needsAction, rollToFly } from "./terrain.js";

const STOPPED = forbidden("a ship at speed 0 must accelerate first");
const CHASING = forbidden("in a chase, only the round's Piloting checks change the range");
const IN_SQUADRON = forbidden("the group flies with its squadron's leader");
const HELD = forbidden("a tractor beam holds the ship");
const ALREADY_CLOSE = impossible("the range is already close");
const ALREADY_EXTREME = impossible("the range is already extreme");
const NO_ALLY_TO_JOIN = impossible("no ally is beyond close range");
const NO_ALLY_TO_LEAVE = impossible("no ally is nearer than extreme range");
const NOT_CLOSE = forbidden("it takes close range");
const TOO_NEAR = forbidden("every enemy must be at extreme range first");

const NO_ZONE = [NONE];

function barToFlying(actor: Actor): Bar | undefined {
  const { state, ship } = actor;
  if (isInChase(state, ship)) return CHASING;
  if (leaderOf(state, ship)) return IN_SQUADRON;
  if (ship.speed === 0) return STOPPED;
  return effectOn(ship, "tractored") ? HELD : barToTerrain(actor);
}

/** The maneuvers already spent on a move, in this round or earlier ones. */
export function paidToward({ passage }: Ship, target: number, closing: boolean): number {
  return passage?.target === target && passage.closing === closing ? passage.paid : 0;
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
  { state, ship, place, target }: Intent,
  bands: readonly number[],
  paid: number,
  table: Table,
): void {
  const from = bandBetween(ship, target);
  const isEnemy = !isFriend(state, ship, target);
  const canCircle =
    isEnemy &&
    !isCapital(ship) &&
    looksCapital(target) &&
    bands.includes(CLOSE) &&
    costOfMove(ship, from, CLOSE) <= paid + 1;
  const { band, ownZone, theirZone } = table.choose({
    kind: "course",
    ship: ship.id,
    crew: named(ship, place),
    target: target.id,
    paid,
    input: {
      band: pick("range", bands),
      ownZone: pick("own arc", isEnemy && isCapital(ship) ? FOUR_ZONES : NO_ZONE),
      theirZone: pick("their arc", canCircle ? FOUR_ZONES : NO_ZONE),
    },
  });

  const closing = band < from;
  const course = { state, ship, target, band };
  const owed = Math.max(0, costOfCourse(course) - paid - 1);
  const turns = ownZone !== NONE && ownZone !== zoneToward(ship, target);
  const group = turns ? groupAround(state, target, ship) : [];
  ship.passage = owed > 0 ? { target: target.id, closing, paid: paid + 1 } : null;
  if (band !== from) {
    if (owed === 0) completeCourse(course, paid + 1);
    table.log({ type: "flew", ship: ship.id, target: target.id, band, closing, owed });
    if (owed === 0) {
      keepFormation(state, ship);
      meetAtCloseRange(state, ship, table);
    }
  }

  const circles =
    theirZone !== NONE && bandBetween(ship, target) === CLOSE && theirZone !== zoneToward(target, ship);
  for (const other of group) ship.facing[other.id] = ownZone;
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

function changeRange(intent: Intent, closing: boolean, table: Table): void {
  const { ship, target } = intent;
  const paid = paidToward(ship, target.id, closing);
  fly(intent, bandsOnOffer(ship, bandBetween(ship, target), closing, paid), paid, table);
}

function byAnEnemy(closing: boolean): Activity {
  const [limit, atLimit] = closing ? [CLOSE, ALREADY_CLOSE] : [EXTREME, ALREADY_EXTREME];
  return {
    takes: "pilot maneuver",
    needsTarget: true,
    bar: barToFlying,
    objection: ({ ship, target }) => (bandBetween(ship, target) === limit ? atLimit : undefined),
    perform: (intent, table) => changeRange(intent, closing, table),
  };
}

/** The ally is asked for separately, so that a turn's targets are never friends. */
function byAnAlly(closing: boolean): Activity {
  const [limit, noAlly] = closing ? [CLOSE, NO_ALLY_TO_JOIN] : [EXTREME, NO_ALLY_TO_LEAVE];
  // Flying by a hidden ally, in sight of the enemy, would give it away.
  const alliesFor = ({ state, ship }: Actor): Ship[] =>
    state.ships.filter(
      (other) =>
        other !== ship &&
        isFriend(state, ship, other) &&
        isAfloat(other) &&
        (ship.hidden || !other.hidden) &&
        bandBetween(ship, other) !== limit,
    );
  return {
    takes: "pilot maneuver",
    bar: (actor) => (alliesFor(actor).length === 0 ? noAlly : barToFlying(actor)),
    perform(intent, table) {
      const { state, ship, place } = intent;
      const input = pick("ally", idsOf(alliesFor(intent)));
      const ally = table.choose({ kind: "heading", ship: ship.id, crew: named(ship, place), closing, input });
      changeRange({ ...intent, target: shipOf(state, ally) }, closing, table);
    },
  };
}

const IN_OPEN_SPACE: Record<Flight, Activity> = {
  "close in": byAnEnemy(true),
  "pull away": byAnEnemy(false),
  "join ally": byAnAlly(true),
  "leave ally": byAnAlly(false),

  reposition: {
    takes: "pilot maneuver",
    needsTarget: true,
    bar: barToFlying,
    objection: ({ ship, target }) =>
      isCapital(ship) || bandBetween(ship, target) === CLOSE ? undefined : NOT_CLOSE,
    perform: (intent, table) => fly(intent, [bandBetween(intent.ship, intent.target)], 0, table),
  },

  flee: {
    takes: "pilot maneuver",
    bar(actor) {
      const { state, ship } = actor;
      const isNear = (other: Ship): boolean =>
        isOpponent(state, ship, other) && bandBetween(ship, other) < EXTREME;
      return barToLeaving(ship) ?? barToFlying(actor) ?? (state.ships.some(isNear) ? TOO_NEAR : undefined);
    },
    perform({ state, ship }, table) {
      const paid = paidToward(ship, NONE, false) + 1;
      const gone = paid >= UNLISTED_STEP;
      ship.passage = gone ? null : { target: NONE, closing: false, paid };
      if (gone) getAway(state, ship, table);
      else table.log({ type: "fleeing", ship: ship.id, gone });
    },
  },
};

function throughTerrain(flight: Activity): Activity {
  return {
    ...flight,
    needsAction,
    roll: rollToFly,
    perform: (intent, table) => flyThroughTerrain(intent, table, () => flight.perform(intent, table)),
  };
}

export const FLIGHTS = Object.fromEntries(
  Object.entries(IN_OPEN_SPACE).map(([name, flight]) => [name, throughTerrain(flight)]),
) as Record<Flight, Activity>;
