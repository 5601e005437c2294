import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { at, bestOf, times } from "../base/lists.js";
import { checkWhole } from "../base/numbers.js";
import { quoted } from "../base/words.js";
import type { Scenario } from "../engine/ruleset.js";
import { startingState } from "../engine/setup.js";
import { rulesNamed } from "../rules/index.js";
import { type Lever, leverOf } from "./levers.js";
import { seriesOf } from "./series.js";
import type { Balance, BalanceOptions, BalanceTrial, Forecast, Forecaster, Watch } from "./types.js";

export const DEFAULT_MOST = 40;
/** A win rate this near the target needs no finer adjustment. */
export const NEAR_ENOUGH = 0.05;
/** Enough battles to rule out a value that is far off. */
const SCOUTING_BATTLES = 100;

export type BalanceRequest = BalanceOptions & Watch<BalanceTrial>;

/** The count or the round that was tried. */
export function valueIn({ count, round }: BalanceTrial): number {
  return count ?? round ?? 0;
}

/** Finds the count or round that brings a side nearest a win rate. Progress is the trial under way. */
export async function balance(
  forecast: Forecaster,
  scenario: Scenario,
  request: BalanceRequest,
): Promise<Balance> {
  const search = new Search(forecast, scenario, request);
  const { least, most, lever } = search;

  let [floor, ceiling] = [least, least];
  while (ceiling < most && (await search.isTooLow(ceiling)))
    [floor, ceiling] = [ceiling + 1, Math.min(most, 2 * ceiling)];
  const enough = await firstHighEnough(floor, ceiling, (value) => search.isTooLow(value));

  // The rate does not always move one way, so walk on for as long as a neighbour is nearer.
  let best = await search.trial(enough);
  let counts = await search.around(best);
  while (search.nearest([best, ...counts]) !== best) {
    best = search.nearest([best, ...counts]);
    counts = await search.around(best);
  }

  const isCoarse = lever.unit === "count" && search.miss(best) > NEAR_ENOUGH;
  const finer = isCoarse ? await finerThan(best, search) : null;
  return {
    rules: scenario.rules,
    title: scenario.title,
    seed: search.seed,
    ...lever.subject,
    side: at(scenario.sides, lever.side).name,
    target: request.win,
    ...best,
    counts: counts.filter((trial) => trial === best || trial.battles > 0),
    finer,
    least,
    most,
    complete: !request.signal?.aborted,
  };
}

/** The best competence for the counts on either side of the target, if it is clearly nearer than `best`. */
async function finerThan(best: BalanceTrial, search: Search): Promise<BalanceTrial | null> {
  const grades = search.competences;
  const across = valueIn(best) + (best.winRate > search.target ? 1 : -1);
  const trials: BalanceTrial[] = [];
  for (const count of [valueIn(best), across].filter((count) => search.allows(count))) {
    const enough = await firstHighEnough(0, grades.length - 1, (grade) =>
      search.isTooLow(count, at(grades, grade)),
    );
    for (const competence of grades.slice(Math.max(0, enough - 1), enough + 1)) {
      trials.push(await search.trial(count, competence));
    }
  }
  const finer = search.nearest([best, ...trials]);
  return search.miss(finer) < search.miss(best) - NEAR_ENOUGH / 2 ? finer : null;
}

/** Bisects for the lowest step that is not too low, or else gives the highest. */
async function firstHighEnough(
  lowest: number,
  highest: number,
  isTooLow: (step: number) => Promise<boolean>,
): Promise<number> {
  if (lowest >= highest) return highest;
  const middle = Math.floor((lowest + highest) / 2);
  return (await isTooLow(middle))
    ? firstHighEnough(middle + 1, highest, isTooLow)
    : firstHighEnough(lowest, middle, isTooLow);
}

/** Tries values of a lever, each at most once and all with the same dice. */
class Search {
  readonly lever: Lever;
  readonly target: number;
  readonly least: number;
  readonly most: number;
  readonly seed: number;
  readonly #battles: number;
  readonly #trials = new Map<string, BalanceTrial>();

