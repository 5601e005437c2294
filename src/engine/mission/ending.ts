// The end of a round: the objectives are judged, and the battle may be over.
import { countOf, placesOf } from "../../base/lists.js";
import type { EventLog } from "../events.js";
import type { Ruleset } from "../ruleset.js";
import { campOf, enemiesOf, isFoe, isNeutral } from "../stances.js";
import { isFighting, type SideId, type State } from "../state.js";
import { objectiveEvent } from "./names.js";
import {
  decides,
  isAgainstEnemies,
  type Judgment,
  judgmentOf,
  progressOf,
  shipsIn,
  verdictOn,
} from "./objectives.js";
import type { Objective } from "./state.js";

export const ENDED_FIRST = "the battle ended first";

/** Returns the outcome if the battle is over. */
export function judgeRound(rules: Ruleset, state: State, table: EventLog): State["outcome"] {
  const first = state.ships.find(isFighting);
  const isPlainlyOn = first && state.ships.some((ship) => isFighting(ship) && isFoe(state, first, ship));
  if (isPlainlyOn && state.objectives.length === 0) return null;

  const sides = placesOf(state.sides, (_, side) => !isNeutral(state, side));
  const remaining = sides.filter((side) => isInBattle(state, side));
  const isContested = isPlainlyOn || remaining.some((side) => !hasRoutedAll(state, side));
  const awaitsShots =
    (remaining.length > 0 || state.objectives.length > 0) && !isContested && isAnyInPeril(rules, state);
  const isFoughtOut = !isContested && !awaitsShots;
  if (state.objectives.length === 0) return isFoughtOut ? outcomeFor(state, remaining) : null;

  for (const objective of state.objectives) {
    if (!objective.settled && objective.status !== "failed")
      update(state, objective, judge(rules, state, objective), table);
    if (state.round >= (objective.by ?? Number.POSITIVE_INFINITY) && objective.status !== "open")
      objective.settled = true;
  }

  const onMissions = sides.filter((side) => requiredOf(state, side).length > 0);
  const unfailed = onMissions.filter((side) => !hasFailed(state, side));
  const victors = unfailed.filter((side) => hasWon(rules, state, side, isFoughtOut));
  const haveAllFailed = onMissions.length > 0 && unfailed.length === 0;
  if (victors.length === 0 && !haveAllFailed && !isFoughtOut) return null;

  for (const objective of state.objectives)
    if (objective.status === "open") update(state, objective, atTheEnd(objective), table);
  if (victors.length > 0) return outcomeFor(state, victors);
  const profits = (side: SideId): boolean =>
    isFoughtOut || enemiesOf(state, side).some((enemy) => onMissions.includes(enemy));
  return outcomeFor(
    state,
    remaining.filter((side) => !onMissions.includes(side) && profits(side)),
  );
}

/** For a battle that the game master ends. What is undecided stays open, since the ruling says who won. */
export function judgeAsTheyStand(rules: Ruleset, state: State, table: EventLog): void {
  for (const objective of state.objectives) {
    if (objective.settled || objective.status === "failed") continue;
    const judgment = judgmentOf(rules, state, objective);
    const isKept = objective.goal === "protect" && judgment.status === "open";
    update(state, objective, isKept ? { status: "met" } : judgment, table);
  }
}

function judge(rules: Ruleset, state: State, objective: Objective): Judgment {
  const judgment = judgmentOf(rules, state, objective);
  if (judgment.status !== "open") return judgment;
  const { goal, side, until = 0, least = 1, by = Number.POSITIVE_INFINITY } = objective;
  if (goal === "survive" && state.round >= until && countOf(shipsIn(state, objective), isFighting) < least)
    return { status: "failed", cause: "too few ships were fighting" };
  const isUnopposed =
    hasRoutedAll(state, side) && campOf(state, side).some((ally) => isInBattle(state, ally));
  // The enemies that it names were taken off the table, or their cue never came.
  if (isUnopposed && progressOf(rules, state, objective).needed === 0) return { status: "met" };
  const isDue =
    (goal === "survive" && state.round >= until) ||
    (goal === "protect" && state.round >= by) ||
    (isUnopposed && !isAgainstEnemies(objective));
  if (isDue) return { status: isSafe(rules, state, objective) ? "met" : "open" };
  return state.round >= by ? { status: "failed", cause: "time ran out" } : judgment;
}

