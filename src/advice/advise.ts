// The coach: the asked side's chance with each plan on a prompt.
import { InputError } from "../base/errors.js";
import { at, countOf } from "../base/lists.js";
import { inSlices } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import { guessedTrial, type Moment } from "../engine/look-ahead/guesswork.js";
import { DEFAULT_ROUNDS } from "../engine/round.js";
import { Sight } from "../engine/sight.js";
import { shipOf } from "../engine/state.js";
import { wordingOf } from "../engine/wording.js";
import type { Interval } from "../forecast/types.js";
import { wilsonInterval } from "../forecast/wilson.js";
import { whoAnswers } from "../view/prompt.js";
import { type Naming, type OpenQuestion, type Option, optionsFor } from "./options.js";
import { type Budget, checkOptions, type PlayOutOptions, resultsOf } from "./play-outs.js";
import { ranked, winRateOf } from "./ranking.js";

const BUDGET: Budget = { playOuts: 800, answers: 1_000_000 };

export interface AdvisedOption extends Naming {
  /** Over its own play-outs, with the 95% interval. */
  winRate: number;
  interval: Interval;
  /** From 1. Options that differ by no more than the noise share a rank. */
  rank: number;
  /** The mean `winRate` of its rank, which is the figure that the page shows. */
  chance: number;
}

export interface Ranking {
  /** Of each option. */
  playOuts: number;
  /** Best first. */
  options: AdvisedOption[];
}

export interface Advice extends Ranking {
  /** The question's key, who answers it and its title, as the game master's prompt has them. */
  key: string;
  who: string;
  title: string;
  /** The side whose chances these are. */
  side: string;
  seed: number;
}

export interface AdviceOptions extends PlayOutOptions {
  /** The key of one of the game master's prompts. By default, the first open question. */
  key?: string;
  /** Hears the rough figures on the way. */
  onProgress?(advice: Advice): void;
}

/** Plays out each plan for an open question, from what the asked side knows. The battle is left as it is. */
export async function advise(battle: Battle, options: AdviceOptions = {}): Promise<Advice> {
  checkOptions(options);
  const { key, seed = 0, onProgress } = options;
  const { rules, position, state } = battle;
  const moment = { rules, position, state };
  const asked = openQuestion(battle, key);
  const sight = new Sight(state, "game master");
  const about = {
    key: asked.key,
    who: whoAnswers(state, asked, sight),
    title: wordingOf(rules, state, asked.question, sight, asked.suggestion.answer).title,
    side: sight.sideName(shipOf(state, asked.ship).side),
    seed,
  };
  const ranking = await compare(moment, asked, optionsFor(battle, asked), options, (rough) =>
    onProgress?.({ ...about, ...rough }),
  );
  if (!ranking)
    throw new InputError(
      `There is no advice on this question: it turns on something that ${about.side} cannot see.`,
    );
  return { ...about, ...ranking };
}

/** Undefined if the side knows too little to play the battle out from here. */
export async function compare(
  moment: Moment,
  asked: OpenQuestion,
  options: readonly Option[],
  how: PlayOutOptions,
  onProgress: (rough: Ranking) => void,
): Promise<Ranking | undefined> {
  const courses = options.map(({ course }) => course);
  const guessing = guessedTrial(moment, asked, courses, {
    seed: how.seed ?? 0,
    lasting: DEFAULT_ROUNDS,
    answerer: "person",
  });
  const trial = await inSlices(guessing, () => how.signal?.throwIfAborted());
  if (!trial) return undefined;

  const rankingOf = (results: readonly boolean[][]): Ranking => ({
    playOuts: at(results, 0).length,
    options: ranked(results).map(({ place, rank, chance }) => {
      const wins = at(results, place);
      const interval = wilsonInterval(countOf(wins, Boolean), wins.length);
      return { ...at(options, place).naming, winRate: winRateOf(wins), interval, rank, chance };
    }),
  });
  const job = { rules: moment.rules.id, trial, courses };
  return rankingOf(await resultsOf(job, BUDGET, how, (results) => onProgress(rankingOf(results))));
}

function openQuestion({ requests, state }: Battle, key: string | undefined): OpenQuestion {
  const questions = requests.filter((request) => request.type === "question");
  const asked = questions.find((question) => key === undefined || question.key === key);
  if (asked) return asked;
  if (state.outcome) throw new InputError("The battle is over, so there is nothing to advise on.");
  if (questions.length > 0) throw new InputError("The battle is not waiting for that answer.");
  throw new InputError(
    requests.length > 0
      ? "The battle is waiting for dice, not for a choice."
      : "The battle has stopped at a round limit, with no question open.",
  );
}
