import type { JSX } from "react";
import { LIMITS } from "../../base/limits.js";
import { EditDialog } from "./EditDialog.js";

export function Note({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <EditDialog
      title="Write a note"
      action="Add to the log"
      editFrom={(form) => ({ type: "note", text: String(form.get("text")), private: form.has("private") })}
      onClose={onClose}
    >
      <textarea name="text" aria-label="Note" rows={4} required maxLength={LIMITS.note} />
      <label className="row">
        <input type="checkbox" name="private" /> Keep it from the players
      </label>
    </EditDialog>
  );
}