function update(state: State, objective: Objective, { status, cause }: Judgment, table: EventLog): void {
  if (status === objective.status) return;
  objective.status = status;
  if (cause) objective.cause = cause;
  // Having held out stays true, whatever becomes of the ships.
  if (objective.goal === "survive") objective.settled = true;
  table.log(objectiveEvent(state, objective));
}

function atTheEnd({ goal }: Objective): Judgment {
  return goal === "protect" ? { status: "met" } : { status: "failed", cause: ENDED_FIRST };
}

/** What was in flight at its ships when it first came due has landed. Later shots do not hold it up. */
function isSafe(rules: Ruleset, state: State, objective: Objective): boolean {
  const perils = shipsIn(state, objective)
    .filter((ship) => verdictOn(rules, state, objective, ship) !== "failed")
    .map((ship) => rules.perilUntil(state, ship));
  const { total, lost, needed } = progressOf(rules, state, objective);
  if (total - lost.length - countOf(perils, (until) => until > 0) >= needed) return true;
  objective.safeBy ??= Math.max(0, ...perils);
  return state.round >= objective.safeBy;
}

/** `protect` alone never ends a battle. Beside others, it only has to be unfailed. */
function hasWon(rules: Ruleset, state: State, side: SideId, isFoughtOut: boolean): boolean {
  const required = requiredOf(state, side);
  const isUnmet = ({ status, goal }: Objective): boolean => status === "open" && goal !== "protect";
  if (required.some((objective) => isUnmet(objective) && objective.safeBy === undefined)) return false;
  if (required.every(({ goal, status }) => goal === "protect" && status === "open"))
    return isFoughtOut || haveEnemiesFailed(state, side);
  // All wait for the same shots. Waiting one after another would give the enemy extra rounds.
  const unsafe = required.filter(
    (objective) =>
      objective.status === "open" && objective.goal === "protect" && !isSafe(rules, state, objective),
  );
  return !required.some(isUnmet) && unsafe.length === 0;
}

function requiredOf({ objectives }: State, side: SideId): Objective[] {
  return objectives.filter((objective) => objective.side === side && decides(objective));
}

function hasFailed(state: State, side: SideId): boolean {
  return requiredOf(state, side).some(({ status }) => status === "failed");
}

function haveEnemiesFailed(state: State, side: SideId): boolean {
  return enemiesOf(state, side).every((enemy) => hasFailed(state, enemy));
}

/** The side has a ship fighting, or one due in a numbered round. */
function isInBattle({ ships, arrivals }: State, side: SideId): boolean {
  return (
    ships.some((ship) => ship.side === side && isFighting(ship)) ||
    arrivals.some((arrival) => arrival.side === side && arrival.round !== null)
  );
}

function hasRoutedAll(state: State, side: SideId): boolean {
  return !enemiesOf(state, side).some((enemy) => isInBattle(state, enemy));
}

function isAnyInPeril(rules: Ruleset, state: State): boolean {
  return state.ships.some((ship) => rules.perilUntil(state, ship) > 0);
}

/** Allies win together, unless one has failed a mission of its own. Enemies that win in the same round draw. */
export function outcomeFor(state: State, victors: readonly SideId[]): NonNullable<State["outcome"]> {
  const areAtOdds = victors.some((side) => enemiesOf(state, side).some((enemy) => victors.includes(enemy)));
  if (areAtOdds || victors.length === 0) return { winner: null, winners: [] };
  const shares = (side: SideId): boolean =>
    victors.includes(side) ||
    (!hasFailed(state, side) && campOf(state, side).some((ally) => victors.includes(ally)));
  const winners = [...state.sides.keys()].filter(shares);
  return {
    winner: victors.find((side) => requiredOf(state, side).length > 0) ?? winners[0] ?? null,
    winners,
  };
}
