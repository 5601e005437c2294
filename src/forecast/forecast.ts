import { clamp } from "../base/numbers.js";
import type { Battle } from "../engine/battle.js";
import type { Scenario } from "../engine/ruleset.js";
import { rulesNamed } from "../rules/index.js";
import { type Batch, fightBatch } from "./batch.js";
import { figuresOf } from "./figures.js";
import { lineUp, seriesOf } from "./series.js";
import { addTally, baselineOf, emptyTally, type Tally } from "./tally.js";
import type { Forecast, Forecaster, ForecastOptions } from "./types.js";

/** About a twentieth of a second's work: long enough to be worth sending, short enough to show progress and stop. */
const ANSWERS_IN_A_BATCH = 25_000;

/** Fights a scenario, or the rest of a battle in play, many times on this thread. The battle is left as it is. */
export function forecast(from: Scenario | Battle, options: ForecastOptions = {}): Forecast {
  const series = seriesOf("position" in from ? from : { scenario: from }, options);
  const rules = rulesNamed(series.rules);
  return figuresOf(
    rules,
    series,
    lineUp(rules, series.position),
    fightBatch({ series, first: 0, count: series.battles }),
  );
}

/**
 * Forecasts by keeping `lanes` batches under way at once. They are counted in order, so a forecast that stops after
 * N battles has the figures of one that was asked for N. A batch that has not begun when its signal aborts need not be fought.
 */
export function forecaster(
  fight: (batch: Batch, signal?: AbortSignal) => Promise<Tally>,
  lanes: number,
): Forecaster {
  return async (from, { signal, onProgress, ...options }) => {
    const series = seriesOf(from, options);
    const rules = rulesNamed(series.rules);
    const start = lineUp(rules, series.position);
    const tally = emptyTally(baselineOf(rules, start.state));
    const underWay: Promise<Tally>[] = [];
    let first = 0;

    while (tally.battles < series.battles && !signal?.aborted) {
      while (underWay.length < lanes && first < series.battles) {
        const most = series.lookAhead ? 1 : batchSize(tally);
        const count = Math.min(most, Math.ceil((series.battles - first) / lanes));
        const batch = fight({ series, first, count }, signal);
        // A failure is reported when the batch's turn comes, and is of no interest if it never does.
        batch.catch(() => {});
        underWay.push(batch);
        first += count;
      }
      const part = await unlessAborted(underWay.shift(), signal);
      if (!part) break;
      addTally(tally, part);
      onProgress?.(figuresOf(rules, series, start, tally));
    }
    return figuresOf(rules, series, start, tally);
  };
}

/** Batches start small, since one battle of two fleets may be a thousand times the work of a duel. */
function batchSize({ battles, answers }: Tally): number {
  return clamp(Math.floor((ANSWERS_IN_A_BATCH * battles) / (answers + 1)), 1, 8 * battles + 1);
}

function unlessAborted<T>(work: Promise<T> | undefined, signal?: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal?.addEventListener("abort", giveUp, { once: true });
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
