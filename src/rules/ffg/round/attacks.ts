// Firing a weapon: what is allowed, the pool, and the roll.

import { type NarrativeRoll, narrative } from "../../../dice/narrative/mechanic.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import { isOpponent } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { groupRanks, ranksIn } from "../crew.js";
import { effectOn, endEffect, strengthOf } from "../effects.js";
import type { Intent, Table } from "../game.js";
import type { FireMode } from "../questions.js";
import {
  attempt,
  type CheckRoll,
  type PoolBuilder,
  rollerOf,
  rolls,
  skillPool,
  toCheckRoll,
} from "../rolls.js";
import { defenseOf, isOut, strongestZone } from "../ship.js";
import { isInAttackFormation, unitSilhouette } from "../squadron.js";
import type { Missile, State } from "../state.js";
import { attackDifficulty, MOST_RANKS } from "../tables.js";
import { addGunnersTalents, addTargetsTalents, bandsSniped, barToAttacking } from "../talents/attacks.js";
import { isOn } from "../talents/checks.js";
import { hasSpentOn } from "../talents/destiny.js";
import { pilotsRanks } from "../talents/held.js";
import { useGunnersTalents } from "../talents/hits.js";
import {
  discharge,
  firesOnlyDown,
  hasHadItsGunner,
  isEmpty,
  isInArc,
  isInRange,
  readyMounts,
  weaponAt,
} from "../weapons.js";
import type { Activity } from "./activity.js";
import { strike } from "./damage.js";
import { mishapOf } from "./harm.js";
import { checkOf, type RolledCheck } from "./rolled-check.js";
import { land, pierces, type Shot, shotOf } from "./shot.js";
import { spendSymbols } from "./spending.js";
import { actAgainst } from "./surprise.js";
import { blanketOver, evasionAgainst, hasAdvantage, likelyZone, struckZone } from "./zones.js";

const MISSILE_SILHOUETTE = 0;
const TAILSPIN_SETBACKS = 2;
const FLAK_THREAT = 2;
/** More guns than this add no more ranks. */
const LARGEST_GROUP = MOST_RANKS + 1;

const LIMPING = forbidden("a restarted ship has no weapons");
const KNOCKED_OUT = forbidden("the weapon is knocked out");
const EMPTY = forbidden("the weapon is out of ammunition");
const FIRED = forbidden("the weapon has fired, and is not ready again");
const MANNED = forbidden("these guns have one gunner, who has fired this round");
const OUT_OF_RANGE = forbidden("the target is out of range");
const OUT_OF_ARC = forbidden("the target is outside the weapon's arcs");
const ONLY_DOWN = forbidden("the weapon fires only down, and bears on no ship in flight");
const SINGLE_SHOT = forbidden("it takes a weapon with Auto-fire");
export const ONE_GUN = forbidden("it takes two or more ready weapons of one type in one arc");

export function objectionToWeapon(intent: Intent): Bar | undefined {
  const { ship, weapon: index } = intent;
  if (readyMounts(ship, index) > 0) return hasHadItsGunner(intent, index) ? MANNED : undefined;
  if (ship.limping) return LIMPING;
  if (isOut(ship, "weapon", index)) return KNOCKED_OUT;
  return isEmpty(weaponAt(ship, index)) ? EMPTY : FIRED;
}

export function objectionToShot(intent: Intent): Bar | undefined {
  const { ship, target } = intent;
  const weapon = weaponAt(ship, intent.weapon);
  if (firesOnlyDown(weapon)) return ONLY_DOWN;
  if (!isInRange(ship, weapon, target, bandsSniped(intent))) return OUT_OF_RANGE;
  return isInArc(ship, weapon, target)
    ? (objectionToWeapon(intent) ?? barToAttacking(intent, target))
    : OUT_OF_ARC;
}

export function gunsInGroup({ ship, weapon }: Intent): number {
  return Math.min(LARGEST_GROUP, readyMounts(ship, weapon));
}

