import { InputError } from "../../base/errors.js";
import { at, countOf } from "../../base/lists.js";
import type { Battle } from "../../engine/battle.js";
import { stillToCome } from "../../engine/sequel.js";
import { stanceBetween } from "../../engine/stances.js";
import type { SideId } from "../../engine/state.js";
import { rulesNamed } from "../../rules/index.js";
import { type Documents, put } from "../documents.js";
import { newId } from "../ids.js";
import { linksTo } from "../links.js";
import { shaped } from "../messages.js";
import { originalsOf, withoutEntrance } from "../originals.js";
import type { Rooms } from "../rooms.js";
import {
  type CampaignChange,
  type CampaignListing,
  type CampaignView,
  campaignChangeSchema,
  type NewCampaign,
  newCampaignSchema,
} from "./api.js";
import { type Campaign, revised } from "./campaign.js";
import { changesFor } from "./changes.js";
import { checkedParty, encounterNow, houseOf, needsOf, newPartyShip, openingOf, partySpec } from "./party.js";
import { settled, storing } from "./results.js";
import { partySeatAt } from "./seats.js";

/** Parties that go from battle to battle. */
export class Campaigns {
  /** @internal */
  constructor(
    private readonly documents: Documents,
    private readonly rooms: Rooms,
    private readonly review: (id: string) => Promise<void>,
  ) {}

  /** Last changed first. */
  async list(): Promise<CampaignListing[]> {
    const stored = new Set((await this.rooms.listings()).map(({ id }) => id));
    return (await this.documents.all("campaign"))
      .map(({ id, title, rules, changed, party, battles }) => ({
        id,
        title,
        rules,
        changed,
        ships: party.flatMap(({ spec, lost }) => (lost ? [] : spec.name)),
        battles: countOf(battles, ({ id }) => stored.has(id)),
      }))
      .sort((a, b) => b.changed - a.changed);
  }

  async start(given: NewCampaign): Promise<{ id: string }> {
    const request = shaped(newCampaignSchema, given);
    const id = newId();
    if ("rules" in request)
      await this.documents.write([put("campaign", blank(id, request.title, request.rules))]);
    else {
      await this.rooms
        .of(request.battle)
        .withBattle((battle) =>
          this.documents.inTurn(() =>
            this.#adopt(blank(id, request.title, battle.rules.id), request.battle, battle),
          ),
        );
      await this.review(id);
    }
    return { id };
  }

  async open(id: string): Promise<CampaignView> {
    const campaign = await this.documents.campaign(id);
    const { title, rules, side, house, ownDice, party, undo, encounters, battles } = campaign;
    const listings = new Map((await this.rooms.listings()).map((listing) => [listing.id, listing]));
    return {
      id,
      title,
      rules,
      side,
      house,
      ownDice,
      party: party.map((ship) => ({
        id: ship.id,
        spec: ship.spec,
        lost: ship.lost,
        needs: needsOf(campaign, ship),
      })),
      undo: undo?.deed ?? null,
      opening: openingOf(campaign),
      encounters: encounters.map((encounter) => ({
        id: encounter.id,
        scenario: encounterNow(campaign, encounter),
        flownByPeople: encounter.flownByPeople,
        ownDice: encounter.ownDice,
        timesFought: countOf(battles, (fought) => fought.encounter === encounter.id),
      })),
      battles: battles.toReversed().flatMap(({ id, result, account, notices }, place) => {
        const listing = listings.get(id);
        return listing
          ? { ...listing, campaign: campaign.id, isLatest: place === 0, result, account, notices }
          : [];
      }),
    };
  }

  async change(id: string, given: CampaignChange): Promise<CampaignView> {
    const change = shaped(campaignChangeSchema, given);
    const { documents } = this;
    await documents.inTurn(async () => {
      const campaign = await documents.campaign(id);
      const { discarded = [], ...changes } = changesFor(campaign, change);
      await documents.write(
        (await storing(documents, campaign, revised(campaign, changes))).concat(discarded),
      );
    });
    await this.review(id);
    return this.open(id);
  }

  /** Makes a battle the first of a new campaign. */
  async #adopt(empty: Campaign, id: string, battle: Battle): Promise<void> {
    const { documents } = this;
    const { rules, scenario, state } = battle;
    const owner = await documents.campaignOf(id);
    if (owner) throw new InputError(`This battle is already part of ${owner.title}.`);
    for (const item of await documents.all("bin", id))
      if (item.kind === "campaign" && item.campaign.battles.some((fought) => fought.id === id))
        throw new InputError(
          `This battle is part of ${item.title}, which has been deleted. Restore that, or start from a copy of the battle.`,
        );
    const side = state.sides.findIndex(({ players }) => players);
    if (side < 0) throw new InputError("No side in this battle is the players', so it has no party.");

    // The terrain was this battle's own, and is no house rule.
    const lasting = Object.entries(scenario.settings).filter(
      ([key]) => !rules.format.conditions.includes(key),
    );
    const house = {
      ...houseOf(scenario),
      settings: rules.format.settings.parse(Object.fromEntries(lasting)),
    };
    const setting = { ...empty, side: at(state.sides, side).name, house };
    const originals = originalsOf(battle);
    const isOurs = (ship: { side: SideId }): boolean =>
      at(state.sides, ship.side).players && stanceBetween(state, side, ship.side) === "friend";
    const arrived = state.ships
      .filter((ship) => !ship.removed && isOurs(ship))
      .map(({ id, name }) => ({ ...at(originals, id), name }));
    const toCome = state.arrivals
      .filter(isOurs)
      .map((arrival) => withoutEntrance(stillToCome(state, arrival)));
    const party = checkedParty([...arrived, ...toCome].map((spec) => newPartyShip(partySpec(setting, spec))));
    const before = party.map(({ id, spec }) => ({ id, spec }));
    const fought = { id, side, before, after: before, account: [], notices: [] };
    const ownDice = state.ships.some(({ ownDice }) => ownDice);
    const campaign = settled({ ...setting, party, ownDice, battles: [fought] }, id, battle);

    const links = (await linksTo(documents, id)).flatMap((link) => {
      const seat = "battle" in link && partySeatAt(campaign, state, link.seat);
      return seat
        ? put("link", { id: link.id, made: link.made, revoked: link.revoked, campaign: campaign.id, seat })
        : [];
    });
    await documents.write([put("campaign", campaign), ...links]);
  }
}

function blank(id: string, title: string, rulesName: string): Campaign {
  const rules = rulesNamed(rulesName);
  return {
    id,
    title,
    rules: rules.id,
    side: "The crew",
    house: { settings: rules.format.settings.parse({}) },
    ownDice: false,
    party: [],
    encounters: [],
    battles: [],
    changed: Date.now(),
  };
}
