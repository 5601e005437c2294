// How far each course shifts a range, and what follows when the game master sets one.

import { clamp } from "../../base/numbers.js";
import { setBand } from "../../engine/ranges.js";
import type { Declaration } from "./round/declaration.js";
import { loosenGrapples } from "./round/grapples.js";
import type { Ship, State } from "./state.js";
import { type Band, CLOSE, LONG } from "./tables.js";

/** Bands gained or lost. Null lets the other ship have its way. */
export type Wish = number | null;

export const SHIFTS: Record<Declaration["course"], Wish> = {
  "close fast": -2,
  close: -1,
  hold: 0,
  open: 1,
  "open fast": 2,
  flee: 1,
  drift: null,
};

export function shiftedBand(band: Band, shift: number): Band {
  return clamp(band + shift, CLOSE, LONG);
}

export function correctRange(state: State, ship: Ship, other: Ship, band: Band): void {
  setBand(ship, other, band);
  loosenGrapples(state);
}
