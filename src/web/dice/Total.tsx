import { type JSX, useRef } from "react";
import { sumOf, times } from "../../base/lists.js";
import type { DieView } from "../../engine/view/roll.js";
import { onFirstClick } from "../ui/clicks.js";
import { useShortcuts } from "../ui/useShortcuts.js";

const MOST_KEYS = 24;

interface TotalProps {
  dice: readonly DieView[];
  onEnter(total: string): unknown;
}

/** What the dice alone add up to: one tap, or typed. */
export function Total({ dice, onEnter }: TotalProps): JSX.Element {
  const [least, most] = [dice.length, sumOf(dice, ({ sides }) => sides)];
  const totals = times(most - least + 1, (step) => String(least + step));
  const box = useRef<HTMLInputElement>(null);

  function startTyping(digit: number): void {
    if (!box.current) return;
    box.current.value = String(digit);
    box.current.focus();
  }
  useShortcuts(Object.fromEntries(times(10, (digit) => [digit, () => startTyping(digit)])));

  return (
    <>
      {totals.length <= MOST_KEYS && (
        <div className="keypad totals">
          {totals.map((total) => (
            <button key={total} type="button" className="button" onClick={onFirstClick(() => onEnter(total))}>
              {total}
            </button>
          ))}
        </div>
      )}
      <form className="row" action={(form) => void onEnter(String(form.get("total")))}>
        <input
          ref={box}
          name="total"
          inputMode="numeric"
          autoComplete="off"
          required
          aria-label="Total of the dice alone"
          placeholder={`The dice alone, ${least} to ${most}`}
        />
        <button type="submit" className="button">
          Enter
        </button>
      </form>
    </>
  );
}
