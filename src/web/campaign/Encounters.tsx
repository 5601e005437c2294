import { type JSX, useState } from "react";
import { listed, plural } from "../../base/words.js";
import type { Scenario } from "../../engine/ruleset.js";
import type { CampaignView } from "../../host/campaign/api.js";
import { go } from "../app/route.js";
import { useAction } from "../backend/queries.js";
import { fight } from "../home/fight.js";
import { Listing } from "../home/Listing.js";
import { RowAction } from "../home/RowAction.js";
import { check } from "../setup/check.js";
import { battleOf } from "../setup/draft.js";
import { ConfirmDelete } from "../ui/ConfirmDelete.js";
import { Failure } from "../ui/Failure.js";
import { preparedDraft } from "./encounter.js";
import { type CampaignProps, changeCampaign } from "./useCampaign.js";

export function Encounters({ campaign }: CampaignProps): JSX.Element {
  const fresh = campaign.encounters.toSorted(
    (one, other) => Math.sign(one.timesFought) - Math.sign(other.timesFought),
  );
  return (
    <Listing title="Prepared encounters" first={6}>
      {fresh.map((encounter) => (
        <Encounter key={encounter.id} campaign={campaign} encounter={encounter} />
      ))}
    </Listing>
  );
}

function Encounter({
  campaign,
  encounter,
}: CampaignProps & { encounter: CampaignView["encounters"][number] }): JSX.Element {
  const {
    id,
    timesFought,
    scenario: { title },
  } = encounter;
  const [isDeleting, setDeleting] = useState(false);
  const action = useAction();
  const edit = (): void => go("campaign", campaign.id, "encounter", id);

  /** If a ship is out of action, or the party has changed too much for it, its set-up says what to put right. */
  async function start(): Promise<void> {
    const draft = preparedDraft(campaign, encounter);
    const { scenario } = check(draft);
    const isReady = campaign.party.every(({ spec, lost }) => lost || !spec.status);
    if (scenario && isReady)
      await fight({ ...battleOf(draft, scenario), campaign: campaign.id, encounter: id });
    else edit();
  }

  return (
    <li>
      <div className="listing-about">
        <div className="row">
          <h3>{title}</h3>
          {timesFought > 0 && (
            <span className="chip">
              {timesFought === 1 ? "Fought" : `Fought ${plural(timesFought, "time")}`}
            </span>
          )}
        </div>
        <p className="listing-facts brief">Against {oppositionIn(encounter.scenario)}</p>
        <Failure message={action.error?.message} />
      </div>
      <div className="listing-actions">
        <RowAction verb="Edit" name={title} onClick={edit} />
        <RowAction verb="Delete" name={title} onClick={() => setDeleting(true)} />
        <button
          type="button"
          className="button"
          aria-label={`Fight ${title}`}
          disabled={action.isPending}
          onClick={() => action.mutate(start)}
        >
          Fight
        </button>
      </div>
      {isDeleting && (
        <ConfirmDelete
          name={title}
          consequence="Battles that were fought from it stay."
          onDelete={() => changeCampaign(campaign.id, { type: "remove encounter", encounter: id })}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}

function oppositionIn({ sides }: Scenario): string {
  const ships = sides.flatMap(({ players, ships }) => (players ? [] : ships));
  return listed(ships.map(({ name, count = 1 }) => (count > 1 ? `${name} × ${count}` : name))) || "nobody";
}
