// What a gunner may be told to do.

import { at, placesOf, quotient } from "../../../base/lists.js";
import { type Bar, type Pick, pick, type Value } from "../../../engine/question.js";
import { foeIds, type ShipId, shipOf } from "../../../engine/state.js";
import { crewOf, gunnersOf, type Hand } from "../crew.js";
import { type FireOrder, type GunneryQuestion, NOBODY, type Station } from "../questions.js";
import { batteryOf } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { AIM_NAMES, type Aim, MISSILE_TYPES } from "../tables.js";
import { attacksOf, isBeam, isLoaded } from "../weapons.js";
import { barToShot } from "./aiming.js";

const USES = ["fire", "guard", ...MISSILE_TYPES] as const;
export type Use = (typeof USES)[number];
export const HOLD_FIRE = -1;
export const FIELDS_PER_STATION = 4;

type GunneryForm = GunneryQuestion & { input: Pick[] };

const NO_TARGET = pick("target", [NOBODY]);
const ANY_AIM = pick("aim", AIM_NAMES);
const NO_AIM = pick("aim", ["hull"]);
const MAY_SPREAD = pick("spread", [false, true]);
const NO_SPREAD = pick("spread", [false]);

/** A battery and its use as one option, which keeps its meaning whatever happens to the other batteries. */
export function useCode(battery: number, use: Use): number {
  return battery * USES.length + USES.indexOf(use);
}

export function batteryIn(code: number): number {
  return quotient(code, USES.length);
}

export function useIn(code: number): Use {
  return at(USES, code % USES.length);
}

export function isAttack(code: number): boolean {
  return code !== HOLD_FIRE && useIn(code) !== "guard";
}

export function isReady(battery: Battery): boolean {
  return battery.guns > 0 && (isBeam(battery) || isLoaded(battery));
}

/** Those who choose a battery for themselves, in order. On a larger ship, unnamed crew man whatever they leave. */
export function shootersOf(ship: Ship): Hand[] {
  const gunners = gunnersOf(ship);
  return ship.pilotShoots ? [ship.pilot, ...gunners] : gunners;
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

/** Attacks first, then guarding, and last of all holding fire. */
function usesAt(ship: Ship, { batteries }: Station): number[] {
  const uses: number[] = [];
  for (const place of batteries) {
    const battery = batteryOf(ship, place);
    if (isBeam(battery)) uses.push(useCode(place, "fire"));
    battery.load.forEach((stock, type) => {
      if (stock > 0) uses.push(useCode(place, at(MISSILE_TYPES, type)));
    });
  }
  for (const place of batteries) {
    const { weapon } = batteryOf(ship, place);
    if (weapon !== "missile" && weapon !== "tractor") uses.push(useCode(place, "guard"));
  }
  uses.push(HOLD_FIRE);
  return uses;
}

/** Adds a station's four fields to the question, unless it has nothing to decide. */
function addStation(question: GunneryForm, state: State, station: Station, foes: readonly ShipId[]): void {
  const ship = shipOf(state, question.ship);
  const targets = pick("target", foes, (id) => barToStation(state, ship, station, shipOf(state, id)));
  const uses = usesAt(ship, station);
  if (targets.options.length > 0) {
    const maySpread =
      targets.options.length > 1 &&
      (question.squadron > 1 ||
        station.batteries.some((place) => attacksOf(state, ship, batteryOf(ship, place)) > 1));
    question.input.push(pick("weapon", uses), targets, ANY_AIM, maySpread ? MAY_SPREAD : NO_SPREAD);
  } else {
    // Every attack is barred, but a game master may still pick a target and allow one.
    const bar = targets.barred[0]?.bar;
    const weapons = bar
      ? pick("weapon", uses, (code) => (isAttack(code) ? bar : undefined))
      : pick(
          "weapon",
          uses.filter((code) => !isAttack(code)),
        );
    if (weapons.options.length === 1) return;
    question.input.push(weapons, bar ? pick("target", foes) : NO_TARGET, NO_AIM, NO_SPREAD);
  }
  question.crew = crewOf(station.hand);
  question.stations.push(station);
}

/** One question for all these stations. */
export function gunneryQuestion(
  state: State,
  ship: Ship,
  manned: readonly Station[],
  squadron: number,
): GunneryQuestion {
  const foes = foeIds(state, ship);
  const question: GunneryForm = {
    kind: "gunnery",
    ship: ship.id,
    crew: undefined,
    squadron,
    stations: [],
    input: [],
  };
  for (const station of manned) addStation(question, state, station, foes);
  return question;
}

/** What the answer tells the station at this place in the question. */
export function fireOrderIn(answer: readonly Value[], place: number): FireOrder {
  const first = place * FIELDS_PER_STATION;
  return {
    use: at(answer, first) as number,
    target: at(answer, first + 1) as ShipId,
    aim: at(answer, first + 2) as Aim,
    spread: at(answer, first + 3) as boolean,
  };
}

export function objectionToGunnery(
  question: GunneryQuestion,
  answer: readonly Value[],
  state: State,
): Bar | undefined {
  const ship = shipOf(state, question.ship);
  for (let place = 0; place < question.stations.length; place++) {
    const { use, target } = fireOrderIn(answer, place);
    const bar =
      isAttack(use) && barToShot(state, ship, batteryOf(ship, batteryIn(use)), shipOf(state, target));
    if (bar) return bar;
  }
  return undefined;
}
