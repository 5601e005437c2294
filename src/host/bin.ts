import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import type { LibraryEntry } from "./api.js";
import { type Campaign, type Encounter, type PartyShip, revised } from "./campaign/campaign.js";
import { withShipBack } from "./campaign/party.js";
import { type Documents, put, removal } from "./documents.js";
import { linksTo } from "./links.js";
import { NotFound } from "./refusal.js";
import type { Rooms } from "./rooms.js";
import type { DocumentChange } from "./store.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A battle stays in the store, where an item of the same id hides it. One that went `within` a campaign comes back with it. */
type Contents =
  | { kind: "battle"; within?: string }
  | { kind: "campaign"; campaign: Campaign }
  | { kind: "ship" | "crew"; entry: LibraryEntry }
  | { kind: "party ship"; from: string; ship: PartyShip }
  | { kind: "encounter"; from: string; encounter: Encounter };

export type Binned = Contents & { id: string; title: string; deleted: number };

export interface BinListing extends Pick<Binned, "id" | "kind" | "title" | "deleted"> {
  /** When it goes for good, in milliseconds since 1970. */
  expires: number;
}

export function binned(id: string, title: string, contents: Contents): DocumentChange {
  return put("bin", { ...contents, id, title, deleted: Date.now() });
}

/** What has been deleted, and can still be restored. */
export class Bin {
  /** @internal */
  constructor(
    private readonly documents: Documents,
    private readonly rooms: Rooms,
    private readonly review: (id: string) => Promise<void>,
  ) {}

  /** Last deleted first. Whatever has been there too long goes for good. */
  async list(): Promise<BinListing[]> {
    const listings: BinListing[] = [];
    for (const item of await this.documents.all("bin")) {
      const { id, kind, title, deleted } = item;
      const expires = deleted + LIMITS.daysInBin * DAY_MS;
      if (item.kind === "battle" && item.within) continue;
      if (expires <= Date.now()) await this.purge(id);
      else listings.push({ id, kind, title, deleted, expires });
    }
    return listings.sort((a, b) => b.deleted - a.deleted);
  }

  async takeBattle(id: string): Promise<void> {
    const listing = (await this.rooms.listings()).find((battle) => battle.id === id);
    if (!listing) return;
    await this.rooms
      .of(id)
      .remove(() => this.documents.write([binned(id, listing.title, { kind: "battle" })]));
    await this.review(id);
  }

  /** Its battles go with it. */
  async takeCampaign(id: string): Promise<void> {
    const { documents } = this;
    const listings = await this.rooms.listings();
    const battles = await documents.inTurn(async () => {
      const campaign = await documents.one("campaign", id);
      if (!campaign) return [];
      const own = listings.filter((battle) => campaign.battles.some(({ id }) => id === battle.id));
      await documents.write([
        removal("campaign", id),
        binned(id, campaign.title, { kind: "campaign", campaign }),
        ...own.map((battle) => binned(battle.id, battle.title, { kind: "battle", within: id })),
      ]);
      return own;
    });
    for (const battle of battles) await this.rooms.inUse(battle.id)?.remove(async () => {});
    await this.review(id);
  }

  async restore(id: string): Promise<void> {
    const { documents } = this;
    const item = await documents.inTurn(async () => {
      const item = await documents.one("bin", id);
      if (!item) throw new NotFound("That is no longer among the deleted things.");
      await documents.write([removal("bin", id), ...(await this.#returning(item))]);
      return item;
    });
    await this.review("from" in item ? item.from : id);
  }

  /** Deletes it for good, with its links. */
  purge(id: string): Promise<void> {
    const { documents } = this;
    return documents.inTurn(async () => {
      const item = await documents.one("bin", id);
      if (!item) return;
      for (const { id, kind } of [...(await this.#within(item.id)), item]) {
        const links = await linksTo(documents, id);
        const changes = [removal("bin", id), ...links.map((link) => removal("link", link.id))];
        await (kind === "battle" ? documents.store.removeBattle(id, changes) : documents.write(changes));
      }
    });
  }

  async #within(campaign: string): Promise<Binned[]> {
    return (await this.documents.all("bin")).filter(
      (item) => item.kind === "battle" && item.within === campaign,
    );
  }

  async #returning(item: Binned): Promise<DocumentChange[]> {
    if (item.kind === "battle") return [];
    if ("entry" in item) return [put("library", item.entry)];
    if (item.kind === "campaign") {
      const battles = await this.#within(item.id);
      return [put("campaign", item.campaign), ...battles.map(({ id }) => removal("bin", id))];
    }
    const campaign = await this.documents.one("campaign", item.from);
    if (!campaign)
      throw new InputError(`The campaign of ${item.title} has been deleted. Restore that first.`);
    const change =
      item.kind === "encounter"
        ? {
            encounters: [...campaign.encounters.filter(({ id }) => id !== item.encounter.id), item.encounter],
          }
        : { party: withShipBack(campaign, item.ship) };
    return [put("campaign", revised(campaign, change))];
  }
}
