// A turn's orders as drafted. Command and engineering are rolled first, so the odds of what follows allow for them.

import { asStored } from "../../../base/json.js";
import { judge, type Verdict } from "../../../dice/gurps.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { commanderOf, engineerOf, workload } from "../crew.js";
import type { CrewOrders } from "../questions.js";
import { commandRoll, isTactics, MOTIVATES, motivationOf } from "../round/command.js";
import { applyTask, engineeringRoll } from "../round/engineering.js";
import { refit } from "../ship.js";
import type { Ship, State } from "../state.js";
import { overDice } from "./chances.js";

export interface Scene {
  state: State;
  ship: Ship;
  sight: Sight;
  orders: CrewOrders;
  /** The pilot's multitasking penalty under these orders. */
  busy: number;
}

export function sceneOf(state: State, ship: Ship, sight: Sight, orders: CrewOrders): Scene {
  return { state, ship, sight, orders, busy: workload(ship, ship.pilot, orders) };
}

const RESULTS = [true, false].flatMap((passed) =>
  [true, false].map((critical) => ({ passed, critical, margin: 0 })),
);

/** Null is a chance that depends on a ship the viewer does not know. */
type ChanceIn = (scene: Scene) => number | null;

export function commandSkill({ state, ship, orders }: Scene): number {
  const rival = isTactics(orders.command) ? shipOf(state, orders.rival) : undefined;
  return commandRoll(state, ship, orders.command, workload(ship, commanderOf(ship), orders), rival).total;
}

export function engineeringSkill({ state, ship, orders }: Scene): number {
  return engineeringRoll(state, ship, orders.engineering, workload(ship, engineerOf(ship), orders)).total;
}

/** The mean chance over the ways that a roll can go, each of which changes a copy of the ship. */
function overRoll(
  scene: Scene,
  skill: number,
  apply: (ship: Ship, verdict: Verdict) => void,
  chanceIn: ChanceIn,
): number | null {
  const { state, ship } = scene;
  let mean = 0;
  for (const result of RESULTS) {
    const changed = asStored(ship);
    apply(changed, result);
    refit(changed);
    const chance = chanceIn({
      ...scene,
      ship: changed,
      state: { ...state, ships: state.ships.with(ship.id, changed) },
    });
    if (chance === null) return null;
    mean +=
      chance *
      overDice((total) => {
        const { passed, critical } = judge(skill, total);
        return Number(passed === result.passed && critical === result.critical);
      });
  }
  return mean;
}

export function afterCommand(scene: Scene, chanceIn: ChanceIn): number | null {
  const task = MOTIVATES[scene.orders.command];
  if (!task) return chanceIn(scene);
  const motivate = (ship: Ship, { passed }: Verdict): void => {
    ship.motivation = motivationOf(task, passed);
  };
  return overRoll(scene, commandSkill(scene), motivate, chanceIn);
}

export function afterTasks(scene: Scene, chanceIn: ChanceIn): number | null {
  const task = scene.orders.engineering;
  if (task === "none" || task === "allocate power") return afterCommand(scene, chanceIn);
  return afterCommand(scene, (commanded) =>
    overRoll(
      commanded,
      engineeringSkill(commanded),
      (ship, result) => applyTask(ship, task, result),
      chanceIn,
    ),
  );
}
