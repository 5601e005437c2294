import { isFighting } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { TestResult } from "../dice.js";
import type { Table } from "../game.js";
import { baseTarget, skillRoll, testOf, toTest } from "../rolls.js";
import type { State } from "../state.js";
import { ORDINARY_TN } from "../tables.js";
import { talentTotal } from "../talents/benefits.js";
import { TO_PASS, test } from "../tests.js";

const COMMAND = testOf("leadership", "command");

/** The official game's opening step: a pass gives one stunt point, and the Drama Die more on doubles. */
export function command(state: State, table: Table): void {
  for (const ship of state.ships.filter(isFighting)) {
    const crew = officerFor(ship, "captain");
    const terms = skillRoll(state, COMMAND, { ship, crew })
      .subtract("Short-handed", ship.shortHanded)
      .needs(baseTarget(ORDINARY_TN).add("Enemy Tactics", ship.outwitted));
    const roll = toTest(state, "command", terms, { criticals: false, dramatic: true });
    const more = talentTotal(ship, roll, "stuntPoints");
    const gain = ({ passed, doubles, drama }: TestResult): number =>
      passed ? 1 + more + (doubles ? drama : 0) : 0;
    const result = test(state, table, roll, { ...TO_PASS, gain, unit: "stunt points", wantsDoubles: true });
    ship.outwitted = 0;
    ship.passing.stuntPoints = gain(result);
    table.log({ type: "command", ship: ship.id, points: ship.passing.stuntPoints });
  }
}
