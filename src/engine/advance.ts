import { reporting, type Work } from "../base/work.js";
import { applyWaiting } from "./edits/waiting.js";
import { editsIn, type LogEntry, type Offer, type Planned, type Step, type Unfinished } from "./journal.js";
import type { Keys } from "./keys.js";
import { aceChoice, hasAce } from "./look-ahead/ace.js";
import { change } from "./patch.js";
import { isInDate } from "./plans.js";
import { keysAt, type Position } from "./position.js";
import type { Answer } from "./question.js";
import { type Attendance, type Dilemma, RecordingTable, type Request } from "./recording-table.js";
import type { Ruleset, Suggestion } from "./ruleset.js";
import { type AceChoices, type Script, scriptOf } from "./script.js";
import { goesOn, type State } from "./state.js";

export interface Run {
  seed: number;
  /** The last round to play. */
  rounds: number;
}

/** A step that stopped for a person, as far as it got. */
export interface Pause {
  state: State;
  log: LogEntry[];
  requests: Request[];
  unfinished: Unfinished;
  /** Where in the step it stopped, as an interjection counts it. */
  moment: number;
  /** Set if it stopped for an ace. `advance` settles these itself. */
  dilemma?: Dilemma;
}

export interface Progress {
  steps: Step[];
  /** The state after the last of `steps`. */
  state: State;
  pause: Pause | null;
  /** Stored answers that no longer fit, and edits that lapsed. */
  notices: string[];
  /** The offers made since a person last answered. */
  offers: Offer[];
  /** What is left of people's plans. */
  planned: Planned[];
}

/**
 * Plays on, recording each step, until a person is needed, the battle ends, the round limit passes or it `halts`.
 * It yields the state between steps, and between an ace's play-outs.
 */
export function* advance(
  rules: Ruleset,
  position: Position,
  run: Run,
  attended: Attendance,
  halts: (state: State) => boolean = () => false,
): Work<Progress, State> {
  if (!goesOn(position.state, run.rounds))
    return { steps: [], state: position.state, pause: null, notices: [], offers: [], planned: [] };
  const keys = keysAt(position, run.seed);
  const progress = yield* withAces(rules, position.state, keys, (aces) =>
    resumeStep(rules, position, keys, attended, aces),
  );
  const script = { ...scriptOf(position.unfinished), interjections: [], isBegun: false };
  while (!progress.pause && goesOn(progress.state, run.rounds)) {
    const { state, planned, offers } = progress;
    yield state;
    if (halts(state)) break;
    const { steps, notices, ...latest } = yield* withAces(rules, state, keys, (aces) =>
      recordStep(
        rules,
        state,
        keys,
        { ...script, planned: [...planned], offers: [...offers], aces },
        attended,
      ),
    );
    progress.steps.push(...steps);
    progress.notices.push(...notices);
    Object.assign(progress, latest);
  }
  return progress;
}

/** Plays one step from `state`. It stops for an ace as it does for a person, and runs again once the ace has chosen. */
function* withAces(
  rules: Ruleset,
  state: State,
  keys: Keys,
  play: (aces?: AceChoices) => Progress,
): Work<Progress, State> {
  if (!hasAce(state)) return play();
  keys.enterRound(state.round);
  const usedKeys = keys.used;
  const aces = new Map<string, Suggestion<Answer>>();
  for (;;) {
    const progress = play(aces);
    const { pause } = progress;
    if (!pause?.dilemma) return progress;
    const position = { state, usedKeys, unfinished: pause.unfinished };
    aces.set(
      pause.dilemma.key,
      yield* reporting(state, aceChoice(rules, position, pause.state, pause.dilemma)),
    );
    keysAt(position, keys.seed, keys);
  }
}

/** Plays the position's own step, with the edits that were made in it and, if it finishes, those that waited. */
export function resumeStep(
  rules: Ruleset,
  position: Position,
  keys: Keys,
  attended: Attendance,
  aces?: AceChoices,
): Progress {
  const { state, unfinished } = position;
  const { interjections = [], deferred } = unfinished;
  let progress: Progress;
  try {
    progress = recordStep(rules, state, keys, { ...scriptOf(unfinished), aces }, attended);
    if (interjections.length > 0) rules.stateSchema.parse(progress.state);
  } catch (error) {
    if (interjections.length === 0) throw error;
    // A rule may throw when an edit changes the state in mid-step. The edit then waits for the step's end.
    const deferring = {
      ...position,
      unfinished: { ...unfinished, interjections: [], deferred: editsIn(unfinished) },
    };
    const retried = resumeStep(rules, deferring, keysAt(position, keys.seed, keys), attended, aces);
    return { ...retried, notices: [PUT_OFF, ...retried.notices] };
  }

  if (progress.pause) {
    progress.pause.unfinished.deferred = deferred;
    return progress;
  }
  const edited = applyWaiting(rules, progress.state, deferred);
  const steps = [...progress.steps, ...edited.steps];
  return { ...progress, steps, state: edited.state, notices: [...progress.notices, ...edited.lapses] };
}

const PUT_OFF =
  "The rules could not take an edit in the middle of this step, so it applies when the step ends.";

function recordStep(
  rules: Ruleset,
  before: State,
  keys: Keys,
  script: Script,
  attended: Attendance,
): Progress {
  let table!: RecordingTable;
  const { state, changes } = change(before, (draft) => {
    table = new RecordingTable(rules, draft, keys, script, attended).play();
  });
  const { answers, entries: log, requests, moment, dilemma, misfits: notices } = table;
  const { offers, planned } = script;
  const told = { notices, offers, planned };
  if (requests.length === 0 && !dilemma)
    return { ...told, steps: [{ round: before.round, answers, log, changes }], state, pause: null };
  const toCome = planned.filter((each) => isInDate(rules, state, each));
  const unfinished = { ...answers, deferred: [], ...(toCome.length > 0 && { planned: toCome }) };
  return { ...told, steps: [], state: before, pause: { state, log, requests, moment, unfinished, dilemma } };
}
