import { sumOf } from "../base/lists.js";
import { atOnce } from "../base/work.js";
import { advance, type Run, resumeStep } from "./advance.js";
import { applyWaiting } from "./edits/waiting.js";
import { editsIn, type LogEntry, nothingAnswered, type Step } from "./journal.js";
import type { Keys } from "./keys.js";
import { hasAce } from "./look-ahead/ace.js";
import { keysAt, type Position } from "./position.js";
import { RecordingTable } from "./recording-table.js";
import type { Ruleset } from "./ruleset.js";
import { scriptOf } from "./script.js";
import { goesOn } from "./state.js";
import { playOnSwiftly } from "./swift-table.js";

const NO_SCRIPT = scriptOf(nothingAnswered());
const nobody = (): boolean => false;

/** Finishes the position's step, honouring the answers already given. */
function finishStep(rules: Ruleset, position: Position, keys: Keys): LogEntry[] {
  const { state, unfinished } = position;
  if (editsIn(unfinished).length === 0)
    return new RecordingTable(rules, state, keys, scriptOf(unfinished), nobody).play().entries;
  // An edit may have to be taken back, which a change in place cannot be.
  const progress = resumeStep(rules, position, keys, nobody);
  Object.assign(state, progress.state);
  return progress.steps.flatMap(({ log }) => log);
}

/** Lets the autopilot play on, changing the position's state in place. Returns the log. */
export function playOut(rules: Ruleset, position: Position, { seed, rounds }: Run): LogEntry[] {
  if (involvesAce(rules, position))
    return stepsWithAces(rules, position, { seed, rounds }).flatMap(({ log }) => log);
  const { state } = position;
  const keys = keysAt(position, seed);
  const log = goesOn(state, rounds) ? finishStep(rules, position, keys) : [];
  while (goesOn(state, rounds))
    log.push(...new RecordingTable(rules, state, keys, NO_SCRIPT, nobody).play().entries);
  return log;
}

/** `playOut` with no log, and with every ace flying as `standard`. Returns the number of choices and rolls. */
export function playOutSwiftly(
  rules: Ruleset,
  position: Position,
  { seed, rounds }: Run,
  reusedKeys?: Keys,
): number {
  const { state, unfinished } = position;
  const keys = keysAt(position, seed, reusedKeys);
  const begun = Object.values(unfinished).some((list) => list?.length);
  if (begun && goesOn(state, rounds)) finishStep(rules, position, keys);
  return playOnSwiftly(rules, state, keys, rounds);
}

/** `playOutSwiftly`, with aces that look ahead. Their play-outs are not counted. */
export function playOutWithAces(rules: Ruleset, position: Position, run: Run): number {
  return sumOf(stepsWithAces(rules, position, run), answersIn);
}

/** A waiting edit counts, since it may bring in an ace. */
export function involvesAce(rules: Ruleset, { state, unfinished }: Position): boolean {
  return hasAce(state) || hasAce(applyWaiting(rules, state, editsIn(unfinished)).state);
}

/** An ace looks ahead from the start of its step, so these steps cannot change the state in place. */
function stepsWithAces(rules: Ruleset, position: Position, run: Run): Step[] {
  const { steps, state } = atOnce(advance(rules, position, run, nobody));
  Object.assign(position.state, state);
  return steps;
}

function answersIn({ answers }: Step): number {
  return answers ? answers.choices.length + answers.casts.length : 0;
}
