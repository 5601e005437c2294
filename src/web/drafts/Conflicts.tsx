import "./drafts.css";
import { type JSX, useState } from "react";
import { isRecord } from "../../base/json.js";
import type { Conflict, Version } from "../../scenario/merge.js";
import { labelOf } from "../library/form/labels.js";

interface ConflictsProps {
  /** What has happened: "This was saved elsewhere while you were changing it." */
  cause: string;
  /** What the other version is called. */
  theirs: string;
  conflicts: readonly Conflict[];
  onResolve(choose: (conflict: Conflict) => Version): void;
}

/** Keys that only the page has a use for. */
const UNSEEN = ["id", "pickedAs", "knownAs"];
/** Keys that only wrap a ship. */
const WRAPPERS: readonly unknown[] = ["data", "spec"];

/** Both values of whatever was changed twice. Nothing is dropped until each has been chosen. */
export function Conflicts({ cause, theirs, conflicts, onResolve }: ConflictsProps): JSX.Element {
  const [chosen, setChosen] = useState<Record<string, Version>>({});
  const keyOf = (conflict: Conflict): string => JSON.stringify(conflict);
  const labels = { mine: "Your change", theirs };

  return (
    <form
      className="panel stack conflicts"
      aria-label="Conflicting changes"
      onSubmit={(event) => {
        event.preventDefault();
        onResolve((conflict) => chosen[keyOf(conflict)] ?? "mine");
      }}
    >
      <p className="notice" role="alert">
        {cause} Choose which to keep. Every other change is kept from both.
      </p>
      {conflicts.map((conflict) => (
        <fieldset key={keyOf(conflict)}>
          <legend>{placeText(conflict.path)}</legend>
          {(["mine", "theirs"] as const).map((version) => (
            <label key={version}>
              <input
                type="radio"
                name={conflict.path.join()}
                required
                onChange={() => setChosen({ ...chosen, [keyOf(conflict)]: version })}
              />
              <b>{labels[version]}</b> <span>{valueText(conflict[version])}</span>
            </label>
          ))}
        </fieldset>
      ))}
      <div className="row">
        <button type="submit" className="button primary">
          Keep these
        </button>
      </div>
    </form>
  );
}

/** "Weapons › 2 › Ammo" */
function placeText(path: Conflict["path"]): string {
  return path
    .filter((part) => !WRAPPERS.includes(part))
    .map((part) => (typeof part === "number" ? part + 1 : /^[a-z]/.test(part) ? labelOf(part) : part))
    .join(" › ");
}

function valueText(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map(valueText).join("\n") || "None";
  if (!isRecord(value)) return String(value ?? "None");
  return Object.entries(value)
    .filter(([key, part]) => part !== undefined && !UNSEEN.includes(key))
    .map(([key, part]) => (WRAPPERS.includes(key) ? valueText(part) : `${labelOf(key)}: ${valueText(part)}`))
    .join(" · ");
}
