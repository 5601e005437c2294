import "./remarks.css";
import { type JSX, useMemo, useState } from "react";
import { times } from "../../base/lists.js";
import type { Inspection } from "../../engine/ruleset.js";
import { issueText } from "./form/labels.js";
import type { ShipForm } from "./useShipForm.js";

/** What the rules make of a ship as it is typed. While it has faults, the last good figures stay in view. */
export function Figures({ form: { rules, fields, checked, house } }: { form: ShipForm }): JSX.Element {
  const [lastGood, setLastGood] = useState(checked);
  if (checked && checked !== lastGood) setLastGood(checked);
  const inspection = useMemo(
    () => lastGood && rules.format.inspect(lastGood, house),
    [rules, lastGood, house],
  );

  return (
    <>
      <div aria-live="polite" className="verdict">
        <Remarks tone="bad" title="To put right" texts={fields.issues.map(issueText)} />
        {checked && <Remarks title="Legal, but unusual" texts={inspection?.warnings ?? []} />}
        {checked && inspection?.warnings.length === 0 && <p className="all-well">✓ Ready to fight</p>}
      </div>
      {inspection && !checked && <p className="chart-note">As it was before that:</p>}
      {inspection && <StatBlock stats={inspection.stats} />}
    </>
  );
}

export function StatBlock({ stats }: Pick<Inspection, "stats">): JSX.Element {
  return (
    <dl className="stat-block">
      {times(stats.length, (line) => (
        <div key={line}>
          <dt>{stats[line]?.label}</dt>
          <dd>{stats[line]?.value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RemarksProps {
  title: string;
  texts: readonly string[];
  tone?: "bad";
}

export function Remarks({ title, texts, tone }: RemarksProps): JSX.Element | null {
  if (texts.length === 0) return null;
  return (
    <div className={`notice remarks ${tone ?? ""}`}>
      <b>{title}</b>
      <ul>
        {[...new Set(texts)].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
