import "./campaign.css";
import { type JSX, useState } from "react";
import { rulesNamed } from "../../rules/index.js";
import { go, hrefTo } from "../app/route.js";
import { backend } from "../backend/index.js";
import { Absent } from "../home/Absent.js";
import { RowAction } from "../home/RowAction.js";
import { ConfirmDelete } from "../ui/ConfirmDelete.js";
import { FormDialog } from "../ui/FormDialog.js";
import { NameField } from "../ui/NameField.js";
import { EncounterSetup } from "./EncounterSetup.js";
import { Encounters } from "./Encounters.js";
import { HousePanel } from "./HousePanel.js";
import { Party } from "./Party.js";
import { PastBattles } from "./PastBattles.js";
import { Players } from "./Players.js";
import { type CampaignProps, changeCampaign, useCampaign } from "./useCampaign.js";

/** #/campaign/ID, and under it the set-up of an encounter. */
export function Campaign({ path: [id = "", ...rest] }: { path: readonly string[] }): JSX.Element | null {
  const { data: campaign, error, isFetchedAfterMount, refetch } = useCampaign(id);
  if (!isFetchedAfterMount) return null;
  if (!campaign) return <Absent message={error?.message ?? ""} />;
  return rest.length > 0 ? (
    <EncounterSetup campaign={campaign} path={rest} />
  ) : (
    <Overview campaign={campaign} onChange={refetch} />
  );
}

function Overview({ campaign, onChange }: CampaignProps & { onChange(): Promise<unknown> }): JSX.Element {
  const { id, title, party, battles } = campaign;
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const underWay = battles.find(({ isLatest, finished, damaged }) => isLatest && !finished && !damaged);
  return (
    <main className="lobby-page campaign">
      <div className="lobby-heading">
        <div className="row">
          <h1>{title}</h1>
          <span className="chip">{rulesNamed(campaign.rules).name}</span>
        </div>
        <div className="listing-actions">
          <RowAction verb="Rename" name={title} onClick={() => setDialog("rename")} />
          <RowAction verb="Delete" name={title} onClick={() => setDialog("delete")} />
          {party.some(({ lost }) => !lost) && (
            <a className={underWay ? "button" : "button primary"} href={hrefTo("campaign", id, "encounter")}>
              New encounter
            </a>
          )}
        </div>
      </div>
      {underWay && (
        <div className="notice under-way">
          <p>
            <b>{underWay.title}</b> is in round {underWay.round}. Its damage comes back to the party when it
            ends.
          </p>
          <a className="button primary" href={hrefTo("battle", underWay.id)}>
            Resume
          </a>
        </div>
      )}
      <div className="lobby-columns">
        <div className="campaign-column">
          <Party campaign={campaign} />
          <Encounters campaign={campaign} />
          <PastBattles campaign={campaign} onChange={onChange} />
        </div>
        <div className="campaign-column">
          <Players campaign={campaign} />
          <HousePanel campaign={campaign} />
        </div>
      </div>
      {dialog === "rename" && <Rename campaign={campaign} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDelete
          name={title}
          consequence="Its party, encounters and battles go with it, and its players' links stop working."
          onDelete={() => backend.deleteCampaign(id).then(() => go())}
          onClose={close}
        />
      )}
    </main>
  );
}

function Rename({ campaign, onClose }: CampaignProps & { onClose(): void }): JSX.Element {
  const [title, setTitle] = useState(campaign.title);
  const [side, setSide] = useState(campaign.side);
  return (
    <FormDialog
      title="Rename the campaign"
      action="Rename"
      onSubmit={() => changeCampaign(campaign.id, { type: "rename", title, side })}
      onClose={onClose}
    >
      <NameField label="Name of the campaign" value={title} onChange={setTitle} />
      <NameField label="Name of the party's side" value={side} onChange={setSide} />
    </FormDialog>
  );
}
