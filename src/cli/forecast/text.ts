// Forecasts and balances as lines for a terminal.
import { at } from "../../base/lists.js";
import { percent } from "../../base/words.js";
import { NEAR_ENOUGH } from "../../forecast/balance.js";
import { failureTable, missionRateText, objectiveTable, stancesText } from "../../forecast/mission-tables.js";
import {
  type Cell,
  crewTable,
  doctrinesText,
  type FigureTable,
  fateTable,
  intervalCell,
  lengthBins,
  lengthText,
  meanCell,
  methodText,
  notableTable,
  outcomeTable,
  percentCell,
  rateCell,
  sweepTable,
  weaponTable,
  wholeText,
} from "../../forecast/tables.js";
import type { Balance, BalanceTrial, Forecast, Sweep } from "../../forecast/types.js";
import { rulesNamed } from "../../rules/index.js";
import { columns, headingText, padding, paint, widthOf } from "../terminal.js";

const BAR_WIDTH = 20;
const MOST_BINS = 12;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return ("█".repeat(Math.floor(eighths / 8)) + at(EIGHTHS, eighths % 8)).padEnd(width);
}

export function forecastText(forecast: Forecast, file: string): string[] {
  const heading = headingText(forecast.title, methodText(forecast));
  if (forecast.battles === 0) return [heading];
  return [
    heading,
    ...(forecast.objectives.length > 0 ? ["", paint(missionRateText(forecast), "bold")] : []),
    ...[objectiveTable, failureTable, outcomeTable].flatMap((table) => tableText(table(forecast))),
    ...(stancesText(forecast) ? [paint(`  ${stancesText(forecast)}`)] : []),
    ...tableText(lengthTable(forecast)),
    paint(`  ${lengthText(forecast)}`),
    ...[fateTable, crewTable, weaponTable].flatMap((table) => tableText(table(forecast))),
    ...tableText(notableTable(forecast, file)),
    "",
    paint(doctrinesText(forecast), "dim"),
  ];
}

export function sweepText(sweep: Sweep): string[] {
  const { forecast } = at(sweep.variations, 0);
  const doctrines = new Set(sweep.variations.map((variation) => doctrinesText(variation.forecast)));
  return [
    headingText(forecast.title, `${methodText(forecast)}, for each value`),
    ...tableText(sweepTable(sweep)),
    ...(doctrines.size === 1 ? ["", paint(doctrinesText(forecast), "dim")] : []),
  ];
}

export function balanceText(balance: Balance): string[] {
  const { rules, title, seed, side, target, battles, counts, finer } = balance;
  const heading = headingText(
    title,
    `${rulesNamed(rules).name}, ${balance.complete ? `${wholeText(battles)} battles a ${unitOf(balance)}` : "stopped early"}, seed ${seed}`,
  );
  if (battles === 0) return [heading];
  const rows = [...counts, ...(finer ? [finer] : [])].map((trial): Cell[] => [
    trial.label,
    { share: trial.winRate },
    percentCell(trial.winRate),
    intervalCell(trial.interval),
    rateCell(trial.drawRate),
    meanCell(trial.meanRounds),
  ]);
  const head = [
    balance.ship === undefined ? "With" : "Against",
    "",
    "Wins",
    "95% interval",
    "No winner",
    "Rounds",
  ];
  return [
    heading,
    ...tableText({ title: `Aiming at ${percent(target)} for ${side}`, head, rows }),
    "",
    ...adviceText(balance),
  ];
}

function adviceText(balance: Balance): string[] {
  const { ship, side, target, count, winRate, finer, least, most, complete } = balance;
  const advice = (trial: BalanceTrial): string => `${trial.label}, giving ${side} ${percent(trial.winRate)}`;
  const lines = [paint(`${complete ? "Nearest" : "Nearest so far"}: ${advice(balance)}.`, "bold")];
  if (finer) {
    const keys = Object.entries(finer.competence?.keys ?? {}).map(
      ([key, value]) => `${key}: ${JSON.stringify(value)}`,
    );
    lines.push(paint(`Nearer still: ${advice(finer)}. Give ${ship} ${keys.join(", ")}`));
  }
  if (!complete || Math.abs((finer ?? balance).winRate - target) <= NEAR_ENOUGH) return lines;

  const isAtCeiling = winRate > target && count === most;
  const remedy = isAtCeiling
    ? "Raise --most, or choose a stronger ship."
    : "Try `forecast --vary` on another value.";
  return [
    ...lines,
    paint(
      `No ${unitOf(balance)} from ${least} to ${most} comes within ${NEAR_ENOUGH * 100} points. ${remedy}`,
    ),
  ];
}

function unitOf({ count }: BalanceTrial): string {
  return count === undefined ? "round" : "count";
}

function lengthTable(forecast: Forecast): FigureTable {
  const bins = lengthBins(forecast, MOST_BINS);
  const peak = Math.max(...bins.map(({ rate }) => rate));
  return {
    title: "How long it lasts",
    head: ["Rounds", "", "Battles"],
    rows: bins.map(({ label, rate }) => [{ figure: label }, { share: rate / peak }, rateCell(rate)]),
  };
}

function tableText({ title, head, rows }: FigureTable): string[] {
  if (rows.length === 0) return [];
  const texts = [head, ...rows.map((row) => row.map(cellText))];
  at(rows, 0).forEach((cell, column) => {
    if (typeof cell === "string" || !("figure" in cell)) return;
    const width = Math.max(...texts.map((row) => widthOf(at(row, column))));
    for (const row of texts) row[column] = padding(at(row, column), width) + at(row, column);
  });
  const [header = "", ...body] = columns(texts);
  return ["", paint(title, ["bold", "cyan"]), paint(header, "dim"), ...body];
}

function cellText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return "figure" in cell ? cell.figure : bar(cell.share, BAR_WIDTH);
}
