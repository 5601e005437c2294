import "../ui/action-bar.css";
import { type JSX, type ReactNode, useMemo } from "react";
import { at } from "../../base/lists.js";
import { plural } from "../../base/words.js";
import type { LibraryEntry, LibraryItem } from "../../host/api.js";
import { rulesNamed } from "../../rules/index.js";
import { shipFrom } from "../../scenario/read.js";
import { go, hrefTo } from "../app/route.js";
import { BackendError } from "../backend/backend.js";
import { backend } from "../backend/index.js";
import { useAction } from "../backend/queries.js";
import { Conflicts } from "../drafts/Conflicts.js";
import { DraftNotices } from "../drafts/DraftNotices.js";
import { type Drafting, useDraft } from "../drafts/useDraft.js";
import { Failure } from "../ui/Failure.js";
import { exportShip } from "./exportShip.js";
import { Figures, Remarks } from "./Figures.js";
import { PersonFields } from "./PersonFields.js";
import { Printout } from "./Printout.js";
import { ShipFields } from "./ShipFields.js";
import { doubtsAbout } from "./shelf.js";
import { useShipForm } from "./useShipForm.js";

export type Subject = Required<Omit<LibraryItem, "origin">>;

interface EditorProps {
  /** What the draft is kept under. */
  address: string;
  subject: Subject;
  /** The entry that saving replaces. Without one, saving adds to the library. */
  entry?: LibraryEntry;
  isDeleted?: boolean;
  reload(): Promise<unknown>;
}

const CAUSE = "This was saved elsewhere while you were changing it.";

export function Editor(props: EditorProps): JSX.Element {
  const drafting = useDraft(props.address, props.subject);
  const Form = props.subject.kind === "ship" ? ShipEditor : CrewEditor;
  return <Form {...props} drafting={drafting} />;
}

type FormProps = EditorProps & { drafting: Drafting<Subject> };

function ShipEditor(props: FormProps): JSX.Element {
  const { draft, change } = props.drafting;
  const rules = rulesNamed(draft.rules);
  const form = useShipForm(rules, draft.data, (data) => change({ ...draft, data }));
  const { checked } = form;
  const actions = (
    <>
      <button
        type="button"
        className="button"
        disabled={!checked}
        onClick={() => checked && exportShip(rules, checked)}
      >
        Export YAML
      </button>
      <button type="button" className="button" disabled={!checked} onClick={() => print()}>
        Print
      </button>
    </>
  );
  return (
    <Frame {...props} faults={form.fields.issues.length} actions={actions}>
      <div className="lobby-columns">
        <ShipFields form={form} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
        <aside className="panel stack figures" aria-label="Figures" tabIndex={0}>
          <h2 className="eyebrow">Figures</h2>
          <Figures form={form} />
        </aside>
      </div>
      {checked && <Printout rules={rules} ship={checked} />}
    </Frame>
  );
}

/** A person is checked by being put aboard a bundled ship. */
function CrewEditor(props: FormProps): JSX.Element {
  const { draft, change } = props.drafting;
  const rules = rulesNamed(draft.rules);
  const ship = useMemo(
    () => ({ ...shipFrom(rules, { data: at(rules.format.ships, 0) }), crew: [draft.data] }),
    [rules, draft],
  );
  const form = useShipForm(rules, ship, ({ crew }) =>
    change({ ...draft, data: at(crew as Subject["data"][], 0) }),
  );
  const person = form.fields.key("crew").item(0);
  return (
    <Frame {...props} faults={person.issues.length}>
      <section className="panel stack" aria-label="The crew member">
        <PersonFields rules={rules} of={person} />
      </section>
    </Frame>
  );
}

interface FrameProps extends FormProps {
  faults: number;
  actions?: ReactNode;
  children: ReactNode;
}

function Frame(props: FrameProps): JSX.Element {
  const { entry, isDeleted, subject, drafting, reload, faults, actions, children } = props;
  const { draft, change, discard, restore, isChanged, conflicts } = drafting;
  const action = useAction();
  const progress = entry && !isChanged ? "✓ Saved in the library" : "Not saved yet";

  async function save(): Promise<void> {
    try {
      const { id } = entry
        ? await backend.replaceInLibrary(entry.id, { ...draft, basedOn: entry.changed })
        : at(await backend.addToLibrary([draft]), 0);
      await reload();
      drafting.finish(`library/${id}`);
      go("library", id);
    } catch (error) {
      if (!(error instanceof BackendError && ["not found", "outdated"].includes(error.kind))) throw error;
      // The page then shows what happened elsewhere, with the draft still in hand.
      await reload();
    }
  }

  if (conflicts.length > 0)
    return (
      <main className="lobby-page">
        <Heading draft={draft} />
        <Conflicts cause={CAUSE} theirs="In the library" conflicts={conflicts} onResolve={drafting.resolve} />
      </main>
    );
  return (
    <main className="lobby-page">
      <Heading draft={draft}>{actions}</Heading>
      {draft.warnings.length > 0 && (
        <div className="import-notes">
          <Remarks
            title="Check these, from its import"
            texts={doubtsAbout(String(subject.data.name), draft.warnings)}
          />
          <button type="button" className="button small" onClick={() => change({ ...draft, warnings: [] })}>
            I have checked them
          </button>
        </div>
      )}
      {children}
      <footer className="action-bar">
        <Failure message={action.error?.message} />
        <DraftNotices drafting={drafting} cause={CAUSE} />
        {isDeleted && (
          <p className="notice" role="alert">
            This has been deleted from the library. Save it as new to keep it.
          </p>
        )}
        <p role="status" className={faults > 0 ? "wrong" : "muted"}>
          {faults > 0 ? `✕ ${plural(faults, "fault")} to put right` : progress}
        </p>
        {restore && (
          <button type="button" className="button" onClick={restore}>
            ↶ Undo discarding
          </button>
        )}
        {isChanged && (
          <button type="button" className="button quiet" onClick={discard}>
            Discard
          </button>
        )}
        <button
          type="button"
          className="button primary"
          disabled={faults > 0 || action.isPending || (entry !== undefined && !isChanged)}
          onClick={() => action.mutate(save)}
        >
          {isDeleted ? "Save as new" : "Save"}
        </button>
      </footer>
    </main>
  );
}

function Heading({ draft, children }: { draft: Subject; children?: ReactNode }): JSX.Element {
  return (
    <div className="lobby-heading">
      <div>
        <p className="muted">
          <a href={hrefTo("library")}>Library</a> / {rulesNamed(draft.rules).name} {draft.kind}
        </p>
        <h1>{String(draft.data.name ?? "").trim() || "Unnamed"}</h1>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}