/** What the target puts into the pool of any attack on it, by something of this silhouette. */
function addDefenses(pool: PoolBuilder, intent: Intent, silhouette: number, zone: number): PoolBuilder {
  const { ship, target } = intent;
  const evasion = evasionAgainst(ship, target);
  const isGuided = weaponAt(ship, intent.weapon).qualities.Guided > 0;
  const defense = defenseOf(target, zone, 0);
  const driving = pilotsRanks(target, "Defensive Driving");
  pool
    .addTheirs(
      "Silhouettes",
      attackDifficulty(silhouette, unitSilhouette(intent.state, target)),
      "difficulty",
    )
    .addTheirs("Defense", defense, "setback")
    .addTheirs("Defensive Driving", driving > 0 ? defenseOf(target, zone, driving) - defense : 0, "setback")
    .addTheirs("Its Evasive Maneuvers", evasion, "difficulty upgrade")
    .addTheirs("It stays on target", strengthOf(target, "on target"), "upgrade")
    .addTheirs("Spoofing", isGuided ? strengthOf(target, "spoofing") : 0, "difficulty upgrade");
  addTargetsTalents(pool, intent, silhouette);
  return pool;
}

export function attackRoll(
  intent: Intent,
  mode: FireMode,
  zone: number = likelyZone(intent.ship, intent.target),
): CheckRoll {
  const { ship, place, target } = intent;
  const { name, qualities } = weaponAt(ship, intent.weapon);
  const ranks = mode === "group fire" ? groupRanks(gunsInGroup(intent)) : ranksIn(ship, place, "gunnery");
  const jinking = hasAdvantage(ship, target) ? 0 : strengthOf(ship, "jinking");
  const pool = skillPool(intent, "gunnery", { occasion: "attack", ranks });
  addGunnersTalents(pool, intent);
  addDefenses(pool, intent, unitSilhouette(intent.state, ship), zone)
    .add("Auto-fire", mode === "auto-fire" ? 1 : 0, "difficulty")
    .add("Accurate", qualities.Accurate, "boost")
    .add("Inaccurate", qualities.Inaccurate, "setback")
    .addTheirs("Blanket Barrage", blanketOver(intent)?.value ?? 0, "difficulty upgrade")
    .add("Evasive Maneuvers", jinking, "difficulty upgrade")
    .add("Stay on Target", strengthOf(ship, "on target"), "upgrade")
    .add("Tailspin", TAILSPIN_SETBACKS * strengthOf(ship, "tailspin"), "setback")
    .add("Fire Discipline", effectOn(ship, "fire discipline") ? 1 : 0, "boost")
    .add("Attack formation", isInAttackFormation(intent.state, ship) ? 1 : 0, "boost");
  return toCheckRoll(pool, "attack", "gunnery", `attack with ${name}`);
}

/** A missile rolls its own dice, and none of its gunner's. */
function guidedRoll(intent: Intent, zone: number): NarrativeRoll {
  const pool = rolls
    .begin(intent.state, ["attack"], rollerOf(intent))
    .add("Guided", weaponAt(intent.ship, intent.weapon).qualities.Guided, "ability");
  return addDefenses(pool, intent, MISSILE_SILHOUETTE, zone).toRoll("guided attack");
}

/** Marks the guns as fired, and says how many they were. */
type Discharge = (intent: Intent) => number;

/** One attack from start to finish. */
function attack(intent: Intent, mode: FireMode, table: Table, fire: Discharge): void {
  const { state, ship, target } = intent;
  actAgainst(state, ship, target, table);
  const zone = struckZone(intent, table);
  const roll = attackRoll(intent, mode, zone);
  const tally = attempt(intent, roll, table);
  const mounts = fire(intent);
  endEffect(ship, "sniping", intent.place);
  const discipline = effectOn(ship, "fire discipline");
  if (discipline && --discipline.value <= 0) endEffect(ship, "fire discipline");

  const check = checkOf(intent, tally);
  const flak = drawFlak(check);
  const shot = shotOf(intent, tally.success, mode, mounts, zone);
  shot.wasHindered = Boolean(state.destiny) && hasSpentOn(roll, "target");
  resolve(check, shot, table, roll);
  for (const hit of flak) takeFlak(intent, hit, table);
}

