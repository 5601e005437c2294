import "../ui/action-bar.css";
import { type JSX, useMemo, useState } from "react";
import { capitalized, dotted } from "../../base/words.js";
import type { Card } from "../../engine/presenter.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { RowAction } from "../home/RowAction.js";
import { Tick } from "../home/Tick.js";
import { CrewFields } from "../library/CrewFields.js";
import { Fault } from "../library/form/Field.js";
import { issueText } from "../library/form/labels.js";
import { gradeOf } from "../library/grade.js";
import { cardOf, talentsOf, withoutPart } from "../library/shelf.js";
import { Dialog } from "../ui/Dialog.js";
import { RemoveButton } from "../ui/RemoveButton.js";
import type { Draft, DraftShip } from "./draft.js";
import { PartChips, ShipMission, type ShipPart } from "./mission/ShipMission.js";
import { repaired } from "./repair.js";
import { Stepper } from "./Stepper.js";
import { useScenarioShip, WholeShip } from "./WholeShip.js";

interface ShipRowProps {
  rules: Ruleset;
  ship: DraftShip;
  draft: Draft;
  onChange(ship: DraftShip, deed?: string): void;
  onRemove(): void;
  /** None in a plain fight. */
  mission?: ShipPart;
  onWave(): void;
}

export function ShipRow(props: ShipRowProps): JSX.Element {
  const { rules, ship, draft, mission, onChange, onRemove, onWave } = props;
  const [editing, setEditing] = useState<"crew" | "ship" | "mission" | null>(null);
  const form = useScenarioShip(rules, draft, ship.spec, (spec) => onChange({ ...ship, spec }));
  const { fields } = form;
  const card = useMemo(() => {
    const { data } = rules.format.ship.safeParse(withoutPart(ship.spec));
    return data && cardOf(rules, data);
  }, [rules, ship.spec]);
  const issue = fields.issues.find(({ path }) => path[0] !== "orders");
  const fault = issue ? issueText(issue) : mission?.fault;
  const name = ship.spec.name || "Unnamed";
  const { status = "fighting" } = ship.spec;

  return (
    <li className="ship-row" aria-label={name} data-hidden={ship.spec.hidden}>
      <Stepper
        label={`How many ${name}`}
        value={ship.spec.count ?? 1}
        onChange={(count) => fields.key("count").set(count === 1 ? undefined : count)}
      />
      <div className="listing-about">
        <h3>{name}</h3>
        {status !== "fighting" && (
          <p className="row out-of-fight">
            <b>{capitalized(status)}: out of the fight</b>
            <button
              type="button"
              className="button small"
              aria-label={`Repair ${name}`}
              title="Clears its damage and puts it back in the fight"
              onClick={() => onChange({ ...ship, spec: repaired(rules, ship.spec) }, "the repair")}
            >
              Repair
            </button>
          </p>
        )}
        {card && <Glance card={card} grade={gradeOf(rules, form.checked ?? ship.spec)} />}
        <PartChips spec={ship.spec} />
        {fault && <Fault text={fault} />}
      </div>
      <div className="ship-controls">
        <Tick
          label="Autopilot"
          checked={ship.autopilot}
          onChange={(autopilot) => onChange({ ...ship, autopilot })}
        />
        <Tick
          label="Hidden"
          checked={ship.spec.hidden ?? false}
          onChange={(hidden) => fields.key("hidden").set(hidden || undefined)}
        />
        <div className="listing-actions">
          {mission && <RowAction verb="Mission" name={name} onClick={() => setEditing("mission")} />}
          <RowAction verb="Crew" name={name} onClick={() => setEditing("crew")} />
          <RowAction verb="Edit" name={name} onClick={() => setEditing("ship")} />
          <RemoveButton name={name} onClick={onRemove} />
        </div>
      </div>
      {editing && (
        <Dialog
          title={{ crew: `The crew of ${name}`, ship: name, mission: `The mission of ${name}` }[editing]}
          wide
          onClose={() => setEditing(null)}
        >
          {editing === "crew" && (
            <div className="stack">
              <CrewFields form={form} />
            </div>
          )}
          {editing === "ship" && <WholeShip form={form} inBattle />}
          {editing === "mission" && mission && <ShipMission form={form} {...mission} />}
          <form method="dialog" className="dialog-actions">
            <span className="muted">Changes apply as you type.</span>
            {editing === "mission" && (
              <button type="submit" className="button" onClick={onWave}>
                + Add a wave
              </button>
            )}
            <button type="submit" className="button primary">
              Done
            </button>
          </form>
        </Dialog>
      )}
    </li>
  );
}

function Glance({ card, grade }: { card: Card; grade?: string }): JSX.Element {
  const { summary, crew, tracks, effects } = card;
  const talents = talentsOf(card);
  const wear = [
    ...tracks.filter(({ value }) => value > 0).map(({ label, value, max }) => `${label} ${value}/${max}`),
    ...effects.filter(({ tone }) => tone === "bad").map(({ label }) => label),
  ];
  return (
    <>
      <p className="listing-facts">
        {dotted(summary, grade && `${capitalized(grade)} ${crew.length > 0 ? "unnamed crew" : "crew"}`)}
      </p>
      {crew.length > 0 && <p className="listing-facts brief">{crew.map(({ name }) => name).join(", ")}</p>}
      {talents && <p className="listing-facts brief">{talents}</p>}
      {wear.length > 0 && (
        <p className="wear">
          {[...new Set(wear)].map((text) => (
            <span key={text} className="chip bad">
              {text}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
