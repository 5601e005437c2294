import type { JSX, KeyboardEventHandler } from "react";

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(search: string): void;
  onKeyDown?: KeyboardEventHandler;
}

export function SearchBox({ label, onChange, ...attributes }: SearchBoxProps): JSX.Element {
  return (
    <input
      {...attributes}
      type="search"
      aria-label={label}
      placeholder="Search by name, size or weapon"
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
