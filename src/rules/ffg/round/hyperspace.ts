// The jump to hyperspace: an Astrogation check, and then a countdown.

import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import { isDroid } from "../crew.js";
import { addEffect, effectOn, forRounds } from "../effects.js";
import type { Actor, Table } from "../game.js";
import { type CheckRoll, skillPool } from "../rolls.js";
import { canJump, hullThreshold } from "../ship.js";
import type { Ship, State } from "../state.js";
import { EASY, FORMIDABLE, JUMP_ROUNDS } from "../tables.js";
import { jumpPace } from "../talents/astrogation.js";
import { skillActions } from "./skill-actions.js";

const NO_HYPERDRIVE = forbidden("it takes a working hyperdrive and navicomputer");
const JUMP_PLOTTED = forbidden("the jump is already plotted");

export function barToLeaving(ship: Ship): Bar | undefined {
  const task = taskInTheWay(ship);
  return task && forbidden(`"${task.name}" must be done first`);
}

function barToJump({ ship }: Actor): Bar | undefined {
  if (!canJump(ship)) return NO_HYPERDRIVE;
  return effectOn(ship, "jumping") ? JUMP_PLOTTED : barToLeaving(ship);
}

function jumpRoll(actor: Actor): CheckRoll {
  const { state, ship } = actor;
  const isHeavy = ship.hullTrauma > hullThreshold(ship) / 2;
  const steps: [source: string, dice: number][] = [
    ["Easy", EASY],
    ["Haste", 1],
    isHeavy ? ["Heavy damage", 2] : ["Light damage", ship.hullTrauma > 0 ? 1 : 0],
    ["Bad charts", state.settings.badCharts ? 1 : 0],
    ["No navicomputer", ship.navicomputer === false && !ship.crew.some(isDroid) ? 3 : 0],
  ];
  const pool = skillPool(actor, "astrogation");
  let room = FORMIDABLE;
  for (const [source, dice] of steps) {
    pool.add(source, Math.min(room, dice), "difficulty");
    room = Math.max(0, room - dice);
  }
  return pool.toRoll("plotting a jump", { skill: "astrogation" as const });
}

export const JUMP = skillActions<"jump">({
  jump: {
    takes: "action",
    bar: barToJump,
    roll: jumpRoll,
    amount: (_, intent) => JUMP_ROUNDS.usual / jumpPace(intent),
    achieve: ({ state, ship }, rounds) => addEffect(ship, "jumping", forRounds(state, rounds)),
  },
});

/** At the end of the countdown's last round the ship goes, or must plot its jump again. */
export function jumpIfDue(state: State, ship: Ship, table: Table): void {
  if (effectOn(ship, "jumping")?.ends.round !== state.round) return;
  const leaves =
    ship.status === "fighting" && canJump(ship) && !effectOn(ship, "tractored") && !taskInTheWay(ship);
  if (leaves) ship.status = "fled";
  table.log({ type: leaves ? "jumped" : "jump lost", ship: ship.id });
}
