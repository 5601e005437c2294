import "./choice.css";
import { type JSX, useId } from "react";

interface ChoiceProps {
  label: string;
  options: readonly { id: string; name: string }[];
  value: string;
  onChange(id: string): void;
}

/** A few radio buttons, drawn as one bar. */
export function Choice({ label, options, value, onChange }: ChoiceProps): JSX.Element {
  const group = useId();
  return (
    <div className="choice-bar" role="radiogroup" aria-label={label}>
      {options.map(({ id, name }) => (
        <label key={id}>
          <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
          {name}
        </label>
      ))}
    </div>
  );
}
