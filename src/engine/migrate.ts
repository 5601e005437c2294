import { asStored, type Move, type Step } from "./journal.js";
import { change, stateAfter, stateBefore } from "./patch.js";
import type { Ruleset } from "./ruleset.js";
import type { Save } from "./save.js";
import type { State } from "./state.js";
import { Timeline } from "./timeline.js";

type Branch = Record<string, unknown>;

/** Brings a save's state up to date, and its patches with it, so that undo still reaches the first move. */
export function migrated(rules: Ruleset, save: Save): Save {
  const migrations = rules.migrations.slice(save.stateVersion - 1);
  const upgrade = (state: State): State =>
    migrations.reduce((current, migrate) => migrate(current as never) as State, asStored(state));

  const timeline = new Timeline(save.state, save.journal, save.done);
  while (timeline.done > 0) timeline.back();

  const journal = save.journal.map((move): Move => {
    let state = stateBefore(timeline.state, timeline.steps.slice(timeline.steps.length - move.rewound));
    timeline.forward();
    const steps = move.steps.map((step): Step => {
      const before = upgrade(state);
      state = stateAfter(state, [step]);
      const { forward, back } = change(before, (draft) => makeEqual(draft, upgrade(state)));
      return { ...step, forward, back };
    });
    return { ...move, steps };
  });
  return { ...save, stateVersion: rules.migrations.length + 1, state: upgrade(save.state), journal };
}

/** Touches only what differs, so that the patches stay small. */
function makeEqual(draft: Branch, model: Branch): void {
  if (Array.isArray(draft) && Array.isArray(model)) draft.splice(model.length);
  for (const key of Object.keys(draft)) if (!(key in model)) delete draft[key];
  for (const [key, value] of Object.entries(model)) {
    const old = draft[key];
    if (isBranch(old) && isBranch(value) && Array.isArray(old) === Array.isArray(value))
      makeEqual(old, value);
    else draft[key] = value;
  }
}

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}
