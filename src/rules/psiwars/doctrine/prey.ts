// Which enemy to go for, and with which side of the ship.

import { chanceOfVictory } from "../../../dice/gurps.js";
import { isOpponent, opponentsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { advantageOver, facingByCourse, facingOf, isAdrift, isOnTail } from "../course.js";
import { inRole, UNNAMED } from "../crew.js";
import { leaderOf } from "../formation.js";
import { rangeBetween } from "../ranges.js";
import { maneuverRoll } from "../round/contests.js";
import { isReady } from "../round/stations.js";
import { canManeuver, isFighter } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { categoryOf, hitPointsAt, type Maneuver, SECTIONS, type Section } from "../tables.js";
import { bears } from "../weapons.js";
import { type Mission, missionOf } from "./mission.js";
import { Prospect } from "./prospect.js";
import { bestShotAt, HARMLESS } from "./shots.js";

export function isArmed({ batteries }: Ship): boolean {
  return batteries.some(isReady);
}

/** A first impression, cheap enough to take of every enemy in a fleet. */
function appeal(state: State, ship: Ship, foe: Ship): number {
  return (
    (advantageOver(state, ship, foe) ? 4 : 0) +
    (ship.course.target === foe.id ? 1 : 0) +
    (rangeBetween(ship, foe) === "neutral" ? 0 : 1) +
    Math.min(1, foe.damage / hitPointsAt(foe.sm)) -
    (isArmed(foe) ? 0 : 3)
  );
}

/** The likeliest enemy of each size category: only these are weighed shot by shot. */
export function likeliestFoes(state: State, ship: Ship, foes: readonly Ship[]): readonly Ship[] {
  if (foes.length < 2) return foes;
  const likeliest: (Ship | undefined)[] = [undefined, undefined, undefined, undefined];
  const appeals = [-Infinity, -Infinity, -Infinity, -Infinity];
  // Each ship leans toward a different enemy, so that a fleet does not all chase one. It goes by name, since ids count hidden ships.
  let lean = ship.name.charCodeAt(ship.name.length - 1);
  for (const foe of foes) {
    const category = categoryOf(foe.sm);
    const score = appeal(state, ship, foe) - (lean++ % 5) / 20;
    if (score <= (appeals[category] as number)) continue;
    likeliest[category] = foe;
    appeals[category] = score;
  }
  return likeliest.filter((foe) => foe !== undefined);
}

export interface Prey {
  foe: Ship;
  /** The section of it that the ship means to fire on. */
  section: Section;
  /**
   * The harm to expect from a turn's fire at it, by the section turned toward it. Where the front is sure to be best,
   * the count stops once it has settled the choice of prey.
   */
  firepower: Record<Section, number>;
  /** The section with the most. */
  broadside: Section;
  /** The ship's chance in a closing contest with it. */
  catches: number;
}

/** A contest with less chance than this is not worth planning on. */
export const LONG_SHOT = 0.05;

/** How much better a contest roll at `skill` is than an enemy's. Nobody resists from a drift. */
export function edgeOver(state: State, ship: Ship, skill: number, foe: Ship): number {
  const leader = leaderOf(state, foe);
  return skill - (isAdrift(leader) ? 10 : maneuverRoll(state, leader, ship).total);
}

export function chanceAgainst(state: State, ship: Ship, maneuver: Maneuver, foe: Ship): number {
  if (!canManeuver(ship)) return 0;
  const { total } = maneuverRoll(state, ship, maneuver === "close" ? foe : undefined, maneuver, 0);
  return chanceOfVictory(edgeOver(state, ship, total, foe));
}

function isHarmful(battery: Battery): boolean {
  return isReady(battery) && battery.weapon !== "tractor";
}

/**
 * The ship reckons on getting to Engaged range, and on shaking off a tail, only if it has a chance to.
 * `toBeat` is the best prize of the other enemies, once they have all been sized up.
 */
function sizeUp(
  state: State,
  ship: Ship,
  mission: Mission,
  foe: Ship,
  section: Section,
  catches: number,
  toBeat?: number,
): Prey {
  const isTailed = isOnTail(state, foe, ship);
  const isPinned = isTailed && chanceAgainst(state, ship, "evasive action", foe) < LONG_SHOT;
  const now = rangeBetween(ship, foe);
  const range = now === "neutral" && catches >= LONG_SHOT ? "engaged" : now;
  const prospect = new Prospect(state, ship, { target: foe, range, section, aim: "hull" }, mission);
  const hand = inRole(ship, "gunner") ?? (isFighter(ship) && !ship.unnamedGunner ? ship.pilot : UNNAMED);
  // A pilot alone fires only the best battery that bears.
  const isAlone = hand === ship.pilot;
  const mayStop =
    toBeat !== undefined &&
    !isTailed &&
    ship.batteries.every((battery) => bears(battery, "front") || !isHarmful(battery));
  let front = 0;
  let central = 0;
  let rear = 0;
  for (const battery of ship.batteries) {
    if (!isHarmful(battery) || (isPinned && !bears(battery, "rear"))) continue;
    const { expectedHarm } = bestShotAt(prospect, battery, hand);
    if (!isPinned && bears(battery, "front"))
      front = isAlone ? Math.max(front, expectedHarm) : front + expectedHarm;
    if (!isPinned && bears(battery, "central"))
      central = isAlone ? Math.max(central, expectedHarm) : central + expectedHarm;
    if (bears(battery, "rear")) rear = isAlone ? Math.max(rear, expectedHarm) : rear + expectedHarm;
    if (mayStop && prizeFor(state, ship, foe, front, catches) > toBeat) break;
  }
  const broadside = front >= central && front >= rear ? "front" : central >= rear ? "central" : "rear";
  return { foe, section, firepower: { front, central, rear }, broadside, catches };
}

export function bestFirepower({ firepower: { front, central, rear } }: Prey): number {
  return Math.max(front, central, rear);
}

/** A large ship is a greater prize than a fighter, and an unarmed one is hardly any. */
export function targetValue(foe: Ship): number {
  return (isArmed(foe) ? 1 : 0.1) * (1 + categoryOf(foe.sm));
}

/** An enemy that can hardly be harmed is no prize at all. */
function prizeFor(state: State, ship: Ship, foe: Ship, firepower: number, catches: number): number {
  if (firepower < HARMLESS) return 0;
  return firepower * targetValue(foe) * (advantageOver(state, ship, foe) ? 2 : 0.5 + catches);
}

function prizeOf(state: State, ship: Ship, prey: Prey | undefined): number {
  return prey ? prizeFor(state, ship, prey.foe, bestFirepower(prey), prey.catches) : 0;
}

/** The enemy's other sides: farther round by winning contests, or its own choice of side by giving up Advantage. */
function otherSides(state: State, ship: Ship, foe: Ship, getsRound: boolean): Section[] {
  const facing = facingOf(state, foe, ship);
  const chosen = facingByCourse(state, foe, ship);
  return SECTIONS.filter(
    (section, place) =>
      section === facing || section === chosen || (getsRound && place > SECTIONS.indexOf(facing)),
  );
}

/** A ship that is closing, or trading broadsides, keeps at it, and looks round for a better enemy only every so many rounds. */
const ROUNDS_OF_RESOLVE = 4;
const ALL_FROM: Record<Section, Prey["firepower"]> = {
  front: { front: 1, central: 0, rear: 0 },
  central: { front: 0, central: 1, rear: 0 },
  rear: { front: 0, central: 0, rear: 1 },
};

export function currentPrey(state: State, ship: Ship): Prey | undefined {
  const { maneuver, target, facing } = ship.course;
  if (target === null || state.round % ROUNDS_OF_RESOLVE === 0) return undefined;
  const foe = shipOf(state, target);
  if (!isOpponent(state, ship, foe) || !isArmed(foe)) return undefined;
  const isClosing = maneuver === "close";
  const broadside = isClosing ? "front" : facing;
  if (!ship.batteries.some((battery) => isReady(battery) && bears(battery, broadside))) return undefined;
  if (isClosing ? isOnTail(state, foe, ship) : isFighter(ship) || state.round === 1) return undefined;
  const catches = isClosing ? chanceAgainst(state, ship, "close", foe) : 0;
  if (isClosing && catches < LONG_SHOT) return undefined;
  return { foe, section: facingOf(state, foe, ship), firepower: ALL_FROM[broadside], broadside, catches };
}

/** Undefined if the ship can harm nobody. */
export function choosePrey(
  state: State,
  ship: Ship,
  foes: readonly Ship[] = opponentsOf(state, ship),
  mission: Mission = missionOf(state, ship),
): Prey | undefined {
  if (!isArmed(ship)) return undefined;
  const ahead = foes.filter((foe) => !isOnTail(state, foe, ship));
  const likely = likeliestFoes(state, ship, ahead);
  let best: Prey | undefined;
  let highest = 0;
  for (const foe of likely) {
    const catches = chanceAgainst(state, ship, "close", foe);
    const toBeat = foe === likely[likely.length - 1] ? highest : undefined;
    const prey = sizeUp(state, ship, mission, foe, facingOf(state, foe, ship), catches, toBeat);
    const prize = prizeOf(state, ship, prey);
    if (prize <= highest) continue;
    best = prey;
    highest = prize;
  }
  return best ?? preyFromAnySide(state, ship, mission, foes, likely);
}

/** For when no likely enemy can be harmed on the side that it shows. `tried` are those already weighed from that side. */
function preyFromAnySide(
  state: State,
  ship: Ship,
  mission: Mission,
  foes: readonly Ship[],
  tried: readonly Ship[],
): Prey | undefined {
  let best: Prey | undefined;
  for (const foe of foes) {
    const catches = chanceAgainst(state, ship, "close", foe);
    const triedSide = tried.includes(foe) ? facingOf(state, foe, ship) : undefined;
    for (const section of otherSides(state, ship, foe, catches >= LONG_SHOT)) {
      if (section === triedSide) continue;
      const prey = sizeUp(state, ship, mission, foe, section, catches);
      if (prizeOf(state, ship, prey) > prizeOf(state, ship, best)) best = prey;
    }
  }
  return best;
}
