import "./option.css";
import "./cards.css";
import "./menu.css";
import { type JSX, useId } from "react";
import { at } from "../../base/lists.js";
import { capitalized, dotted } from "../../base/words.js";
import type { SeatField } from "../../host/protocol/scene.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { Chance } from "./Chance.js";
import { footnoteOf } from "./footnote.js";
import { groupedByCost } from "./menu.js";

export interface OptionsProps {
  field: SeatField;
  picked: number;
  onPick(pick: number): void;
}

interface OptionCardsProps extends OptionsProps {
  suggested: number | undefined;
  /** It is the prompt's only field, so it has room to spread. */
  alone: boolean;
}

const MOST_ON_SHOW = 5;
const NUMBER_KEYS = 9;
/** With more than this, only the picked option is explained, so that the fields below stay in sight. */
const MOST_EXPLAINED = 8;

export function OptionCards(props: OptionCardsProps): JSX.Element {
  const { field, picked, onPick, suggested, alone } = props;
  const name = useId();
  const options = field.options.map((option, pick) => ({ ...option, pick }));
  const barred = options.filter(({ bar }) => bar);
  const folded = options.length > MOST_ON_SHOW ? barred : [];
  const shown = options.filter((option) => !folded.includes(option));
  const isMenu = options.length - barred.length > MOST_EXPLAINED;
  const groups = isMenu ? groupedByCost(shown) : [];
  const inOrder = isMenu ? groups.flatMap((group) => group.options) : shown;
  const keyed = inOrder.filter(({ bar }) => !bar).slice(0, NUMBER_KEYS);
  useShortcuts(Object.fromEntries(keyed.map(({ pick }, place) => [place + 1, () => onPick(pick)])));

  const card = (option: (typeof options)[number]): JSX.Element => {
    const { pick, label, cost, detail, bar } = option;
    return (
      <label key={pick} className="option" data-barred={bar && true} title={isMenu ? detail : undefined}>
        <input
          type="radio"
          name={name}
          checked={pick === picked}
          disabled={bar && !bar.waivable}
          onChange={() => onPick(pick)}
        />
        <span className="option-label">
          <span>
            {label}
            {pick === suggested && <abbr title="Suggested">&nbsp;✦</abbr>}
          </span>
          {keyed.includes(option) && <kbd aria-hidden>{keyed.indexOf(option) + 1}</kbd>}
        </span>
        {!bar && <Chance option={option} />}
        <small>{bar ? `${capitalized(bar.reason)}.` : dotted(cost, detail)}</small>
      </label>
    );
  };

  return (
    <fieldset className="option-cards" data-alone={alone || undefined} data-type={field.type}>
      <legend className={alone || isMenu ? "for-readers" : undefined}>{field.heading}</legend>
      {groups.map((group) => (
        <div key={group.cost} className="menu-group">
          <span>{group.cost}</span>
          <div>{group.options.map(card)}</div>
        </div>
      ))}
      {isMenu ? (
        <small>{footnoteOf(at(options, picked))}</small>
      ) : (
        <div className="cards">{shown.map(card)}</div>
      )}
      {folded.length > 0 && (
        <details className="fold">
          <summary>Barred now, and why ({folded.length})</summary>
          <div className="cards">{folded.map(card)}</div>
        </details>
      )}
    </fieldset>
  );
}
