// Evasive Action, hiding and retreat. The ship rolls once, and each enemy rolls against that.

import { at } from "../../../base/lists.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { pick, yesOrNo } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { idsOf, isFriend, isOpponent, opponentsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { isClosingOn } from "../course.js";
import { crewOf, UNNAMED } from "../crew.js";
import { fliesWith, flightOf, leaderOf } from "../formation.js";
import type { Table } from "../game.js";
import type { CrewOrders, PursuitQuestion } from "../questions.js";
import { isEngaged, rangeBetween, setRange } from "../ranges.js";
import { attempt, beginRoll, contend } from "../rolls.js";
import { canManeuver } from "../ship.js";
import type { Ship, State } from "../state.js";
import { MISSILE_SKILL, type Range } from "../tables.js";
import { findCover } from "../talents/lucky-breaks.js";
import { withRisk } from "../talents/piloting.js";
import { forgetLostTargets, leaveFormation } from "./consequences.js";
import { maneuverRoll, oppose, stuntBonus } from "./contests.js";
import { standingOrders } from "./declaration.js";
import { chaseRoll } from "./missiles.js";
import { UNFINISHED } from "./navigation.js";
import { matchStunt, performStunt, STUNTS } from "./stunts.js";

const PURSUES = yesOrNo("pursuit");
const ONCE_HIDDEN = ["lie in wait", "slip away"] as const;

/** The leaders of the enemies that are Engaged with the ship or its formation. */
export function pursuersOf(state: State, ship: Ship): Ship[] {
  const flight = flightOf(state, ship);
  const leaders: Ship[] = [];
  for (const foe of state.ships) {
    if (!isOpponent(state, ship, foe) || leaders.some((leader) => fliesWith(leader, foe))) continue;
    if (flight.some((member) => rangeBetween(member, foe) !== "neutral")) leaders.push(leaderOf(state, foe));
  }
  return leaders;
}

export function enemyLeaders(state: State, ship: Ship): Ship[] {
  return opponentsOf(state, ship).filter(({ id, leader }) => id === leader);
}

/** Those that a ship must beat in order to hide. One that is hidden already has nobody to lose. */
export function seekersOf(state: State, ship: Ship): Ship[] {
  return ship.hidden ? [] : enemyLeaders(state, ship).filter((enemy) => !isHelpless(enemy));
}

/** A task keeps the ship, or one of its formation, from leaving. */
export function isKeptBack(state: State, ship: Ship): boolean {
  return flightOf(state, ship).some(taskInTheWay);
}

export function isHelpless({ course }: Ship): boolean {
  return course.maneuver === "uncontrolled drift";
}

function setRanges(state: State, ship: Ship, enemy: Ship, range: Range): void {
  const enemies = flightOf(state, enemy);
  for (const member of flightOf(state, ship)) for (const foe of enemies) setRange(state, member, foe, range);
}

export function escapeStunt({ move, stunt }: CrewOrders): number {
  return move === "stunt escape" ? Math.max(stunt, at(STUNTS, 0)) : 0;
}

/** The roll of a tractor beam's gunner to keep hold of the ship. */
export function holdRoll(state: State, ship: Ship, hold: Ship["holds"][number]): RollBuilder {
  return beginRoll(state, "gunner", shipOf(state, hold.ship), UNNAMED, ship).add("Gunner", hold.skill);
}

export function evade(state: State, ship: Ship, orders: CrewOrders, table: Table): void {
  // The formation's pace is set before the stunt, whoever then drops out.
  const roll = maneuverRoll(state, ship, undefined);
  let stunt: number | undefined = escapeStunt(orders);
  if (stunt > 0 && !findCover(state, ship, table)) stunt = 0;
  if (stunt > 0) {
    stunt = performStunt(state, ship, stunt, table);
    if (stunt === undefined) return;
  }
  withRisk(roll, ship, stunt > 0).add("Stunt", stuntBonus(stunt));
  let margin: number | undefined;
  // The dice are rolled only once there is someone to roll against.
  const beats = (theirs: () => number): boolean => {
    margin ??= contend(table, "evasion", roll);
    return margin > theirs();
  };

  for (const hold of [...ship.holds]) {
    const holder = shipOf(state, hold.ship);
    const escaped = beats(() => contend(table, "tractor beam", holdRoll(state, ship, hold)));
    if (escaped) ship.holds = ship.holds.filter((other) => other !== hold);
    table.log({ type: "tractor contest", ship: ship.id, target: holder.id, escaped });
  }
  if (ship.holds.length > 0) return;

  const shakeOff = (enemy: Ship): void => {
    for (const member of flightOf(state, ship)) setRange(state, member, enemy, "neutral");
  };
  for (const other of state.ships)
    if (!isFriend(state, ship, other) && other.status === "disabled") shakeOff(other);
  for (const pursuer of pursuersOf(state, ship)) {
    const enemies = flightOf(state, pursuer);
    const chasers = stillChasing(state, pursuer, ship, stunt, table);
    const leader = chasers[0] && leaderOf(state, chasers[0]);
    const escaped = !leader || beats(() => oppose(state, leader, ship, table, stunt));
    for (const enemy of enemies) if (escaped || !chasers.includes(enemy)) shakeOff(enemy);
    table.log({ type: "evasion", ship: ship.id, target: (leader ?? pursuer).id, escaped });
  }

  for (const salvo of state.salvos) {
    if (salvo.range === "neutral" || !fliesWith(shipOf(state, salvo.target), ship)) continue;
    const owner = shipOf(state, salvo.owner);
    const quarry = shipOf(state, salvo.target);
    const chase = chaseRoll(state, owner, salvo.type, quarry).add("Stunt", stuntBonus(stunt));
    const escaped =
      !missileMatches(state, owner, quarry, stunt, table) ||
      beats(() => contend(table, "missile closing", chase));
    if (escaped) salvo.range = "neutral";
    table.log({ type: "missile evasion", ship: salvo.target, target: owner.id, escaped });
  }
}

