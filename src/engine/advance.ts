import { editInPlace } from "./edits.js";
import type { Edit, LogEntry, Step, Unfinished } from "./journal.js";
import { change } from "./patch.js";
import { keysAt, type Position } from "./position.js";
import { type Attendance, RecordingTable, type Request, scriptOf } from "./recording-table.js";
import type { Ruleset } from "./ruleset.js";
import type { State } from "./state.js";
import type { Run } from "./unattended.js";

/** A step that stopped for a person, as far as it got. */
export interface Pause {
  state: State;
  log: LogEntry[];
  requests: Request[];
  unfinished: Unfinished;
}

export interface Progress {
  steps: Step[];
  /** The state after the last of `steps`. */
  state: State;
  pause: Pause | null;
  misfits: string[];
}

export function editStep(rules: Ruleset, before: State, edit: Edit): { state: State; step: Step } {
  const log: LogEntry[] = [];
  const { state, forward, back } = change(before, (draft) => log.push(editInPlace(rules, draft, edit)));
  return { state, step: { round: before.round, log, forward, back } };
}

/** Plays on, recording each step, until a person is needed, the battle ends or the round limit passes. */
export function advance(rules: Ruleset, position: Position, run: Run, attended: Attendance): Progress {
  const keys = keysAt(position, run.seed);
  const script = scriptOf(position.unfinished);
  const progress: Progress = { steps: [], state: position.state, pause: null, misfits: [] };
  let { deferred } = position.unfinished;

  while (!progress.state.outcome && progress.state.round <= run.rounds) {
    const { round } = progress.state;
    let table!: RecordingTable;
    const { state, forward, back } = change(progress.state, (draft) => {
      table = new RecordingTable(rules, draft, keys, script, attended).play();
    });
    const { answers, entries: log, requests, misfits } = table;
    progress.misfits.push(...misfits);
    if (requests.length > 0) {
      return { ...progress, pause: { state, log, requests, unfinished: { ...answers, deferred } } };
    }

    progress.steps.push({ round, answers, log, forward, back });
    progress.state = state;
    for (const edit of deferred) {
      const edited = editStep(rules, progress.state, edit);
      progress.steps.push(edited.step);
      progress.state = edited.state;
    }
    deferred = [];
  }
  return progress;
}
