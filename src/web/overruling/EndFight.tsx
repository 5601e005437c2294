import type { JSX } from "react";
import { useLive } from "../live/Live.js";
import { EditDialog } from "./EditDialog.js";

export function EndFight({ onClose }: { onClose(): void }): JSX.Element {
  const { sides } = useLive().screen.board;
  return (
    <EditDialog
      title="End the fight"
      action="End it"
      editFrom={(form) => ({ type: "end", winner: form.get("winner") ? Number(form.get("winner")) : null })}
      onClose={onClose}
    >
      <label className="field">
        <span>Winner</span>
        <select name="winner">
          <option value="">Nobody</option>
          {sides.map(({ name }, side) => (
            <option key={side} value={side}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </EditDialog>
  );
}
