import type { JSX } from "react";

interface ToggleProps {
  label: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Toggle({ label, on, onChange }: ToggleProps): JSX.Element {
  return (
    <button type="button" role="switch" className="toggle" aria-checked={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}
