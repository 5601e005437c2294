import { at } from "../base/lists.js";
import { below, hashText, mix } from "../dice/hash.js";
import type { Keys } from "./keys.js";
import {
  type Answer,
  answerFrom,
  type Bar,
  barsTo,
  type Field,
  fieldsOf,
  type Question,
  type Value,
} from "./question.js";
import { handlerFor, type Ruleset, type Suggestion } from "./ruleset.js";
import { type SideId, type State, shipOf } from "./state.js";

const WHIM = hashText("autopilot");
const CONCEDES_ONE_IN = 100;
const RANDOM_TRIES = 20;

export function hasSecrets(state: State): boolean {
  return state.ships.some((ship) => ship.visibility !== "known");
}

/** The state with typical figures in place of those that a side has not learnt. No copy, if there are none. */
export function beliefOf(rules: Ruleset, state: State, side: SideId): State {
  if (!hasSecrets(state)) return state;
  const ships = state.ships.map((ship) =>
    ship.side === side || ship.visibility === "known" ? ship : rules.disguise(ship, side),
  );
  return { ...state, ships };
}

/** Everything that the rules hold against an answer. */
export function barsAgainst(rules: Ruleset, state: State, question: Question, answer: Answer): Bar[] {
  const bars = barsTo(question.input, answer);
  if (bars.some((bar) => !bar.waivable)) return bars;
  const objection = rules.objections[question.kind]?.(question, answer, state);
  return objection ? [...bars, objection] : bars;
}

/** What the ship's doctrine would answer. `keys` is at the question's own key, which feeds only `random`. */
export function suggest(rules: Ruleset, belief: State, question: Question, keys: Keys): Suggestion<Answer> {
  const { doctrine } = shipOf(belief, question.ship);
  if (doctrine !== "random") return handlerFor(rules.doctrines[doctrine], question.kind)(question, belief);

  const objectionTo = rules.objections[question.kind];
  for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
    const whim = mix(keys.hash ^ WHIM, attempt);
    const values = fieldsOf(question.input).map((field, index) => randomValue(field, mix(whim, index)));
    const answer = answerFrom(question.input, values);
    if (!objectionTo?.(question, answer, belief)) return { answer, reason: "picked at random" };
  }
  return handlerFor(rules.doctrines.standard, question.kind)(question, belief);
}

function randomValue(field: Field, hash: number): Value {
  if (field.type === "amount") return field.min + below(hash, field.max - field.min + 1);
  const { options, concessions } = field;
  const concedes = below(mix(hash, 0), CONCEDES_ONE_IN) === 0;
  const fitting = concessions ? options.filter((value) => concessions.includes(value) === concedes) : options;
  const candidates = fitting.length > 0 ? fitting : options;
  return at(candidates, below(hash, candidates.length));
}
