import { type JSX, useMemo } from "react";
import type { CampaignView } from "../../host/campaign/api.js";
import { go, hrefTo } from "../app/route.js";
import { Absent } from "../home/Absent.js";
import { draftOf } from "../setup/draft.js";
import { TEMPLATE } from "../setup/mission/templates.js";
import { Prepared } from "../setup/routes.js";
import { preparedDraft, templateDraft } from "./encounter.js";
import { type CampaignProps, changeCampaign } from "./useCampaign.js";

function nextTitle({ battles, encounters }: CampaignView): string {
  const taken = [...battles, ...encounters.map(({ scenario }) => scenario)].map(({ title }) => title);
  let number = battles.length + 1;
  while (taken.includes(`Encounter ${number}`)) number++;
  return `Encounter ${number}`;
}

/** "encounter" is a new one, "encounter/ID" a prepared one, and "template/NAME" a new one from a template. */
export function EncounterSetup({ campaign, path }: CampaignProps & { path: readonly string[] }): JSX.Element {
  const [kind, name] = path;
  const { id, opening, ownDice } = campaign;
  const prepared = campaign.encounters.find((encounter) => encounter.id === name);
  const start = useMemo(() => {
    if (prepared) return preparedDraft(campaign, prepared);
    if (name === undefined) return draftOf({ ...opening, title: nextTitle(campaign) }, ownDice);
    return kind === TEMPLATE ? templateDraft(campaign, name) : undefined;
  }, [campaign, prepared, kind, name, opening, ownDice]);
  if (!start) return <Absent message="There is no such encounter." />;

  return (
    <Prepared
      title={prepared ? "A prepared encounter" : "New encounter"}
      note={
        <>
          For <a href={hrefTo("campaign", id)}>{campaign.title}</a>, with the party as it is now. Changes to
          its ships here stay once you fight.
        </>
      }
      address={`campaign/${id}/${path.join("/")}`}
      start={start}
      placing={{ campaign: id, encounter: prepared?.id }}
      onPrepare={async (battle) => {
        await changeCampaign(id, { type: "prepare", ...battle, opening, encounter: prepared?.id });
        go("campaign", id);
      }}
    />
  );
}
