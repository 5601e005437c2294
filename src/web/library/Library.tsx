import "./library.css";
import { useQuery } from "@tanstack/react-query";
import { type JSX, useState } from "react";
import { fileStem } from "../../base/file-names.js";
import type { LibraryEntry } from "../../host/api.js";
import { RULESETS } from "../../rules/index.js";
import { shipFrom } from "../../scenario/read.js";
import { libraryQuery } from "../backend/queries.js";
import { originOf, useLastSeen } from "../drafts/useDraft.js";
import { useRefresh } from "../drafts/useRefresh.js";
import { Absent } from "../home/Absent.js";
import { Catalogue } from "./Catalogue.js";
import { Editor, type Subject } from "./Editor.js";
import { layoutFor } from "./layouts.js";
import { doubtsAbout } from "./shelf.js";

/** The path is empty for the list, an entry's id, or "ship" or "crew", the rules, and perhaps a ship to copy. */
export function Library({ path }: { path: readonly string[] }): JSX.Element | null {
  const { data: entries, error, refetch: reload } = useQuery(libraryQuery);
  useRefresh(reload);
  if (!entries) return error ? <Absent message={error.message} /> : null;
  if (!path[0]) return <Catalogue entries={entries} onChange={reload} />;
  const Page = path.length === 1 ? EntryPage : NewEntryPage;
  return <Page address={`library/${path.join("/")}`} path={path} entries={entries} reload={reload} />;
}

interface PageProps {
  address: string;
  path: readonly string[];
  entries: readonly LibraryEntry[];
  reload(): Promise<unknown>;
}

const MISSING = "That is not in the library.";

function EntryPage({ address, path, entries, reload }: PageProps): JSX.Element {
  const entry = entries.find(({ id }) => id === path[0]);
  const subject = useLastSeen(address, entry && subjectOf(entry));
  if (!subject) return <Absent message={MISSING} />;
  return <Editor address={address} subject={subject} entry={entry} isDeleted={!entry} reload={reload} />;
}

/** A copy is its own ship once it is begun, whatever then happens to the original. */
function NewEntryPage({ address, path, entries, reload }: PageProps): JSX.Element {
  const [first] = useState(() => originOf<Subject>(address) ?? newSubject(path, entries));
  if (!first) return <Absent message={MISSING} />;
  return <Editor address={address} subject={first} reload={reload} />;
}

function subjectOf({ kind, rules, data, warnings }: LibraryEntry): Subject {
  return { kind, rules, data, warnings };
}

function newSubject(
  [kind, rulesId, source]: readonly string[],
  entries: readonly LibraryEntry[],
): Subject | undefined {
  const rules = RULESETS.find(({ id }) => id === rulesId);
  if (!rules || (kind !== "ship" && kind !== "crew")) return undefined;
  const holding = (data: object): Subject => ({ kind, rules: rules.id, data: { ...data }, warnings: [] });
  if (kind === "crew") return holding({ name: "New crew member" });
  if (!source) return holding({ name: "New ship", ...layoutFor(rules).blank });

  const own = entries.find(({ id }) => id === source);
  if (own)
    return {
      ...holding({ ...own.data, name: `${own.name} (copy)` }),
      warnings: doubtsAbout(own.name, own.warnings),
    };
  const bundled = rules.format.ships.find(({ name }) => encodeURI(fileStem(name)) === source);
  return bundled && holding(shipFrom(rules, { data: bundled }));
}
