import { type JSX, useState } from "react";
import { LIMITS } from "../../base/limits.js";
import { clamp } from "../../base/lists.js";

interface StepperProps {
  label: string;
  value: number;
  onChange(value: number): void;
}

/** A number of ships. The arrow keys do what its two buttons do, so those are left out of the tab order. */
export function Stepper({ label, value, onChange }: StepperProps): JSX.Element {
  const [isBlank, setIsBlank] = useState(false);
  const set = (count: number): void => onChange(clamp(Math.round(count), 1, LIMITS.ships));
  return (
    <div className="stepper">
      <button
        type="button"
        tabIndex={-1}
        aria-label="One fewer"
        disabled={value === 1}
        onClick={() => set(value - 1)}
      >
        −
      </button>
      <input
        type="number"
        aria-label={label}
        min={1}
        max={LIMITS.ships}
        value={isBlank ? "" : value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setIsBlank(false)}
        onChange={({ target }) => {
          setIsBlank(target.value === "");
          if (target.value !== "") set(target.valueAsNumber);
        }}
      />
      <button type="button" tabIndex={-1} aria-label="One more" onClick={() => set(value + 1)}>
        +
      </button>
    </div>
  );
}
