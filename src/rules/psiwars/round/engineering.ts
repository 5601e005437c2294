import { at, times } from "../../../base/lists.js";
import type { Verdict } from "../../../dice/gurps.js";
import { type Bar, forbidden, impossible, type PickField, pick } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isFighting, isPlayers } from "../../../engine/state.js";
import { crewOf, engineerOf, inRole, motivationFor } from "../crew.js";
import type { Table } from "../game.js";
import { type Engineering, POWER_TASKS, type PowerQuestion } from "../questions.js";
import { attempt, skillRoll } from "../rolls.js";
import { batteryOf, canUsePower, firstPlant, firstWorking, isFighter, isRunning } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { isEngine } from "../tables.js";
import { placedName } from "../weapons.js";
import { settle } from "./consequences.js";
import type { Declaration } from "./declaration.js";

const HASTY_REPAIR = -8;
const NO_REACTOR = impossible("no reactor is working");
const NO_THRUST = forbidden("no engine is running");

/** Engineering is for the players' ships. Even angling the screen counts. */
function hasEngineering(state: State, ship: Ship): boolean {
  return isPlayers(state, ship) || state.settings.npcEngineering;
}

export function mayAngleScreen(state: State, ship: Ship): boolean {
  return hasEngineering(state, ship) && ship.figures.screen > 0;
}

/** On a fighter, any other task takes a robot in an engine room. */
export function mayEngineer(state: State, ship: Ship): boolean {
  if (!hasEngineering(state, ship)) return false;
  return (
    !isFighter(ship) ||
    (inRole(ship, "robot") !== undefined && firstWorking(ship, "engine room") !== undefined)
  );
}

function isRepairable(ship: Ship, { condition, battery }: System): boolean {
  if (condition !== "working") return condition === "disabled";
  return battery !== null && batteryOf(ship, battery).burntOut > 0;
}

export function engineeringOptions(ship: Ship): PickField<Engineering> {
  const tasks: Engineering[] = isFighting(ship) ? ["none", ...POWER_TASKS] : ["none"];
  ship.systems.forEach((system, place) => {
    if (isRepairable(ship, system)) tasks.push(place);
  });
  const power = firstPlant(ship) ? undefined : NO_REACTOR;
  const thrust = ship.figures.gravities > 0 ? undefined : NO_THRUST;

  return pick("engineering", tasks, (task): Bar | undefined => {
    if (task === "none" || typeof task === "number") return undefined;
    return task === "emergency thrust" ? thrust : power;
  });
}

export function engineeringRoll(state: State, ship: Ship, task: Engineering, busy: number): RollBuilder {
  return skillRoll(state, task === "increase power" ? "electrician" : "mechanic", ship, engineerOf(ship))
    .add("Repair in one turn", typeof task === "number" ? HASTY_REPAIR : 0)
    .subtract("Multitasking", busy)
    .add("Motivated", motivationFor(ship, "engineering"));
}

export function engineer(state: State, { ship, orders, busy }: Declaration, table: Table): void {
  if (orders.screen !== ship.screenAngle) {
    ship.screenAngle = orders.screen;
    table.log({ type: "screen angled", ship: ship.id, angle: orders.screen });
  }
  const task = orders.engineering;
  if (task === "none") return;
  if (task === "allocate power") {
    allocatePower(state, ship, table);
    return;
  }

  const verdict = attempt(
    table,
    typeof task === "number" ? "repair" : task,
    engineeringRoll(state, ship, task, busy.engineer),
  );
  applyTask(ship, task, verdict);
  const { passed, critical } = verdict;
  if (typeof task === "number")
    table.log({ type: "repair", ship: ship.id, system: placedName(ship, at(ship.systems, task)), passed });
  else if (task === "increase power") table.log({ type: "power increased", ship: ship.id, passed, critical });
  else {
    const what = task === "emergency power" ? "power" : "thrust";
    table.log({ type: "emergency", ship: ship.id, what, passed });
  }
  settle(state, ship, table);
}

type RolledTask = Exclude<Engineering, "none" | "allocate power">;

/** What the engineer's roll does to the ship, which is then due a refit. */
export function applyTask(ship: Ship, task: RolledTask, { passed, critical }: Verdict): void {
  if (typeof task === "number") {
    if (passed) mend(ship, at(ship.systems, task));
  } else if (task === "increase power") {
    ship.boost = passed ? "extra point" : critical ? "half power" : "none";
  } else {
    ship.boost = task === "emergency power" ? "double power" : "double thrust";
    ship.overstrained = !passed;
  }
}

function mend(ship: Ship, system: System): void {
  system.condition = "working";
  if (system.battery !== null) batteryOf(ship, system.battery).burntOut = 0;
}

function allocatePower(state: State, ship: Ship, table: Table): void {
  const users = ship.systems.filter((system) => canUsePower(ship, system));
  const question: PowerQuestion = {
    kind: "power",
    ship: ship.id,
    crew: crewOf(engineerOf(ship)),
    systems: users.map((system) => ship.systems.indexOf(system)),
    input: users.map(({ kind, need }) =>
      pick("power", kind === "force screen" ? times(need + 1, (less) => need - less) : [need, 0]),
    ),
  };
  table.choose(question).forEach((points, index) => {
    at(users, index).allotted = points;
  });
  settle(state, ship, table);
  const unpowered = users.filter(({ power }) => power === 0).map((system) => placedName(ship, system));
  table.log({ type: "power allocated", ship: ship.id, unpowered });
}

/** A boost lasts until the ship's next turn. If its roll failed, a reactor or an engine then breaks. */
export function endBoost(state: State, ship: Ship, table: Table): void {
  if (ship.boost === "none") return;
  const pushed =
    ship.boost === "double thrust"
      ? ship.systems.find((system) => isEngine(system.kind) && isRunning(system))
      : firstPlant(ship);
  if (ship.overstrained && pushed) {
    pushed.condition = "disabled";
    table.log({ type: "breakdown", ship: ship.id, system: placedName(ship, pushed) });
  }
  ship.boost = "none";
  ship.overstrained = false;
  settle(state, ship, table);
}
