// What an ace does besides flying and firing: taking the advantage, and leading a squadron.
import { effectOn } from "../effects.js";
import type { Intent } from "../game.js";
import { chanceOf } from "../odds.js";
import { activityNamed } from "../round/activities.js";
import { attackRoll } from "../round/attacks.js";
import { hasAdvantage } from "../round/zones.js";
import { hullThreshold } from "../ship.js";
import { isLeading } from "../squadron.js";
import type { Order, Situation } from "./situation.js";

/** A shot below this is worth giving up for a better one. */
const POOR_SHOT = 0.4;
const FAIR_CHANCE = 0.5;

/** Its fighters give up their own shots, so they are called in only to shield a leader who is hurt or must survive. */
export function lead(situation: Situation, shot: Intent | undefined): Order | undefined {
  const { state, ship, mission } = situation;
  if (ship.minions > 0 || !situation.hasFreeManeuver()) return undefined;
  const needsCover = ship.hullTrauma > hullThreshold(ship) / 3 || mission.keepAway || mission.flee;
  if (!needsCover) return undefined;
  return (
    situation.orderIfOpen("form squadron", "its fighters can take the hits for it") ??
    (shot && isLeading(state, ship)
      ? situation.orderIfOpen("attack formation", "a Boost on every shot from now on")
      : undefined)
  );
}

/** When evasion has spoilt a pilot's shot, the action is better spent on getting onto the target's tail. */
export function outfly(situation: Situation, shot: Intent): Order | undefined {
  const { ship, target } = shot;
  if (!effectOn(target, "evading") || ship.minions > 0 || hasAdvantage(ship, target)) return undefined;
  if (!situation.can("gain the advantage") || chanceOf(attackRoll(shot, "fire")) >= POOR_SHOT)
    return undefined;
  const roll = activityNamed("gain the advantage").roll?.(shot);
  return roll && chanceOf(roll) >= FAIR_CHANCE
    ? situation.order("gain the advantage", "its weaving spoils the shot", target)
    : undefined;
}
