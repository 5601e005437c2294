import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { JSX } from "react";
import { capitalized } from "../../base/words.js";
import type { Edit } from "../../engine/edits/schema.js";
import type { Value } from "../../engine/question.js";
import type { ShipId } from "../../engine/state.js";
import type { SheetValue } from "../../host/protocol/messages.js";
import { useAction } from "../backend/queries.js";
import { useLive } from "../live/Live.js";
import { Dialog } from "../ui/Dialog.js";
import { Failure } from "../ui/Failure.js";
import { Toggle } from "../ui/Toggle.js";
import { useOverrule } from "./Overruling.js";

const OPEN_GROUPS = 2;

/** Every value on a ship that the rules let a game master set. Each change is a ruling of its own. */
export function ShipSheet({ ship: id, onClose }: { ship: ShipId; onClose(): void }): JSX.Element {
  const { screen, wire } = useLive();
  const overrule = useOverrule();
  const action = useAction();
  const name = screen.board.ships.find((ship) => ship.id === id)?.name ?? "";
  // Any move may change the sheet, a player's too.
  const revision = screen.controls?.revision;
  const loaded = useQuery({
    queryKey: ["sheet", id, revision],
    queryFn: () => wire.send({ type: "sheet", ship: id }),
    placeholderData: keepPreviousData,
  });
  const values = loaded.data?.sheet ?? [];
  const edit = (change: Edit): Promise<boolean> =>
    action
      .mutateAsync(() => overrule(change))
      .then(
        () => true,
        () => false,
      );

  return (
    <Dialog title={`Edit ${name}`} onClose={onClose} wide>
      <div className="ship-sheet stack">
        <Failure message={action.error?.message ?? loaded.error?.message} />
        <TypedValue
          label="Name"
          value={name}
          onChange={(typed) => edit({ type: "rename", ship: id, name: typed })}
        />
        {[...new Set(values.map(({ group }) => group))].map((group, place) => (
          <details key={group} open={place < OPEN_GROUPS || group === "Damage"}>
            <summary className="eyebrow">{group}</summary>
            <div>
              {values
                .filter((each) => each.group === group)
                .map((each) => (
                  <SheetField
                    key={each.path.join()}
                    {...each}
                    onChange={(value) =>
                      edit({ type: "set", ship: id, path: each.path, value, name: each.field.name })
                    }
                  />
                ))}
            </div>
          </details>
        ))}
        <div className="row">
          <button type="button" className="button primary" onClick={onClose}>
            Done
          </button>
          <button
            type="button"
            className="button danger"
            onClick={() => action.mutate(() => overrule({ type: "remove", ship: id }).then(onClose))}
          >
            Remove from the battle
          </button>
          <span className="muted">Each change is logged, and can be undone.</span>
        </div>
      </div>
    </Dialog>
  );
}

function SheetField({
  onChange,
  ...sheet
}: SheetValue & { onChange(value: Value): Promise<boolean> }): JSX.Element {
  const value = sheet.waiting ?? sheet.value;
  const note = sheet.waiting === undefined ? "" : ` (waiting; ${sheet.value} for now)`;
  const field = { ...sheet.field, name: sheet.field.name + note };
  if (typeof value === "boolean") return <Toggle label={field.name} on={value} onChange={onChange} />;
  if (field.type === "amount") {
    const { name, min, max } = field;
    return (
      <TypedValue
        label={name}
        value={value}
        range={{ min, max }}
        onChange={(typed) => onChange(Number(typed))}
      />
    );
  }
  return (
    <label className="field">
      <span>{field.name}</span>
      <select
        value={field.options.indexOf(value)}
        onChange={({ target }) => onChange(field.options[Number(target.value)] ?? value)}
      >
        {field.options.map((option, place) => (
          <option key={place} value={place}>
            {capitalized(String(option)) || "None"}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TypedValueProps {
  label: string;
  value: string | number;
  range?: { min: number; max: number };
  /** Resolves to whether it was taken. */
  onChange(typed: string): Promise<boolean>;
}

/** Takes effect on Enter or on leaving it, so that typing "12" is one ruling and not two. */
function TypedValue({ label, value, range, onChange }: TypedValueProps): JSX.Element {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        key={value}
        type={range ? "number" : "text"}
        {...range}
        defaultValue={value}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        onBlur={async ({ target }) => {
          if (target.validity.badInput) target.reportValidity();
          else if (target.value === "") target.value = String(value);
          else if (target.value !== String(value) && !(await onChange(target.value)))
            target.value = String(value);
        }}
      />
    </label>
  );
}
