// The autopilot's rough measure of harm: about the share of a ship that an attack can be expected to cost.
import { at } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { hasModifiers } from "../../../engine/modifiers/standing.js";
import { bandBetween } from "../../../engine/ranges.js";
import { isOpponent } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { armorOf, chanceOfRemainder, spreadOf } from "../odds.js";
import { damageRoll, evasionRoll, hullRoll, pointDefenseRoll } from "../rolls.js";
import { areGrappled } from "../round/grapples.js";
import { hullBonus, hullRow, sensorsOf } from "../ship.js";
import { MOST_DAMAGE_DICE } from "../spec.js";
import type { Attack, Ship, State, Weapon } from "../state.js";
import {
  type Band,
  CLOSE,
  DEFENSE_TN,
  FAST_TORPEDO,
  HULLS,
  isTorpedo,
  LONG,
  MEDIUM,
  MOST_STACKS,
} from "../tables.js";
import { hasPointDefense } from "../weapons.js";

/** The value of a hit that forces losses, where one that takes the ship out is worth 1. */
const LOSS_VALUE = 0.15;
/** The attacker picks these conditions, so they hurt more than those that a defender picks. */
const AIMED_LOSS_VALUE = 0.3;
/** A weapon with less chance than this of getting through a Hull is not worth staying for. */
const HOPELESS = 0.02;
/** With less chance than this, wearing a Hull down would take dozens of rounds. */
const FEEBLE = 0.2;

/** What one hit is worth, as a plain attack and as a targeted one. */
export interface Blow {
  plain: number;
  aimed: number;
  /** The chance that a plain hit gets past the Hull. */
  through: number;
}

/** The blows of hits whose damage and Hull rolls have these bonuses, by their dice and the Hull's row. */
class Blows {
  private readonly known = new Array<Blow | undefined>((MOST_DAMAGE_DICE + 1) * HULLS.length).fill(undefined);

  constructor(
    private readonly bonus: number,
    private readonly plating: number,
  ) {}

  of(dice: number, row: number): Blow {
    const place = dice * HULLS.length + row;
    this.known[place] ??= weighBlow(dice, this.bonus, row, this.plating);
    return this.known[place];
  }
}

const BLOWS = new Map<number, Blows>();
/** More than the widest gap between two ships' Hull bonuses, so that each key is its own. */
const HULL_BONUSES = 512;

function blowsWith(bonus: number, plating: number): Blows {
  const key = bonus * HULL_BONUSES + plating;
  let blows = BLOWS.get(key);
  if (!blows) {
    blows = new Blows(bonus, plating);
    BLOWS.set(key, blows);
  }
  return blows;
}

function weighBlow(dice: number, bonus: number, row: number, plating: number): Blow {
  const damage = spreadOf(dice, 6, bonus);
  const armor = armorOf(at(HULLS, row), plating, false);
  const through = chanceOfRemainder(damage, armor, 0);
  const takenOut = chanceOfRemainder(damage, armor, 2);
  const aimedThrough = chanceOfRemainder(damage, armorOf(at(HULLS, row), plating, true), 0);
  return {
    plain: takenOut + LOSS_VALUE * (through - takenOut),
    aimed: AIMED_LOSS_VALUE * aimedThrough,
    through,
  };
}

/** What a weapon's hit is worth, aimed as well as it can be. */
export function mightOf(ship: Ship, weapon: Weapon, defender: Defender): number {
  const { plain, aimed } = defender.blowFrom(ship, weapon);
  return Math.max(plain, aimed);
}

/** What an attack that has already been made is worth, if it hits. */
export function severity(state: State, attack: Attack, defender: Defender): number {
  const ship = shipOf(state, attack.attacker);
  const { weapon, dice, bonus, weaponsLoss, type } = attack;
  const blows =
    weapon === null
      ? blowsWith(0, hullRoll(state, defender.ship, ship).total)
      : defender.blowsFrom(ship, bonus, weaponsLoss);
  const blow = blows.of(dice, hullRow(defender.ship, type));
  return attack.aim === "damage" ? blow.plain : blow.aimed;
}

/** A bonus with which no test can pass. */
const NO_CHANCE = -100;

