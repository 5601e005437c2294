import { type JSX, useMemo, useState } from "react";
import { isSame } from "../../engine/diff.js";
import type { Edit } from "../../engine/edits/schema.js";
import type { Value } from "../../engine/question.js";
import { settingsJsonSchema } from "../../scenario/json-schema.js";
import { merge } from "../../scenario/merge.js";
import { Binding } from "../library/form/binding.js";
import { Fields } from "../library/form/Field.js";
import { useControls } from "../live/Live.js";
import { useRules } from "./fields.js";

type Settings = Record<string, Value>;

/** The settings that may change in play. */
export function Terrain({ onEdit }: { onEdit(...edits: Edit[]): void }): JSX.Element | null {
  const rules = useRules();
  const { conditions, settings: format } = rules.format;
  const settings = useControls().settings as Settings;
  const schema = useMemo(() => settingsJsonSchema(rules), [rules]);
  const [{ base, typed }, setForm] = useState<{ base: Settings; typed: unknown }>({
    base: settings,
    typed: settings,
  });
  const setTyped = (typed: unknown): void => setForm({ base, typed });
  // What has not been typed over follows the battle, or the button would take back a change made elsewhere.
  if (base !== settings) setForm({ base: settings, typed: merge(base, typed, settings).value });
  const { data, error } = format.safeParse(typed);
  const edits = Object.entries((data ?? {}) as Settings)
    .filter(([setting, value]) => conditions.includes(setting) && !isSame(value, settings[setting]))
    .map(([setting, value]): Edit => ({ type: "condition", setting, value }));
  if (conditions.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow">Terrain and hazards</h3>
      <Fields of={new Binding(schema, typed, error?.issues ?? [], setTyped)} keys={conditions} />
      <button type="button" className="button" disabled={edits.length === 0} onClick={() => onEdit(...edits)}>
        Change the conditions
      </button>
    </section>
  );
}
