import "../ui/action-bar.css";
import type { JSX, ReactNode } from "react";
import { useAction } from "../backend/queries.js";
import { Conflicts } from "../drafts/Conflicts.js";
import { DraftNotices } from "../drafts/DraftNotices.js";
import type { Drafting } from "../drafts/useDraft.js";
import { Dialog } from "../ui/Dialog.js";
import { Failure } from "../ui/Failure.js";

interface DraftDialogProps {
  title: string;
  /** What the draft is kept under. */
  address: string;
  drafting: Drafting<object>;
  /** What stands in the way of saving it. */
  fault?: string;
  onSave(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

const CAUSE = "The campaign has changed since you began this.";

/** A form whose draft is there again when it is next opened, until it is saved or discarded. */
export function DraftDialog({
  title,
  address,
  drafting,
  fault,
  onSave,
  onClose,
  children,
}: DraftDialogProps): JSX.Element {
  const { isChanged, conflicts, resolve, discard, restore, finish } = drafting;
  const action = useAction();

  async function save(): Promise<void> {
    if (isChanged) await onSave();
    finish(address);
    onClose();
  }

  if (conflicts.length > 0) {
    return (
      <Dialog title={title} wide onClose={onClose}>
        <Conflicts cause={CAUSE} theirs="The campaign now" conflicts={conflicts} onResolve={resolve} />
      </Dialog>
    );
  }
  return (
    <Dialog title={title} wide onClose={onClose}>
      {children}
      <div className="dialog-actions">
        <Failure message={action.error?.message} />
        <DraftNotices drafting={drafting} cause={CAUSE} />
        <span className="muted" role="status">
          {fault ?? (isChanged ? "Not saved yet." : "")}
        </span>
        {restore ? (
          <button type="button" className="button" onClick={restore}>
            ↶ Undo discarding
          </button>
        ) : (
          <button type="button" className="button" disabled={!isChanged} onClick={discard}>
            Discard changes
          </button>
        )}
        <button
          type="button"
          className="button primary"
          disabled={fault !== undefined || action.isPending}
          onClick={() => action.mutate(save)}
        >
          Save
        </button>
      </div>
    </Dialog>
  );
}
