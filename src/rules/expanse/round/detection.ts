// The search for hidden ships. It is rolled out of sight, since the roll itself would give one away.

import { bandBetween } from "../../../engine/ranges.js";
import { isFoe } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { officerFor } from "../crew.js";
import type { TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import { baseTarget, skillRoll, testOf, toTest } from "../rolls.js";
import { has, sensorsOf } from "../ship.js";
import type { Ship, State } from "../state.js";
import { COVER } from "../tables.js";
import { rerollOf } from "../talents/reroll.js";
import { throwDice } from "../tests.js";

const SEARCH = testOf("computers", "detection");
/** By band. A hidden ship's drive is cold. At a band that has no TN it cannot be found. */
const COLD_TN = [11, 13, 15];
const STEALTH_TN = [17];

function searchTest(state: State, searcher: Ship, ship: Ship): TestRoll | undefined {
  const targetNumber = (has(ship, "stealth") ? STEALTH_TN : COLD_TN)[bandBetween(searcher, ship)];
  if (targetNumber === undefined) return undefined;
  const roller = { ship: searcher, crew: officerFor(searcher, "sensors"), against: ship };
  const roll = skillRoll(state, SEARCH, roller)
    .add("Sensors", sensorsOf(searcher))
    .subtract("Short-handed", searcher.shortHanded)
    .needs(baseTarget(targetNumber).add("Cover", state.settings.cover ? COVER : 0));
  return toTest(state, "search", roll, { label: "enemy's search", automatic: true });
}

/** The roll is filed under the hidden ship to keep it secret. The searcher spends no modifier, which would give it away. */
function finds(state: State, ship: Ship, roll: TestRoll, table: Table): boolean {
  const modifiers = roll.modifiers.map(({ source, value, theirs }) =>
    theirs ? { source, value } : { source: `Searcher's ${source}`, value, theirs: true },
  );
  const spends = roll.spends?.filter((use) => use.ship === ship.id);
  return throwDice(state, table, {
    ...roll,
    ship: ship.id,
    crew: undefined,
    versus: roll.ship,
    modifiers,
    spends,
  }).passed;
}

export function search(state: State, table: Table): void {
  for (const ship of state.ships) {
    if (!ship.hidden || !isFighting(ship)) continue;
    for (const searcher of state.ships) {
      const roll = isFighting(searcher) && isFoe(state, searcher, ship) && searchTest(state, searcher, ship);
      if (!roll) continue;
      const second = rerollOf(state, roll)?.roll;
      const found =
        finds(state, ship, roll, table) || (second !== undefined && finds(state, ship, second, table));
      table.log({ type: "searched for", ship: ship.id, target: searcher.id, found, private: true });
      if (!found) continue;
      reveal(ship, table);
      table.log({ type: "detected", ship: searcher.id, target: ship.id });
      break;
    }
  }
}
