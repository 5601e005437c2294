// The open step as the asked side can piece it together. Every play-out runs that step again from its start, and what
// has happened in it so far may have come of dice and choices that the side was never shown.
import { asStored } from "../../base/json.js";
import type { Work } from "../../base/work.js";
import { battleSeed, hashText, mixSeed } from "../../dice/hash.js";
import { barsAgainst } from "../autopilot.js";
import { difference } from "../diff.js";
import type { Cast } from "../journal.js";
import { shipInKey } from "../keys.js";
import { keysAt, type Position } from "../position.js";
import type { Question } from "../question.js";
import { RecordingTable } from "../recording-table.js";
import type { Ruleset } from "../ruleset.js";
import { scriptOf } from "../script.js";
import { positionSeenBy, stateSeenBy } from "../seen.js";
import { Sight } from "../sight.js";
import { type ShipId, type State, shipOf } from "../state.js";
import { type Course, freshKeys, type Trial, trialOf } from "./trial.js";

/** A battle at one moment. These parts of it never change, so play can go on meanwhile. */
export interface Moment {
  rules: Ruleset;
  position: Position;
  state: State;
}

/** A table stops for a person who attends, or for an ace that has not made up its mind. */
type Answerer = "person" | "ace";

const MOST_GUESSES = 40;
const GUESSED_DICE = hashText("guesswork");

/**
 * A trial with guesses for the secret dice: those that best account for what the side can see. Undefined if no guess
 * leads to the open question with every course still legal.
 */
export function* guessedTrial(
  moment: Moment,
  asked: { key: string; ship: ShipId; unattended?: boolean },
  courses: readonly Course[],
  { seed, lasting, answerer }: { seed: number; lasting: number; answerer: Answerer },
): Work<Trial | undefined, void> {
  const { rules } = moment;
  const { side } = shipOf(moment.state, asked.ship);
  const known = withoutSecretAnswers(moment, new Sight(moment.state, side));
  const trial = { ...trialOf(rules, known, asked, { seed, lasting }), unattended: asked.unattended };
  const { position } = trial;
  const seenOf = (state: State): State => positionSeenBy(rules, { ...position, state }, side).state;
  const seen = seenOf(moment.state);

  let best: { trial: Trial; misses: number } | undefined;
  for (let guess = 0; guess < MOST_GUESSES && best?.misses !== 0; guess++) {
    yield;
    const dice = battleSeed(mixSeed(GUESSED_DICE, seed), guess);
    const { state, casts, question } = replayed(rules, trial, dice, answerer);
    const isReached =
      question && courses.every(({ answer }) => barsAgainst(rules, state, question, answer).length === 0);
    const misses = isReached ? difference(seen, seenOf(state)).length : Number.POSITIVE_INFINITY;
    if (misses < (best?.misses ?? Number.POSITIVE_INFINITY))
      best = {
        trial: { ...trial, position: { ...position, unfinished: { ...position.unfinished, casts } } },
        misses,
      };
    if (casts.every(({ key }) => position.unfinished.casts.some((cast) => cast.key === key))) break;
  }
  return best?.trial;
}

/** Each enemy is as well known at the step's start as it is now. */
function withoutSecretAnswers({ rules, position, state: now }: Moment, sight: Sight): Position {
  const { state, usedKeys, unfinished } = position;
  const ships = state.ships.map((ship) => {
    const { hidden, visibility } = shipOf(now, ship.id);
    return sight.trusts(ship.id) ? ship : { ...ship, hidden, visibility };
  });
  // A turn's id may count the turns of hidden ships.
  const { id: turn } = rules.turn(stateSeenBy(rules, now, sight.viewer));
  const isOfKnownShip = ({ key }: { key: string }): boolean => sight.knows(shipInKey(key));
  const isOpenRoll = ({ key }: { key: string }): boolean => sight.seesDice(shipInKey(key), undefined);
  return {
    state: { ...state, ships },
    usedKeys: usedKeys.filter((key) => isOfKnownShip({ key })),
    unfinished: {
      ...unfinished,
      choices: unfinished.choices.filter(isOfKnownShip),
      casts: unfinished.casts.filter(isOpenRoll),
      amendments: unfinished.amendments.filter(isOpenRoll),
      planned: unfinished.planned?.map((each) => (each.turn === undefined ? each : { ...each, turn })),
    },
  };
}

/** The step as far as the open question, if that comes up. */
function replayed(
  rules: Ruleset,
  { position, key, unattended }: Trial,
  seed: number,
  answerer: Answerer,
): { state: State; casts: Cast[]; question: Question | undefined } {
  const state = asStored(position.state);
  const keys = keysAt(position, seed, freshKeys(state));
  const script = {
    ...scriptOf(position.unfinished),
    isBegun: !unattended,
    aces: answerer === "ace" ? new Map() : undefined,
  };
  const table = new RecordingTable(
    rules,
    state,
    keys,
    script,
    (_, asked) => answerer === "person" && asked === key,
  ).play();
  const open = table.dilemma ?? table.requests.find((request) => request.type === "question");
  return { state, casts: table.answers.casts, question: open?.key === key ? open.question : undefined };
}
