// What a gunner may be told to do.

import { at } from "../../../base/lists.js";
import { type Bar, type Pick, pick, type Value } from "../../../engine/question.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { crewOf, gunnersOf, type Hand } from "../crew.js";
import { foeIds } from "../position.js";
import { type FireOrder, type GunneryQuestion, NOBODY, type Station } from "../questions.js";
import { batteryOf } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { AIM_NAMES, type Aim, MISSILE_TYPES } from "../tables.js";
import { attacksOf, isBeam, isLoaded, stockOf } from "../weapons.js";
import { barToShot } from "./aiming.js";

const USES = ["fire", "guard", ...MISSILE_TYPES] as const;
export type Use = (typeof USES)[number];
export const HOLD_FIRE = -1;
export const FIELDS_PER_STATION = 4;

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
  return Math.floor(code / USES.length);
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
  const places: number[] = [];
  for (let place = 0; place < ship.batteries.length; place++)
    if (isReady(batteryOf(ship, place))) places.push(place);
  return places;
}

function fieldsFor(
  state: State,
  ship: Ship,
  { batteries }: Station,
  foes: readonly ShipId[],
  squadron: number,
): [weapon: Pick, target: Pick, aim: Pick, spread: Pick] {
  const targets = pick("target", foes, (id) => {
    let bar: Bar | undefined;
    for (const place of batteries) {
      bar = barToShot(state, ship, batteryOf(ship, place), shipOf(state, id));
      if (!bar) break;
    }
    return bar;
  });
  const hasTarget = targets.options.length > 0;

  const uses: number[] = [];
  const guards: number[] = [];
  let attacks = squadron;
  for (const place of batteries) {
    const battery = batteryOf(ship, place);
    attacks = Math.max(attacks, attacksOf(state, ship, battery));
    if (!isBeam(battery)) {
      for (const type of MISSILE_TYPES) if (stockOf(battery, type) > 0) uses.push(useCode(place, type));
      continue;
    }
    uses.push(useCode(place, "fire"));
    if (battery.weapon !== "tractor") guards.push(useCode(place, "guard"));
  }

  if (hasTarget) {
    const spread = attacks > 1 && targets.options.length > 1 ? MAY_SPREAD : NO_SPREAD;
    return [pick("weapon", [...uses, ...guards, HOLD_FIRE]), targets, ANY_AIM, spread];
  }
  // Every attack is barred, but a game master may still pick a target and allow one.
  const bar = targets.barred[0]?.bar;
  const weapons = pick("weapon", [...(bar ? uses : []), ...guards, HOLD_FIRE], (code) =>
    isAttack(code) ? bar : undefined,
  );
  return [weapons, bar ? pick("target", foes) : NO_TARGET, NO_AIM, NO_SPREAD];
}

/** One question for all these stations, less any that has nothing to decide. */
export function gunneryQuestion(
  state: State,
  ship: Ship,
  manned: readonly Station[],
  squadron: number,
): GunneryQuestion {
  const foes = foeIds(state, ship);
  const stations: Station[] = [];
  const input: Pick[] = [];
  let crew: number | undefined;
  for (const station of manned) {
    const [weapon, target, aim, spread] = fieldsFor(state, ship, station, foes, squadron);
    if (weapon.options.length === 1) continue;
    crew = crewOf(station.hand);
    stations.push(station);
    input.push(weapon, target, aim, spread);
  }
  return { kind: "gunnery", ship: ship.id, crew, squadron, stations, input };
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
