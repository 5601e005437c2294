import { editInPlace } from "./edits.js";
import { type LogEntry, nothingAnswered } from "./journal.js";
import type { Keys } from "./keys.js";
import { keysAt, type Position } from "./position.js";
import { RecordingTable, scriptOf } from "./recording-table.js";
import { playStep } from "./round.js";
import type { Ruleset } from "./ruleset.js";
import type { State } from "./state.js";
import { SwiftTable } from "./swift-table.js";

export interface Run {
  seed: number;
  /** The last round to play. */
  rounds: number;
}

const NO_SCRIPT = scriptOf(nothingAnswered());
const nobody = (): boolean => false;

function goesOn(state: State, rounds: number): boolean {
  return !state.outcome && state.round <= rounds;
}

/** Finishes the position's step, honouring the answers already given. */
function finishStep(rules: Ruleset, { state, unfinished }: Position, keys: Keys): LogEntry[] {
  const { entries } = new RecordingTable(rules, state, keys, scriptOf(unfinished), nobody).play();
  return [...entries, ...unfinished.deferred.map((edit) => editInPlace(rules, state, edit))];
}

/** Lets the autopilot play on, changing the position's state in place. Returns the log. */
export function playOut(rules: Ruleset, position: Position, { seed, rounds }: Run): LogEntry[] {
  const { state } = position;
  const keys = keysAt(position, seed);
  const log = goesOn(state, rounds) ? finishStep(rules, position, keys) : [];
  while (goesOn(state, rounds))
    log.push(...new RecordingTable(rules, state, keys, NO_SCRIPT, nobody).play().entries);
  return log;
}

/** The same battle as `playOut` with no log. Returns the number of choices and rolls. `spare` is reused. */
export function playOutSwiftly(
  rules: Ruleset,
  position: Position,
  { seed, rounds }: Run,
  spare?: Keys,
): number {
  const { state, unfinished } = position;
  const keys = keysAt(position, seed, spare);
  const begun = Object.values(unfinished).some((list) => list.length > 0);
  if (begun && goesOn(state, rounds)) finishStep(rules, position, keys);
  const table = new SwiftTable(rules, state, keys);
  while (goesOn(state, rounds)) {
    keys.enterRound(state.round);
    playStep(rules, state, table);
  }
  return table.answers;
}
