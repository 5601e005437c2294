import { useQuery } from "@tanstack/react-query";
import { type JSX, useState } from "react";
import { capitalized } from "../../base/words.js";
import { valueUnder } from "../../scenario/fields.js";
import { libraryQuery } from "../backend/queries.js";
import { Failure } from "../ui/Failure.js";
import { EntryList } from "./form/EntryList.js";
import { Field } from "./form/Field.js";
import { Fold } from "./form/Fold.js";
import { gradeOf } from "./grade.js";
import { layoutFor } from "./layouts.js";
import { PersonFields } from "./PersonFields.js";
import { SaveToLibrary } from "./SaveToLibrary.js";
import { SearchBox } from "./SearchBox.js";
import { isFound } from "./search.js";
import { skillsText, traitsText } from "./shelf.js";
import { TalentList } from "./talents/TalentList.js";
import { UsedTalents } from "./talents/UsedTalents.js";
import type { ShipForm } from "./useShipForm.js";

/** An imported list of adversaries runs to hundreds. */
const MOST_OFFERED = 12;

/** A ship's named people, who may come from the library, and the skill of everyone else aboard. */
export function CrewFields({ form }: { form: ShipForm }): JSX.Element {
  const { rules, fields } = form;
  const layout = layoutFor(rules);
  const crew = fields.key("crew");
  const library = useQuery(libraryQuery);
  const aboard = crew.list.map((person) => valueUnder(person, "name"));
  const people = library.data?.filter((entry) => entry.kind === "crew" && entry.rules === rules.id) ?? [];
  const [search, setSearch] = useState("");
  const found = people.filter(({ name, data }) => isFound(search, name, skillsText(data)));

  return (
    <>
      <EntryList
        of={crew}
        layout={layout.crew}
        summary={({ entry }) => traitsText(entry)}
        details={(person, keys) => (
          <>
            <PersonFields rules={rules} of={person} keys={keys} />
            <SaveToLibrary
              item={
                person.issues.length === 0 ? { kind: "crew", rules: rules.id, data: person.entry } : undefined
              }
              onSaved={library.refetch}
            />
          </>
        )}
      >
        {people.length > 0 && (
          <fieldset className="row library-crew" aria-label="Crew in the library">
            {people.length > MOST_OFFERED && (
              <SearchBox
                label="Search the library's crew"
                placeholder={`Search ${people.length} people`}
                value={search}
                onChange={setSearch}
              />
            )}
            {found.slice(0, MOST_OFFERED).map(({ id, name, data }) => (
              <button
                key={id}
                type="button"
                className="button small"
                aria-label={`Add ${name}`}
                aria-disabled={aboard.includes(name)}
                onClick={() => aboard.includes(name) || crew.set([...crew.list, data])}
              >
                {aboard.includes(name) ? "✓" : "+"} {name}
              </button>
            ))}
            {found.length > MOST_OFFERED && (
              <span className="muted">and {found.length - MOST_OFFERED} more</span>
            )}
            {found.length === 0 && <span className="muted">Nobody matches that.</span>}
          </fieldset>
        )}
      </EntryList>
      <Failure message={library.error?.message} />
      <div className="form-fields">
        <Grade form={form} />
        {layout.unnamed.map((key) => (
          <Field key={key} of={fields.key(key)} />
        ))}
      </div>
      <Fold title="Talents of the unnamed crew" isInUse={fields.key("talents").isSet} inner>
        <TalentList rules={rules} of={fields.key("talents")} />
        <UsedTalents of={fields} />
      </Fold>
    </>
  );
}

/** A quick way to set the unnamed crew's figures, by the rule set's own grades. */
function Grade({ form: { rules, fields, checked } }: { form: ShipForm }): JSX.Element {
  const { competences } = rules.format;
  const grade = gradeOf(rules, checked ?? fields.entry);
  return (
    <label className="field">
      <span>Unnamed crew</span>
      <select
        value={grade ?? ""}
        onChange={({ target }) =>
          fields.set({ ...fields.entry, ...competences.find(({ label }) => label === target.value)?.keys })
        }
      >
        {!grade && <option value="">–</option>}
        {competences.map(({ label }) => (
          <option key={label} value={label}>
            {capitalized(label)}
          </option>
        ))}
      </select>
    </label>
  );
}
