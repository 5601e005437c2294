// A grappled pair moves as one: one ship flies, and the other is carried along.

import { bandBetween, setBand } from "../../../engine/ranges.js";
import { isFoe } from "../../../engine/stances.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import type { Table } from "../game.js";
import { shiftedBand } from "../ranges.js";
import type { Ship, State } from "../state.js";
import type { Band } from "../tables.js";
import type { Declaration } from "./declaration.js";
import { areGrappled } from "./grapples.js";

export interface Tow {
  leader: Ship;
  carried: Ship;
  /** The carried ship's enemies, and how far each was from it and from the leader before anyone moved. */
  enemies: { enemy: Ship; fromCarried: Band; fromLeader: Band }[];
}

/** The catch leads, unless it drifts or is out of the fight. A leader is never itself carried. */
export function towsIn(state: State, declarations: readonly Declaration[]): Tow[] {
  const tows: Tow[] = [];
  const steers = (ship: Ship): boolean =>
    declarations.some((declaration) => declaration.ship === ship && declaration.course !== "drift");
  for (const grapple of state.grapples) {
    const [holder, held] = [shipOf(state, grapple.ship), shipOf(state, grapple.target)];
    const [leader, carried] = steers(held) ? [held, holder] : [holder, held];
    if (!isFighting(holder)) continue;
    if (tows.some((tow) => tow.carried === carried || tow.carried === leader || tow.leader === carried))
      continue;
    const enemies = state.ships
      .filter(
        (ship) => isFoe(state, carried, ship) && isFighting(ship) && !areGrappled(state, carried.id, ship.id),
      )
      .map((enemy) => ({
        enemy,
        fromCarried: bandBetween(carried, enemy),
        fromLeader: bandBetween(leader, enemy),
      }));
    tows.push({ leader, carried, enemies });
  }
  return tows;
}

/** A carried ship cannot steer. It can still help to hold the range, if that is what its leader wants. */
export function underTow(
  declaration: Declaration,
  tows: readonly Tow[],
  declarations: readonly Declaration[],
): Declaration {
  const tow = tows.find(({ carried }) => carried === declaration.ship);
  if (!tow || declaration.course === "drift") return declaration;
  const isHeldStill = declarations.some(({ ship, course }) => ship === tow.leader && course === "hold");
  return isHeldStill ? { ...declaration, course: "hold" } : { ...declaration, course: "drift", burn: 0 };
}

/** An enemy of both that is equally far from both has only the leader to outfly. */
export function followsLeader(
  state: State,
  { leader, carried, enemies }: Tow,
  ship: Ship,
  other: Ship,
): boolean {
  if (ship !== carried || !isFoe(state, leader, other)) return false;
  return enemies.some(({ enemy, fromCarried, fromLeader }) => enemy === other && fromCarried === fromLeader);
}

/**
 * Shifts the carried ship as far as its leader went. The leader does not maneuver against its friends, so
 * against them the pair shifts by `headway`. A range that an enemy has just changed for itself stays.
 */
export function carryAlong(
  state: State,
  { leader, carried, enemies }: Tow,
  headway: number,
  table: Table,
): void {
  const ranges: { other: ShipId; band: Band }[] = [];
  for (const { enemy, fromCarried, fromLeader } of enemies) {
    const shift = isFoe(state, leader, enemy) ? bandBetween(leader, enemy) - fromLeader : headway;
    const band = shiftedBand(fromCarried, shift);
    if (band === fromCarried || bandBetween(carried, enemy) !== fromCarried) continue;
    setBand(carried, enemy, band);
    if (!enemy.hidden) ranges.push({ other: enemy.id, band });
  }
  if (ranges.length > 0 || (headway !== 0 && !isFighting(carried)))
    table.log({ type: "towed", ship: carried.id, target: leader.id, ranges });
}
