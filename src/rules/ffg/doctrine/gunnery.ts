// Which gun to fire, at whom, and how.

import { at, bestOf, sumOf } from "../../../base/lists.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { apparentCraft, characteristicFor, groupRanks, headcount, isGunCrew, ranksIn } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Intent } from "../game.js";
import type { ArcQuestion } from "../questions.js";
import { gunsInGroup } from "../round/attacks.js";
import { batteryFor } from "../round/barrages.js";
import { blanketOver } from "../round/zones.js";
import { isCapital, looksCapital } from "../ship.js";
import type { Ship, State, Weapon } from "../state.js";
import { attackDifficulty, CLOSE, DAUNTING, EASY, SHORT, ZONE_SETS } from "../tables.js";
import { bandsSniped, barToAttacking } from "../talents/attacks.js";
import { batteryOf, bearsOn, canFire, mountsIn, pastArmor, weaponAt } from "../weapons.js";
import { enduranceOf, Matchup } from "./matchup.js";
import { priorityOf, wouldWreck } from "./mission.js";
import type { Order, Situation } from "./situation.js";

/** A tractor beam is fired only when nothing else can be. */
const TRACTOR_APPEAL = 1e-6;
/** Breaks ties toward the bigger gun, when either would finish the target. */
const OVERKILL_APPEAL = 1e-3;
/** A capital ship keeps its heavy guns for its own kind. */
const PEER_MENACE = 3;
/** Ion guns are preferred against a ship to be captured, since they risk no fatal critical hit. */
const ION_ON_A_PRIZE = 4;
const SWARM = 3;
const DICE_FOR_AUTO_FIRE = 6;

/** How much it matters to be rid of a ship. */
function menaceOf(target: Ship, ship: Ship): number {
  const menace = target.weapons.length === 0 || target.limping ? 0.2 : 1 + target.weapons.length / 2;
  return isCapital(ship) && isCapital(target) ? menace * PEER_MENACE : menace;
}

/** The shot that should remove the greatest share of a target, so that fire falls on what is nearest to dropping. */
export function bestShot(situation: Situation, sniped?: number): Intent | undefined {
  const { ship, foes, mission } = situation;
  if (mission.holdFire || (ship.hidden && (mission.flee || mission.keepAway))) return undefined;
  const priority = priorityOf(mission, foes);
  return (priority && bestShotAt(situation, priority.ships, sniped)) ?? bestShotAt(situation, foes, sniped);
}

export function bestShotAt(
  situation: Situation,
  foes: readonly Ship[],
  sniped: number = bandsSniped(situation),
): Intent | undefined {
  const { state, ship, place, mission } = situation;
  const { capture } = mission;
  let best: Intent | undefined;
  let highest = 0;
  for (const target of foes) {
    if (barToAttacking(situation, target)) continue;
    const matchup = new Matchup(ship, target);
    const menace = menaceOf(target, ship);
    const isPrize = capture.includes(target);
    for (let index = 0; index < ship.weapons.length; index++) {
      const weapon = weaponAt(ship, index);
      if (!bearsOn(ship, weapon, target, sniped) || !canFire(situation, index)) continue;
      if (isPrize && wouldWreck(state, weapon, target)) continue;
      const damage = matchup.expectedDamage(weapon);
      const isForTheTaking = isPrize && weapon.qualities.Ion > 0;
      const appeal =
        damage > 0
          ? Math.min(1, damage / enduranceOf(target, weapon.qualities.Ion > 0)) *
              menace *
              (isForTheTaking ? ION_ON_A_PRIZE : 1) +
            damage * OVERKILL_APPEAL
          : tractorAppeal(weapon, target);
      if (appeal <= highest) continue;
      highest = appeal;
      best = { state, ship, place, target, weapon: index };
    }
  }
  return best;
}

function tractorAppeal({ damage, qualities }: Weapon, target: Ship): number {
  return qualities.Tractor > 0 && damage === 0 && !effectOn(target, "tractored") ? TRACTOR_APPEAL : 0;
}

