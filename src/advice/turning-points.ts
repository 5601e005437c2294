// The rounds in which a battle was won or lost. They are worked out with every secret, so they are the game master's.
import { asStored } from "../base/json.js";
import { at, countOf, times } from "../base/lists.js";
import { inSlices, type Work } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import { nothingAnswered, type Step } from "../engine/journal.js";
import { hasWon } from "../engine/look-ahead/score.js";
import { withoutLooks } from "../engine/looks.js";
import { stateBefore } from "../engine/patch.js";
import { DEFAULT_ROUNDS } from "../engine/round.js";
import { Sight } from "../engine/sight.js";
import type { State } from "../engine/state.js";
import { viewpointIn } from "../forecast/series.js";
import type { Interval } from "../forecast/types.js";
import { wilsonInterval } from "../forecast/wilson.js";
import { boardFor } from "../view/board.js";
import { logLines } from "../view/log.js";
import { namesOn } from "../view/story/names.js";
import { recapOf } from "../view/story/recap.js";
import { checkOptions, type PlayOutOptions, resultsOf } from "./play-outs.js";
import { winRateOf } from "./ranking.js";

/** The most play-outs from each round's start, and the choices and rolls that all the rounds share. */
const BUDGET = { playOuts: 400, answers: 1_000_000 };
/** A longer battle is looked at every few rounds. */
const MOST_SPANS = 20;
const MOST_POINTS = 3;
const LEAST_SWING = 0.1;

export interface TurningPoint {
  /** The first and the last of its rounds. They differ only in a long battle. */
  rounds: [number, number];
  /** The side's chance. */
  before: number;
  after: number;
  /** What happened. */
  text: string;
}

export interface Review {
  /** Whose chances these are: the players', or else the first side's. */
  side: string;
  openingChance: number;
  /** The largest swings, in the order that they came. */
  turningPoints: TurningPoint[];
}

/** The steps of one round or a few, and the state before them. */
interface Span {
  steps: Step[];
  start: State;
}

interface Chance {
  rate: number;
  interval: Interval;
}

/** Plays the battle out again from the start of each round, as far as it has got. */
export async function review(battle: Battle, options: PlayOutOptions = {}): Promise<Review> {
  checkOptions(options);
  const { rules } = battle;
  const { state: end } = battle.position;
  const side = viewpointIn(end);
  const spans = await inSlices(spansOf([...battle.steps], end), () => options.signal?.throwIfAborted());
  const budget = { ...BUDGET, answers: BUDGET.answers / (spans.length + 1) };

  async function chanceAt(state: State): Promise<Chance> {
    if (state.outcome) {
      const rate = Number(hasWon(state, side));
      return { rate, interval: [rate, rate] };
    }
    const position = { state: asStored(withoutLooks(state)), usedKeys: [], unfinished: nothingAnswered() };
    const trial = {
      position,
      side,
      key: "",
      seed: options.seed ?? 0,
      rounds: state.round + DEFAULT_ROUNDS - 1,
    };
    const wins = at(await resultsOf({ rules: rules.id, trial, courses: [NO_COURSE] }, budget, options), 0);
    return { rate: winRateOf(wins), interval: wilsonInterval(countOf(wins, Boolean), wins.length) };
  }

  const chances: Chance[] = [];
  for (const state of [...spans.map(({ start }) => start), end]) chances.push(await chanceAt(state));

  const sight = new Sight(end, "game master");
  const nameOf = namesOn(boardFor(rules, end, "game master"));
  const turningPoints = largestSwings(chances).map((place): TurningPoint => {
    const { steps } = at(spans, place);
    const lines = logLines(
      rules,
      steps.flatMap(({ log }) => log),
      sight,
    );
    return {
      rounds: [at(steps, 0).round, at(steps, steps.length - 1).round],
      before: at(chances, place).rate,
      after: at(chances, place + 1).rate,
      text: recapOf(lines, nameOf),
    };
  });
  return { side: sight.sideName(side), openingChance: at(chances, 0).rate, turningPoints };
}

/** No question has this trial's key, so the autopilot makes every choice. */
const NO_COURSE = { answer: [] };

function* spansOf(steps: readonly Step[], end: State): Work<Span[]> {
  const roundsInEach = Math.ceil((steps.at(-1)?.round ?? 0) / MOST_SPANS);
  const spanOf = ({ round }: Step): number => Math.ceil(round / roundsInEach);
  const spans: Span[] = [];
  let [state, last] = [end, steps.length];
  for (let first = last - 1; first >= 0; first--) {
    const [earlier, step] = [steps[first - 1], at(steps, first)];
    state = stateBefore(state, [step]);
    yield;
    if (earlier && spanOf(earlier) === spanOf(step)) continue;
    spans.unshift({ steps: steps.slice(first, last), start: state });
    last = first;
  }
  return spans;
}

/** The places of the chances that are followed by a clearly different one. */
function largestSwings(chances: readonly Chance[]): number[] {
  const swingAt = (place: number): number => {
    const [before, after] = [at(chances, place), at(chances, place + 1)];
    const isClear = before.interval[1] < after.interval[0] || after.interval[1] < before.interval[0];
    return isClear ? Math.abs(after.rate - before.rate) : 0;
  };
  return times(chances.length - 1, (place) => place)
    .filter((place) => swingAt(place) >= LEAST_SWING)
    .sort((a, b) => swingAt(b) - swingAt(a))
    .slice(0, MOST_POINTS)
    .sort((a, b) => a - b);
}
