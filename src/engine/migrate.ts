import { asStored } from "../base/json.js";
import { difference } from "./diff.js";
import type { Answers, Choice, Move, Step } from "./journal.js";
import { partsOfKey } from "./keys.js";
import { FORMAT_1_STEPPING, FORMAT_MIGRATIONS, SAVE_FORMAT } from "./migrations.js";
import { STEPPING } from "./patch.js";
import type { Ruleset } from "./ruleset.js";
import type { Save } from "./save.js";
import type { State } from "./state.js";
import { Timeline } from "./timeline.js";

export function stateVersionOf(rules: Ruleset): number {
  return rules.migrations.length + 1;
}

/** Brings a save up to date, and its journal with it, so that undo still reaches the first move. */
export function migrated(rules: Ruleset, save: Save): Save {
  const ours = FORMAT_MIGRATIONS.slice(save.broadside - 1);
  const theirs = rules.migrations.slice(save.stateVersion - 1);
  if (ours.length + theirs.length === 0) return save;

  const upgrade = (state: State): State =>
    [...ours, ...theirs].reduce((current, migration) => migration.state(current as never) as State, state);
  const upgradeChoice = (old: Choice): Choice => {
    const choice = ours.reduce((current, migration) => migration.choice(current), old);
    const { purpose: kind } = partsOfKey(choice.key);
    const answer = theirs.reduce(
      (current, migration) => migration.answer?.(kind, current) ?? current,
      choice.answer,
    );
    return { ...choice, answer };
  };
  const upgradeAnswers = <A extends Answers>(answers: A): A => ({
    ...answers,
    choices: answers.choices.map(upgradeChoice),
  });
  const upgradeStep = ({ round, answers, log }: Step, before: State, after: State): Step => {
    const changes = asStored(difference(before, after));
    if (!answers) return { round, log, changes };
    const turn = asStored(rules.turn(before).whose);
    return {
      round,
      answers: upgradeAnswers(answers),
      log: log.map((entry) => ({ turn, ...entry })),
      changes,
    };
  };

  const stepping = save.broadside === 1 ? FORMAT_1_STEPPING : STEPPING;
  const { stateAfter, stateBefore } = stepping;
  const timeline = new Timeline(save.state, save.journal, save.done, stepping);
  while (timeline.done > 0) timeline.back();

  const journal = save.journal.map((move): Move => {
    let state = stateBefore(timeline.state, timeline.steps.slice(timeline.steps.length - move.rewound));
    let upgraded = upgrade(state);
    const steps = move.steps.map((step): Step => {
      const before = upgraded;
      state = stateAfter(state, [step]);
      upgraded = upgrade(state);
      return upgradeStep(step, before, upgraded);
    });
    timeline.forward();
    return {
      ...ours.reduce((current, migration) => migration.move(current), move),
      steps,
      unfinished: move.unfinished && upgradeAnswers(move.unfinished),
    };
  });
  const state = upgrade(save.state);
  return { ...save, broadside: SAVE_FORMAT, stateVersion: stateVersionOf(rules), state, journal };
}
