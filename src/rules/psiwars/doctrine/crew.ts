// The tasks besides flying and shooting: command, the screen and the engine room.

import { at, bestOf } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { isOpponent, opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { advantageOver, isFleeing } from "../course.js";
import { commanderOf, engineerOf, isEffortless } from "../crew.js";
import { type Command, type CrewOrders, type Engineering, NOBODY } from "../questions.js";
import { rangeBetween } from "../ranges.js";
import { barToCommand, commandRoll } from "../round/command.js";
import { engineeringRoll } from "../round/engineering.js";
import { MANEUVER_OF } from "../round/maneuvers.js";
import { canUsePower, isFighter } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { isEngine, type ScreenAngle } from "../tables.js";
import { isArmed, targetValue } from "./prey.js";

export function chooseRival(state: State, ship: Ship): ShipId {
  const { target } = ship.course;
  if (target !== null && isOpponent(state, ship, shipOf(state, target))) return target;
  return bestOf(opponentsOf(state, ship), targetValue)?.id ?? NOBODY;
}

/** A pilot who is flying and shooting has no attention to spare for command, unless motivating takes none. */
export function chooseCommand(state: State, ship: Ship, target: ShipId): Command {
  const commander = commanderOf(ship);
  if (target === NOBODY) return "none";
  if (commander === ship.pilot) {
    const order = "motivate gunnery";
    const helps =
      isEffortless(ship, order) &&
      !barToCommand(state, ship, order) &&
      chanceOfSuccess(commandRoll(state, ship, order, 0).total) > 0.5;
    return helps ? order : "none";
  }
  const rival = shipOf(state, target);
  if (barToCommand(state, ship, "motivate gunnery")) return "offensive tactics";
  if (chanceOfSuccess(commandRoll(state, ship, "motivate gunnery", 0).total) <= 0.7)
    return "offensive tactics";
  const isWorthOutguessing =
    isFighter(rival) &&
    commandRoll(state, ship, "offensive tactics", 0, rival).total >=
      commandRoll(state, rival, "offensive tactics", 0, ship).total;
  return isWorthOutguessing ? "offensive tactics" : "motivate gunnery";
}

/** Doubled toward the enemy if they will all see the same section, and otherwise even. */
export function chooseScreen(state: State, ship: Ship, { move, facing, target }: CrewOrders): ScreenAngle {
  const maneuver = MANEUVER_OF[move];
  const shown = maneuver === "close" ? "front" : isFleeing(maneuver) ? "rear" : facing;
  // For a pilot alone each change is one more task, so the screen is angled only if it can stay so.
  const isAlone = engineerOf(ship) === ship.pilot;
  let angle: ScreenAngle | undefined;
  for (const foe of state.ships) {
    if (!isOpponent(state, ship, foe) || !isArmed(foe)) continue;
    const forced = advantageOver(state, foe, ship)?.section;
    const isAbeam =
      maneuver === "hold course" && (target === NOBODY || foe.leader !== shipOf(state, target).leader);
    const mayGetRound =
      (isAlone || rangeBetween(ship, foe) !== "neutral") && foe.figures.gravities >= ship.figures.gravities;
    let seen = isAbeam ? "central" : shown;
    if (forced && seen !== "rear") seen = forced;
    if (mayGetRound && seen !== "rear") return "even";
    if (angle && angle !== seen) return "even";
    angle = seen;
  }
  const wanted = angle ?? ship.screenAngle;
  return isAlone && wanted === "rear" && ship.screenAngle === "even" ? "even" : wanted;
}

function urgency({ kind, output }: System): number {
  if (kind === "control room") return 4;
  if (output > 0) return 3;
  if (kind === "battery" || kind === "force screen") return 2;
  return isEngine(kind) ? 1 : 0;
}

export function chooseEngineering(state: State, ship: Ship, tasks: readonly Engineering[]): Engineering {
  const isStarved = ship.systems.some(
    (system) => system.power < system.allotted && system.kind !== "hyperdrive" && canUsePower(ship, system),
  );
  if (isStarved && tasks.includes("increase power")) return "increase power";
  const repairs = tasks.filter((task) => typeof task === "number");
  const repair = bestOf(repairs, (place) => urgency(at(ship.systems, place)));
  if (repair === undefined || chanceOfSuccess(engineeringRoll(state, ship, repair, 0).total) === 0)
    return "none";
  return repair;
}
