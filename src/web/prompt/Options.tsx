import { type JSX, type ReactNode, useState } from "react";
import { countOf } from "../../base/lists.js";
import { capitalized, dotted } from "../../base/words.js";
import type { SeatField, SeatQuestion } from "../../host/protocol/scene.js";
import { useLive } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { Switches } from "../spending/Switches.js";
import { Failure } from "../ui/Failure.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { aimedPicks } from "./aim.js";
import { OptionCards } from "./OptionCards.js";
import { MOST_PILLS, OptionRow } from "./OptionRow.js";
import { RollControls } from "./RollControls.js";
import { isSpendingForm, Spends } from "./Spends.js";
import type { Aim } from "./useAim.js";
import { usePreview } from "./usePreview.js";

interface OptionsFormProps {
  prompt: SeatQuestion;
  aim: Aim;
  onBack?(): void;
  children: ReactNode;
}

/** A prompt with more fields than this is a form, all in rows, unless it opens with a menu too long for a row. */
const MOST_FIELDS_WITH_CARDS = 2;
const MOST_CARDS = 24;

/** Every option of every field. `onBack` returns to the plans, where there are any. */
export function Options({ prompt, aim, onBack, children }: OptionsFormProps): JSX.Element {
  const { request, suggestion } = prompt;
  const { screen } = useLive();
  const { send, failure } = useCommands();
  const aimAt = aim.at?.id;
  const [draft, setDraft] = useState(() => ({
    aimAt,
    picks: aimedPicks(prompt.fields, suggestion.picks, aimAt),
  }));
  const { picks } = draft;
  const { fields, switches, detail, isRefused } = usePreview(prompt, picks);
  if (draft.aimAt !== aimAt) setDraft({ aimAt, picks: aimedPicks(fields, picks, aimAt) });
  const setPicks = (chosen: number[]): void => setDraft({ aimAt, picks: chosen });
  function choose(index: number, pick: number): void {
    // Picking another target by hand lets go of the first, so that pointing at that one again has effect.
    if ((fields[index]?.options[pick]?.target ?? aimAt) !== aimAt) aim.clear();
    setPicks(picks.with(index, pick));
  }

  const pickedIn = (field: SeatField, from = picks) => field.options[from[fields.indexOf(field)] ?? 0];
  const isRuling = fields.some((field) => pickedIn(field)?.bar);
  const answer = (waive: boolean): void => send({ type: "answer", request, picks, waive });
  useShortcuts({ Enter: () => isRefused || answer(isRuling), o: onBack });

  const open = fields.filter(({ options, idle }) => options.length > 1 && !idle);
  const major = open.filter((field) => !field.minor && (allowedIn(field) > 1 || open.length === 1));
  const minor = open.filter((field) => !major.includes(field));
  const isSpending = isSpendingForm(fields);
  const isForm =
    isSpending || (major.length > MOST_FIELDS_WITH_CARDS && (major[0]?.options.length ?? 0) <= MOST_PILLS);

  function control(field: SeatField): JSX.Element {
    const index = fields.indexOf(field);
    const props = { field, picked: picks[index] ?? 0, onPick: (pick: number) => choose(index, pick) };
    return field === major[0] && !isForm && allowedIn(field) <= MOST_CARDS ? (
      <OptionCards key={index} {...props} suggested={suggestion.picks[index]} alone={major.length === 1} />
    ) : (
      <OptionRow key={index} {...props} />
    );
  }

  const suggested = isForm ? [] : major.filter((field) => !prompt.fields[fields.indexOf(field)]?.idle);
  const suggestedLabels = dotted(...suggested.map((field) => pickedIn(field, suggestion.picks)?.label));
  return (
    <>
      <div className="dock-body">
        {detail && (
          <p className={isSpending ? "remainder" : "muted"} data-refused={isRefused} aria-live="polite">
            {detail}
          </p>
        )}
        {isSpending ? (
          <Spends fields={fields} picks={picks} onChange={setPicks} />
        ) : (
          <div className="fields">{major.map(control)}</div>
        )}
        {!isSpending && minor.length > 0 && (
          <details className="fold">
            <summary>{minorSummary(minor)}</summary>
            <div className="fields">{minor.map(control)}</div>
          </details>
        )}
      </div>
      <Failure message={failure} />
      <p className="suggestion muted">
        <b>Suggested{suggestedLabels ? `: ${suggestedLabels}` : " as shown"}.</b>{" "}
        {capitalized(suggestion.reason)}.
      </p>
      <footer>
        <button
          type="button"
          className="button primary"
          disabled={isRefused}
          onClick={() => answer(isRuling)}
        >
          {isRuling ? "Allow as a ruling" : "Confirm"} <kbd aria-hidden>⏎</kbd>
        </button>
        {failure && screen.controls && !isRuling && (
          <button type="button" className="button" onClick={() => answer(true)}>
            Allow as a ruling
          </button>
        )}
        <div className="dock-extras">
          {onBack && (
            <button type="button" className="button small" onClick={onBack}>
              <span aria-hidden>‹</span> Back to the plans
            </button>
          )}
          {!isSpending && <Switches switches={switches} />}
          {open.some((field) => pickedIn(field)?.chance !== undefined) && <RollControls prompt={prompt} />}
        </div>
        {children}
      </footer>
    </>
  );

  function minorSummary(folded: readonly SeatField[]): string {
    if (folded.length > 2) return `More options (${folded.length})`;
    return folded.map((field) => `${field.heading}: ${pickedIn(field)?.label}`).join(" · ");
  }
}

function allowedIn({ options }: SeatField): number {
  return countOf(options, ({ bar }) => !bar);
}
