import pLimit from "p-limit";
import type { LibraryEntry } from "./api.js";
import type { Binned } from "./bin.js";
import type { Campaign } from "./campaign/campaign.js";
import type { Link } from "./links.js";
import { NotFound } from "./refusal.js";
import type { DocumentChange, Store } from "./store.js";

interface Kinds {
  library: LibraryEntry;
  link: Link;
  campaign: Campaign;
  bin: Binned;
}

export function put<Kind extends keyof Kinds>(kind: Kind, value: Kinds[Kind]): DocumentChange {
  return { kind, id: value.id, text: JSON.stringify(value) };
}

export function removal(kind: keyof Kinds, id: string): DocumentChange {
  return { kind, id, text: null };
}

/** Everything that a Store keeps but battles. */
export class Documents {
  /** Is held from a read to the write that depends on it. A room may wait for it, so its holder must wait for no room. */
  readonly inTurn: <T>(work: () => Promise<T>) => Promise<T> = pLimit(1);

  constructor(readonly store: Store) {}

  /** The store may leave out those in which the id `mentioning` does not occur, which spares reading them. */
  async all<Kind extends keyof Kinds>(kind: Kind, mentioning?: string): Promise<Kinds[Kind][]> {
    const texts = await this.store.documents(kind, mentioning && JSON.stringify(mentioning));
    return texts.flatMap((text) => parsed<Kinds[Kind]>(text) ?? []);
  }

  async one<Kind extends keyof Kinds>(kind: Kind, id: string): Promise<Kinds[Kind] | undefined> {
    return parsed(await this.store.document(kind, id));
  }

  write(changes: readonly DocumentChange[]): Promise<void> {
    return this.store.changeDocuments(changes);
  }

  async campaign(id: string): Promise<Campaign> {
    const campaign = await this.one("campaign", id);
    if (!campaign) throw new NotFound("There is no such campaign. It may have been deleted.");
    return campaign;
  }

  async campaignOf(battle: string): Promise<Campaign | undefined> {
    return (await this.all("campaign", battle)).find(({ battles }) =>
      battles.some(({ id }) => id === battle),
    );
  }
}

/** A document that damage has left without an id is as good as lost. */
function parsed<T>(text: string = "null"): T | undefined {
  const value = JSON.parse(text);
  return typeof value?.id === "string" ? value : undefined;
}
