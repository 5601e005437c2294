import { type JSX, useId } from "react";
import { times } from "../../base/lists.js";
import { capitalized } from "../../base/words.js";
import { OWNER_OF_KEY } from "../../rules/psiwars/design/errors.js";
import { SECTIONS, SLOTS_IN_SECTION, SYSTEMS } from "../../rules/psiwars/tables.js";
import type { Binding } from "./form/binding.js";
import { Fault, Field } from "./form/Field.js";
import { labelOf, sentence } from "./form/labels.js";
import { typeChoice } from "./houseTypes.js";
import { detailsOf, FAMILY_NAMES, familyOf } from "./systems.js";
import "./designer.css";

/** What an option comes to when it is not set. */
const USUAL: Readonly<Record<string, string>> = {
  material: "Nanocomposite",
  class: "Major",
  mount: "Usual",
  rate: "Normal",
  improved: "Usual",
  super: "Usual",
  condition: "Working",
};

/** What a system is not legal without. */
const NEEDED: Readonly<Record<string, object>> = {
  battery: { weapon: "x-ray" },
  custom: { name: "Unnamed system" },
};

/** A Psi-Wars hull: three sections of six slots, and two of the three cores. */
export function Designer({
  ship,
  houseTypes,
}: {
  ship: Binding;
  houseTypes: readonly string[];
}): JSX.Element {
  const core = ship.key("core");
  return (
    <>
      <div className="designer">
        {SECTIONS.map((section) => (
          <div key={section} className="hull-section">
            <h3>{capitalized(section)}</h3>
            {times(SLOTS_IN_SECTION, (slot) => (
              <Slot
                key={slot}
                of={ship.key(section).item(slot)}
                section={section}
                houseTypes={houseTypes}
                place={String(slot + 1)}
              />
            ))}
            <Slot of={core.key(section)} section={section} houseTypes={houseTypes} place="core" />
          </div>
        ))}
      </div>
      {core.complaint && <Fault text={sentence("The core", core.complaint)} />}
      <p className="chart-note">
        Two of the three cores hold a system. A spinal battery fills a front slot, the central core and a rear
        slot. Fixed batteries of one class and weapon in the same section can fire as one.
      </p>
    </>
  );
}

interface SlotProps {
  of: Binding;
  section: string;
  place: string;
  houseTypes: readonly string[];
}

function Slot({ of, section, place, houseTypes }: SlotProps): JSX.Element {
  const id = useId();
  const name = `${capitalized(section)} ${place}`;
  const kind = of.entry.system;
  const options = of.keys.filter((key) => key !== "system" && key !== "house" && appliesTo(of, key));
  const issue = of.issues[0];
  const subject = issue?.path[0] === undefined ? name : labelOf(String(issue.path.at(-1)));

  return (
    <fieldset className="slot" aria-label={`${name} slot`} data-family={kind ? familyOf(kind) : "none"}>
      <span aria-hidden="true">{place === "core" ? "C" : place}</span>
      <select
        aria-label={name}
        aria-invalid={issue !== undefined}
        aria-describedby={id}
        value={String(kind ?? "")}
        onChange={({ target: { value: system } }) =>
          of.set(system ? { system, ...NEEDED[system] } : undefined)
        }
      >
        {!of.isRequired && <option value="">No core system</option>}
        {FAMILY_NAMES.map((family) => (
          <optgroup key={family} label={family}>
            {SYSTEMS.filter((system) => familyOf(system) === family).map((system) => (
              <option key={system} value={system}>
                {labelOf(system)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {kind !== undefined && (
        <details>
          <summary aria-label={`Options of ${name}`}>
            <small>{detailsOf(of.entry)}</small>
          </summary>
          <div className="stack">
            {options.map((key) => (
              <Field
                key={key}
                of={key === "weapon" ? typeChoice(of, key, houseTypes) : of.key(key)}
                threeWay={key === "improved" || key === "super"}
                blank={USUAL[key]}
                terse={key in USUAL || key === "weapon"}
              />
            ))}
          </div>
        </details>
      )}
      {issue && <Fault id={id} text={sentence(subject, issue.message)} />}
    </fieldset>
  );
}

/** A key that is set always shows, so that it can be cleared. */
function appliesTo({ entry }: Binding, key: string): boolean {
  if (entry[key] !== undefined) return true;
  if (OWNER_OF_KEY.some(([owned, owner]) => owned === key && owner !== entry.system)) return false;
  return !(entry.weapon === "missile" ? ["rate", "improved"] : ["load"]).includes(key);
}
