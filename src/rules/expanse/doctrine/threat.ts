// The autopilot's rough measure of danger: about the share of a ship that an attack can be expected to cost.
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { totalOf } from "../../../dice/roll.js";
import { oddsOfHit } from "../odds.js";
import { canFire, hullOf, pilotingModifiers, sensorsOf } from "../ship.js";
import type { Attack, Ship, State, Weapon } from "../state.js";
import { type Band, givesPointDefense, isTorpedo, LONG, MEDIUM, WEAPONS } from "../tables.js";

/** What a hit that forces losses is worth, beside one that takes the ship out. */
export const LOSS_WORTH = 0.2;
/** A torpedo is worth less for each round in flight, in which the battle may be decided without it. */
const PATIENCE = 0.85;

/** The figures of a ship that decide whether attacks on it land. */
export interface Guard {
  ship: Ship;
  evasion: number;
  /** Null without a point-defense weapon. */
  pointDefense: number | null;
}

export function guardOf(state: State, ship: Ship): Guard {
  const shoots = ship.weapons.some(
    (weapon) => givesPointDefense(weapon.type) && canFire(state, ship, weapon),
  );
  return { ship, evasion: totalOf(pilotingModifiers(ship)), pointDefense: shoots ? sensorsOf(ship) : null };
}

export function failing(needed: number): number {
  return 1 - chanceOfAtLeast(needed, 3);
}

type Shot = Pick<Attack, "type" | "dice" | "bonus">;

export function severity({ type, dice, bonus }: Shot, weaponsLoss: number, target: Ship): number {
  if (dice === 0) return 0;
  const hull = hullOf(target, type === "plasma torpedo");
  const { through, takenOut } = oddsOfHit(
    dice,
    bonus - weaponsLoss,
    hull,
    target.hullPlating - target.losses.hull,
  );
  return takenOut + LOSS_WORTH * (through - takenOut);
}

/** The chance of getting past the defenses. `sensors` is the attacker's, with any edge that it has. */
export function landing(
  type: Attack["type"],
  band: Band,
  sensors: number,
  weaponsLoss: number,
  guard: Guard,
): number {
  const evasionNeeded = 10 + sensors - weaponsLoss - guard.evasion;
  if (!isTorpedo(type)) return failing(evasionNeeded);
  const pastGuns = guard.pointDefense === null ? 1 : failing(10 + sensors - guard.pointDefense);
  return band === LONG ? pastGuns : pastGuns * failing(evasionNeeded + (band === MEDIUM ? 2 : 0));
}

export function threatOf(ship: Ship, weapon: Weapon, band: Band, guard: Guard): number {
  if (band > WEAPONS[weapon.type].reach) return 0;
  const { weapons: loss } = ship.losses;
  const delay = isTorpedo(weapon.type) ? PATIENCE ** band : 1;
  return (
    delay * landing(weapon.type, band, sensorsOf(ship), loss, guard) * severity(weapon, loss, guard.ship)
  );
}

/** What a round of one ship's fire would do to another at this band. */
export function firepower(state: State, ship: Ship, band: Band, guard: Guard): number {
  let threat = 0;
  for (const weapon of ship.weapons)
    if (canFire(state, ship, weapon)) threat += threatOf(ship, weapon, band, guard);
  return threat;
}

/** What an attack already on its way would do, if its target had `edge` more in defense. */
export function danger(attack: Attack, guard: Guard, edge: number): number {
  const { type, launchedAt, sensors, weaponsLoss } = attack;
  return (
    landing(type, launchedAt, sensors - edge, weaponsLoss, guard) * severity(attack, weaponsLoss, guard.ship)
  );
}

/** It has a weapon that could do damage now, or after a repair. */
export function isArmed(state: State, ship: Ship): boolean {
  const { seriousRepairs } = state.settings;
  return ship.weapons.some(
    ({ dice, ammo, condition }) =>
      dice > 0 && ammo !== 0 && (condition === "working" || (condition === "offline" && seriousRepairs)),
  );
}

/** Some weapon of its could get through some enemy's Hull, if only after targeted attacks have worn it down. */
export function canHarm(state: State, ship: Ship, foes: readonly Ship[]): boolean {
  if (!isArmed(state, ship)) return false;
  return foes.some((foe) =>
    ship.weapons.some(
      ({ dice, bonus, type }) =>
        dice > 0 &&
        oddsOfHit(dice, bonus, hullOf(foe, type === "plasma torpedo"), foe.hullPlating - 6).through > 0.02,
    ),
  );
}
