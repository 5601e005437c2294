// Rulings that take one tap, beside the thing that they change.
import type { JSX } from "react";
import { listed } from "../../base/words.js";
import type { Edit } from "../../engine/edits/schema.js";
import type { PointPool } from "../../engine/ruleset.js";
import type { ModifierView } from "../../view/modifiers.js";
import { useAction } from "../backend/queries.js";
import { OwnSwitch } from "../spending/Switches.js";
import { Failure } from "../ui/Failure.js";
import { useOverrule } from "./Overruling.js";

interface RulingProps {
  label: string;
  /** Its name for a screen reader. */
  name: string;
  edit: Edit;
  disabled?: boolean;
  /** It is meant to be tapped several times running. Otherwise a double click would reach the next in its list. */
  repeats?: boolean;
}

function Ruling({ label, name, edit, disabled, repeats }: RulingProps): JSX.Element {
  const overrule = useOverrule();
  const action = useAction();
  return (
    <>
      <button
        type="button"
        className="button small"
        aria-label={name}
        disabled={disabled || action.isPending}
        onClick={({ detail }) => (repeats || detail < 2) && action.mutate(() => overrule(edit))}
      >
        {label}
      </button>
      <Failure message={action.error?.message} />
    </>
  );
}

export function Cue({ names }: { names: string[] }): JSX.Element {
  return <Ruling label="Bring in" name={`Bring in ${listed(names)}`} edit={{ type: "cue", names }} />;
}

export function PoolRuling({ pool: { name, points, max } }: { pool: PointPool }): JSX.Element {
  return (
    <>
      <Ruling
        label="−"
        name={`One less ${name}`}
        edit={{ type: "pool", name, points: points - 1 }}
        disabled={points === 0}
        repeats
      />
      <Ruling
        label="+"
        name={`One more ${name}`}
        edit={{ type: "pool", name, points: points + 1 }}
        disabled={points === max}
        repeats
      />
    </>
  );
}

export function ModifierRuling({ modifier }: { modifier: ModifierView }): JSX.Element {
  const { name, address, usesLeft, isTalent } = modifier;
  return (
    <>
      <OwnSwitch modifier={modifier} />
      {address && usesLeft !== 0 && !isTalent && (
        <Ruling label="End" name={`End ${name}`} edit={{ type: "end modifier", address }} />
      )}
    </>
  );
}
