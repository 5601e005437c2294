import { type JSX, useState } from "react";
import { LIMITS } from "../../base/limits.js";
import { capitalized } from "../../base/words.js";
import type { ShipSpec } from "../../engine/ruleset.js";
import { rulesNamed } from "../../rules/index.js";
import { ShipPicker } from "../library/ShipPicker.js";
import { useLive } from "../live/Live.js";
import { Dialog } from "../ui/Dialog.js";
import { EditDialog } from "./EditDialog.js";

export function Reinforce({ onClose }: { onClose(): void }): JSX.Element {
  const { board } = useLive().screen;
  const rules = rulesNamed(board.rules);
  const [ship, setShip] = useState<ShipSpec>();
  if (!ship) {
    return (
      <Dialog title="Add ships" onClose={onClose} wide>
        <ShipPicker rules={rules} onPick={setShip} />
      </Dialog>
    );
  }

  return (
    <EditDialog
      title={`Add ${ship.name}`}
      action="Bring them in"
      editFrom={(form) => ({
        type: "reinforce",
        side: Number(form.get("side")),
        range: String(form.get("range")),
        ship: {
          ...ship,
          name: form.get("name"),
          count: Number(form.get("count")),
          hidden: form.has("hidden"),
        },
      })}
      onClose={onClose}
    >
      <div className="reinforcement">
        <label className="field">
          <span>How many</span>
          <input name="count" type="number" min={1} max={LIMITS.ships} defaultValue={1} required />
        </label>
        <label className="field">
          <span>Name</span>
          <input name="name" maxLength={LIMITS.name} defaultValue={ship.name} required />
        </label>
        <label className="field">
          <span>Side</span>
          <select name="side" defaultValue={board.sides.findIndex(({ players }) => !players)}>
            {board.sides.map(({ name }, side) => (
              <option key={side} value={side}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Range to its enemies</span>
          <select name="range" defaultValue={rules.format.defaultRange}>
            {board.bands.map((band) => (
              <option key={band} value={band}>
                {capitalized(band)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <label className="row">
        <input type="checkbox" name="hidden" /> Hidden until revealed
      </label>
    </EditDialog>
  );
}
