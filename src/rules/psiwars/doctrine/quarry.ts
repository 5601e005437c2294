// Which enemy to go for, and with which side of the ship.
import { at } from "../../../base/lists.js";
import { isFoe } from "../../../engine/state.js";
import { advantageOver, facingOf, isOnTail, rangeBetween } from "../position.js";
import type { Mark } from "../round/aiming.js";
import { isReady, stationsOf } from "../round/stations.js";
import { canManeuver, isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { categoryOf, hitPointsAt, SECTIONS, type Section } from "../tables.js";
import { bears } from "../weapons.js";
import { bestShot, HARMLESS } from "./worth.js";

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
    (isArmed(foe) ? 0 : 3) -
    // Each ship leans toward a different enemy, so that a fleet does not all chase one.
    ((foe.id + ship.id) % 5) / 20
  );
}

/** The likeliest enemy of each size category: only these are weighed shot by shot. */
export function shortlist(state: State, ship: Ship, isOpen: (foe: Ship) => boolean): Ship[] {
  const foes: Ship[] = [];
  const appeals: number[] = [];
  for (const foe of state.ships) {
    if (!isFoe(ship, foe) || !isOpen(foe)) continue;
    const score = appeal(state, ship, foe);
    const rival = foes.findIndex(({ sm }) => categoryOf(sm) === categoryOf(foe.sm));
    if (rival >= 0 && score <= at(appeals, rival)) continue;
    const place = rival < 0 ? foes.length : rival;
    foes[place] = foe;
    appeals[place] = score;
  }
  return foes;
}

export interface Quarry {
  foe: Ship;
  /** What a turn's fire at it is worth, by the section turned toward it. */
  firepower: Record<Section, number>;
  /** The section with the most. */
  broadside: Section;
}

/** A ship that can move reckons on getting to Engaged range, and round to the rear if the near side is proof. */
function sizeUp(state: State, ship: Ship, foe: Ship, section: Section): Quarry {
  const now = rangeBetween(ship, foe);
  const mark: Mark = {
    target: foe,
    range: now === "neutral" && canManeuver(ship) ? "engaged" : now,
    section,
    aim: "hull",
  };
  const firepower = { front: 0, central: 0, rear: 0 };
  for (const { hand, batteries } of stationsOf(ship, isFighter(ship))) {
    let [front, central, rear] = [0, 0, 0];
    for (const place of batteries) {
      const battery = at(ship.batteries, place);
      if (battery.weapon === "tractor") continue;
      const { worth } = bestShot(state, ship, battery, hand, mark);
      if (bears(battery, "front")) front = Math.max(front, worth);
      if (bears(battery, "central")) central = Math.max(central, worth);
      if (bears(battery, "rear")) rear = Math.max(rear, worth);
    }
    firepower.front += front;
    firepower.central += central;
    firepower.rear += rear;
  }
  const { front, central, rear } = firepower;
  return {
    foe,
    firepower,
    broadside: front >= central && front >= rear ? "front" : central >= rear ? "central" : "rear",
  };
}

export function worthOf({ firepower, broadside }: Quarry): number {
  return firepower[broadside];
}

function bestOfThese(state: State, ship: Ship, foes: readonly Ship[], section?: Section): Quarry | undefined {
  let best: Quarry | undefined;
  let highest = 0;
  for (const foe of foes) {
    const quarry = sizeUp(state, ship, foe, section ?? facingOf(state, foe, ship));
    const score = worthOf(quarry) * (isArmed(foe) ? 1 : 0.1) * (advantageOver(state, ship, foe) ? 2 : 1);
    if (worthOf(quarry) < HARMLESS || score <= highest) continue;
    best = quarry;
    highest = score;
  }
  return best;
}

/** Undefined if the ship can harm nobody. */
export function chooseQuarry(state: State, ship: Ship): Quarry | undefined {
  if (!isArmed(ship)) return undefined;
  const likely = bestOfThese(
    state,
    ship,
    shortlist(state, ship, (foe) => !isOnTail(state, foe, ship)),
  );
  if (likely) return likely;
  const foes = state.ships.filter((foe) => isFoe(ship, foe));
  if (!canManeuver(ship)) return bestOfThese(state, ship, foes);
  for (const section of SECTIONS) {
    const quarry = bestOfThese(state, ship, foes, section);
    if (quarry) return quarry;
  }
  return undefined;
}