  constructor(
    private readonly forecast: Forecaster,
    private readonly scenario: Scenario,
    private readonly request: BalanceRequest,
  ) {
    const { win, most = DEFAULT_MOST } = request;
    if (!(win >= 0 && win <= 1)) throw new InputError(`win needs a rate from 0 to 1, not ${quoted(win)}.`);
    const series = seriesOf({ scenario }, request);
    this.lever = leverOf(scenario, request);
    this.target = win;
    const highest = Math.min(this.lever.limit, checkWhole("most", most, 1, LIMITS.ships));
    [this.least, this.most] = boundsOf(this.lever, highest);
    this.seed = series.seed;
    this.#battles = series.battles;
  }

  get competences(): readonly NonNullable<BalanceTrial["competence"]>[] {
    return rulesNamed(this.scenario.rules).format.competences;
  }

  allows(value: number): boolean {
    return value >= this.least && value <= this.most;
  }

  /** How far a trial is from the target. One that was stopped before its first battle is as far as can be. */
  miss({ battles, winRate }: BalanceTrial): number {
    return battles === 0 ? Number.POSITIVE_INFINITY : Math.abs(winRate - this.target);
  }

  nearest(trials: readonly BalanceTrial[]): BalanceTrial {
    return bestOf(trials, (trial) => -this.miss(trial)) ?? at(trials, 0);
  }

  async around(middle: BalanceTrial): Promise<BalanceTrial[]> {
    const trials: BalanceTrial[] = [];
    for (const value of [-1, 0, 1].map((step) => valueIn(middle) + step)) {
      if (this.allows(value)) trials.push(await this.trial(value));
    }
    return trials;
  }

  async isTooLow(value: number, competence?: BalanceTrial["competence"]): Promise<boolean> {
    const scouted = await this.trial(value, competence, Math.min(SCOUTING_BATTLES, this.#battles));
    const [low, high] = scouted.interval;
    const isClear = this.target < low || this.target > high;
    const { winRate } = isClear ? scouted : await this.trial(value, competence);
    return this.lever.isHigherHarder ? winRate > this.target : winRate < this.target;
  }

  async trial(
    value: number,
    competence?: BalanceTrial["competence"],
    battles: number = this.#battles,
  ): Promise<BalanceTrial> {
    const { lever } = this;
    const { rounds, signal, onProgress } = this.request;
    const label = `${lever.labelAt(value)}${competence ? `, ${competence.label} crew` : ""}`;
    const known = this.#trials.get(label);
    if (known && (known.battles >= battles || signal?.aborted)) return known;

    const trialOf = ({ battles, sides, drawRate, meanRounds }: Forecast): BalanceTrial => {
      const { winRate, interval } = at(sides, lever.side);
      return {
        label,
        [lever.unit]: value,
        ...(competence && { competence }),
        battles,
        winRate,
        interval,
        drawRate,
        meanRounds,
      };
    };
    const figures = await this.forecast(
      { scenario: lever.scenarioAt(value, competence) },
      {
        battles,
        seed: this.seed,
        rounds,
        lookAhead: false,
        signal,
        onProgress: (so) => onProgress?.(trialOf(so)),
      },
    );
    const trial = known && known.battles > figures.battles ? known : trialOf(figures);
    this.#trials.set(label, trial);
    return trial;
  }
}

/** An objective may need so many ships, or need a wave to come before its deadline. */
function boundsOf(lever: Lever, highest: number): [least: number, most: number] {
  const values = times(highest, (index) => index + 1);
  const isSound = (value: number): boolean => {
    const scenario = lever.scenarioAt(value);
    try {
      startingState(rulesNamed(scenario.rules), scenario);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const least = values.find(isSound);
  if (least === undefined)
    throw new InputError(`With any ${lever.unit} up to ${highest}, an objective could never be met.`);
  return [least, values.findLast(isSound) ?? least];
}