/** Most of an attacker's weapons share a damage bonus, so the last table of blows is kept for the next. */
interface CachedBlows {
  attacker: Ship;
  bonus: number;
  weaponsLoss: number;
  blows: Blows;
}

/**
 * The figures of a ship that decide whether attacks on it land, and how hard: anyone's or, since a grapple stops
 * evasion, one attacker's. Each is worked out when it is first read, so it is good for one question only.
 */
export class Defender {
  private knownEvasion: number | undefined = undefined;
  private knownPointDefense: number | undefined = undefined;
  private cached: CachedBlows | undefined = undefined;

  constructor(
    private readonly state: State,
    readonly ship: Ship,
    private readonly attacker?: Ship,
  ) {}

  get evasion(): number {
    return this.knownEvasion ?? this.weighEvasion();
  }

  get pointDefense(): number {
    return this.knownPointDefense ?? this.weighPointDefense();
  }

  blowFrom(attacker: Ship, { type, dice, bonus }: Weapon): Blow {
    return this.blowsFrom(attacker, bonus, attacker.losses.weapons).of(dice, hullRow(this.ship, type));
  }

  blowsFrom(attacker: Ship, bonus: number, weaponsLoss: number): Blows {
    const last = this.cached;
    const isSame = last?.attacker === attacker && last.bonus === bonus && last.weaponsLoss === weaponsLoss;
    return isSame ? last.blows : this.weighBlows(attacker, bonus, weaponsLoss);
  }

  private weighBlows(attacker: Ship, bonus: number, weaponsLoss: number): Blows {
    const { state, ship } = this;
    // Unless a modifier is in play, the figures on the two ships' cards are all that goes into the rolls.
    const blows = hasModifiers(state, { ship, against: attacker })
      ? blowsWith(
          damageRoll(state, attacker, ship, bonus, weaponsLoss).total,
          hullRoll(state, ship, attacker).total,
        )
      : blowsWith(bonus - weaponsLoss, hullBonus(ship));
    this.cached = { attacker, bonus, weaponsLoss, blows };
    return blows;
  }

  private weighEvasion(): number {
    const { state, ship, attacker } = this;
    const isHeld = attacker !== undefined && areGrappled(state, ship.id, attacker.id);
    this.knownEvasion = isHeld ? NO_CHANCE : evasionRoll(state, ship, attacker).total;
    return this.knownEvasion;
  }

  private weighPointDefense(): number {
    const { state, ship, attacker } = this;
    this.knownPointDefense = hasPointDefense(state, ship)
      ? pointDefenseRoll(state, ship, attacker).total
      : NO_CHANCE;
    return this.knownPointDefense;
  }
}

const HIGHEST_THROW = 18;
const FAILING = Array.from({ length: HIGHEST_THROW + 1 }, (_, needed) => 1 - chanceOfAtLeast(needed, 3));

/** The chance that 3d6 falls short of `needed`. */
export function failing(needed: number): number {
  if (needed > HIGHEST_THROW) return 1;
  return needed > 0 ? (FAILING[needed] ?? 1) : 0;
}

/** More than the dice can make. */
const OUT_OF_REACH = 1000;

/** What the dice must make to shoot an attack down. `sensors` is the attacker's, with any edge from electronic warfare. */
export function toShootDown(type: Attack["type"], sensors: number, defender: Defender): number {
  return isTorpedo(type) ? DEFENSE_TN + sensors - defender.pointDefense : OUT_OF_REACH;
}

/** What the dice must make to evade it. `sensors` is less the attacker's Weapons loss. */
export function toEvade(type: Attack["type"], band: Band, sensors: number, defender: Defender): number {
  if (!isTorpedo(type) || band === CLOSE) return DEFENSE_TN + sensors - defender.evasion;
  return band === MEDIUM ? DEFENSE_TN + FAST_TORPEDO + sensors - defender.evasion : OUT_OF_REACH;
}

/** The chance of getting past both defenses. */
export function landing(
  type: Attack["type"],
  band: Band,
  sensors: number,
  weaponsLoss: number,
  defender: Defender,
): number {
  return (
    failing(toShootDown(type, sensors, defender)) *
    failing(toEvade(type, band, sensors - weaponsLoss, defender))
  );
}

