// A forecast's words and tables, which the terminal, the HTML report and the browser all show.
import { at, sumOf, times } from "../base/lists.js";
import { capitalized, listed, percent, plural } from "../base/words.js";
import { DEFAULT_ROUNDS } from "../engine/round.js";
import { STATUSES } from "../engine/state.js";
import { rulesNamed } from "../rules/index.js";
import type { Forecast, Interval, NotableBattle, ShipForecast, Sweep } from "./types.js";

/** Text, a figure, or a bar that fills from 0 to 1. */
export type Cell = string | FigureCell | BarCell;

export interface FigureCell {
  figure: string;
}

export interface BarCell {
  share: number;
  interval?: Interval;
  /** The side whose colour it takes, as a place in the forecast's sides. */
  side?: number;
}

export interface FigureTable {
  title: string;
  head: string[];
  rows: Cell[][];
}

export interface LengthBin {
  label: string;
  rate: number;
}

const MOST_WEAPONS = 12;

export const wholeText = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
/** Always with a decimal, so that a column of them lines up. */
export const percentCell = (rate: number): FigureCell => ({
  figure: percent(rate).replace(/^\d+(?=%)/, "$&.0"),
});
export const rateCell = (rate: number): FigureCell => (rate === 0 ? { figure: "–" } : percentCell(rate));
export const meanCell = (mean: number): FigureCell => ({ figure: mean.toFixed(1) });

export function intervalCell([low, high]: Interval): FigureCell {
  return { figure: `${percentCell(low).figure} to ${percentCell(high).figure}` };
}

export function methodText({ rules, battles, planned, firstRound, seed }: Forecast): string {
  const fought = battles < planned ? `${wholeText(battles)} of ${wholeText(planned)}` : wholeText(battles);
  const from = firstRound > 1 ? ` from round ${firstRound}` : "";
  return `${rulesNamed(rules).name}, ${fought} ${planned === 1 ? "battle" : "battles"}${from}, seed ${seed}`;
}

/** A ship's name, with its round if it has yet to come. */
export function shipText({ name, arrives }: Pick<ShipForecast, "name" | "arrives">): string {
  return arrives === undefined ? name : `${name} (round ${arrives})`;
}

export function doctrinesText({ sides, lookAhead }: Forecast): string {
  const flown = sides.map(({ name, doctrines }) => `${name}: ${listed(doctrines) || "no ships"}`);
  const aces = lookAhead === false ? " Aces flew as standard, with no look-ahead." : "";
  return `The autopilot flew every ship. Doctrines assumed: ${flown.join("; ")}.${aces}`;
}

/** How long the rest will take, at the pace of the battles so far, which took `milliseconds`. */
export function timeLeftText({ battles, planned }: Forecast, milliseconds: number): string {
  const seconds = ((milliseconds / 1000) * (planned - battles)) / battles;
  if (seconds < 55) return `about ${5 * Math.max(1, Math.round(seconds / 5))} seconds`;
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 90 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour")}`;
}

export function lengthText({ meanRounds, spread, unfinishedRate, roundLimit }: Forecast): string {
  const { short, median, long } = spread;
  const usual = short === long ? `in round ${short}` : `in rounds ${short} to ${long}`;
  const stopped = ` ${percent(unfinishedRate)} reached the limit of ${plural(roundLimit, "round")}.`;
  return `Mean ${meanRounds.toFixed(1)} rounds, median ${median}. Four battles in five end ${usual}.${unfinishedRate > 0 ? stopped : ""}`;
}

/** At most `most` bins of one width. A long thin tail is gathered into the last, so that it flattens nothing. */
export function lengthBins({ lengths }: Forecast, most: number): LengthBin[] {
  const rateOf = (from: number, to: number): number =>
    sumOf(lengths, ({ rounds, rate }) => (rounds >= from && rounds <= to ? rate : 0));
  const first = lengths[0]?.rounds ?? 1;
  const last = lengths.at(-1)?.rounds ?? 0;
  let toCome = 1;
  const tailStart = lengths.find(({ rate }) => {
    toCome -= rate;
    return toCome < 0.03;
  });
  const end = last - first < most ? last : (tailStart?.rounds ?? last);
  const width = Math.max(1, Math.ceil((end - first + 1) / most));
  const count = Math.ceil((end - first + 1) / width);
  return times(count, (index) => {
    const from = first + index * width;
    const to = index === count - 1 ? last : from + width - 1;
    return { label: from === to ? String(from) : `${from}–${to}`, rate: rateOf(from, to) };
  });
}

