import { type JSX, useEffect } from "react";
import { at } from "../../base/lists.js";
import { roughly } from "../../base/words.js";
import { viewpointOf } from "../../forecast/series.js";
import type { Forecast } from "../../forecast/types.js";
import { store, useStored } from "../app/storage.js";
import { useLive } from "../live/Live.js";

interface Point {
  /** The length of the log, which an undo shortens. */
  moment: number;
  round: number;
  chance: number;
}

/** The lines of the battles that this browser has played last. */
type Lines = { id: string; points: Point[] }[];

const KEY = "broadside.trends";
const MOST_LINES = 10;
const MOST_POINTS = 200;

/** The players' chance at each forecast so far. */
export function Trend({ id, forecast }: { id: string; forecast: Forecast | null }): JSX.Element {
  const { log, board } = useLive().screen;
  const lines = useStored<Lines>(KEY) ?? [];
  const points = lines.find((each) => each.id === id)?.points ?? [];
  useEffect(() => {
    if (!forecast) return;
    const chance = at(forecast.sides, viewpointOf(forecast.sides)).winRate;
    const earlier = points.filter(({ moment }) => moment < log.length).slice(-MOST_POINTS);
    const all = [...earlier, { moment: log.length, round: board.round, chance }];
    store(KEY, [...lines.filter((each) => each.id !== id), { id, points: all }].slice(-MOST_LINES));
  }, [forecast]);

  const line = points.length === 1 ? [...points, ...points] : points;
  const places = line.map(
    ({ chance }, place) => `${(100 * place) / (line.length - 1)},${100 * (1 - chance)}`,
  );
  const opening = points.filter(({ round }, place) => round !== points[place - 1]?.round);
  const words = opening.map(({ round, chance }) => `round ${round}, ${roughly(chance)}`).join("; ");
  return (
    <svg
      className="trend"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={`The chance over time: ${words}`}
    >
      <path className="trend-even" d="M0 50H100" />
      {places.length > 0 && (
        <>
          <polygon points={`0,100 ${places.join(" ")} 100,100`} />
          <polyline points={places.join(" ")} />
          <path className="trend-now" d={`M${places.at(-1)}h0`} />
        </>
      )}
    </svg>
  );
}
