import { LIMITS } from "../base/limits.js";
import { at, times } from "../base/lists.js";
import { checkWhole, clamp } from "../base/numbers.js";
import type { Course, Trial } from "../engine/look-ahead/trial.js";
import { type HeatRunner, runHeatHere } from "./heat.js";

export interface PlayOutOptions {
  /** Picks the fresh dice, and has nothing to do with the battle's own seed. By default 0. */
  seed?: number;
  /** How many times each plan or round is played out. By default, long battles get fewer. */
  playOuts?: number;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** @internal */
  runHeat?: HeatRunner;
}

/** It is counted, and never timed, so that a position gives the same figures on any machine. */
export interface Budget {
  /** The most play-outs of each course. */
  playOuts: number;
  /** Long battles get fewer of them: about this many choices and rolls in all. */
  answers: number;
}

/** No figure is given on fewer play-outs, unless fewer are asked for. */
const FEWEST = 50;
/** A few hundredths of a second's work, after which it can be stopped. */
const ANSWERS_IN_A_HEAT = 40_000;

export function checkOptions({ seed, playOuts }: PlayOutOptions): void {
  if (seed !== undefined) checkWhole("seed", seed, 0, Number.MAX_SAFE_INTEGER);
  if (playOuts !== undefined) checkWhole("playOuts", playOuts, 1, LIMITS.playOuts);
}

/**
 * For each course, whether the side won each play-out. `onProgress` hears the results so far whenever their number has
 * doubled.
 */
export async function resultsOf(
  { rules, trial, courses }: { rules: string; trial: Trial; courses: readonly Course[] },
  budget: Budget,
  options: PlayOutOptions,
  onProgress?: (wins: readonly boolean[][]) => void,
): Promise<boolean[][]> {
  const { playOuts, signal, runHeat = runHeatHere } = options;
  const wins = times(courses.length, (): boolean[] => []);
  let [played, answers] = [0, 0];
  const playedFor = (allowance: number): number => Math.floor((allowance * played) / (answers + 1));

  async function playUpTo(goal: number): Promise<void> {
    while (played < goal) {
      signal?.throwIfAborted();
      const count = clamp(playedFor(ANSWERS_IN_A_HEAT), 1, goal - played);
      const heat = await runHeat({ rules, trial, courses, first: played, count });
      for (const [place, won] of wins.entries()) won.push(...at(heat.wins, place));
      played += count;
      answers += heat.answers;
    }
    signal?.throwIfAborted();
  }

  await playUpTo(Math.min(FEWEST, playOuts ?? FEWEST));
  const total = playOuts ?? clamp(playedFor(budget.answers), FEWEST, budget.playOuts);
  while (played < total) {
    onProgress?.(wins);
    await playUpTo(Math.min(2 * played, total));
  }
  return wins;
}
