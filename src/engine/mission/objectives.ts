// Whether each objective is met or has failed.
import { countOf } from "../../base/lists.js";
import type { Ruleset } from "../ruleset.js";
import { stanceBetween } from "../stances.js";
import { type Arrival, isFighting, type Ship, type SideId, type State } from "../state.js";
import { goesBy } from "./names.js";
import type { ShipMission } from "./spec.js";
import type { Objective, Verdict } from "./state.js";
import { isDone } from "./tasks.js";
import { fatesText } from "./wording.js";

export interface Judgment {
  status: Verdict;
  cause?: string;
}

/** It can end the battle. */
export function decides({ optional, spent }: Objective): boolean {
  return !optional && !spent;
}

export function isAgainstEnemies({ goal }: Objective): boolean {
  return goal === "defeat" || goal === "capture" || goal === "cripple";
}

function isOut({ status }: Ship): boolean {
  return status !== "fighting" && status !== "fled";
}

export function isAbout(state: State, { goal, names, side, cameOver }: Objective, ship: Ship): boolean {
  if (goal === "survive") return ship.side === side;
  if (goal !== "task") return goesBy(state, ship, names) || (cameOver?.includes(ship.id) ?? false);
  return isOnSideOf(state, side, ship) && ship.tasks.some(({ name }) => names.includes(name));
}

/** `isAbout`, for a ship that has yet to come. */
export function awaits(state: State, { goal, names, side }: Objective, arrival: Arrival): boolean {
  if (goal === "survive") return arrival.side === side;
  if (goal !== "task") return goesBy(state, arrival, names);
  const { tasks = [] } = arrival.spec as ShipMission;
  return isOnSideOf(state, side, arrival) && tasks.some(({ name }) => names.includes(name));
}

function isOnSideOf(state: State, side: SideId, ship: Ship | Arrival): boolean {
  return stanceBetween(state, side, ship.side) === "friend";
}

/** An objective against the ship's old side goes on counting it, for as long as it is a friend. */
export function moveToSide(state: State, ship: Ship, side: SideId): void {
  const against = state.objectives.filter((each) => isAgainstEnemies(each) && isAbout(state, each, ship));
  ship.side = side;
  for (const objective of against) {
    const cameOver = objective.cameOver?.filter((id) => id !== ship.id) ?? [];
    if (isOnSideOf(state, objective.side, ship) && !goesBy(state, ship, objective.names))
      cameOver.push(ship.id);
    if (cameOver.length > 0) objective.cameOver = cameOver;
    else delete objective.cameOver;
  }
}

/** The ships on the table that it is about. */
export function shipsIn<S extends Ship>(state: State & { ships: S[] }, objective: Objective): S[] {
  const ships: S[] = state.ships;
  return ships.filter((ship) => !ship.removed && isAbout(state, objective, ship));
}

/** Clearing a wreck off the table changes no verdict. A ship that was taken off while fighting counts for nothing. */
function shipsJudged(state: State, objective: Objective): Ship[] {
  const ships: Ship[] = [];
  for (const ship of state.ships)
    if ((!ship.removed || ship.lastStatus) && isAbout(state, objective, ship))
      ships.push(ship.lastStatus ? { ...ship, status: ship.lastStatus } : ship);
  return ships;
}

/** How many more are due. One that waits for a cue may never come, and one that is too late for a task has no part in it. */
function countDue(state: State, objective: Objective): number {
  const { goal, by = Number.POSITIVE_INFINITY } = objective;
  const isDue = ({ round }: Arrival): boolean => round !== null && (goal !== "task" || round <= by);
  return countOf(state.arrivals, (arrival) => isDue(arrival) && awaits(state, objective, arrival));
}

/** How it stands with one of its ships. */
export function verdictOn(rules: Ruleset, state: State, objective: Objective, ship: Ship): Verdict {
  const { goal, side, system = "engines", names } = objective;
  const hasComeOver = isAgainstEnemies(objective) && isOnSideOf(state, side, ship);
  if (hasComeOver) return "met";
  const hasFled = ship.status === "fled";
  // What is still in flight at a ship lands before it counts as having got away.
  const isAway = hasFled && rules.perilUntil(state, ship) === 0;
  switch (goal) {
    case "defeat":
      return verdict({ failed: isAway, met: isOut(ship) });
    case "capture":
      return verdict({ failed: isAway || ship.status === "destroyed", met: isOut(ship) });
    case "cripple": {
      const isCrippled = isOut(ship) || rules.isCrippled(ship, system);
      return verdict({ failed: isAway && !isCrippled, met: isCrippled });
    }
    case "escape":
      return verdict({ failed: isOut(ship), met: isAway });
    case "protect":
      return verdict({ failed: isOut(ship), met: false });
    case "survive":
      return verdict({ failed: !isFighting(ship), met: false });
    case "task": {
      const done = ship.tasks.every((task) => !names.includes(task.name) || isDone(task));
      return verdict({ failed: !done && !isFighting(ship), met: done });
    }
  }
}

function verdict({ failed, met }: { failed: boolean; met: boolean }): Verdict {
  return failed ? "failed" : met ? "met" : "open";
}

/** How many of its ships are as it wants them, and how many it needs. */
export function progressOf(
  rules: Ruleset,
  state: State,
  objective: Objective,
): { met: number; lost: Ship[]; total: number; needed: number } {
  const ships = shipsJudged(state, objective);
  const lost: Ship[] = [];
  let met = 0;
  for (const ship of ships) {
    const verdict = verdictOn(rules, state, objective, ship);
    if (verdict === "met") met++;
    else if (verdict === "failed") lost.push(ship);
  }
  const total = ships.length + countDue(state, objective);
  return { met, lost, total, needed: objective.least ?? (objective.goal === "survive" ? 1 : total) };
}

/** How it stands by its ships alone, as a round ends. Failure comes first. */
export function judgmentOf(rules: Ruleset, state: State, objective: Objective): Judgment {
  const { met, lost, total, needed } = progressOf(rules, state, objective);
  if (lost.length > 0 && total - lost.length < needed)
    return { status: "failed", cause: causeOf(objective, lost) };
  return { status: needed > 0 && met >= needed ? "met" : "open" };
}

function causeOf({ goal }: Objective, lost: readonly Ship[]): string {
  if (goal === "survive" && lost.length > 1) return "no ship was left fighting";
  if (lost.length > 2) return "too many ships were lost";
  return fatesText(lost);
}
