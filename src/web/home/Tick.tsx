import "./tick.css";
import { type JSX, useId } from "react";

interface TickProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, hint, checked, onChange }: TickProps): JSX.Element {
  const id = useId();
  return (
    <div className="tick">
      <input
        type="checkbox"
        id={id}
        aria-describedby={hint && `${id}-hint`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
