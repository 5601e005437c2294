import type { Battle } from "../../engine/battle.js";
import type { ShipReport } from "../../engine/ruleset.js";
import type { Status } from "../../engine/state.js";

export interface ShipDebrief extends ShipReport {
  name: string;
  side: number;
  status: Status;
}

export function debriefOf({ rules, state }: Battle): ShipDebrief[] {
  return state.ships
    .filter(({ removed }) => !removed)
    .map((ship) => ({ name: ship.name, side: ship.side, status: ship.status, ...rules.report(ship) }));
}
