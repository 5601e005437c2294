// The `ace` doctrine: `standard`, except where playing the battle out shows something better.
import type { Work } from "../../base/work.js";
import { hashText } from "../../dice/hash.js";
import type { Position } from "../position.js";
import type { Answer } from "../question.js";
import type { Dilemma } from "../recording-table.js";
import type { Ruleset, Suggestion } from "../ruleset.js";
import type { State } from "../state.js";
import { candidatesFor } from "./candidates.js";
import { guessedTrial } from "./guesswork.js";
import { type Budget, type Improvement, search } from "./search.js";

const ACE_BUDGET: Budget = { playOuts: 500, answers: 45_000, runOff: 35_000 };
const MOST_CANDIDATES = 24;
const ROUNDS_AHEAD = 20;

export function hasAce({ ships, arrivals }: State): boolean {
  return ships.some(isAce) || arrivals.some(isAce);
}

function isAce({ doctrine }: { doctrine: string }): boolean {
  return doctrine === "ace";
}

/** `position` is the start of the step with its answers so far, and `state` is as the question finds it. */
export function* aceChoice(
  rules: Ruleset,
  position: Position,
  state: State,
  dilemma: Dilemma,
): Work<Suggestion<Answer>, void> {
  const { question, suggestion } = dilemma;
  const candidates = candidatesFor(rules, state, question, suggestion.answer, MOST_CANDIDATES);
  if (candidates.length === 1) return suggestion;
  // The key would not do as a seed, since its id counts hidden ships.
  const seed = hashText(`${state.round} ${question.kind}`);
  const trial = yield* guessedTrial({ rules, position, state }, dilemma, [suggestion], {
    seed,
    lasting: ROUNDS_AHEAD,
    answerer: "ace",
  });
  const better = trial && (yield* search(rules, trial, candidates, ACE_BUDGET));
  return better ? { answer: better.answer, reason: reasonFor(better) } : suggestion;
}

function reasonFor({ playOuts, wins, usualWins }: Improvement): string {
  return wins > usualWins
    ? `looking ahead, this won ${wins} of ${playOuts} battles, and the usual choice ${usualWins}`
    : "looking ahead, this leaves its side in better shape than the usual choice";
}
