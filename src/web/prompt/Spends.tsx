import "./spends.css";
import type { JSX } from "react";
import type { SeatField } from "../../host/protocol/scene.js";
import { OptionRow } from "./OptionRow.js";

/** Several counts, each of something that has a cost: the ways to spend a roll's symbols, and on whom. */
export function isSpendingForm(fields: readonly SeatField[]): boolean {
  const [first] = fields;
  return first?.type === "amount" && first.options[1]?.cost !== undefined && fields.length > 1;
}

interface SpendsProps {
  fields: readonly SeatField[];
  picks: number[];
  onChange(picks: number[]): void;
}

/** A tap buys one more. At the most that can be bought, it gives them all back. */
export function Spends({ fields, picks, onChange }: SpendsProps): JSX.Element {
  return (
    <ul className="spends" aria-label="Spends">
      {fields.map((field, index) => {
        const { heading, options, idle, type } = field;
        const count = picks[index] ?? 0;
        if (type === "pick")
          return idle || options.length < 2 ? null : (
            <li key={index} className="spend-choice">
              <OptionRow field={field} picked={count} onPick={(pick) => onChange(picks.with(index, pick))} />
            </li>
          );
        const { cost, detail } = options[Math.max(count, 1)] ?? {};
        if (options.length < 2 || (idle && count === 0)) return null;
        return (
          <li key={index}>
            <button
              type="button"
              aria-pressed={count > 0}
              onClick={() => onChange(picks.with(index, (count + 1) % options.length))}
            >
              <b aria-hidden={count < 2}>{count > 1 ? `×${count}` : count > 0 ? "✓" : "+"}</b>
              <span>
                {heading} <small>{detail}</small>
              </span>
              <small>{cost}</small>
            </button>
            {count > 0 && options.length > 2 && (
              <button
                type="button"
                aria-label={`One less: ${heading}`}
                onClick={() => onChange(picks.with(index, count - 1))}
              >
                −
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