/** Slow guns that fire together all rest together, so the barrage must be worth the rounds of silence. */
function isWorthABarrage(intent: Intent, weapon: Weapon): boolean {
  const mounts = mountsIn(intent.ship, batteryFor(intent));
  const shotsForgone = weapon.qualities["Limited Ammo"] > 0 ? mounts - 1 : weapon.qualities["Slow-Firing"];
  return (
    mounts > 1 &&
    weapon.damage > 0 &&
    mounts >= shotsForgone * pastArmor(weapon, weapon.damage + 1, intent.target)
  );
}

function barrage(situation: Situation, intent: Intent, weapon: Weapon): Order | undefined {
  const { ship, foes } = situation;
  const { target } = intent;
  if (!isWorthABarrage(intent, weapon)) return undefined;
  if (looksCapital(target) && situation.can("concentrated barrage"))
    return situation.order("concentrated barrage", "every gun on one large target", target, intent.weapon);

  const swarm = foes.filter((foe) => !isCapital(foe) && bandBetween(ship, foe) === CLOSE);
  const isSwarmed = sumOf(swarm, apparentCraft) >= SWARM;
  const isClumsy = attackDifficulty(ship.silhouette, target.silhouette) >= DAUNTING;
  if (
    isSwarmed &&
    isClumsy &&
    !blanketOver({ ship: target, target: ship }) &&
    situation.can("blanket barrage")
  )
    return situation.order(
      "blanket barrage",
      "the fighters are too small to pick off",
      target,
      intent.weapon,
    );

  const hasCompany =
    apparentCraft(target) > 1 ||
    foes.some(
      (foe) => foe !== target && foe.silhouette >= target.silhouette && bandBetween(foe, target) <= SHORT,
    );
  return hasCompany && !isClumsy && situation.can("overwhelming barrage")
    ? situation.order("overwhelming barrage", "one volley may hit several of them", target, intent.weapon)
    : undefined;
}

export function chooseArcs({ ship: id, weapon, input }: ArcQuestion, state: State): Suggestion<number> {
  if (state.settings.byTheBook)
    return { answer: at(input.options, 0), reason: "fighters can come from any side" };
  const ship = shipOf(state, id);
  const gunsSpent = (set: number): number => mountsIn(ship, batteryOf(ship, weapon, at(ZONE_SETS, set)));
  return {
    answer: bestOf(input.options, (set) => -gunsSpent(set)) ?? 0,
    reason: "the fewest guns guard it as well",
  };
}

function gainsByGroupFire(intent: Intent, { count, qualities }: Weapon): boolean {
  const guns = gunsInGroup(intent);
  const hasGunsToSpare = qualities["Limited Ammo"] === 0 && count >= guns * (1 + qualities["Slow-Firing"]);
  return hasGunsToSpare && groupRanks(guns) > ranksIn(intent.ship, intent.place, "gunnery");
}

function canAffordSpray({ ship, place, target }: Intent): boolean {
  return (
    ranksIn(ship, place, "gunnery") + characteristicFor(ship, place, "gunnery") >= DICE_FOR_AUTO_FIRE ||
    attackDifficulty(ship.silhouette, target.silhouette) === EASY
  );
}

export function fire(situation: Situation, intent: Intent): Order {
  const { ship, place, target } = intent;
  const weapon = weaponAt(ship, intent.weapon);
  // An unnamed pilot fires a spare gun, and leaves the battery to its gunner.
  const hasTheBattery = place < ship.crew.length || isGunCrew(ship, place) || headcount(ship) === 1;
  const volley = isCapital(ship) && hasTheBattery ? barrage(situation, intent, weapon) : undefined;
  if (volley) return volley;

  if (weapon.count > 1 && gainsByGroupFire(intent, weapon) && situation.can("group fire"))
    return situation.order("group fire", "the guns hit more often together", target, intent.weapon);

  if (weapon.qualities["Auto-fire"] > 0 && canAffordSpray(intent))
    return situation.order("auto-fire", "the pool can bear the extra difficulty", target, intent.weapon);
  const priority = priorityOf(situation.mission, situation.foes);
  const why = priority?.ships.includes(target) ? priority.reason : "the shot that should do most harm";
  return situation.order("fire", weapon.damage > 0 ? why : "to hold it still", target, intent.weapon);
}
