import type { Upkeep } from "../../engine/ruleset.js";
import type { Spec, SystemSpec } from "./spec.js";
import { SECTIONS } from "./tables.js";

/** Changes each system, given the one in the same slot of the `other` ship. */
function withSystems(
  ship: Spec,
  other: Spec,
  change: (system: SystemSpec, twin?: SystemSpec) => SystemSpec,
): Spec {
  const changed = { ...ship, core: { ...ship.core } };
  for (const section of SECTIONS) {
    const core = ship.core?.[section];
    changed[section] = ship[section].map((system, slot) => change(system, other[section][slot]));
    if (core) changed.core[section] = change(core, other.core?.[section]);
  }
  return changed;
}

/** Luck comes back by itself, and character points are the game master's to award, so there is no rest. */
export const upkeep: Upkeep<Spec> = {
  /** Power that an engineer rerouted goes back to where it was. */
  repair: ({ damage, ...ship }, full) =>
    withSystems(ship, full, ({ condition, burntOut, ...system }, twin) => ({ ...system, idle: twin?.idle })),
  rearm: (ship, full) =>
    withSystems(ship, full, (system, twin) =>
      system.load && twin?.load ? { ...system, load: twin.load } : system,
    ),
};
