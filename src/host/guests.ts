import pLimit from "p-limit";
import { InputError } from "../base/errors.js";
import type { Campaign } from "./campaign/campaign.js";
import { interludeOf } from "./campaign/interlude.js";
import { SeatRequests } from "./campaign/seat-requests.js";
import { type Channel, farewell, tell } from "./channel.js";
import type { Documents } from "./documents.js";
import { homeOf, type Link, type Links } from "./links.js";
import type { Hello } from "./protocol/commands.js";
import { CONNECTION_LIMITS, TOO_MANY_SCREENS } from "./protocol/limits.js";
import { OUR_FAULT, Refusal } from "./refusal.js";
import type { Stay, Visit } from "./room.js";
import type { Rooms } from "./rooms.js";

const NOT_VALID = "This link is not valid. Ask the game master for a new one.";
const WITHDRAWN = "The game master has withdrawn this link, so it is not valid.";

/** One open screen on a link. */
interface Guest {
  hello: Hello;
  channel: Channel;
  inTurn: <T>(work: () => Promise<T>) => Promise<T>;
  /** The id of its link's battle or campaign. */
  home: string;
  /** Where it is: in a battle, or shown this text between battles. */
  place?: { battle: string; stay: Stay } | { interlude: string };
}

/** The screens that came by a link, each kept wherever its link now leads. */
export class Guests {
  readonly requests: SeatRequests = new SeatRequests();
  readonly #guests = new Set<Guest>();
  #isClosed = false;

  constructor(
    private readonly documents: Documents,
    private readonly links: Links,
    private readonly rooms: Rooms,
    private readonly report: (fault: unknown) => void,
  ) {}

  isOnline(token: string): boolean {
    return this.#on(token).length > 0;
  }

  async admit(screen: Channel, hello: Hello, onAdmitted?: () => void): Promise<Visit> {
    const link = await this.documents.one("link", hello.token);
    if (!link) {
      const campaign = (await this.documents.all("campaign")).find(({ code }) => code === hello.token);
      if (!campaign) throw new Refusal("forbidden", NOT_VALID);
      onAdmitted?.();
      return this.requests.admit(screen, campaign);
    }
    const campaign = await this.#check(link);
    if (hello.battle !== undefined && hello.battle !== (campaign?.battles.at(-1)?.id ?? homeOf(link)))
      throw new Refusal("forbidden", "This link is for another battle.");
    onAdmitted?.();

    const close = (): void => {
      this.#guests.delete(guest);
      screen.close();
    };
    const channel = { send: (text: string) => screen.send(text), close };
    const guest: Guest = { hello, channel, inTurn: pLimit(1), home: homeOf(link) };
    this.#guests.add(guest);
    await guest
      .inTurn(() => this.#place(guest))
      .catch((error) => {
        this.#guests.delete(guest);
        throw error;
      });
    return {
      obey: async (command) => {
        if (guest.place && "stay" in guest.place) return guest.place.stay.obey(command);
        if (!this.#guests.has(guest)) throw new Refusal("forbidden", "This link is no longer valid.");
        if (command.type === "ping") return {};
        throw new Refusal("stale", "No battle is under way.");
      },
      leave: () => {
        this.#guests.delete(guest);
        return guest.inTurn(() => leavePlace(guest));
      },
    };
  }

  /** Takes in a change to this battle or campaign. That change is stored, so a fault here must not undo its reply. */
  async review(id: string): Promise<void> {
    if (this.#isClosed) return;
    try {
      const campaign = (await this.documents.one("campaign", id)) ?? (await this.documents.campaignOf(id));
      const homes = new Set([id, campaign?.id ?? id, ...(campaign?.battles.map(({ id }) => id) ?? [])]);
      for (const home of homes) await this.rooms.inUse(home)?.reseat();
      this.requests.review(campaign?.id ?? id, campaign);
      await Promise.all(
        [...this.#guests].filter(({ home }) => homes.has(home)).map((guest) => this.#move(guest)),
      );
    } catch (fault) {
      if (!this.#isClosed) this.report(fault);
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  #on(token: string): Guest[] {
    return [...this.#guests].filter(({ hello }) => hello.token === token);
  }

  #move(guest: Guest): Promise<void> {
    return guest.inTurn(async () => {
      if (!this.#guests.has(guest) || this.#isClosed) return;
      try {
        await this.#place(guest);
      } catch (error) {
        if (this.#isClosed) return;
        if (!(error instanceof InputError)) this.report(error);
        farewell(guest.channel, error instanceof InputError ? error.message : OUR_FAULT);
        await leavePlace(guest);
      }
    });
  }

  /** Refuses a link that leads nowhere, and gives the campaign of one that has any. */
  async #check(link: Link): Promise<Campaign | undefined> {
    if (link.revoked) throw new Refusal("forbidden", WITHDRAWN);
    if (await this.documents.one("bin", homeOf(link))) throw new Refusal("forbidden", NOT_VALID);
    return "campaign" in link ? this.documents.campaign(link.campaign) : undefined;
  }

  async #place(guest: Guest): Promise<void> {
    const { hello, channel, place } = guest;
    const link = await this.documents.one("link", hello.token);
    if (!link) throw new Refusal("forbidden", NOT_VALID);
    const campaign = await this.#check(link);
    guest.home = homeOf(link);
    const battle = campaign ? await this.#battleFor(campaign, link) : guest.home;

    if (battle !== undefined) {
      if (place && "stay" in place && place.battle === battle && place.stay.isSeated) return;
      await leavePlace(guest);
      if (place && hello.wants?.includes("moved")) tell(channel, { type: "moved" });
      guest.place = { battle, stay: await this.rooms.of(battle).enter(channel, hello.token, hello.wants) };
    } else if (campaign && "campaign" in link) {
      const interlude = JSON.stringify(interludeOf(campaign, link.seat, await this.rooms.listings()));
      if (place && "interlude" in place && place.interlude === interlude) return;
      await leavePlace(guest);
      guest.place = { interlude };
      channel.send(interlude);
      for (const oldest of this.#on(hello.token).slice(0, -CONNECTION_LIMITS.perSeat))
        farewell(oldest.channel, TOO_MANY_SCREENS);
    }
  }

  /** The campaign's latest battle, if the link has a seat there. Once it is over, players stay for as long as the game master does. */
  async #battleFor({ battles }: Campaign, link: Link): Promise<string | undefined> {
    const latest = battles.at(-1);
    if (!latest || (latest.result && !this.rooms.inUse(latest.id)?.hasGameMaster)) return undefined;
    try {
      const { links } = await this.rooms
        .of(latest.id)
        .withBattle((battle) => this.links.at(latest.id, battle));
      return links.some(({ token }) => token === link.id) ? latest.id : undefined;
    } catch (error) {
      // The battle is deleted or damaged, but the campaign goes on.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}

async function leavePlace(guest: Guest): Promise<void> {
  const { place } = guest;
  guest.place = undefined;
  if (place && "stay" in place) await place.stay.leave();
}
