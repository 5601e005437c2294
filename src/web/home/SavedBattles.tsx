import { type JSX, type ReactNode, useState } from "react";
import { listed } from "../../base/words.js";
import type { BattleListing } from "../../host/api.js";
import { RULESETS } from "../../rules/index.js";
import { hrefTo } from "../app/route.js";
import { backend } from "../backend/index.js";
import { useAction } from "../backend/queries.js";
import { exportSave } from "../battle/exportSave.js";
import { ConfirmDelete } from "../ui/ConfirmDelete.js";
import { Failure } from "../ui/Failure.js";
import { FormDialog } from "../ui/FormDialog.js";
import { NameField } from "../ui/NameField.js";
import { Listing } from "./Listing.js";
import { RowAction } from "./RowAction.js";
import { SideName } from "./SideName.js";
import { WHEN } from "./when.js";

const SHOWN_AT_FIRST = 5;
interface SavedBattlesProps {
  battles: readonly BattleListing[];
  onChange(): Promise<unknown>;
}

export function SavedBattles({ battles, onChange }: SavedBattlesProps): JSX.Element {
  return (
    <Listing title="Your battles" first={SHOWN_AT_FIRST}>
      {battles.map((battle) => (
        <SavedBattle key={battle.id} battle={battle} onChange={onChange} />
      ))}
    </Listing>
  );
}

interface SavedBattleProps {
  battle: BattleListing;
  onChange(): Promise<unknown>;
}

export function SavedBattle({
  battle,
  onChange,
  children,
}: SavedBattleProps & { children?: ReactNode }): JSX.Element {
  const { id, title, sides, finished } = battle;
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const action = useAction();
  const close = (): void => setDialog(null);
  const opening = finished ? "Review" : "Resume";

  const exportIt = (): void => action.mutate(() => exportSave(id, title));

  const deletion = dialog === "delete" && (
    <ConfirmDelete
      name={title}
      consequence={
        battle.campaign ? "The party keeps whatever came back from it." : "Its players' links stop working."
      }
      onDelete={() => backend.deleteBattle(id).then(onChange)}
      onClose={close}
    />
  );

  if (battle.damaged) {
    return (
      <li>
        <div className="listing-about">
          <div className="row">
            <h3>{title}</h3>
            <span className="chip bad">Damaged</span>
          </div>
          <p className="listing-facts">Part of it cannot be read. If you exported it, import that file.</p>
          <Failure message={action.error?.message} />
        </div>
        <div className="listing-actions">
          <RowAction verb="Export" name={title} onClick={exportIt} />
          <RowAction verb="Delete" name={title} onClick={() => setDialog("delete")} />
        </div>
        {deletion}
      </li>
    );
  }

  return (
    <li>
      <div className="listing-about">
        <div className="row">
          <h3>{title}</h3>
          <span className={finished ? "chip" : "chip good"}>{progressOf(battle)}</span>
        </div>
        <p className="listing-facts">
          {sides.map(({ name, ships }, side) => (
            <SideName key={name} side={side} name={`${name} (${ships})`} />
          ))}
          <span>{RULESETS.find((rules) => rules.id === battle.rules)?.name}</span>
          <span>{WHEN.format(battle.changed)}</span>
        </p>
        <Failure message={action.error?.message} />
      </div>
      <div className="listing-actions">
        <RowAction verb="Rename" name={title} onClick={() => setDialog("rename")} />
        <RowAction
          verb="Copy"
          name={title}
          onClick={() => action.mutate(() => backend.copyBattle(id).then(onChange))}
        />
        <RowAction verb="Export" name={title} onClick={exportIt} />
        <RowAction verb="Delete" name={title} onClick={() => setDialog("delete")} />
        <a
          className={finished ? "button" : "button primary"}
          aria-label={`${opening} ${title}`}
          href={hrefTo("battle", id)}
        >
          {opening}
        </a>
      </div>
      {children}
      {dialog === "rename" && <Rename battle={battle} onChange={onChange} onClose={close} />}
      {deletion}
    </li>
  );
}

function progressOf({ finished, winner, winners, round }: BattleListing): string {
  if (!finished) return `Round ${round}`;
  return winner === null ? "Over, with no winner" : `Won by ${listed(winners ?? [winner])}`;
}

function Rename({ battle, onChange, onClose }: SavedBattleProps & { onClose(): void }): JSX.Element {
  const [title, setTitle] = useState(battle.title);
  return (
    <FormDialog
      title="Rename the battle"
      action="Rename"
      onSubmit={() => backend.renameBattle(battle.id, title).then(onChange)}
      onClose={onClose}
    >
      <NameField label="Title" value={title} onChange={setTitle} />
    </FormDialog>
  );
}
