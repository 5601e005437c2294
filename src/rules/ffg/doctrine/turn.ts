// One character's turn, a step at a time: fly, take a free maneuver, act, and use what is left.

import { isAutomatic } from "../../../engine/state.js";
import { isGunCrew, pilotOf } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Intent } from "../game.js";
import { SECOND_MANEUVER_STRAIN } from "../round/allowance.js";
import { hasOwnActivities } from "../round/repertoire.js";
import { hasFault } from "../ship.js";
import type { Weapon } from "../state.js";
import { CLOSE } from "../tables.js";
import { canSpareStrain } from "../talents/switches.js";
import { isEmpty, weaponAt } from "../weapons.js";
import { angleShields, chooseJob, isNeededAtTheGuns } from "./crew.js";
import { lead, outfly } from "./dogfighting.js";
import { bestShot, fire } from "./gunnery.js";
import { HOPELESS, isBroken, keepClear, keepPace, withdraw } from "./leaving.js";
import { canHarm } from "./matchup.js";
import { isRacing } from "./mission.js";
import { fly, quarryOf } from "./piloting.js";
import type { Order, Situation } from "./situation.js";
import { useTalent } from "./talents.js";
import { lendAHand, plotJump, sweep, workAtMission } from "./work.js";

function needsReloading(weapon: Weapon): boolean {
  return weapon.reloads > 0 && isEmpty(weapon);
}

function reload(situation: Situation): Order | undefined {
  const { weapons } = situation.ship;
  const index = weapons.findIndex(needsReloading);
  return index < 0 || !situation.can("reload")
    ? undefined
    : situation.order("reload", "the weapon is empty", undefined, index);
}

export function aim(situation: Situation, { ship, target, weapon }: Intent): Order | undefined {
  return weaponAt(ship, weapon).damage > 0 && situation.can("aim")
    ? situation.order("aim", "a maneuver to spare before the shot", target, weapon)
    : undefined;
}

function mayYetHarm({ ship, foes }: Situation, shot: Intent | undefined): boolean {
  if (shot && weaponAt(ship, shot.weapon).damage > 0) return true;
  for (const foe of foes) if (canHarm(ship, foe, CLOSE)) return true;
  return ship.weapons.some(({ reloads }) => reloads > 0);
}

/** Why a ship would leave against its mission, if it would. */
function causeToRun(situation: Situation, shot: Intent | undefined): "harmless" | "broken" | undefined {
  const { ship, mission } = situation;
  if (ship.morale === "fearless") return undefined;
  const cause = !mayYetHarm(situation, shot) ? "harmless" : isBroken(situation) ? "broken" : undefined;
  return !cause || mission.keepAway || mission.holdOut || mission.tasks.length > 0 ? undefined : cause;
}

function jumpIfLeaving(situation: Situation, shot: Intent | undefined): Order | undefined {
  const { state, ship, mission } = situation;
  if (situation.turn.acted || ship.hyperdrive === 0 || effectOn(ship, "tractored")) return undefined;
  const isLeaving =
    mission.flee || (situation.foes.length > 0 && state.round <= HOPELESS && causeToRun(situation, shot));
  return isLeaving ? plotJump(situation) : undefined;
}

/** Whoever has the ship's fate in their hands runs if they must, and a pilot otherwise flies. */
function steer(situation: Situation, shot: Intent | undefined): Order | undefined {
  const { ship, place, turn, mission } = situation;
  const pilot = pilotOf(ship);
  const isPilot = place === pilot;
  if (!isPilot && pilot !== undefined) return undefined;
  if (isRacing(situation)) return keepPace(situation);
  if (mission.flee || mission.keepAway) return keepClear(situation);

  const isIdle = !shot && !turn.acted && !isGunCrew(ship, place);
  const cause = isPilot || isIdle ? causeToRun(situation, shot) : undefined;
  const retreat = cause && withdraw(situation, cause === "harmless");
  if (retreat || !isPilot || ship.passage?.closing === false || effectOn(ship, "jumping")) return retreat;
  return fly(situation, shot !== undefined);
}

/** With nobody to fight it waits, and gets on with its mission. */
function bideTime(situation: Situation): Order | undefined {
  const { state, ship, mission } = situation;
  if (hasFault(ship, "Breaking Up")) return chooseJob(situation, undefined);
  const errand = workAtMission(situation) ?? jumpIfLeaving(situation, undefined);
  if (errand || mission.standBy) return errand ?? lendAHand(situation);
  const hasWaitedInVain = ship.hidden && state.round > HOPELESS && state.arrivals.length === 0;
  return (
    (mission.flee ? keepClear(situation) : undefined) ??
    (hasWaitedInVain ? situation.orderIfOpen("flee", "nobody has come") : undefined) ??
    sweep(situation) ??
    lendAHand(situation)
  );
}

function nextOrder(situation: Situation): Order | undefined {
  const { state, ship, place, turn, mission } = situation;
  // On a restarted ship that is shot down again, only saving lives is worth a roll.
  if (ship.status !== "fighting")
    return !ship.limping || hasFault(ship, "Breaking Up") ? chooseJob(situation, undefined) : undefined;
  if (situation.foes.length === 0) return bideTime(situation);

  const shot = !turn.acted && isNeededAtTheGuns(situation) ? bestShot(situation) : undefined;
  const urgent =
    (hasOwnActivities(situation) ? useTalent(situation, shot) : undefined) ??
    workAtMission(situation) ??
    lead(situation, shot) ??
    jumpIfLeaving(situation, shot) ??
    steer(situation, shot);
  if (urgent) return urgent;

  if (situation.hasFreeManeuver()) {
    const maneuver = reload(situation) ?? angleShields(situation) ?? (shot && aim(situation, shot));
    if (maneuver) return maneuver;
  } else if (isAutomatic(state, ship) && canSpareStrain(ship, place, SECOND_MANEUVER_STRAIN)) {
    // A person's strain is theirs to spend.
    const maneuver = angleShields(situation) ?? (shot && aim(situation, shot));
    if (maneuver) return { ...maneuver, reason: "a second maneuver is worth a little strain" };
  }
  if (shot) return outfly(situation, shot) ?? fire(situation, shot);
  if (turn.acted || isGunCrew(ship, place)) return undefined;
  // Jamming or slicing would give a hidden ship away for very little.
  const quarry = ship.hidden ? undefined : quarryOf(situation);
  if (ship.tasks.length === 0) return chooseJob(situation, quarry);
  return lendAHand(situation, mission.tasks) ?? chooseJob(situation, quarry) ?? lendAHand(situation);
}

export function chooseActivity(situation: Situation): Order {
  return nextOrder(situation) ?? situation.order("end turn", "nothing more is worth its cost");
}
