// A chase: quarry and pursuers each make an advanced Piloting test, and the gap between their totals is the range.
import { at, bestOf } from "../../../base/lists.js";
import { arrivalsNamed, isQuarry } from "../../../engine/mission/names.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { bandBetween, setBand } from "../../../engine/ranges.js";
import { opponentsOf } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import type { TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import { NOBODY } from "../questions.js";
import { baseTarget, pilotingRoll, SPEED, toTest } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { type Band, CLOSE, LONG, MEDIUM, ORDINARY_TN } from "../tables.js";
import { advancedTest } from "../tests.js";
import type { Declaration } from "./declaration.js";
import { areGrappled, sizeUnderThrust } from "./grapples.js";
import { takeGuidance } from "./guidance.js";
import { strainUnnamedCrew } from "./high-g.js";

/** By band. */
const HEAD_START = [2, 5, 8];
/** With a wider gap than this, the quarry is out of sight. */
export const WIDEST_GAP = 10;

function bandAt(gap: number): Band {
  return gap <= 2 ? CLOSE : gap <= 5 ? MEDIUM : LONG;
}

/** A quarry's pursuers, or a pursuer's quarries. There are none outside a chase. */
export function chaseRivalsOf(state: State, ship: Ship): Ship[] {
  if (!state.chase) return [];
  return opponentsOf(state, ship).filter((other) => isQuarry(state, other) !== isQuarry(state, ship));
}

/** A pair that is new to the chase, or that the game master has moved, starts afresh from its band. */
export function gapBetween(state: State, one: Ship, other: Ship): number {
  const ids = [one.id, other.id];
  const kept = state.gaps.find(({ quarry, pursuer }) => ids.includes(quarry) && ids.includes(pursuer));
  const band = bandBetween(one, other);
  return kept && bandAt(kept.gap) === band ? kept.gap : at(HEAD_START, band);
}

export function nearestInChase(state: State, ship: Ship): Ship | undefined {
  return bestOf(chaseRivalsOf(state, ship), (other) => -gapBetween(state, ship, other));
}

/** The quarry runs by fleeing, and a pursuer follows by closing. */
export function joinsChase(state: State, { ship, course, against }: Omit<Declaration, "burn">): boolean {
  const rivals = chaseRivalsOf(state, ship);
  if (isQuarry(state, ship)) return course === "flee" && rivals.length > 0;
  return course.startsWith("close") && rivals.some(({ id }) => against === NOBODY || against === id);
}

export function chaseTest(state: State, ship: Ship, burn: number): TestRoll {
  const rival = nearestInChase(state, ship);
  const smallerBy = rival ? sizeUnderThrust(state, rival) - sizeUnderThrust(state, ship) : 0;
  const roll = pilotingRoll(state, SPEED, ship, rival)
    .addTheirs("Smaller ship", Math.max(0, smallerBy))
    .add("High-g", burn)
    .needs(baseTarget(ORDINARY_TN));
  return toTest(state, "maneuver", roll, { label: "chase", dramatic: true });
}

/** Settles the range between each quarry and its pursuers. */
export function runChase(state: State, declarations: readonly Declaration[], table: Table): void {
  if (!state.chase) return;
  const quarries = declarations.filter(({ ship }) => isQuarry(state, ship));
  for (const { ship, course, burn } of quarries) {
    const unnamed = strainUnnamedCrew(state, ship, burn, table);
    table.log({ type: "course", ship: ship.id, course, burn, sizeBonus: { least: 0, most: 0 }, unnamed });
  }

  const gains = new Map<Ship, number>();
  for (const { ship, burn } of declarations.filter((declaration) => joinsChase(state, declaration))) {
    const gained = advancedTest(state, table, takeGuidance(ship, chaseTest(state, ship, burn)));
    gains.set(ship, gained);
    table.log({ type: "chase test", ship: ship.id, gained });
  }

  const gaps: State["gaps"] = [];
  for (const { ship, course } of quarries) {
    const own = ship.hidden ? [] : chaseRivalsOf(state, ship);
    const leads = own.map((pursuer) => pullAhead(state, ship, pursuer, gains, table));
    gaps.push(...leads);
    if (course !== "flee" || taskInTheWay(ship) || leads.some(({ gap }) => gap <= WIDEST_GAP)) continue;
    ship.status = "fled";
    table.log({ type: "fled", ship: ship.id });
  }
  state.gaps = gaps;
  if (gaps.some(({ gap }) => gap <= 0)) state.chase = null;
  endChaseIfOver(state);
}

function pullAhead(
  state: State,
  ship: Ship,
  pursuer: Ship,
  gains: ReadonlyMap<Ship, number>,
  table: Table,
): State["gaps"][number] {
  const lead = gapBetween(state, ship, pursuer) + (gains.get(ship) ?? 0) - (gains.get(pursuer) ?? 0);
  const widest = taskInTheWay(ship) ? WIDEST_GAP : Number.POSITIVE_INFINITY;
  const gap = areGrappled(state, ship.id, pursuer.id) ? 0 : Math.min(lead, widest);
  setBand(ship, pursuer, bandAt(gap));
  if (gap <= 0) table.log({ type: "caught", ship: pursuer.id, target: ship.id });
  else table.log({ type: "gap", ship: ship.id, target: pursuer.id, gap, band: bandAt(gap) });
  return { quarry: ship.id, pursuer: pursuer.id, gap };
}

/** A chase is over once no quarry is left to run. */
export function endChaseIfOver(state: State): void {
  const hasQuarry =
    state.chase &&
    (state.ships.some((ship) => isFighting(ship) && isQuarry(state, ship)) ||
      arrivalsNamed(state, state.chase.quarry).length > 0);
  if (hasQuarry) return;
  state.chase = null;
  if (state.gaps.length > 0) state.gaps = [];
}
