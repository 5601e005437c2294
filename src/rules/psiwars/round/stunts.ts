import { LEAST_SKILL } from "../../../dice/gurps.js";
import { yesOrNo } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { crewOf, motivationFor } from "../crew.js";
import { flightOf } from "../formation.js";
import type { Table } from "../game.js";
import { attempt, mayTry, skillRoll } from "../rolls.js";
import { isAmongRocks } from "../scenery.js";
import { isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { stabilityAt } from "../tables.js";
import { afterStunt, takeRisk, withRisk } from "../talents/piloting.js";
import { hitRock } from "./collisions.js";
import { leaveFormation, settle } from "./consequences.js";
import { disableEngines, tumble } from "./tumbling.js";

/** The penalties that a pilot may take, each 2 being worth +1 in the contest. */
export const STUNTS = [2, 4, 6, 8, 10];

const MATCHES = yesOrNo("stunt");

function stuntRoll(state: State, ship: Ship, stunt: number, busy: number): RollBuilder {
  return withRisk(skillRoll(state, "piloting", ship, ship.pilot), ship)
    .add("Handling", ship.figures.handling)
    .subtract("Stunt", stunt)
    .subtract("Multitasking", busy)
    .add("Motivated", motivationFor(ship, "piloting"));
}

export function stuntSkill(state: State, ship: Ship, stunt: number, busy: number = ship.busy): number {
  return stuntRoll(state, ship, stunt, busy).total;
}

/** Unnamed fighters that would run the same risk take one order between them. */
function decidesWith(state: State, ship: Ship, other: Ship): boolean {
  return (
    isFighter(ship) &&
    ship.sm === other.sm &&
    ship.crew.length + other.crew.length === 0 &&
    ship.autopilot === other.autopilot &&
    ship.doctrine === other.doctrine &&
    stuntSkill(state, ship, 0) === stuntSkill(state, other, 0)
  );
}

/** Each of the ships may try to match a stunt of `target`'s, and rolls for itself. Returns those that do match it. */
export function matchStunt(
  state: State,
  ships: readonly Ship[],
  target: Ship,
  stunt: number,
  table: Table,
): Ship[] {
  const [first] = ships;
  if (!first) return [];
  const squadron = ships.filter((ship) => ship === first || decidesWith(state, first, ship));
  const others = ships.filter((ship) => !squadron.includes(ship));
  // A pilot for whom it is too hard has nothing to decide, and the log says so.
  const tries =
    stuntSkill(state, first, stunt) < LEAST_SKILL ||
    table.choose({
      kind: "match stunt",
      ship: first.id,
      crew: crewOf(first.pilot),
      target: target.id,
      stunt,
      squadron: squadron.length,
      input: MATCHES,
    });
  const matched = tries ? squadron.filter((ship) => flyStunt(state, ship, stunt, table) === stunt) : [];
  return [...matched, ...matchStunt(state, others, target, stunt, table)];
}

/**
 * A leader's stunt, which each of its formation must match or be left behind. Returns the penalty that it carried
 * off, 0 if the stunt was too hard to try, or undefined if the ship lost control.
 */
export function performStunt(state: State, leader: Ship, stunt: number, table: Table): number | undefined {
  const followers = flightOf(state, leader).filter(({ id }) => id !== leader.id);
  const flown = flyStunt(state, leader, stunt, table);
  if (!flown) return flown;
  const matched = matchStunt(state, followers, leader, stunt, table);
  for (const ship of followers) if (!matched.includes(ship)) leaveFormation(state, ship, table);
  return stunt;
}

function flyStunt(state: State, ship: Ship, stunt: number, table: Table): number | undefined {
  const roll = stuntRoll(state, ship, stunt, ship.busy);
  if (!mayTry(roll)) {
    table.log({ type: "stunt", ship: ship.id, stunt, result: "too hard" });
    return 0;
  }
  takeRisk(ship);
  const { passed, margin } = attempt(table, "stunt", roll);
  const result = passed ? "done" : -margin > stabilityAt(ship.sm) ? "wreck" : "drift";
  table.log({ type: "stunt", ship: ship.id, stunt, result });
  if (passed) {
    afterStunt(ship);
    return stunt;
  }

  const wasClosing = ship.course.maneuver === "close";
  leaveFormation(state, ship, table);
  tumble(state, ship, table);
  if (result === "wreck") {
    disableEngines(ship);
    settle(state, ship, table);
    if (isAmongRocks(state)) hitRock(state, ship, wasClosing, table);
  }
  return undefined;
}
