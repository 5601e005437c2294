// What holds over the whole battle: the terrain, bad charts and a chase.

import { listed } from "../../../base/words.js";
import type { Condition } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { pursuitsIn } from "../pursuit.js";
import type { State } from "../state.js";

export function conditions(state: State, sight: Sight): Condition[] {
  const { terrain, badCharts } = state.settings;
  const quarries = new Set(pursuitsIn(state).map(({ quarry }) => sight.name(quarry.id)));
  const all: (Condition | false | undefined)[] = [
    terrain > 0 && {
      kind: "rocks",
      label: `Terrain ${terrain}`,
      note: `Flying takes a Piloting check, with ${terrain} Setback`,
    },
    badCharts && { kind: "other", label: "Bad charts", note: "Plotting a jump is one step harder" },
    quarries.size > 0 && {
      kind: "chase",
      label: `Chasing ${listed([...quarries])}`,
      note: "Caught at close range, away past extreme",
    },
  ];
  return all.flatMap((condition) => condition || []);
}
