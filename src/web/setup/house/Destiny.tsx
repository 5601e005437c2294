import type { JSX } from "react";
import { isRecord } from "../../../base/json.js";
import { Choice } from "../../home/Choice.js";
import { Binding } from "../../library/form/binding.js";
import { Fault, Fields } from "../../library/form/Field.js";
import { sentence } from "../../library/form/labels.js";

const WAYS = [
  { id: "none", name: "None", value: undefined },
  { id: "roll", name: "Roll for it", value: "roll" },
  { id: "given", name: "A given pool", value: { light: 2, dark: 2 } },
];

export function Destiny({ of }: { of: Binding }): JSX.Element {
  const isGiven = isRecord(of.value);
  const pool = of.schema.anyOf?.find(({ properties }) => properties) ?? of.schema;
  return (
    <>
      <div className="row">
        <Choice
          label="Destiny"
          options={WAYS}
          value={isGiven ? "given" : String(of.value ?? "none")}
          onChange={(way) => of.set(WAYS.find(({ id }) => id === way)?.value)}
        />
      </div>
      {isGiven && <Fields of={new Binding(pool, of.value, of.issues, of.set)} />}
      {of.complaint && <Fault text={sentence("Destiny", of.complaint)} />}
      <p className="chart-note">
        Rolling takes a Force die for each player character. In a campaign, set it under House rules to have
        it in every battle.
      </p>
    </>
  );
}
