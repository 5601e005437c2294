import type { ComponentProps, JSX, KeyboardEvent } from "react";
import { clamp } from "../../base/numbers.js";
import { numberIn } from "../../scenario/fields.js";

interface NumberInputProps extends Omit<ComponentProps<"input">, "onChange"> {
  value: string;
  min?: number;
  max?: number;
  onChange(typed: string): void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** Gives the text as it was typed. A browser's own number field reports "6-" as empty, which hides the fault. */
export function NumberInput({
  value,
  min = -Infinity,
  max = Infinity,
  onChange,
  ...attributes
}: NumberInputProps): JSX.Element {
  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    const number = numberIn(value || Number(attributes.placeholder) || 0);
    if (!by || typeof number !== "number") return;
    event.preventDefault();
    // Rounded, since 0.1 + 1 - 1 is not 0.1.
    onChange(String(clamp(Number((number + by).toFixed(6)), min, max)));
  }

  return (
    <input
      {...attributes}
      // A phone's number pad may have no minus sign.
      inputMode={min >= 0 ? "decimal" : "text"}
      autoComplete="off"
      value={value}
      onKeyDown={step}
      onChange={({ target }) => onChange(target.value.trim())}
    />
  );
}
