import type { RollBuilder } from "../../../engine/rolls.js";
import { isFriend } from "../../../engine/stances.js";
import { advantageOver, facingOf } from "../course.js";
import type { ClosingResult } from "../events.js";
import { flightOf } from "../formation.js";
import type { Table } from "../game.js";
import type { CrewOrders, Goal, ManeuverChoice } from "../questions.js";
import { isLargeEnoughToHug, rangeBetween, setRange } from "../ranges.js";
import { contend } from "../rolls.js";
import type { Advantage, Ship, State } from "../state.js";
import { DECISIVE_MARGIN, MOST_TAIL_BONUS } from "../tables.js";
import { takeRisk, withRisk } from "../talents/piloting.js";
import { leadOver, maneuverRoll, stuntBonus } from "./contests.js";
import { performStunt } from "./stunts.js";
import { breakCover } from "./surprise.js";

export const DEDICATED_BONUS = 3;

export function closingRoll(
  state: State,
  ship: Ship,
  target: Ship,
  move: ManeuverChoice,
  busy: number,
): RollBuilder {
  return withRisk(maneuverRoll(state, ship, target, "close", busy), ship, move === "dedicated close")
    .add("Dedicated", move === "dedicated close" ? DEDICATED_BONUS : 0)
    .add("Ambush", move === "ambush" ? state.settings.ambushBonus : 0);
}

/** Each win takes the ship one section farther round its target, or adds +1 to hit if it faces the rear already. */
export function nextAdvantage(state: State, ship: Ship, target: Ship): Advantage {
  const held = advantageOver(state, ship, target)?.bonus ?? 0;
  const facing = facingOf(state, target, ship);
  const bonus = facing === "rear" ? Math.min(MOST_TAIL_BONUS, held + 1) : 0;
  return { target: target.id, section: facing === "front" ? "central" : "rear", bonus };
}

export function close(state: State, ship: Ship, target: Ship, orders: CrewOrders, table: Table): void {
  for (const member of flightOf(state, ship)) {
    breakCover(state, member, target, table);
    turnToward(state, member, target);
    if (orders.move === "dedicated close") takeRisk(member);
  }
  // The formation's pace is set before the stunt, whoever then drops out.
  const roll = closingRoll(state, ship, target, orders.move, ship.busy);
  const stunt = orders.stunt > 0 ? performStunt(state, ship, orders.stunt, table) : 0;
  if (stunt === undefined) return;
  withRisk(roll, ship, stunt > 0).add("Stunt", stuntBonus(stunt));

  const margin = contend(table, "closing", roll);
  const lead = leadOver(state, ship, target, margin, table);
  const result = resultOf(state, ship, target, lead, orders.goal);
  if (result !== "lost") takePosition(state, ship, target, result, lead > 0);
  const section = facingOf(state, target, ship);
  table.log({
    type: "closing",
    ship: ship.id,
    target: target.id,
    result,
    section,
    bonus: ship.advantage?.bonus ?? 0,
  });
}

/** A ship that turns on a new enemy gives up its Advantage over the old one, and stops hugging it. */
function turnToward(state: State, ship: Ship, target: Ship): void {
  const held = advantageOver(state, ship, target);
  if (held) held.target = target.id;
  else ship.advantage = null;
  for (const other of state.ships) {
    if (other.id === target.id || !isLargeEnoughToHug(other, ship) || isFriend(state, ship, other)) continue;
    if (rangeBetween(ship, other) === "hugging") setRange(state, ship, other, "engaged");
  }
}

function resultOf(state: State, ship: Ship, target: Ship, lead: number, goal: Goal): ClosingResult {
  const isFar = rangeBetween(ship, target) === "neutral";
  if (lead <= 0) return isFar && state.settings.automaticEngagement ? "engaged" : "lost";
  if (isFar && lead < DECISIVE_MARGIN) return "engaged";
  if (goal === "ram") return "collision course";
  return goal === "hug" && !isFar && isLargeEnoughToHug(target, ship) ? "hugging" : "advantaged";
}

function takePosition(state: State, ship: Ship, target: Ship, result: ClosingResult, won: boolean): void {
  if (result === "collision course") ship.course.ramsFrom = rangeBetween(ship, target);
  const advantage = result === "advantaged" ? nextAdvantage(state, ship, target) : undefined;
  const enemies = flightOf(state, target);
  for (const enemy of enemies) if (won && advantageOver(state, enemy, ship)) enemy.advantage = null;
  for (const member of flightOf(state, ship)) {
    for (const enemy of enemies)
      if (rangeBetween(member, enemy) === "neutral") setRange(state, member, enemy, "engaged");
    if (result === "hugging" && isLargeEnoughToHug(target, member))
      setRange(state, member, target, "hugging");
    if (advantage)
      member.advantage = { target: target.id, section: advantage.section, bonus: advantage.bonus };
  }
}
