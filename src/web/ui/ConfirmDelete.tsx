import type { JSX } from "react";
import { Dialog } from "./Dialog.js";
import { Failure } from "./Failure.js";
import { useAttempt } from "./useAttempt.js";

interface ConfirmDeleteProps {
  name: string;
  consequence: string;
  onDelete(): Promise<unknown>;
  onClose(): void;
}

export function ConfirmDelete({ name, consequence, onDelete, onClose }: ConfirmDeleteProps): JSX.Element {
  const { attempt, busy, failure } = useAttempt();
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <div className="stack">
        <p>{consequence}</p>
        <Failure message={failure} />
        <div className="row">
          <button type="button" className="button" onClick={onClose}>
            Keep it
          </button>
          <button
            type="button"
            className="button danger"
            disabled={busy}
            onClick={() => attempt(() => onDelete().then(onClose))}
          >
            Delete
          </button>
        </div>
      </div>
    </Dialog>
  );
}
