import { isFighting } from "../../../engine/state.js";
import { test } from "../dice.js";
import type { Table } from "../game.js";
import { officerFor, shortHanded, skillOf } from "../ship.js";
import type { State } from "../state.js";
import { ORDINARY_TN } from "../tables.js";

/** The official game's opening step: a pass gives one stunt point, and the Drama Die more on doubles. */
export function command(state: State, table: Table): void {
  for (const ship of state.ships.filter(isFighting)) {
    const crew = officerFor(ship, "captain");
    const { passed, doubles, drama } = test(table, {
      purpose: "command",
      ship: ship.id,
      crew,
      criticals: false,
      dramatic: true,
      modifiers: [skillOf(ship, crew, "leadership"), shortHanded(ship)],
      target: [
        { source: "Base", value: ORDINARY_TN },
        { source: "Enemy Tactics", value: ship.outwitted },
      ],
    });
    ship.outwitted = 0;
    ship.passing.stuntPoints = passed ? 1 + (doubles ? drama : 0) : 0;
    table.log({ type: "command", ship: ship.id, points: ship.passing.stuntPoints });
  }
}
