// Getting away, keeping away, and giving up.
import { bestOf } from "../../../base/lists.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { bandBetween } from "../../../engine/ranges.js";
import { effectOn } from "../effects.js";
import { STANCE_SPEED } from "../round/maneuvers.js";
import { canJump, hullThreshold, isCapital, topSpeedOf } from "../ship.js";
import type { Ship } from "../state.js";
import { EXTREME, SHORT } from "../tables.js";
import { canHarm } from "./matchup.js";
import { CRUISING_SPEED, canFlyOn, canStrain, safeSpeed } from "./piloting.js";
import type { Order, Situation } from "./situation.js";

/** A flight that has lasted to this round will not end in escape. */
export const HOPELESS = 25;
/** The share of its hull at whose loss a shaky crew runs. */
const SHAKY_BREAKING_POINT = 0.35;

export function isBroken({ ship, temper }: Situation): boolean {
  const point = ship.morale === "shaky" ? SHAKY_BREAKING_POINT : temper.breakingPoint;
  return ship.hullTrauma > point * hullThreshold(ship);
}

function nearestFoe({ ship, foes }: Situation): Ship | undefined {
  return bestOf(foes, (foe) => -bandBetween(ship, foe));
}

function isOutpaced({ ship, foes }: Situation): boolean {
  return (
    !ship.hidden &&
    foes.some((foe) => topSpeedOf(foe) >= topSpeedOf(ship) && canHarm(foe, ship, bandBetween(ship, foe)))
  );
}

function openTheRange(situation: Situation, reason: string): Order | undefined {
  const { ship } = situation;
  const nearest = nearestFoe(situation);
  if (ship.speed < Math.min(CRUISING_SPEED, topSpeedOf(ship)))
    return situation.orderIfOpen("accelerate", reason);
  return nearest && bandBetween(ship, nearest) < EXTREME
    ? situation.orderIfOpen("pull away", reason, nearest)
    : undefined;
}

/** Runs if it can get away. If it cannot, it surrenders when harmless, and otherwise fights on. */
export function withdraw(situation: Situation, isHarmless: boolean): Order | undefined {
  const { state, ship } = situation;
  const reason = isHarmless ? "it can harm nobody" : "it is too badly hurt to stay";
  const isPinned = topSpeedOf(ship) === 0 || effectOn(ship, "tractored") !== undefined;
  const mayJump = canJump(ship) && !taskInTheWay(ship);
  if (state.round > HOPELESS || isPinned || (isOutpaced(situation) && !mayJump))
    return isHarmless ? situation.orderIfOpen("surrender", "it can neither fight nor get away") : undefined;
  if (!canFlyOn(situation, true)) return undefined;
  return situation.orderIfOpen("flee", reason) ?? openTheRange(situation, reason);
}

/** Evasion lasts through the pilot's next turn, so it is renewed in that turn. */
function weave(situation: Situation): Order | undefined {
  const { state, ship } = situation;
  if (isCapital(ship) || topSpeedOf(ship) < STANCE_SPEED) return undefined;
  if (ship.speed < STANCE_SPEED) return situation.orderIfOpen("accelerate", "it takes speed 3 to evade");
  return (effectOn(ship, "evading")?.ends.round ?? 0) > state.round
    ? undefined
    : situation.orderIfOpen("evade", "it has only to stay in one piece");
}

/** The pilot of a ship that the mission wants out of the battle, or out of harm's way. */
export function keepClear(situation: Situation): Order | undefined {
  const { ship, mission, foes } = situation;
  if (!canFlyOn(situation, true)) return undefined;
  const reason = mission.flee ? "it must get away" : "it keeps out of harm's way";
  const isPressed = foes.some(
    (foe) => topSpeedOf(foe) >= topSpeedOf(ship) && bandBetween(ship, foe) <= SHORT && !ship.hidden,
  );
  return (
    (mission.flee ? situation.orderIfOpen("flee", reason) : undefined) ??
    (isPressed ? weave(situation) : undefined) ??
    (mission.flee || foes.length > 0 ? openTheRange(situation, reason) : undefined)
  );
}

/** In a chase the pilot has only the ship's speed to see to. */
export function keepPace(situation: Situation): Order | undefined {
  const { ship } = situation;
  if (!canFlyOn(situation, true)) return undefined;
  const wanted = safeSpeed(situation);
  if (ship.speed === wanted) return undefined;
  if (ship.speed > wanted) return situation.orderIfOpen("decelerate", "it is too fast for the terrain");
  const gain = wanted - ship.speed;
  const punches =
    gain > 1 && wanted === topSpeedOf(ship) && canStrain(situation, gain) && situation.can("punch it");
  return situation.orderIfOpen(punches ? "punch it" : "accelerate", "speed wins ground in a chase");
}
