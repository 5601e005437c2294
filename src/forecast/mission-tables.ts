// What a forecast says of a mission.
import { at, sumOf } from "../base/lists.js";
import { capitalized, listed, percent, plural } from "../base/words.js";
import { viewpointOf } from "./series.js";
import { type Cell, type FigureTable, percentCell } from "./tables.js";
import type { Failure, Forecast } from "./types.js";

const MOST_FAILURES = 5;

/** The answer to the mission's question. Empty for a plain fight. */
export function missionRateText({ sides, objectives, failures }: Forecast): string {
  if (objectives.length === 0) return "";
  const { name, winRate } = at(sides, viewpointOf(sides));
  const [first] = failures;
  const why = first ? ` The commonest failure: ${first.cause} (${percent(first.rate)}).` : "";
  return `Success for ${name} in ${percent(winRate)} of battles.${why}`;
}

/** Empty if every side is every other's enemy. */
export function stancesText({ sides }: Forecast): string {
  const names = sides.map(({ name }) => name);
  const sentences = sides.flatMap(({ name, neutral, allies }, place) => {
    if (neutral) return `Neutral: ${name}.`;
    const isFirstOfSeveral = allies.length > 0 && allies.every((ally) => names.indexOf(ally) > place);
    return isFirstOfSeveral
      ? `${listed([name, ...allies])} are allies, and share a win unless one fails its own mission.`
      : [];
  });
  return sentences.join(" ");
}

export function objectiveTable({ objectives, sides }: Forecast): FigureTable {
  return {
    title: "How often each objective is met",
    head: ["Side", "Objective", "", "Met"],
    rows: objectives.map(({ side, text, optional, rate }): Cell[] => [
      side,
      optional ? `${text} (optional)` : text,
      { share: rate, side: sides.findIndex(({ name }) => name === side) },
      percentCell(rate),
    ]),
  };
}

/** The commonest few, and then the rest as one. */
export function mainFailures({ failures }: Forecast): Failure[] {
  if (failures.length <= MOST_FAILURES + 1) return failures;
  const others = failures.slice(MOST_FAILURES);
  const rate = sumOf(others, (failure) => failure.rate);
  return [
    ...failures.slice(0, MOST_FAILURES),
    { cause: plural(others.length, "other cause"), objective: null, rate },
  ];
}

export function failureTable(forecast: Forecast): FigureTable {
  return {
    title: `How it fails for ${forecast.notable.side}`,
    head: ["Cause", "Objective", "", "Battles"],
    rows: mainFailures(forecast).map(({ cause, objective, rate }): Cell[] => [
      capitalized(cause),
      objective ?? "",
      { share: rate },
      percentCell(rate),
    ]),
  };
}
