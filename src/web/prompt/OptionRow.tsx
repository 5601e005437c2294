import "./option.css";
import "./row.css";
import { type JSX, useId } from "react";
import { dotted, listed, percent } from "../../base/words.js";
import type { SeatField } from "../../host/protocol/scene.js";
import { footnoteOf } from "./footnote.js";
import type { OptionsProps } from "./OptionCards.js";

type Option = SeatField["options"][number];

export const MOST_PILLS = 12;
const MOST_BARRED_ON_SHOW = 2;

/** One row of a form, such as one weapon of a salvo. The picked option's cost is spelt out beneath it. */
export function OptionRow({ field: { heading, options, type }, picked, onPick }: OptionsProps): JSX.Element {
  const id = useId();
  const barred = options.filter(({ bar }) => bar);
  const folded = barred.length > MOST_BARRED_ON_SHOW ? barred : [];
  const chosen = options[picked];
  const footnote = <small>{chosen && footnoteOf(chosen)}</small>;

  const pill = (option: Option): JSX.Element => {
    const pick = options.indexOf(option);
    return (
      <label key={pick} className="option" data-barred={option.bar && true} title={option.detail}>
        <input
          type="radio"
          name={id}
          checked={pick === picked}
          disabled={isShut(option)}
          onChange={() => onPick(pick)}
        />
        {option.label} {!option.bar && <b>{oddsOf(option)}</b>}
      </label>
    );
  };

  if (options.length - barred.length > MOST_PILLS) {
    return (
      <div className="option-row">
        <span id={id}>{heading}</span>
        <select aria-labelledby={id} value={picked} onChange={({ target }) => onPick(Number(target.value))}>
          {options.map((option, pick) => (
            <option key={pick} value={pick} disabled={isShut(option)}>
              {dotted(option.label, option.bar ? `barred: ${option.bar.reason}` : oddsOf(option))}
            </option>
          ))}
        </select>
        {footnote}
      </div>
    );
  }
  return (
    <div className="option-row" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{heading}</span>
      <div className="option-pills" data-type={type}>
        {options.filter((option) => !folded.includes(option)).map(pill)}
      </div>
      {footnote}
      {folded.length === 0 ? (
        <small>{barsOn(barred)}</small>
      ) : (
        <details className="fold">
          <summary>Barred now, and why ({folded.length})</summary>
          <div className="option-pills">{folded.map(pill)}</div>
          <small>{barsOn(barred)}</small>
        </details>
      )}
    </div>
  );
}

function isShut({ bar }: Option): boolean {
  return bar !== undefined && !bar.waivable;
}

function oddsOf({ chance }: Option): string | undefined {
  if (chance === undefined) return undefined;
  return chance === null ? "?" : percent(chance);
}

function barsOn(options: readonly Option[]): string {
  const reasons = new Set(options.flatMap(({ bar }) => bar?.reason ?? []));
  const barredBy = (reason: string): string[] =>
    options.filter(({ bar }) => bar?.reason === reason).map(({ label }) => label);
  return [...reasons].map((reason) => `Not ${listed(barredBy(reason), "or")}: ${reason}.`).join(" ");
}
