// Finding a hidden ship: a Quick Contest of Sensors against ECM, which the searcher must win.

import { bestOf } from "../../../base/lists.js";
import { contestRoll } from "../../../dice/gurps.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isOpponent } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { bestAt } from "../crew.js";
import type { Table } from "../game.js";
import { skillRoll } from "../rolls.js";
import { rockCover } from "../scenery.js";
import { isBattered } from "../ship.js";
import type { Ship, State } from "../state.js";
import { jamming, tacticalArray } from "./aiming.js";

function searchRoll(state: State, searcher: Ship, ship: Ship): RollBuilder {
  return skillRoll(state, "sensors", searcher, bestAt(searcher, "sensors"), ship)
    .add("Tactical array", tacticalArray(searcher))
    .add("At 0 HP or less", isBattered(searcher) ? -1 : 0)
    .addTheirs("ECM", jamming(ship))
    .addTheirs("Cloaking device", ship.cloaked ? -10 : 0)
    .add("Nebula", state.settings.scenery === "nebula" ? -10 : 0)
    .addTheirs("Debris", rockCover(state, ship));
}

/** Nobody is asked for these dice and they use up no modifier, since either would give the ship away. */
function contendUnseen(table: Table, purpose: string, roll: RollBuilder): number {
  return table.roll(contestRoll, roll.toRoll(purpose, { automatic: true, spends: undefined }));
}

/** As a hidden ship's turn begins, the best searcher of each enemy side has one free try. Hidden ships do not search. */
export function searchFor(state: State, ship: Ship, table: Table): void {
  for (const side of state.sides.keys()) {
    if (!ship.hidden || !isFighting(ship)) return;
    const searchers = state.ships.filter((other) => other.side === side && isOpponent(state, ship, other));
    const searcher = bestOf(searchers, (other) => searchRoll(state, other, ship).total);
    if (!searcher) continue;
    const margin = contendUnseen(table, "search", searchRoll(state, searcher, ship));
    const found =
      margin > contendUnseen(table, "stealth", skillRoll(state, "ecm", ship, bestAt(ship, "ecm")));
    table.log({ type: "search", ship: ship.id, searcher: searcher.id, found, private: true });
    if (found) reveal(ship, table);
  }
}
