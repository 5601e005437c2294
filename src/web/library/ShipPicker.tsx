import "./picker.css";
import { useQuery } from "@tanstack/react-query";
import { type JSX, type ReactNode, useMemo, useState } from "react";
import type { Ruleset, ShipSpec } from "../../engine/ruleset.js";
import { libraryQuery } from "../backend/queries.js";
import { Failure } from "../ui/Failure.js";
import { SearchBox } from "./SearchBox.js";
import { searched } from "./search.js";
import { shelfOf } from "./shelf.js";

interface ShipPickerProps {
  rules: Ruleset;
  /** Is given the ship checked and written out, as a scenario lists it. */
  onPick(ship: ShipSpec): void;
  /** Shown beside the search box. */
  children?: ReactNode;
}

/** The library's ships and the bundled ones. Enter in the search box picks the best match, which is listed first. */
export function ShipPicker({ rules, onPick, children }: ShipPickerProps): JSX.Element {
  const library = useQuery(libraryQuery);
  const [search, setSearch] = useState("");
  const shelf = useMemo(() => shelfOf(rules, library.data ?? []), [rules, library.data]);
  const found = searched(shelf, search);
  const isLoaded = library.isFetched;

  return (
    <div className="ship-picker">
      <div className="row">
        <SearchBox
          label="Search ships"
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (found[0]) onPick(found[0].ship);
          }}
        />
        {children}
      </div>
      <Failure message={library.error?.message} />
      <ul>
        {isLoaded &&
          found.map(({ entry, ship, summary, armament, talents, distinction }) => (
            <li key={entry?.id ?? ship.name}>
              <button type="button" onClick={() => onPick(ship)}>
                <b>{ship.name}</b> {entry && <span className="chip good">Yours</span>}
                {distinction && <small title={distinction}>{distinction}</small>}
                <small>{summary}</small>
                <small>{armament}</small>
                {talents && <small title={talents}>{talents}</small>}
              </button>
            </li>
          ))}
        {found.length === 0 && <li className="muted">No {rules.name} ship matches that.</li>}
      </ul>
    </div>
  );
}
