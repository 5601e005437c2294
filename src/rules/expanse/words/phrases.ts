import { at, countOf } from "../../../base/lists.js";
import { capitalized, listed, signed } from "../../../base/words.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import type { Shot } from "../events.js";
import { hullBonus, hullOf } from "../ship.js";
import type { Ship } from "../state.js";
import { BANDS, type Band, WEAPONS } from "../tables.js";

export function bandName(band: Band): string {
  return capitalized(at(BANDS, band));
}

/** A loss or a stunt, as the rules print it: "Drive Offline". */
export function titled(term: string): string {
  return term.replace(/\b\w/g, capitalized);
}

/** A ship's own name for a weapon is known only to those who know the ship. */
export function weaponName(attacker: ShipId, { weapon, kind }: Shot, sight: Sight): string {
  if (kind === "hazard" || kind === "explosion") return kind;
  return sight.knows(attacker) ? weapon : WEAPONS[kind].name;
}

export function shotName(attacker: ShipId, shot: Shot, sight: Sight): string {
  const owner = shot.kind === "hazard" || shot.kind === "explosion" ? "the" : `${sight.name(attacker)}'s`;
  return `${owner} ${weaponName(attacker, shot, sight)}`;
}

export function damageText({ dice, bonus }: { dice: number; bonus: number }): string {
  return dice === 0 ? "no damage" : `${dice}d6${bonus === 0 ? "" : signed(bonus)}`;
}

export function hullText(ship: Ship): string {
  const { count, sides, flat } = hullOf(ship);
  const bonus = flat + hullBonus(ship);
  return count === 0 ? String(Math.max(0, bonus)) : `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}

/** What happens inside a ship is told only to those who know it. */
export function inside<E extends { ship: ShipId }, Told>(
  tell: (event: E, name: string, sight: Sight) => Told,
) {
  return (event: E, sight: Sight): Told | undefined =>
    sight.knows(event.ship) ? tell(event, sight.name(event.ship), sight) : undefined;
}

/** "torpedo ×2 and rail gun" */
export function tallied(names: readonly string[]): string {
  return listed(
    [...new Set(names)].map((name) => {
      const count = countOf(names, (other) => other === name);
      return count > 1 ? `${name} ×${count}` : name;
    }),
  );
}
