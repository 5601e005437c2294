import { type JSX, useState } from "react";
import type { DieView } from "../../engine/view/roll.js";
import { DiceSymbol } from "./DiceSymbol.js";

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
    <details className="fold">
      <summary>Or give the net symbols</summary>
      <div className="net-symbols">
        {possible.map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            onClick={() => setCounts({ ...counts, [name]: (counts[name] ?? 0) + 1 })}
          >
            <span aria-hidden>
              <DiceSymbol name={name} />
            </span>
            {name} <b>{counts[name] ?? 0}</b>
          </button>
        ))}
        <button type="button" className="button quiet" onClick={() => setCounts({})}>
          Clear
        </button>
        <button type="button" className="button primary" onClick={() => onEnter(typed || "nothing")}>
          Enter symbols
        </button>
      </div>
    </details>
  );
}
