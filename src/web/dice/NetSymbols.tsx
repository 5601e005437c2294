import { type JSX, useState } from "react";
import type { DieView } from "../../engine/view/roll.js";
import { DiceSymbol } from "./DiceSymbol.js";
import { DieFace } from "./DieFace.js";

const ORDER = ["success", "advantage", "triumph", "failure", "threat", "despair", "light", "dark"];

interface NetSymbolsProps {
  dice: readonly DieView[];
  onEnter(symbols: string): unknown;
}

/** For a table that cancels its own dice: one tap for each symbol that is left. */
export function NetSymbols({ dice, onEnter }: NetSymbolsProps): JSX.Element {
  const [counts, setCounts] = useState<Record<string, number>>({});
  const possible = ORDER.filter((name) => dice.some(({ symbols }) => symbols?.join().includes(name)));
  const typed = possible.flatMap((name) => (counts[name] ? `${counts[name]} ${name}` : [])).join(" ");

  return (
    <>
      <div className="dice-row">
        {dice.map((die, place) => (
          <DieFace key={place} die={die} />
        ))}
      </div>
      <div className="net-symbols">
        {possible.map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            data-counted={counts[name] && true}
            onClick={() => setCounts({ ...counts, [name]: (counts[name] ?? 0) + 1 })}
          >
            <span aria-hidden>
              <DiceSymbol name={name} />
            </span>
            {name} <b>{counts[name] ?? 0}</b>
          </button>
        ))}
      </div>
      <div className="net-entry">
        <button type="button" className="button quiet" onClick={() => setCounts({})}>
          Clear
        </button>
        <button type="button" className="button primary" onClick={() => onEnter(typed || "nothing")}>
          Enter symbols
        </button>
      </div>
    </>
  );
}
