import "./setup.css";
import type { JSX } from "react";
import type { Ruleset, ShipSpec } from "../../engine/ruleset.js";
import { Figures } from "../library/Figures.js";
import { SaveToLibrary } from "../library/SaveToLibrary.js";
import { ShipFields } from "../library/ShipFields.js";
import { withoutPart } from "../library/shelf.js";
import { type ShipForm, useShipForm } from "../library/useShipForm.js";

/** The form of a ship that may use a scenario's house weapons. */
export function useScenarioShip(
  rules: Ruleset,
  scenario: { rules: string; weapons?: object },
  ship: ShipSpec,
  onChange: (ship: ShipSpec) => void,
): ShipForm {
  return useShipForm(
    rules,
    ship,
    (spec) => onChange((rules.format.prepareShip?.(spec, scenario) ?? spec) as ShipSpec),
    scenario.weapons,
  );
}

export function WholeShip({ form, inBattle }: { form: ShipForm; inBattle?: boolean }): JSX.Element {
  const { rules, checked } = form;
  const data = checked && {
    ...withoutPart(checked),
    count: undefined,
    hidden: undefined,
    doctrine: undefined,
    visibility: undefined,
    status: undefined,
  };
  return (
    <div className="lobby-columns whole-ship">
      <ShipFields form={form} inBattle={inBattle} />
      <section className="panel stack figures" aria-label="Figures">
        <h2 className="eyebrow">Figures</h2>
        <Figures form={form} />
        <SaveToLibrary item={data && { kind: "ship", rules: rules.id, data }} />
      </section>
    </div>
  );
}
