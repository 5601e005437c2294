// Defense zones, who picks them, and what else an attacker must get past.
import { bestOf } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { named, pilotOf } from "../crew.js";
import { effectOn, strengthOf } from "../effects.js";
import type { Intent, Table } from "../game.js";
import type { ZoneQuestion } from "../questions.js";
import {
  defenseOf,
  isCapital,
  isShielded,
  looksCapital,
  strongestZone,
  TWO_ZONES,
  weakestZone,
  zonesOf,
  zoneToward,
} from "../ship.js";
import { type Effect, NONE, type Ship } from "../state.js";

function hasEvenShields(ship: Ship): boolean {
  const fore = defenseOf(ship, 0);
  return zonesOf(ship).every((zone) => defenseOf(ship, zone) === fore);
}

export function hasAdvantage(ship: Ship, target: Ship): boolean {
  return effectOn(ship, "advantage", target.id) !== undefined;
}

export function evasionAgainst(ship: Ship, target: Ship): number {
  return hasAdvantage(ship, target) ? 0 : strengthOf(target, "evading");
}

/** The Blanket Barrage that an attacker must fly through: the heaviest, if there are several. */
export function blanketOver({ ship, target }: Pick<Intent, "ship" | "target">): Effect | undefined {
  if (isCapital(ship) || !effectOn(target, "blanket")) return undefined;
  const isInTheWay = ({ kind, subject }: Effect): boolean =>
    kind === "blanket" && (subject === NONE || subject === zoneToward(target, ship));
  return bestOf(target.effects.filter(isInTheWay), ({ value }) => value);
}

/** The character picks one of the target's zones. A mere contact does not show whether it has four. */
export function pickZone({ ship, place, target }: Intent, why: ZoneQuestion["why"], table: Table): number {
  const zones = target === ship || looksCapital(target) ? zonesOf(target) : TWO_ZONES;
  const crew = named(ship, place);
  return table.choose({
    kind: "zone",
    why,
    ship: ship.id,
    crew,
    owner: target.id,
    untold: why !== "boost",
    input: pick("zone", zones),
  });
}

/** The zone that an attack would strike if everyone chose well. */
export function likelyZone(ship: Ship, target: Ship): number {
  if (hasAdvantage(ship, target)) return weakestZone(target);
  return isCapital(target) ? zoneToward(target, ship) : strongestZone(target);
}

/** Nobody is asked to choose between zones that they know to be alike. */
export function struckZone(intent: Intent, table: Table): number {
  const { state, ship, target } = intent;
  if (hasAdvantage(ship, target)) {
    // Equal shields still differ in whom they face, which matters once a critical hit takes one down.
    const facesOthers = isCapital(target) && isShielded(target);
    const areAlike = target.visibility === "known" && hasEvenShields(target) && !facesOthers;
    return areAlike ? 0 : pickZone(intent, "strike", table);
  }
  if (isCapital(target)) return zoneToward(target, ship);
  if (state.settings.bestZone) return strongestZone(target);
  if (hasEvenShields(target)) return 0;
  return pickZone(
    { state, ship: target, place: pilotOf(target) ?? 0, target, weapon: NONE },
    "defend",
    table,
  );
}
