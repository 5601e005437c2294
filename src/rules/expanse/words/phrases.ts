import { at } from "../../../base/lists.js";
import { capitalized, signed } from "../../../base/words.js";
import { hullOf } from "../ship.js";
import type { Ship } from "../state.js";
import { BANDS, type Band } from "../tables.js";

export function bandName(band: Band): string {
  return capitalized(at(BANDS, band));
}

/** A loss or a stunt, as the rules print it: "Drive Offline". */
export function titled(term: string): string {
  return term.replace(/\b\w/g, capitalized);
}

export function damageText({ dice, bonus }: { dice: number; bonus: number }): string {
  return dice === 0 ? "no damage" : `${dice}d6${bonus === 0 ? "" : signed(bonus)}`;
}

export function hullText(ship: Ship): string {
  const { count, sides, flat } = hullOf(ship);
  const bonus = flat + ship.hullPlating - ship.losses.hull;
  return count === 0 ? String(Math.max(0, bonus)) : `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}
