import type { JSX } from "react";

interface RowActionProps {
  verb: string;
  /** What the row is about, which a screen reader hears after the verb. */
  name: string;
  onClick(): void;
}

export function RowAction({ verb, name, onClick }: RowActionProps): JSX.Element {
  return (
    <button type="button" className="button quiet small" aria-label={`${verb} ${name}`} onClick={onClick}>
      {verb}
    </button>
  );
}
