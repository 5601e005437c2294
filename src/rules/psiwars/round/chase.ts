// A chase is ordinary closing and evading, which both parties have already begun.
import { arrivalsNamed, isQuarry } from "../../../engine/mission/names.js";
import { opponentsOf } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { courseOf } from "../course.js";
import type { Table } from "../game.js";
import { canManeuver } from "../ship.js";
import type { State } from "../state.js";

/** The quarry starts in Evasive Action and its enemies closing on it, unless they hide or have another maneuver. */
export function openChase(state: State): void {
  if (!state.chase) return;
  for (const ship of state.ships) {
    if (ship.hidden || ship.course.maneuver !== "hold course" || !canManeuver(ship)) continue;
    const quarry = opponentsOf(state, ship).find((foe) => isQuarry(state, foe));
    if (isQuarry(state, ship)) ship.course = courseOf("evasive action");
    else if (quarry) ship.course = courseOf("close", quarry);
  }
}

/** It is over once every quarry has left or is out of the fight. */
export function endChaseIfOver(state: State, table: Table): void {
  if (!state.chase || arrivalsNamed(state, state.chase.quarry).length > 0) return;
  if (state.ships.some((ship) => isFighting(ship) && isQuarry(state, ship))) return;
  // Those who cannot see a quarry are not told that it has gone.
  const unseen = state.ships.find((ship) => ship.hidden && isQuarry(state, ship));
  state.chase = null;
  table.log({ type: "chase over", ship: unseen?.id });
}
