// Successive halving: every answer is played out on the same dice, and the poorer half is dropped, again and again.
// The best rival then has a run-off against the usual answer.
import { at, sumOf } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import type { Work } from "../../base/work.js";
import type { Answer } from "../question.js";
import type { Ruleset } from "../ruleset.js";
import { hasWon, scoreOf } from "./score.js";
import { PlayOuts, type Trial } from "./trial.js";

/** It is counted, and never timed, so that the same position gives the same choice on any machine. */
export interface Budget {
  /** The most play-outs to find the best rival with, and again for its run-off. */
  playOuts: number;
  /** Long battles get fewer of them: about this many choices and rolls to find it, */
  answers: number;
  /** and this many for its run-off. */
  runOff: number;
}

/** An answer that has beaten the usual one, and how often each won on the same dice. */
export interface Improvement {
  answer: Answer;
  playOuts: number;
  wins: number;
  usualWins: number;
}

interface Entrant {
  answer: Answer;
  /** By the number of the play-out. */
  scores: number[];
  wins: number;
}

/** How much better an answer has scored than the usual one on the same dice, and the standard error of that. */
interface Lead {
  rival: Entrant;
  mean: number;
  error: number;
}

/** No answer is judged on fewer play-outs. Where the budget is short, fewer answers are tried. */
const SHORTEST_HEAT = 6;
/** The first heat takes half of the budget, up to this many play-outs each. So does each heat of the run-off. */
const FULL_HEAT = 16;
/** In standard errors: a rival this far behind is dropped at once. */
const HOPELESS = -2;
/** A lead this large earns a run-off, */
const PROMISING = 0.5;
/** this large counts when the budget has run out, */
const CLEAR = 1.5;
/** and this large needs no more play-outs. */
const PLAIN = 3.5;
/** A smaller gain in the score is not worth leaving the usual answer for. */
const LEAST_GAIN = 0.01;

/** The best of the candidates if it is clearly better than the first, which is the usual answer. */
export function* search(
  rules: Ruleset,
  trial: Trial,
  candidates: readonly Answer[],
  budget: Budget,
): Work<Improvement | undefined, void> {
  const playOuts = new PlayOuts(rules, trial);
  let spent = 0;
  function* playUpTo(entrant: Entrant, count: number): Work<void, void> {
    while (entrant.scores.length < count) {
      const state = playOuts.play(entrant, entrant.scores.length);
      entrant.scores.push(scoreOf(rules, state, trial.side));
      entrant.wins += Number(hasWon(state, trial.side));
      spent++;
      yield;
    }
  }
  const affordable = (answers: number): number =>
    Math.min(budget.playOuts, Math.floor((answers * spent) / playOuts.answers));

  const entrants = candidates.map((answer): Entrant => ({ answer, scores: [], wins: 0 }));
  const usual = at(entrants, 0);
  do yield* playUpTo(usual, spent + 1);
  while (spent < SHORTEST_HEAT && affordable(budget.answers) >= SHORTEST_HEAT);
  const allowed = affordable(budget.answers);
  let rivals = entrants.slice(1, Math.floor(allowed / 2 / SHORTEST_HEAT));
  let count = clamp(Math.floor(allowed / 2 / (rivals.length + 1)), SHORTEST_HEAT, FULL_HEAT);
  let best: Lead | undefined;

  while (rivals.length > 0) {
    for (const entrant of [usual, ...rivals]) yield* playUpTo(entrant, count);
    const hopefuls = rivals
      .map((rival) => leadOf(rival, usual))
      .filter(({ mean, error }) => mean - LEAST_GAIN > HOPELESS * error)
      .sort((a, b) => b.mean - a.mean);
    best = hopefuls[0];
    rivals = hopefuls.slice(0, Math.ceil(hopefuls.length / 2)).map(({ rival }) => rival);
    const more = Math.min(count, Math.floor((allowed - spent) / (rivals.length + 1)));
    const isPlain = best && rivals.length === 1 && count > SHORTEST_HEAT && leadsBy(best, PLAIN);
    if (isPlain || more < SHORTEST_HEAT) break;
    count += more;
  }
  if (!best) return undefined;

  // The best of many often leads by luck alone, so a doubtful lead has to hold up.
  const last = count + Math.floor(affordable(budget.runOff) / 2);
  while (count < last && leadsBy(best, PROMISING) && (count === SHORTEST_HEAT || !leadsBy(best, PLAIN))) {
    count = Math.min(last, count + FULL_HEAT);
    for (const entrant of [usual, best.rival]) yield* playUpTo(entrant, count);
    best = leadOf(best.rival, usual);
  }
  const { answer, wins } = best.rival;
  return leadsBy(best, CLEAR) ? { answer, playOuts: count, wins, usualWins: usual.wins } : undefined;
}

function leadOf(rival: Entrant, usual: Entrant): Lead {
  const leads = rival.scores.map((score, number) => score - at(usual.scores, number));
  const { length } = leads;
  const mean = sumOf(leads, (lead) => lead) / length;
  const variance = sumOf(leads, (lead) => (lead - mean) * (lead - mean)) / (length - 1);
  return { rival, mean, error: Math.sqrt(variance / length) };
}

function leadsBy({ mean, error }: Lead, errors: number): boolean {
  return mean > Math.max(LEAST_GAIN, errors * error);
}
