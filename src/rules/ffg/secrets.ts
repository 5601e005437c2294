// What a side takes the battle to be, where it does not know a ship or cannot see it.
import { lazy } from "../../base/lazy.js";
import { countOf } from "../../base/lists.js";
import { blankBasics } from "../../engine/setup.js";
import type { Sight } from "../../engine/sight.js";
import type { SideId } from "../../engine/state.js";
import { type ShipBasics, shipOf } from "../../engine/state.js";
import { craftLeft, everyoneAboard } from "./crew.js";
import { buildShip, UNNAMED_STRAIN } from "./setup.js";
import { apparentSilhouette, scanBy } from "./ship.js";
import { shipSpec } from "./spec.js";
import type { EffectKind, Missile, Ship, Slot, State, Weapon } from "./state.js";
import { EXTREME } from "./tables.js";
import { fullLoad, weaponAt } from "./weapons.js";

const TYPICAL_HULL = { name: "Typical", silhouette: 4, speed: 3, defense: 1, armor: 3, hull: 20, strain: 14 };
const typicalSpec = lazy(() => shipSpec.parse(TYPICAL_HULL));
const typicalWeapons = lazy(() => {
  const armed = shipSpec.parse({ ...TYPICAL_HULL, weapons: ["medium laser cannon", "light turbolaser"] });
  return buildShip(blankBasics(armed.name), armed).weapons;
});
const TYPICAL_GUIDED = 3;
/** It stands in for whichever of an unscanned ship's weapons has been seen to fire. */
const MAIN_WEAPON = 0;

/** What anyone can see a ship doing, or has done to it themselves. */
export const VISIBLE_EFFECTS: readonly EffectKind[] = [
  "evading",
  "on target",
  "advantage",
  "blanket",
  "tractored",
  "jammed",
  "in squadron",
  "outflown",
  "duel",
];

function unfired(weapon: Weapon): Weapon {
  return { ...weapon, ammo: fullLoad(weapon), reloads: 0, resting: [], damageDealt: 0 };
}

/** Named one by one, so that none of the ship's own figures comes along. */
function basicsOf(ship: Ship): ShipBasics {
  const { id, side, name, status, doctrine, hidden, visibility, autopilot, ownDice, removed, ranges } = ship;
  const shown = { id, side, status, doctrine, hidden, visibility, autopilot, ownDice, removed, ranges };
  return { ...blankBasics(name), ...shown };
}

export function disguise(ship: Ship, side: SideId): Ship {
  const typical = buildShip(basicsOf(ship), typicalSpec());
  const isContact = ship.visibility === "contact";
  const scan = ship.hidden ? undefined : scanBy(ship, side);
  const effects = ship.effects.filter(({ kind }) => VISIBLE_EFFECTS.includes(kind));
  return {
    ...typical,
    silhouette: apparentSilhouette(ship),
    speed: isContact ? typical.speed : ship.speed,
    minions: isContact ? 0 : craftLeft(ship),
    hull: (scan ? ship : typical).hull,
    strain: (scan ? ship : typical).strain,
    weapons: (scan ? ship.weapons : typicalWeapons()).map(unfired),
    facing: ship.facing,
    effects: effects.map((effect) => (effect.weapon && !scan ? { ...effect, weapon: MAIN_WEAPON } : effect)),
    hands: everyoneAboard(ship).map(({ actedIn }, place) => ({
      role: place === 0 ? "pilot" : "crew",
      strain: 0,
      threshold: UNNAMED_STRAIN,
      actedIn,
    })),
    scans: scan ? [scan] : [],
  };
}

export function conceal(state: State, sight: Sight): State {
  const { ships, turn } = state;
  const isSeen = ({ ship }: { ship: number }): boolean => sight.detects(ship);
  const isUnscanned = (id: number): boolean => !sight.knows(id) && shipOf(state, id).scans.length === 0;
  const missiles = state.missiles
    .filter((missile) => isSeen(missile) && sight.detects(missile.target))
    .map((missile): Missile => (isUnscanned(missile.ship) ? { ...missile, weapon: MAIN_WEAPON } : missile));
  const armed = ships.map((ship) =>
    isUnscanned(ship.id) && missiles.some((missile) => missile.ship === ship.id)
      ? withGuidedWeapon(ship)
      : ship,
  );
  const secretive = ships.filter(({ id }) => sight.detects(id) && !sight.knows(id)).map(({ side }) => side);
  return {
    ...state,
    ships: ships.every(({ id }) => sight.detects(id))
      ? armed
      : armed.map((ship) => apartFromHidden(ship, sight)),
    slots: withoutSecretRolls(state.slots.filter(isSeen), sight),
    turn: turn && isSeen(turn) ? { ...turn, slot: countOf(state.slots.slice(0, turn.slot), isSeen) } : null,
    granted: state.granted
      .filter(isSeen)
      .map((free) => (sight.knows(free.ship) ? free : { ...free, place: 0 })),
    favors: state.favors.map((dice, side) => (secretive.includes(side) ? 0 : dice)),
    missiles,
  };
}

function withGuidedWeapon(ship: Ship): Ship {
  const weapon = weaponAt(ship, MAIN_WEAPON);
  const guided = { ...weapon, qualities: { ...weapon.qualities, Guided: TYPICAL_GUIDED } };
  return { ...ship, weapons: ship.weapons.with(MAIN_WEAPON, guided) };
}

/** A hidden ship is taken to be far from every other, and doing nothing. */
function apartFromHidden(ship: Ship, sight: Sight): Ship {
  const isHidden = !sight.detects(ship.id);
  const isSecret = (other: number): boolean => isHidden || !sight.detects(other);
  return {
    ...ship,
    ranges: ship.ranges.map((band, other) => (isSecret(other) ? EXTREME : band)),
    facing: ship.facing.map((zone, other) => (isSecret(other) ? 0 : zone)),
    ...(isHidden && {
      effects: [],
      hands: [{ role: "pilot", strain: 0, threshold: UNNAMED_STRAIN, actedIn: 0 }],
    }),
  };
}

/** The order of the slots is plain to see. An unknown ship's roll is taken to tie with the nearest known one. */
function withoutSecretRolls(slots: readonly Slot[], sight: Sight): Slot[] {
  let known = slots.find(({ ship }) => sight.knows(ship));
  return slots.map((slot) => {
    if (sight.knows(slot.ship)) known = slot;
    return { ...slot, success: known?.success ?? 0, advantage: known?.advantage ?? 0 };
  });
}