export function outcomeTable({ sides, drawRate }: Forecast): FigureTable {
  const rows = sides
    .map(({ name, winRate, interval }, side): Cell[] => [
      name,
      { share: winRate, interval, side },
      percentCell(winRate),
      intervalCell(interval),
    ])
    .filter((_, side) => !at(sides, side).neutral);
  if (drawRate > 0) rows.push(["No winner", { share: drawRate }, rateCell(drawRate), ""]);
  return { title: "Who wins", head: ["Side", "", "Wins", "95% interval"], rows };
}

export function fateTable({ ships }: Forecast): FigureTable {
  return {
    title: "How each ship ends",
    head: ["Ship", ...STATUSES.map(capitalized)],
    rows: ships.map((ship) => [shipText(ship), ...STATUSES.map((status) => rateCell(ship.fates[status]))]),
  };
}

export function crewTable({ ships, harmUnit }: Forecast): FigureTable {
  return {
    title: "Harm to named crew",
    head: ["Name", "Ship", "Hurt", "Down", `Mean harm (${harmUnit})`, "Ship destroyed"],
    rows: ships.flatMap((ship) =>
      ship.crew.map(({ name, hurtRate, downRate, meanHarm }) => [
        name,
        ship.name,
        rateCell(hurtRate),
        rateCell(downRate),
        meanCell(meanHarm),
        rateCell(ship.fates.destroyed),
      ]),
    ),
  };
}

export function weaponTable({ ships, sides }: Forecast): FigureTable {
  const weapons = ships
    .flatMap((ship) => ship.weapons.map((weapon) => ({ ...weapon, ship })))
    .filter(({ meanDamage }) => meanDamage > 0)
    .sort((one, other) => other.meanDamage - one.meanDamage);
  const total = sumOf(weapons, ({ meanDamage }) => meanDamage);
  const rows = weapons.slice(0, MOST_WEAPONS).map(({ name, ship, meanDamage }): Cell[] => [
    capitalized(name),
    ship.name,
    {
      share: meanDamage / at(weapons, 0).meanDamage,
      side: sides.findIndex((side) => side.name === ship.side),
    },
    meanCell(meanDamage),
    rateCell(meanDamage / total),
  ]);
  const others = weapons.slice(MOST_WEAPONS);
  const rest = sumOf(others, ({ meanDamage }) => meanDamage);
  if (rest > 0) rows.push([plural(others.length, "other"), "", "", meanCell(rest), rateCell(rest / total)]);
  return { title: "What does the damage", head: ["Weapon", "Ship", "", "Per battle", "Share"], rows };
}

/**
 * `file` is the scenario or save as the user named it. The table is empty if aces flew as `standard`, since `run` would
 * fight another battle from the same seed.
 */
export function notableTable({ notable, roundLimit, lookAhead }: Forecast, file: string): FigureTable {
  const argument = /^[\w./:-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  const limit = roundLimit === DEFAULT_ROUNDS ? "" : ` --rounds ${roundLimit}`;
  const row = (label: string, battle: NotableBattle | null): Cell[][] =>
    battle && lookAhead !== false
      ? [
          [
            label,
            { figure: String(battle.rounds) },
            `broadside run ${argument} --seed ${battle.seed}${limit}`,
          ],
        ]
      : [];
  return {
    title: `Battles to watch, for ${notable.side}`,
    head: ["Battle", "Rounds", "Replay it"],
    rows: [
      ...row("Typical", notable.typical),
      ...row("Closest win", notable.closestWin),
      ...row("Worst loss", notable.worstLoss),
    ],
  };
}

/** One row for each value. The bar and interval are those of the players' side, or else the first. */
export function sweepTable({ vary, variations }: Sweep): FigureTable {
  const { sides, notable } = at(variations, 0).forecast;
  const ours = sides.findIndex(({ name }) => name === notable.side);
  const isNeutral = (side: number): boolean =>
    variations.every(({ forecast }) => at(forecast.sides, side).neutral);
  const theirs = <Side>(all: readonly Side[]): Side[] =>
    all.filter((_, side) => side !== ours && !isNeutral(side));
  return {
    title: "Who wins",
    head: [
      vary,
      "",
      notable.side,
      "95% interval",
      ...theirs(sides).map(({ name }) => name),
      "No winner",
      "Rounds",
    ],
    rows: variations.map(({ value, forecast }) => {
      const { winRate, interval } = at(forecast.sides, ours);
      const isCutShort = forecast.battles < forecast.planned;
      return [
        isCutShort ? `${value} (${wholeText(forecast.battles)} battles)` : value,
        { share: winRate, interval, side: ours },
        percentCell(winRate),
        intervalCell(interval),
        ...theirs(forecast.sides).map((side) => percentCell(side.winRate)),
        rateCell(forecast.drawRate),
        meanCell(forecast.meanRounds),
      ];
    }),
  };
}
