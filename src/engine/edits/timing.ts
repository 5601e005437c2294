// When an edit takes effect, if a step is waiting. The game master types it against the state on show, which is
// part-way through that step, and it must hold there.
import { InputError } from "../../base/errors.js";
import { type Pause, type Progress, resumeStep } from "../advance.js";
import { isSame } from "../diff.js";
import { editsIn, type LogEntry, nothingAnswered, type Step, type Unfinished } from "../journal.js";
import { keysAt, type Position } from "../position.js";
import type { Ruleset } from "../ruleset.js";
import { type State, shipOf } from "../state.js";
import { editedValue, editStep, rulingText } from "./apply.js";
import { editableAt } from "./editable.js";
import type { Edit } from "./schema.js";
import { applyWaiting } from "./waiting.js";

export type When = "redo the step" | "after the step";

/** An edit in mid-step would change a result that the table has already seen. */
export class EditConflict extends InputError {
  override name = "EditConflict";
}

/** Where play goes on from, once an edit is worked in. */
export interface Timing {
  /** The edit itself, if it comes before the step. */
  steps: Step[];
  state: State;
  unfinished: Unfinished;
}

/**
 * An edit goes before the step if it can, so that the open question takes it into account. Where the step has itself
 * changed the value, as a hit does, the edit goes inside the step, after what has been shown.
 */
export function timeEdit(
  rules: Ruleset,
  position: Position,
  seed: number,
  pause: Pause,
  edit: Edit,
  when?: When,
): Timing {
  const typed = editStep(rules, pause.state, edit);
  const deferred = pause.unfinished.deferred.filter((waiting) => !setsSameValue(waiting, edit));
  const timing = (
    changes: Partial<Unfinished>,
    state: State = position.state,
    steps: Step[] = [],
  ): Timing => ({
    steps,
    state,
    unfinished: { ...pause.unfinished, deferred, ...changes },
  });
  const afterwards = timing({ deferred: [...deferred, withName(rules, pause.state, edit)] });
  if (when === "after the step") return afterwards;

  if (edit.type === "end") {
    const isUnderWay = pause.log.some(({ event }) => event.type !== "ruling" && event.type !== "check");
    return isUnderWay && !when ? conflict() : timeEnd(rules, position.state, pause, edit);
  }

  const rerun = ({ state, unfinished }: Timing): Progress =>
    resumeStep(rules, { ...position, state, unfinished }, keysAt(position, seed), () => true);
  const holdsIn = ({ pause: next }: Progress): boolean =>
    !next || isSame(editedValue(rules, next.state, edit), editedValue(rules, typed.state, edit));
  const isAsTyped = (log: readonly LogEntry[]): boolean =>
    log.some((entry) => isSame(entry, typed.step.log[0]));
  const inside = (moment: number, base: Timing = timing({})): Timing => ({
    ...base,
    unfinished: {
      ...base.unfinished,
      interjections: [...(base.unfinished.interjections ?? []), { moment, edit }],
    },
  });

  // A note goes below the lines that the table has already read.
  if (edit.type === "note" && pause.log.length > 0) return inside(pause.moment);

  const early = applyWaiting(rules, position.state, [edit]);
  if (early.steps.map(rulingText).includes(rulingText(typed.step))) {
    const before = timing({}, early.state, early.steps);
    const progress = rerun(before);
    const keeps = keepsShown(pause.log, progress);
    if (keeps && holdsIn(progress)) return before;
    if (!keeps && !FOR_WHAT_IS_TO_COME.includes(edit.type)) {
      if (!when) conflict();
      return progress.pause && !holdsIn(progress) ? inside(progress.pause.moment, before) : before;
    }
  }

  // Just after the last thing shown, or else with the open request already drawn up.
  const fitting = [inside(Math.max(0, pause.moment - 1)), inside(pause.moment)].find((candidate) => {
    const progress = rerun(candidate);
    return isAsTyped(logOf(progress)) && keepsShown(pause.log, progress) && holdsIn(progress);
  });
  return fitting ?? afterwards;
}

/** The step is given up. The game master's checks and edits were no part of it, and stand. */
function timeEnd(rules: Ruleset, before: State, { log, unfinished }: Pause, end: Edit): Timing {
  const edits = editsIn(unfinished).filter(({ type }) => type !== "check");
  const { state, steps } = applyWaiting(rules, before, [...edits, end]);
  const checks = log.filter(({ event }) => event.type === "check");
  if (checks.length > 0) {
    const keys = checks.flatMap(({ rolls }) => rolls.map(({ key }) => key));
    const casts = unfinished.casts.filter(({ key }) => keys.includes(key));
    const answers = { choices: [], casts, amendments: [] };
    steps.unshift({ round: before.round, answers, log: checks, changes: [] });
  }
  return { steps, state, unfinished: nothingAnswered() };
}

/** A check is rolled there and then. The open request comes back after it, drawn up afresh if it can be. */
export function timeCheck(
  rules: Ruleset,
  position: Position,
  seed: number,
  pause: Pause,
  edit: Edit,
): Timing {
  const { state } = position;
  const at = (moment: number): Unfinished => {
    const earlier = pause.unfinished.interjections ?? [];
    return {
      ...pause.unfinished,
      interjections: [...earlier, { moment: Math.max(moment, ...earlier.map((each) => each.moment)), edit }],
    };
  };
  const unfinished = at(pause.moment - 1);
  const progress = resumeStep(rules, { ...position, unfinished }, keysAt(position, seed), () => true);
  return { steps: [], state, unfinished: keepsShown(pause.log, progress) ? unfinished : at(pause.moment) };
}

/** These edits are never corrections, so they leave what was shown alone and raise no conflict. */
const FOR_WHAT_IS_TO_COME: readonly Edit["type"][] = [
  "switch",
  "add modifier",
  "end modifier",
  "pool",
  "add task",
  "add objective",
  "objective",
  "orders",
  "chase",
];

function conflict(): never {
  throw new EditConflict(
    "That would change a result already shown. Redo this step, or apply the edit after it?",
  );
}

function setsSameValue(one: Edit, other: Edit): boolean {
  return (
    one.type === "set" && other.type === "set" && one.ship === other.ship && isSame(one.path, other.path)
  );
}

/** By the time that the step ends, the same path may lead to another of the ship's faults. */
function withName(rules: Ruleset, state: State, edit: Edit): Edit {
  if (edit.type !== "set") return edit;
  return { ...edit, name: editableAt(rules, shipOf(state, edit.ship), edit.path)?.field.name };
}

function logOf({ steps, pause }: Progress): readonly LogEntry[] {
  return steps[0]?.log ?? pause?.log ?? [];
}

/** Whether a rerun step still begins with the events and rolls that it had shown. */
function keepsShown(shown: readonly LogEntry[], progress: Progress): boolean {
  const results = (log: readonly LogEntry[]): string[] =>
    log.flatMap(({ rolls, event }) => [
      ...rolls.map(({ roll, faces }) => JSON.stringify([roll, faces])),
      ...(event.type === "rolled" || event.type === "ruling" ? [] : [JSON.stringify(event)]),
    ]);
  const rerun = results(logOf(progress));
  return results(shown).every((result, index) => result === rerun[index]);
}
