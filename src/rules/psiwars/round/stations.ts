// What a gunner may be told to do.

import { at, placesOf, times } from "../../../base/lists.js";
import { type Bar, pick } from "../../../engine/question.js";
import { idsOf, targetsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { crewOf, gunnersOf, type Hand, isOccupied, UNNAMED } from "../crew.js";
import type { Assignment, BatteryUse, GunneryAnswer, StationForm } from "../questions.js";
import { type GunneryQuestion, HOLD_FIRE, NOBODY, type Station } from "../questions.js";
import { batteryOf } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { AIM_NAMES, type Aim, CORE, MISSILE_TYPES, SECTIONS } from "../tables.js";
import { attacksOf, canLink, isBeam, isLoaded } from "../weapons.js";
import { barToShot } from "./aiming.js";

const NO_TARGET = pick("target", [NOBODY]);
const ANY_AIM = pick("aim", AIM_NAMES);
const NO_AIM = pick<Aim>("aim", ["hull"]);
const MAY_SPREAD = pick("spread", [false, true]);
const NO_SPREAD = pick("spread", [false]);

const USES = ["fire", "guard", ...MISSILE_TYPES] as const;
/** Assignments are the same on every ship, so they are made once, for as many batteries as a ship has slots. */
const ASSIGNMENTS = times(SECTIONS.length * CORE, (battery) =>
  USES.map((use): Assignment => ({ name: `${use} ${battery}`, battery, use })),
);

export function assignmentOf(battery: number, use: BatteryUse): Assignment {
  return at(at(ASSIGNMENTS, battery), USES.indexOf(use));
}

/** None for a station that holds its fire. */
export function assignmentAt({ assignments }: Station, weapon: string): Assignment | undefined {
  return assignments.find(({ name }) => name === weapon);
}

/** The assignment that fires this battery together with others, if there is one. */
export function linkAt({ assignments }: Station, place: number): Assignment | undefined {
  return assignments.find(({ battery, linked }) => linked && battery === place);
}

export function isAttack({ use }: Assignment): boolean {
  return use !== "guard";
}

export function isReady(battery: Battery): boolean {
  return battery.guns > 0 && (isBeam(battery) || isLoaded(battery));
}

/** Those who choose a battery for themselves, in order. On a larger ship, unnamed crew man whatever they leave. */
export function shootersOf(ship: Ship): Hand[] {
  const shooters = ship.pilotShoots ? [ship.pilot] : [];
  for (const hand of gunnersOf(ship)) if (!isOccupied(ship, hand)) shooters.push(hand);
  return shooters;
}

export function readyBatteries(ship: Ship): number[] {
  return placesOf(ship.batteries, isReady);
}

/** What keeps every battery of a station from firing on a ship. */
function barToStation(state: State, ship: Ship, { batteries }: Station, target: Ship): Bar | undefined {
  let bar: Bar | undefined;
  for (const place of batteries) {
    bar = barToShot(state, ship, batteryOf(ship, place), target);
    if (!bar) break;
  }
  return bar;
}

/** The other batteries of a station that can fire as one with this, if it is the first of them. */
function linkedTo(ship: Ship, place: number, batteries: readonly number[]): number[] | undefined {
  const battery = batteryOf(ship, place);
  const links = (other: number): boolean => other !== place && canLink(battery, batteryOf(ship, other));
  const first = batteries.find(links);
  return first !== undefined && first > place ? batteries.filter(links) : undefined;
}

/** Its attacks are listed first, and then guarding. */
export function stationOf(ship: Ship, hand: Hand, batteries: number[]): Station {
  const assignments: Assignment[] = [];
  for (const place of batteries) {
    const battery = batteryOf(ship, place);
    if (isBeam(battery)) {
      const linked = linkedTo(ship, place, batteries);
      if (linked) assignments.push({ name: `link ${place}`, battery: place, use: "fire", linked });
      assignments.push(assignmentOf(place, "fire"));
    } else {
      MISSILE_TYPES.forEach((type, kind) => {
        if (battery.load[kind]) assignments.push(assignmentOf(place, type));
      });
    }
  }
  for (const place of batteries) {
    const battery = batteryOf(ship, place);
    if (isBeam(battery) && battery.weapon !== "tractor") assignments.push(assignmentOf(place, "guard"));
  }
  return { hand, batteries, assignments };
}

/** A station's row of the form, unless it has nothing to decide. */
function formFor(
  state: State,
  ship: Ship,
  station: Station,
  ids: readonly ShipId[],
  squadron: number,
): StationForm | undefined {
  const barTo = (id: ShipId): Bar | undefined => barToStation(state, ship, station, shipOf(state, id));
  const target = pick("target", ids, barTo);
  const { assignments } = station;
  const weapons = assignments.map(({ name }) => name);
  weapons.push(HOLD_FIRE);
  if (target.options.length > 0) {
    const maySpread =
      target.options.length > 1 &&
      (squadron > 1 || station.batteries.some((place) => attacksOf(state, ship, batteryOf(ship, place)) > 1));
    return {
      weapon: pick("weapon", weapons),
      target,
      aim: ANY_AIM,
      spread: maySpread ? MAY_SPREAD : NO_SPREAD,
    };
  }

  const attacks = station.assignments.filter(isAttack).map(({ name }) => name);
  if (attacks.length === station.assignments.length) return undefined;
  // Every attack is barred, but a game master may still pick a target and allow one.
  const bar = target.barred[0]?.bar;
  const weapon = bar
    ? pick("weapon", weapons, (name) => (attacks.includes(name) ? bar : undefined))
    : pick(
        "weapon",
        weapons.filter((name) => !attacks.includes(name)),
      );
  return { weapon, target: bar ? pick("target", ids) : NO_TARGET, aim: NO_AIM, spread: NO_SPREAD };
}

/** One question for all these stations. */
export function gunneryQuestion(
  state: State,
  ship: Ship,
  manned: readonly Station[],
  squadron: number,
): GunneryQuestion {
  const targets = idsOf(targetsOf(state, ship));
  const stations: Station[] = [];
  const forms: StationForm[] = [];
  for (const station of manned) {
    const form = formFor(state, ship, station, targets, squadron);
    if (!form) continue;
    stations.push(station);
    forms.push(form);
  }
  return {
    kind: "gunnery",
    ship: ship.id,
    crew: crewOf(stations[0]?.hand ?? UNNAMED),
    squadron,
    stations,
    input: { stations: forms },
  };
}

export function objectionToGunnery(
  question: GunneryQuestion,
  { stations: orders }: GunneryAnswer,
  state: State,
): Bar | undefined {
  const ship = shipOf(state, question.ship);
  for (const [row, { weapon, target }] of orders.entries()) {
    const assignment = assignmentAt(at(question.stations, row), weapon);
    if (!assignment || !isAttack(assignment)) continue;
    const bar = barToShot(state, ship, batteryOf(ship, assignment.battery), shipOf(state, target));
    if (bar) return bar;
  }
  return undefined;
}
