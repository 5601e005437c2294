// What each of the game master's changes does to a campaign.
import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { quoted } from "../../base/words.js";
import type { ShipSpec } from "../../engine/ruleset.js";
import { namesOf } from "../../engine/setup.js";
import { readScenario } from "../../rules/battles.js";
import { merge } from "../../scenario/merge.js";
import { binned } from "../bin.js";
import { newId } from "../ids.js";
import { NotFound } from "../refusal.js";
import type { DocumentChange } from "../store.js";
import type { CampaignChange } from "./api.js";
import { CAMPAIGN_LIMITS, type Campaign, type PartyShip } from "./campaign.js";
import { requireTypesKept } from "./house-weapons.js";
import {
  afterChore,
  checkedHouse,
  checkedParty,
  edited,
  newPartyShip,
  openingOf,
  partySpec,
} from "./party.js";
import { peopleOn } from "./seats.js";

type Of<Type> = Extract<CampaignChange, { type: Type }>;
type Changes = Partial<Campaign> & { discarded?: DocumentChange };

export function changesFor(campaign: Campaign, change: CampaignChange): Changes {
  const { id: from, party, encounters } = campaign;
  switch (change.type) {
    case "rename":
      return { title: change.title, side: change.side ?? campaign.side };
    case "house rules": {
      const house = checkedHouse(campaign, change.house);
      requireTypesKept(campaign, house);
      const respecified = party.map((ship) =>
        edited(campaign, ship, partySpec({ ...campaign, house }, ship.spec)),
      );
      return { house, party: respecified };
    }
    case "add ship": {
      const ship = newPartyShip(partySpec(campaign, change.spec));
      return { party: checkedParty([...party, ship]) };
    }
    case "remove ship": {
      const ship = partyShip(campaign, change.ship);
      const discarded = binned(newId(), ship.spec.name, { kind: "party ship", from, ship });
      return { party: party.filter((other) => other !== ship), discarded };
    }
    case "undo":
      if (!campaign.undo) throw new InputError("There is no change to the party to undo.");
      return { party: campaign.undo.party };
    case "prepare":
      return prepared(campaign, change);
    case "remove encounter": {
      const encounter = encounters.find(({ id }) => id === change.encounter);
      if (!encounter) return {};
      const discarded = binned(newId(), encounter.scenario.title, { kind: "encounter", from, encounter });
      return { encounters: encounters.filter((other) => other !== encounter), discarded };
    }
    default: {
      const [deed, ...ships] = refitted(campaign, partyShip(campaign, change.ship), change);
      const changed = party.map((ship) => ships.find(({ id }) => id === ship.id) ?? ship);
      return { party: checkedParty(changed), undo: { deed, party } };
    }
  }
}

function partyShip({ party }: Campaign, id: string): PartyShip {
  const ship = party.find((ship) => ship.id === id);
  if (!ship) throw new NotFound("That ship is no longer in the party.");
  return ship;
}

function refitted(
  campaign: Campaign,
  ship: PartyShip,
  change: Of<"edit ship" | "upkeep" | "recover" | "transfer">,
): [deed: string, ...PartyShip[]] {
  const { name } = ship.spec;
  switch (change.type) {
    case "edit ship": {
      const spec = partySpec(campaign, change.spec);
      const joined = change.basedOn ? merge(change.basedOn, spec, ship.spec).value : spec;
      return [`editing ${name}`, edited(campaign, ship, partySpec(campaign, joined))];
    }
    case "upkeep":
      return [`${change.chore}ing ${name}`, { ...ship, spec: afterChore(campaign, ship, change.chore) }];
    case "recover":
      return [`recovering ${name}`, { ...ship, spec: afterChore(campaign, ship, "repair"), lost: undefined }];
    case "transfer":
      return [
        `moving ${change.person}`,
        ...transferred(campaign, ship, change.person, partyShip(campaign, change.to)),
      ];
  }
}

function transferred(campaign: Campaign, from: PartyShip, person: string, to: PartyShip): PartyShip[] {
  if (!peopleOn(from).includes(person))
    throw new NotFound(`${quoted(person)} is no longer aboard ${from.spec.name}.`);
  if (peopleOn(to).includes(person))
    throw new InputError(`${to.spec.name} already has someone named ${quoted(person)}.`);
  const leaving = ({ crew = [], ...spec }: ShipSpec): ShipSpec => ({
    ...spec,
    crew: crew.filter(({ name }) => name !== person),
  });
  const joining = ({ crew = [], ...spec }: ShipSpec, source: ShipSpec): ShipSpec => ({
    ...spec,
    crew: [...crew, ...(source.crew ?? []).filter(({ name }) => name === person)],
  });
  return [
    { ...from, spec: partySpec(campaign, leaving(from.spec)), full: leaving(from.full) },
    { ...to, spec: partySpec(campaign, joining(to.spec, from.spec)), full: joining(to.full, from.full) },
  ];
}

function prepared(campaign: Campaign, change: Of<"prepare">): Changes {
  const scenario = asStored(readScenario(change.scenario));
  if (scenario.rules !== campaign.rules)
    throw new InputError("This encounter is not under the campaign's rules.");
  const {
    encounter: id = newId(),
    opening = openingOf(campaign),
    ownDice = campaign.ownDice,
    flownByPeople = scenario.sides.flatMap(({ players, ships }) => (players ? ships.flatMap(namesOf) : [])),
  } = change;
  const encounter = { id, scenario, opening, ownDice, flownByPeople };
  const { encounters } = campaign;
  if (encounters.some((other) => other.id === id))
    return { encounters: encounters.map((other) => (other.id === id ? encounter : other)) };
  if (encounters.length >= CAMPAIGN_LIMITS.encounters)
    throw new InputError(
      `A campaign has at most ${CAMPAIGN_LIMITS.encounters} prepared encounters. Delete one first.`,
    );
  return { encounters: [...encounters, encounter] };
}