/** Those of a pursuing formation that go on to the contest. If any match a stunt, the formation goes with them. */
function stillChasing(state: State, pursuer: Ship, ship: Ship, stunt: number, table: Table): Ship[] {
  if (isHelpless(pursuer)) return [];
  const flight = flightOf(state, pursuer);
  if (stunt === 0) return flight;
  const matched = matchStunt(state, flight.filter(canPursue), ship, stunt, table);
  if (matched.length > 0)
    for (const member of flight) if (!matched.includes(member)) leaveFormation(state, member, table);
  return matched;
}

function missileMatches(state: State, owner: Ship, quarry: Ship, stunt: number, table: Table): boolean {
  if (stunt === 0) return true;
  const roll = beginRoll(state, "missile", owner, UNNAMED, quarry)
    .add("Missile", MISSILE_SKILL)
    .subtract("Stunt", stunt);
  return attempt(table, "missile stunt", roll).passed;
}

export function hidingRoll(state: State, ship: Ship, busy: number): RollBuilder {
  const isNear = flightOf(state, ship).some((member) => isEngaged(state, member));
  const roll = maneuverRoll(state, ship, undefined, "evasive action", busy);
  return isNear ? roll.add("Hiding while Engaged", -10) : roll.add("Hiding at Neutral", -5);
}

/** Those of the enemies that the ship fails to beat. */
function unbeaten(
  state: State,
  purpose: string,
  ship: Ship,
  roll: RollBuilder,
  enemies: Ship[],
  table: Table,
): Ship[] {
  if (enemies.length === 0) return enemies;
  const margin = contend(table, purpose, roll);
  return enemies.filter((enemy) => margin <= oppose(state, enemy, ship, table));
}

/** An enemy that was closing on the ship runs it down. Any other stays where it is. */
function beFound(state: State, ship: Ship, finders: readonly Ship[], table: Table): void {
  const engaging = finders.filter(
    (finder) => isClosingOn(state, finder, ship) && rangeBetween(ship, finder) === "neutral",
  );
  const watching = finders.filter((finder) => !engaging.includes(finder));
  for (const finder of engaging) setRanges(state, ship, finder, "engaged");
  if (engaging.length > 0) table.log({ type: "hiding", ship: ship.id, others: idsOf(engaging) });
  if (watching.length > 0) table.log({ type: "spotted", ship: ship.id, others: idsOf(watching) });
}

/** Returns whether it means to slip away. */
export function hide(state: State, ship: Ship, table: Table): boolean {
  if (!findCover(state, ship, table)) {
    for (const member of flightOf(state, ship)) reveal(member, table);
    evade(state, ship, { ...standingOrders(ship), move: "evade" }, table);
    return false;
  }
  const seekers = seekersOf(state, ship);
  const roll = hidingRoll(state, ship, ship.busy);
  const finders = unbeaten(state, "hiding", ship, roll, seekers, table);
  if (finders.length > 0) {
    beFound(state, ship, finders, table);
    return false;
  }
  table.log({ type: "hiding", ship: ship.id, others: [] });

  const flight = flightOf(state, ship);
  const next = table.choose({
    kind: "hidden",
    ship: ship.id,
    crew: crewOf(ship.pilot),
    input: pick("next", ONCE_HIDDEN, (option) =>
      option === "slip away" && isKeptBack(state, ship) ? UNFINISHED : undefined,
    ),
  });
  if (next === "slip away") return true;
  for (const member of flight) {
    for (const other of state.ships)
      if (!isFriend(state, ship, other)) setRange(state, member, other, "neutral");
    member.hidden = true;
    member.course.lurking = true;
  }
  forgetLostTargets(state, table);
  return false;
}

export function canPursue(enemy: Ship): boolean {
  return canManeuver(enemy) && !isHelpless(enemy);
}

/** Returns whether it outruns every pursuer. */
export function retreat(state: State, ship: Ship, table: Table): boolean {
  const able = enemyLeaders(state, ship).filter(canPursue);
  const answers = table.chooseAll(
    able.map(
      (enemy): PursuitQuestion => ({
        kind: "pursue",
        ship: enemy.id,
        crew: crewOf(enemy.pilot),
        target: ship.id,
        input: PURSUES,
      }),
    ),
  );
  const pursuers = able.filter((_, index) => answers[index]);
  const ahead = unbeaten(state, "retreat", ship, maneuverRoll(state, ship, undefined), pursuers, table);
  if (ahead.length > 0) table.log({ type: "retreat cut off", ship: ship.id, others: idsOf(ahead) });
  return ahead.length === 0;
}
