import { type Bar, impossible } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { shipOf } from "../../../engine/state.js";
import { commanderOf, inRole, isEffortless } from "../crew.js";
import { flightOf } from "../formation.js";
import type { Table } from "../game.js";
import type { Command } from "../questions.js";
import { attempt, contend, skillRoll } from "../rolls.js";
import { isFighter } from "../ship.js";
import type { MotivatedTask, Ship, State } from "../state.js";
import type { Declaration } from "./declaration.js";
import { mayEngineer } from "./engineering.js";

export const MOTIVATES: Partial<Record<Command, MotivatedTask>> = {
  "motivate piloting": "piloting",
  "motivate gunnery": "gunnery",
  "motivate engineering": "engineering",
};

const NO_GUNNERY = impossible("there are no weapons to fire");
const NO_ENGINEERING = impossible("nobody makes engineering rolls");

/** Only named characters command: a ship's commander, or the pilot who leads a formation. */
export function mayCommand(state: State, ship: Ship): boolean {
  return inRole(ship, "commander") !== undefined || (ship.pilot >= 0 && flightOf(state, ship).length > 1);
}

export function barToCommand(state: State, ship: Ship, order: Command): Bar | undefined {
  if (order === "motivate gunnery")
    return flightOf(state, ship).some(({ batteries }) => batteries.length > 0) ? undefined : NO_GUNNERY;
  if (order === "motivate engineering")
    return flightOf(state, ship).some((member) => mayEngineer(state, member)) ? undefined : NO_ENGINEERING;
  return undefined;
}

export function isTactics(order: Command): boolean {
  return order === "offensive tactics" || order === "defensive tactics";
}

export function commandRoll(
  state: State,
  ship: Ship,
  order: Command,
  busy: number,
  rival?: Ship,
): RollBuilder {
  const skill = isTactics(order)
    ? "tactics"
    : order === "lead" || isFighter(ship)
      ? "leadership"
      : "shiphandling";
  return skillRoll(state, skill, ship, commanderOf(ship), rival).subtract(
    "Multitasking",
    isEffortless(ship, order) ? 0 : busy,
  );
}

export function motivationOf(task: MotivatedTask, passed: boolean): Ship["motivation"] {
  return { task, bonus: passed ? 1 : -1 };
}

/** Whatever a command achieves, it achieves for the whole formation. */
export function command(state: State, { ship, orders, busy }: Declaration, table: Table): void {
  const order = orders.command;
  if (order === "none") return;
  const flight = flightOf(state, ship);

  if (isTactics(order)) {
    const rival = shipOf(state, orders.rival);
    const offensive = order === "offensive tactics";
    const margin = contend(table, "tactics", commandRoll(state, ship, order, busy.commander, rival));
    // A hidden commander's rival does not know that there is anyone to outguess.
    const toBeat = ship.hidden ? -1 : contend(table, "tactics", commandRoll(state, rival, order, 0, ship));
    const won = margin > toBeat;
    if (won) for (const member of flight) member.tactics = { foe: rival.id, offensive };
    table.log({ type: "tactics", ship: ship.id, target: rival.id, offensive, won });
    return;
  }

  const task = MOTIVATES[order];
  const { passed } = attempt(
    table,
    task ? "motivation" : "leadership",
    commandRoll(state, ship, order, busy.commander),
  );
  for (const member of flight) {
    if (task) member.motivation = motivationOf(task, passed);
    else member.inspired = passed;
  }
  table.log(
    task
      ? { type: "motivation", ship: ship.id, task, passed }
      : { type: "leadership", ship: ship.id, passed },
  );
}
