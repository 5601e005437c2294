// Whole numbers only, so that tallies add up to the same figures however the battles were shared out.
import { at, countOf } from "../base/lists.js";
import type { Ruleset, ShipReport } from "../engine/ruleset.js";
import { stanceBetween } from "../engine/stances.js";
import { type SideId, STATUSES, type State, type Status } from "../engine/state.js";
import { failureOf } from "./failure.js";
import { viewpointIn } from "./series.js";
import type { Failure } from "./types.js";

/** A ship's condition is counted in these parts of one. */
export const PARTS = 1_000;

export interface ShipTally {
  /** In the order of STATUSES. */
  fates: number[];
  condition: number;
  /** In the order of the ship's crew. */
  harm: number[];
  hurt: number[];
  down: number[];
  /** In the order of its weapons. */
  damage: number[];
}

export interface BattleResult {
  /** The battle's number in the forecast, from which its seed comes. */
  index: number;
  rounds: number;
  winner: SideId | null;
  /** How much better the viewpoint's side and its allies ended than its enemies, in PARTS. */
  margin: number;
}

/** Battles with one winner and length, and much the same margin. The earliest stands for them all. */
export interface Cluster {
  battles: number;
  first: BattleResult;
}

type FailureCount = Omit<Failure, "rate"> & { battles: number };

export interface Tally {
  battles: number;
  answers: number;
  unfinished: number;
  /** For each side, the battles in which it was among the winners. */
  wins: number[];
  /** For each objective, the battles in which it was met. */
  met: number[];
  failures: Map<string, FailureCount>;
  ships: ShipTally[];
  clusters: Map<string, Cluster>;
  closestWin?: BattleResult;
  worstLoss?: BattleResult;
}

/** What the end of each battle is measured against. */
export interface Baseline {
  start: State;
  viewpoint: SideId;
  reports: readonly ShipReport[];
}

const MARGIN_STEP = PARTS / 4;
const FATE_SCORES: Record<Status, number> = {
  fighting: 1,
  fled: 0.7,
  surrendered: 0.4,
  disabled: 0.3,
  destroyed: 0,
};

export function baselineOf(rules: Ruleset, start: State): Baseline {
  return { start, viewpoint: viewpointIn(start), reports: start.ships.map((ship) => rules.report(ship)) };
}

export function emptyTally({ start, reports }: Baseline): Tally {
  const zeros = (items: readonly unknown[]): number[] => items.map(() => 0);
  const ships = reports.map(({ crew, weapons }) => ({
    fates: zeros(STATUSES),
    condition: 0,
    harm: zeros(crew),
    hurt: zeros(crew),
    down: zeros(crew),
    damage: zeros(weapons),
  }));
  const [wins, met] = [zeros(start.sides), zeros(start.objectives)];
  return {
    battles: 0,
    answers: 0,
    unfinished: 0,
    wins,
    met,
    failures: new Map(),
    ships,
    clusters: new Map(),
  };
}

/** Counts a battle that has been played out. */
export function countBattle(tally: Tally, rules: Ruleset, state: State, index: number, base: Baseline): void {
  const ours = { ships: 0, score: 0 };
  const theirs = { ships: 0, score: 0 };
  base.reports.forEach((before, id) => {
    const ship = state.ships[id] ?? at(base.start.ships, id);
    if (ship.removed) return;
    const report = rules.report(ship);
    countShip(at(tally.ships, id), ship.status, before, report);
    const stance = stanceBetween(state, base.viewpoint, ship.side);
    if (stance === "neutral") return;
    const camp = stance === "friend" ? ours : theirs;
    camp.ships++;
    camp.score += scoreOf(ship.status, report);
  });

  const lead = ours.score / (ours.ships || 1) - theirs.score / (theirs.ships || 1);
  const winner = state.outcome?.winner ?? null;
  const rounds = state.outcome ? state.round : state.round - 1;
  const result = { index, rounds, winner, margin: Math.round(lead * PARTS) };
  tally.battles++;
  if (!state.outcome) tally.unfinished++;
  addCluster(tally, { battles: 1, first: result });
  const winners = state.outcome?.winners ?? [];
  const isWon = winners.includes(base.viewpoint);
  for (const side of winners) add(tally.wins, side, 1);
  for (const [place, { status }] of state.objectives.entries())
    add(tally.met, place, Number(status === "met"));
  if (!isWon && state.objectives.length > 0)
    addFailure(tally, { battles: 1, ...failureOf(state, base.viewpoint) });
  if (isWon) tally.closestWin = worseOf(tally.closestWin, result);
  else if (winner !== null) tally.worstLoss = worseOf(tally.worstLoss, result);
}

function countShip(tally: ShipTally, status: Status, before: ShipReport, after: ShipReport): void {
  add(tally.fates, STATUSES.indexOf(status), 1);
  tally.condition += Math.round(after.condition * PARTS);
  after.crew.forEach(({ harm, down }, place) => {
    add(tally.harm, place, Math.round(harm));
    add(tally.hurt, place, Number(harm > (before.crew[place]?.harm ?? 0)));
    add(tally.down, place, Number(down));
  });
  after.weapons.forEach(({ damage }, place) => {
    add(tally.damage, place, Math.round(damage - (before.weapons[place]?.damage ?? 0)));
  });
}

/** How well a ship came out of it: its fate, its state of repair and its people, weighted alike. */
function scoreOf(status: Status, { condition, crew }: ShipReport): number {
  return FATE_SCORES[status] + condition - countOf(crew, ({ down }) => down) / (crew.length || 1);
}

export function addTally(total: Tally, part: Tally): void {
  total.battles += part.battles;
  total.answers += part.answers;
  total.unfinished += part.unfinished;
  for (const list of ["wins", "met"] as const) {
    for (const [place, amount] of part[list].entries()) add(total[list], place, amount);
  }
  for (const failure of part.failures.values()) addFailure(total, failure);
  part.ships.forEach((ship, id) => {
    const sum = at(total.ships, id);
    sum.condition += ship.condition;
    for (const list of ["fates", "harm", "hurt", "down", "damage"] as const) {
      for (const [place, amount] of ship[list].entries()) add(sum[list], place, amount);
    }
  });
  for (const cluster of part.clusters.values()) addCluster(total, cluster);
  total.closestWin = worseOf(total.closestWin, part.closestWin);
  total.worstLoss = worseOf(total.worstLoss, part.worstLoss);
}

function add(sums: number[], place: number, amount: number): void {
  sums[place] = (sums[place] ?? 0) + amount;
}

function addFailure({ failures }: Tally, failure: FailureCount): void {
  const key = `${failure.cause}\n${failure.objective}`;
  failures.set(key, { ...failure, battles: failure.battles + (failures.get(key)?.battles ?? 0) });
}

function addCluster({ clusters }: Tally, { battles, first }: Cluster): void {
  const key = `${first.winner} ${first.rounds} ${Math.floor(first.margin / MARGIN_STEP)}`;
  const known = clusters.get(key);
  if (!known) {
    clusters.set(key, { battles, first });
    return;
  }
  known.battles += battles;
  if (first.index < known.first.index) known.first = first;
}

function worseOf(one: BattleResult | undefined, other: BattleResult | undefined): BattleResult | undefined {
  if (!one || !other) return one ?? other;
  return (one.margin - other.margin || one.index - other.index) < 0 ? one : other;
}
