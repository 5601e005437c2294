import { type JSX, useMemo, useState } from "react";
import { fileStem } from "../../base/file-names.js";
import { dotted } from "../../base/words.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { LibraryEntry, LibraryItem } from "../../host/api.js";
import { RULESETS, rulesNamed } from "../../rules/index.js";
import { hrefTo } from "../app/route.js";
import { backend } from "../backend/index.js";
import { DraftList } from "../drafts/DraftList.js";
import { draftsUnder } from "../drafts/useDraft.js";
import { Choice } from "../home/Choice.js";
import { Listing } from "../home/Listing.js";
import { RowAction } from "../home/RowAction.js";
import { ConfirmDelete } from "../ui/ConfirmDelete.js";
import { Dialog } from "../ui/Dialog.js";
import { exportShip } from "./exportShip.js";
import { SearchBox } from "./SearchBox.js";
import { isFound } from "./search.js";
import { type Shelved, shelfOf, skillsText } from "./shelf.js";

const SHOWN_AT_FIRST = 40;
const ALL = { id: "", name: "All" };

interface CatalogueProps {
  entries: readonly LibraryEntry[];
  onChange(): Promise<unknown>;
}

export function Catalogue({ entries, onChange }: CatalogueProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [only, setOnly] = useState(ALL.id);
  const [making, setMaking] = useState<LibraryEntry["kind"] | null>(null);
  const [doomed, setDoomed] = useState<LibraryEntry | null>(null);
  const shelf = useMemo(() => RULESETS.flatMap((rules) => shelfOf(rules, entries)), [entries]);

  const isWanted = (rules: Ruleset, ...texts: string[]): boolean =>
    (only === ALL.id || only === rules.id) && isFound(search, rules.name, ...texts);
  const ships = shelf.filter(({ rules, ship, summary, armament, talents }) =>
    isWanted(rules, ship.name, summary, armament, talents),
  );
  const crew = entries.filter(
    ({ kind, rules, name, data }) => kind === "crew" && isWanted(rulesNamed(rules), name, skillsText(data)),
  );
  const drafts = draftsUnder<LibraryItem>("library/")
    .map(({ name, draft: { data, rules } }) => ({ href: hrefTo(name), name: String(data.name ?? ""), rules }))
    .filter(({ name, rules }) => isWanted(rulesNamed(rules), name));
  const found = drafts.length + ships.length + crew.length;
  const rowOf = (shelved: Shelved): JSX.Element => (
    <ShipRow
      key={shelved.entry?.id ?? `${shelved.rules.id} ${shelved.ship.name}`}
      {...shelved}
      onDelete={setDoomed}
    />
  );

  return (
    <main className="lobby-page">
      <div className="lobby-heading">
        <div>
          <h1>Ship library</h1>
          <p className="muted">
            Design a ship, or drop OggDude, Foundry, GCS and YAML files anywhere on this page.
          </p>
        </div>
        <div className="row">
          <button type="button" className="button" onClick={() => setMaking("crew")}>
            New crew member
          </button>
          <button type="button" className="button primary" onClick={() => setMaking("ship")}>
            New ship
          </button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: Safari had no <search> before 17 */}
      <div role="search" className="row library-search">
        <SearchBox label="Search the library" value={search} onChange={setSearch} />
        <Choice label="Rules" options={[ALL, ...RULESETS]} value={only} onChange={setOnly} />
      </div>
      <p role="status" className={found > 0 ? "for-readers" : "panel muted"}>
        {found > 0 ? `${found} found` : "Nothing matches that."}
      </p>
      <DraftList title="Not saved yet" drafts={drafts} />
      <Listing title="Your ships" first={SHOWN_AT_FIRST}>
        {ships.filter(({ entry }) => entry).map(rowOf)}
      </Listing>
      <Listing title="Your crew" first={SHOWN_AT_FIRST}>
        {crew.map((entry) => (
          <li key={entry.id}>
            <About
              entry={entry}
              name={entry.name}
              href={hrefTo("library", entry.id)}
              facts={[rulesNamed(entry.rules).name, skillsText(entry.data)]}
            />
            <div className="listing-actions">
              <RowAction verb="Delete" name={entry.name} onClick={() => setDoomed(entry)} />
            </div>
          </li>
        ))}
      </Listing>
      <Listing title="Bundled ships" first={SHOWN_AT_FIRST}>
        {ships.filter(({ entry }) => !entry).map(rowOf)}
      </Listing>
      {making && (
        <Dialog title="Under which rules?" onClose={() => setMaking(null)}>
          <div className="row">
            {RULESETS.map(({ id, name }) => (
              <a key={id} className="button" href={hrefTo("library", making, id)}>
                {name}
              </a>
            ))}
          </div>
        </Dialog>
      )}
      {doomed && (
        <ConfirmDelete
          name={doomed.name}
          consequence="Battles and set-ups that use it keep their own copy."
          onDelete={() => backend.deleteFromLibrary(doomed.id).then(onChange)}
          onClose={() => setDoomed(null)}
        />
      )}
    </main>
  );
}

function ShipRow({
  entry,
  rules,
  ship,
  summary,
  armament,
  talents,
  distinction,
  onDelete,
}: Shelved & { onDelete(entry: LibraryEntry): void }): JSX.Element {
  const { name } = ship;
  const copy = hrefTo("library", "ship", rules.id, entry?.id ?? fileStem(name));
  return (
    <li>
      <About
        entry={entry}
        name={name}
        href={entry ? hrefTo("library", entry.id) : copy}
        facts={[rules.name, dotted(distinction, summary, armament)]}
        talents={talents}
      />
      <div className="listing-actions">
        <a className="button quiet small" aria-label={`Copy ${name}`} href={copy}>
          Copy
        </a>
        <RowAction verb="Export" name={name} onClick={() => exportShip(rules, ship)} />
        {entry && <RowAction verb="Delete" name={name} onClick={() => onDelete(entry)} />}
      </div>
    </li>
  );
}

interface AboutProps {
  entry?: LibraryEntry;
  name: string;
  href: string;
  /** The rule set's name, then the rest. */
  facts: readonly string[];
  talents?: string;
}

function About({ entry, name, href, facts: [rules, ...facts], talents }: AboutProps): JSX.Element {
  return (
    <div className="listing-about">
      <div className="row">
        <h3>
          <a href={href}>{name}</a>
        </h3>
        <span className="chip">{rules}</span>
        {entry && entry.warnings.length > 0 && (
          <span className="chip neutral">{entry.warnings.length} to check</span>
        )}
      </div>
      <p className="listing-facts brief">{facts.join(" · ")}</p>
      {talents && <p className="listing-facts brief">{talents}</p>}
    </div>
  );
}
