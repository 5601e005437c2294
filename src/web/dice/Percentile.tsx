import { type JSX, useState } from "react";
import { times } from "../../base/lists.js";
import { useShortcuts } from "../ui/useShortcuts.js";

const DIGITS = times(10, (digit) => digit);

/** A d100 as it lies on the table: a die of tens, then a die of units. */
export function Percentile({ onEnter }: { onEnter(faces: number[]): unknown }): JSX.Element {
  const [tens, setTens] = useState<number>();
  const takeBack = (): void => setTens(undefined);
  const tap = (digit: number): unknown =>
    tens === undefined ? setTens(digit) : onEnter([tens * 10 + digit || 100]);
  useShortcuts({
    ...Object.fromEntries(DIGITS.map((digit) => [digit, () => tap(digit)])),
    Backspace: takeBack,
  });

  return (
    <div className="own-dice percentile stack">
      <p className="row" aria-live="polite">
        {tens === undefined ? "Tap the tens die." : `${tens}0, and now the units die.`}
        {tens !== undefined && (
          <button type="button" className="button quiet small" onClick={takeBack}>
            Take it back
          </button>
        )}
      </p>
      <div className="keypad">
        {DIGITS.map((digit) => (
          <button key={digit} type="button" className="button" onClick={() => tap(digit)}>
            {tens === undefined ? `${digit}0` : digit}
          </button>
        ))}
      </div>
    </div>
  );
}
