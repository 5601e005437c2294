// What there is to hide behind, or to fly into.
import type { Ship, State } from "./state.js";

export function isAmongRocks({ settings: { scenery } }: State): boolean {
  return scenery === "asteroid field" || scenery === "dense debris";
}

export function hasScenery({ settings }: State): boolean {
  return settings.scenery !== "open space";
}

export function rockCover(state: State, target: Ship): number {
  const { rockSize } = state.settings;
  return !isAmongRocks(state) || rockSize < target.sm ? 0 : rockSize > target.sm ? -2 : -1;
}
