// Turns a tally into the figures that people read.
import { at, bestOf, sumOf } from "../base/lists.js";
import { battleSeed } from "../dice/hash.js";
import { objectiveText } from "../engine/mission/wording.js";
import type { Ruleset, ShipReport } from "../engine/ruleset.js";
import { campOf, isNeutral } from "../engine/stances.js";
import { type SideId, STATUSES, type Status } from "../engine/state.js";
import { type LineUp, type Series, viewpointIn } from "./series.js";
import { type BattleResult, type Cluster, PARTS, type ShipTally, type Tally } from "./tally.js";
import type { Forecast, NotableBattle, ShipForecast } from "./types.js";
import { wilsonInterval } from "./wilson.js";

type Mean = (sum: number) => number;

export function figuresOf(
  rules: Ruleset,
  series: Series,
  { state: start, due }: LineUp,
  tally: Tally,
): Forecast {
  const { battles } = tally;
  const mean: Mean = (sum) => (battles === 0 ? 0 : sum / battles);
  const clusters = [...tally.clusters.values()].sort(
    ({ first: one }, { first: other }) =>
      one.rounds - other.rounds || one.margin - other.margin || one.index - other.index,
  );
  const wonBy = (winner: SideId | null): Cluster[] => clusters.filter(({ first }) => first.winner === winner);
  const ships = start.ships.filter(({ removed }) => !removed);
  const sideName = (side: SideId): string => at(start.sides, side).name;
  const notable = (result: BattleResult | undefined): NotableBattle | null => {
    if (!result) return null;
    const { index, rounds, winner } = result;
    return {
      seed: battleSeed(series.seed, index),
      rounds,
      winner: winner === null ? null : sideName(winner),
    };
  };
  const roundAt = (share: number): number => quantile(clusters, share)?.rounds ?? 0;

  return {
    rules: rules.id,
    title: series.title,
    seed: series.seed,
    battles,
    planned: series.battles,
    firstRound: start.round,
    roundLimit: series.rounds,
    ...(series.lookAhead !== undefined && { lookAhead: series.lookAhead }),
    answers: tally.answers,
    sides: start.sides.map(({ name, players }, id) => {
      const wins = at(tally.wins, id);
      const doctrines = new Set(ships.filter(({ side }) => side === id).map(({ doctrine }) => doctrine));
      const interval = wilsonInterval(wins, battles);
      const allies = campOf(start, id)
        .filter((side) => side !== id)
        .map(sideName);
      const neutral = isNeutral(start, id);
      return { name, players, neutral, allies, doctrines: [...doctrines], winRate: mean(wins), interval };
    }),
    objectives: start.objectives.map((objective, place) => ({
      side: sideName(objective.side),
      text: objectiveText(objective),
      optional: objective.optional,
      rate: mean(at(tally.met, place)),
    })),
    failures: [...tally.failures]
      .sort(([key, one], [otherKey, other]) => other.battles - one.battles || (key < otherKey ? -1 : 1))
      .map(([, { cause, objective, battles }]) => ({ cause, objective, rate: mean(battles) })),
    drawRate: mean(battlesIn(wonBy(null))),
    unfinishedRate: mean(tally.unfinished),
    meanRounds: mean(sumOf(clusters, (cluster) => cluster.battles * cluster.first.rounds)),
    spread: { short: roundAt(0.1), median: roundAt(0.5), long: roundAt(0.9) },
    lengths: [...lengthsOf(clusters)].map(([rounds, count]) => ({ rounds, rate: mean(count) })),
    ships: ships.map((ship) => ({
      name: ship.name,
      side: sideName(ship.side),
      doctrine: ship.doctrine,
      ...(due.has(ship.id) && { arrives: due.get(ship.id) }),
      ...shipFigures(rules.report(ship), at(tally.ships, ship.id), mean),
    })),
    harmUnit: rules.harmUnit,
    notable: {
      side: sideName(viewpointIn(start)),
      typical: notable(typicalOf([...start.sides.keys(), null].map(wonBy))),
      closestWin: notable(tally.closestWin),
      worstLoss: notable(tally.worstLoss),
    },
  };
}

function shipFigures(
  { crew, weapons }: ShipReport,
  tally: ShipTally,
  mean: Mean,
): Omit<ShipForecast, "name" | "side" | "doctrine"> {
  const fates = STATUSES.map((status, place) => [status, mean(at(tally.fates, place))]);
  return {
    fates: Object.fromEntries(fates) as Record<Status, number>,
    meanCondition: mean(tally.condition) / PARTS,
    crew: crew.map(({ name }, place) => ({
      name,
      meanHarm: mean(at(tally.harm, place)),
      hurtRate: mean(at(tally.hurt, place)),
      downRate: mean(at(tally.down, place)),
    })),
    weapons: weapons.map(({ name }, place) => ({ name, meanDamage: mean(at(tally.damage, place)) })),
  };
}

function battlesIn(clusters: readonly Cluster[]): number {
  return sumOf(clusters, ({ battles }) => battles);
}

function lengthsOf(clusters: readonly Cluster[]): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const { battles, first } of clusters) {
    lengths.set(first.rounds, (lengths.get(first.rounds) ?? 0) + battles);
  }
  return lengths;
}

/** The battle that is `share` of the way through sorted clusters. */
function quantile(clusters: readonly Cluster[], share: number): BattleResult | undefined {
  let toGo = share * battlesIn(clusters);
  for (const { battles, first } of clusters) {
    toGo -= battles;
    if (toGo <= 0) return first;
  }
  return undefined;
}

/** It has the commonest winner, the median length for that winner, and the median margin for that length. */
function typicalOf(byWinner: readonly Cluster[][]): BattleResult | undefined {
  const commonest = bestOf(byWinner, battlesIn) ?? [];
  const rounds = quantile(commonest, 0.5)?.rounds;
  const asLong = commonest.filter(({ first }) => first.rounds === rounds);
  return quantile(asLong, 0.5);
}
