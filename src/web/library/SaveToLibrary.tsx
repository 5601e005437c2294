import { type JSX, useState } from "react";
import type { LibraryItem } from "../../host/api.js";
import { api } from "../app/api.js";
import { Failure } from "../ui/Failure.js";
import { useAttempt } from "../ui/useAttempt.js";

interface SaveToLibraryProps {
  /** None while it has faults. */
  item: LibraryItem | undefined;
  onSaved?(): Promise<void>;
}

/** Keeps a copy of a ship or a person that is being edited somewhere else. */
export function SaveToLibrary({ item, onSaved }: SaveToLibraryProps): JSX.Element {
  const { attempt, busy, failure } = useAttempt();
  const [saved, setSaved] = useState("");
  const content = JSON.stringify(item);

  async function save(copy: LibraryItem): Promise<void> {
    await api.addToLibrary([copy]);
    setSaved(content);
    await onSaved?.();
  }

  return (
    <div className="row">
      <button
        type="button"
        className="button"
        disabled={!item || busy || saved === content}
        onClick={() => item && attempt(() => save(item))}
      >
        Copy to the library
      </button>
      <span role="status" className="muted">
        {saved === content && "✓ Copied"}
      </span>
      <Failure message={failure} />
    </div>
  );
}