/** An attack whose chance is weighed again and again: what it is worth, and what the dice must make to stop it. */
export interface Prospect {
  might: number;
  toShootDown: number;
  toEvade: number;
}

export function prospectOf(state: State, attack: Attack, defender: Defender, edge: number): Prospect {
  const { type, launchedAt, sensors, weaponsLoss } = attack;
  return {
    might: severity(state, attack, defender),
    toShootDown: toShootDown(type, sensors + edge, defender),
    toEvade: toEvade(type, launchedAt, sensors + edge - weaponsLoss, defender),
  };
}

/** The attack that a weapon would make now. */
export function shotWith(ship: Ship, weapon: Weapon, defender: Defender, edge: number): Prospect {
  const sensors = sensorsOf(ship) + edge;
  return {
    might: mightOf(ship, weapon, defender),
    toShootDown: toShootDown(weapon.type, sensors, defender),
    toEvade: toEvade(weapon.type, bandBetween(ship, defender.ship), sensors - ship.losses.weapons, defender),
  };
}

/** Their expected harm, if the attackers gain `edge` from electronic warfare and the targets evade with `burn`. */
export function harmIn(prospects: readonly Prospect[], edge: number, burn: number): number {
  let harm = 0;
  for (let place = 0; place < prospects.length; place++) {
    const prospect = prospects[place] as Prospect;
    harm += prospect.might * (failing(prospect.toShootDown + edge) * failing(prospect.toEvade + edge - burn));
  }
  return harm;
}

/** What an attack already on its way would do. */
export function danger(state: State, attack: Attack, defender: Defender): number {
  const { type, launchedAt, sensors, weaponsLoss } = attack;
  return landing(type, launchedAt, sensors, weaponsLoss, defender) * severity(state, attack, defender);
}

/** How far this round's electronic warfare favors one ship's attacks on another. */
export function edgeOver(attacker: Ship, target: Ship): number {
  return attacker.passing.ewAttack - target.passing.ewDefense;
}

/** It could do damage now, or after a repair. */
function isUsable(state: State, { dice, ammo, condition }: Weapon): boolean {
  const works = condition === "working" || (condition === "offline" && state.settings.seriousRepairs);
  return works && dice > 0 && ammo !== 0;
}

export function isArmed(state: State, ship: Ship): boolean {
  return ship.weapons.some((weapon) => isUsable(state, weapon));
}

/** Some weapon of its could get through this Hull, if only after targeted attacks have worn it down. */
export function canHarm(state: State, ship: Ship, defender: Defender): boolean {
  const foe = defender.ship;
  if (
    ship.weapons.some(
      (weapon) => isUsable(state, weapon) && defender.blowFrom(ship, weapon).through > HOPELESS,
    )
  )
    return true;
  const worn = hullRoll(state, foe, ship).total - (MOST_STACKS - foe.losses.hull);
  return ship.weapons.some((weapon) => {
    if (!isUsable(state, weapon)) return false;
    const damage = damageRoll(state, ship, foe, weapon.bonus, 0).total;
    return blowsWith(damage, worn).of(weapon.dice, hullRow(foe, weapon.type)).through > HOPELESS;
  });
}

/** It has no weapon that would often get through this Hull. */
export function isFeeble(state: State, ship: Ship, defender: Defender): boolean {
  return ship.weapons.every(
    (weapon) => !isUsable(state, weapon) || defender.blowFrom(ship, weapon).through < FEEBLE,
  );
}

export function hasShotsComing(state: State, ship: Ship): boolean {
  return state.attacks.some(
    ({ attacker, target }) => attacker === ship.id && isFighting(shipOf(state, target)),
  );
}

/** The enemy that a ship plans around: the nearest that is still armed, or failing that the nearest. */
export function rivalOf(state: State, ship: Ship): Ship | undefined {
  let rival: Ship | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const other of state.ships) {
    if (!isOpponent(state, ship, other)) continue;
    const band = bandBetween(ship, other);
    if (band >= lowest) continue;
    const rank = band + (isArmed(state, other) ? 0 : LONG + 1);
    if (rank >= lowest) continue;
    rival = other;
    lowest = rank;
  }
  return rival;
}
