// Going back to a past roll or offer: which later answers and rulings are kept.

import { InputError } from "../base/errors.js";
import { isSame } from "./diff.js";
import { rulingStep } from "./edits/apply.js";
import { valueAt } from "./edits/editable.js";
import type { Change, Step, Unfinished } from "./journal.js";
import { stateAfter } from "./patch.js";
import type { Answer } from "./question.js";
import type { State } from "./state.js";

const EDITED_SINCE = "The battle has been edited since that roll. Undo the edit first.";

/**
 * What to play again from after taking steps back. Faces and people's choices stay wherever they still fit;
 * the autopilot chooses afresh, since the roll that it reacted to may come out differently.
 */
export function answersToReplay(steps: readonly Step[], unfinished: Unfinished): Unfinished {
  const all = [...steps.flatMap((step) => step.answers ?? []), unfinished];
  return {
    choices: all.flatMap(({ choices }) => choices).filter(({ author }) => author === "person"),
    casts: all.flatMap(({ casts }) => casts),
    amendments: all.flatMap(({ amendments }) => amendments),
    interjections: all[0]?.interjections,
    planned: unfinished.planned,
    deferred: unfinished.deferred,
  };
}

/** Whether a ruling's change can be made at an earlier state instead. */
type Movable = (change: Change, earlier: State) => boolean;

/** A change of who flies or rolls can always be moved, since it alters nothing in the fight. */
const isOfControl: Movable = ({ path: [top, ship, key] }, { ships }) =>
  top === "secretRolls" ||
  top === "coach" ||
  ((top === "arrivals" || (top === "ships" && Number(ship) < ships.length)) &&
    (key === "autopilot" || key === "ownDice"));

function changesArrivals({ changes }: Step): boolean {
  return changes.some(({ path: [top] }) => top === "arrivals");
}

/** It replaces a value that play has left alone since. */
export const isApartFromPlay: Movable = ({ path, was, now }, earlier) =>
  was !== undefined && now !== undefined && isSame(valueAt(earlier, path), was);

/**
 * The rulings made since a roll, moved to before it. A note can always be moved. Any other edit that cannot was made in
 * the light of what that roll led to, so it stands in the way.
 */
export function rulingsToKeep(
  steps: readonly Step[],
  unfinished: Unfinished,
  before: State,
  isMovable: Movable = isOfControl,
): Step[] {
  const rulings = steps.filter(({ answers }) => !answers);
  const later = [...steps.flatMap(({ answers }) => answers ?? []), unfinished].slice(1);
  const inside = later.flatMap(({ interjections = [] }) => interjections.map(({ edit }) => edit));
  const waiting = steps.length > 0 ? unfinished.deferred : [];
  if ([...inside, ...waiting].some(({ type }) => type !== "note")) throw new InputError(EDITED_SINCE);
  // Once a wave has come, a place in the list of arrivals means another ship than it did.
  const wave = steps.findIndex((step) => step.answers && changesArrivals(step));
  if (wave >= 0 && steps.slice(wave).some((step) => !step.answers && changesArrivals(step)))
    throw new InputError(EDITED_SINCE);
  let state = before;
  for (const ruling of rulings) {
    if (!ruling.changes.every((change) => isMovable(change, state))) throw new InputError(EDITED_SINCE);
    state = stateAfter(state, [ruling]);
  }

  const { round } = before;
  const notes = inside.flatMap((edit) =>
    edit.type === "note"
      ? rulingStep(before, edit.text.trim(), edit.private ? "game master" : "everyone")
      : [],
  );
  return [
    ...rulings.map((step) => ({ ...step, round, log: step.log.map((entry) => ({ ...entry, round })) })),
    ...notes,
  ];
}

/** What to play again from when a person takes up an offer. All that came before it in its step stays as it was. */
export function withOfferTaken(
  steps: readonly Step[],
  unfinished: Unfinished,
  key: string,
  answer: Answer,
): Unfinished {
  const { choices } = steps[0]?.answers ?? unfinished;
  const before = choices.slice(
    0,
    choices.findIndex((choice) => choice.key === key),
  );
  const later = answersToReplay(steps, unfinished);
  return {
    ...later,
    choices: [...later.choices, ...before, { key, answer, author: "person" }],
  };
}