/** The roller shapes the shot with Advantage, it lands, and then the game master spends the Threat. */
function resolve(check: RolledCheck, shot: Shot, table: Table, gunnersRoll?: CheckRoll): void {
  const { ship, place, target } = check;
  const { mode, mounts } = shot;
  const result = !check.passed ? "miss" : pierces(shot) ? "pierce" : "hit";
  table.log({
    type: "attack",
    ship: ship.id,
    place,
    target: target.id,
    weapon: shot.weapon.name,
    mode,
    mounts,
    result,
  });
  if (gunnersRoll) useGunnersTalents(shot, gunnersRoll, table);
  check.shot = shot;
  spendSymbols(check, table, () => land(shot, table));
}

/** A hit on an attacker, from one of its target's weapons. */
interface Flak {
  weapon: number;
  damage: number;
}

/** Under a Blanket Barrage two Threat are a hit for half damage, and a Despair is one for full. Both are used up. */
function drawFlak(check: RolledCheck): Flak[] {
  const { target, bad } = check;
  const weapon = blanketOver(check)?.weapon;
  if (weapon === undefined) return [];
  const { damage } = weaponAt(target, weapon);
  const hits: Flak[] = [];
  if (bad.plain >= FLAK_THREAT) {
    bad.plain -= FLAK_THREAT;
    hits.push({ weapon, damage: Math.ceil(damage / 2) });
  }
  if (bad.rare > 0) {
    bad.rare--;
    hits.push({ weapon, damage });
  }
  return hits;
}

function takeFlak({ state, ship, target }: Intent, { weapon, damage }: Flak, table: Table): void {
  table.log({ type: "flak", ship: target.id, target: ship.id });
  strike({ ...mishapOf(state, target), target: ship, weapon }, damage, strongestZone(ship), table);
}

/** A Guided weapon that missed tries again by itself. */
export function homeIn(state: State, missile: Missile, table: Table): void {
  const [ship, target] = [shipOf(state, missile.ship), shipOf(state, missile.target)];
  if (!isOpponent(state, ship, target) || barToAttacking({ state, ship }, target)) return;
  const intent = { state, ship, place: missile.place, target, weapon: missile.weapon };
  const zone = struckZone(intent, table);
  const roll = guidedRoll(intent, zone);
  const tally = table.roll(narrative, roll);
  // What goes wrong for a missile costs its ship nothing.
  const check = checkOf(intent, { ...tally, advantage: Math.max(0, tally.advantage), despair: 0 });
  const shot = shotOf(intent, tally.success, "guided", 1, zone);
  shot.ignoresMassive = isOn(roll, "Exhaust Port");
  resolve(check, shot, table);
}

export function firing(mode: FireMode, fire: Discharge, objection: Activity["objection"]): Activity {
  return {
    takes: "action",
    needsTarget: true,
    needsWeapon: true,
    objection,
    roll: (intent) => attackRoll(intent, mode),
    perform: (intent, table) => attack(intent, mode, table, fire),
  };
}

function fireOne(intent: Intent): number {
  discharge(intent, intent.weapon, 1);
  return 1;
}

function fireGroup(intent: Intent): number {
  const mounts = Math.max(1, gunsInGroup(intent));
  discharge(intent, intent.weapon, mounts);
  return mounts;
}

export const ATTACKS: Record<"fire" | "auto-fire" | "group fire", Activity> = {
  fire: firing("fire", fireOne, objectionToShot),
  "auto-fire": {
    ...firing("auto-fire", fireOne, (intent) =>
      weaponAt(intent.ship, intent.weapon).qualities["Auto-fire"] > 0 ? objectionToShot(intent) : SINGLE_SHOT,
    ),
    bar: ({ ship }) =>
      ship.weapons.some(({ qualities }) => qualities["Auto-fire"] > 0) ? undefined : SINGLE_SHOT,
  },
  "group fire": firing(
    "group fire",
    fireGroup,
    (intent) => objectionToShot(intent) ?? (gunsInGroup(intent) < 2 ? ONE_GUN : undefined),
  ),
};
