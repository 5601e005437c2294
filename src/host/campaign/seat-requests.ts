import { InputError } from "../../base/errors.js";
import { type Channel, farewell, tell } from "../channel.js";
import { newId } from "../ids.js";
import { CONNECTION_LIMITS } from "../protocol/limits.js";
import type { SeatChoice } from "../protocol/messages.js";
import { Refusal } from "../refusal.js";
import type { Visit } from "../room.js";
import type { Campaign } from "./campaign.js";
import { partySeats } from "./seats.js";

const MINUTE_MS = 60_000;

export interface SeatRequest {
  id: string;
  /** What the player calls themselves. */
  name: string;
  seat: string;
}

/** An open screen that came by a campaign's code. Its request lasts only as long as it does. */
interface Visitor {
  channel: Channel;
  campaign: Campaign;
  request?: SeatRequest & NonNullable<SeatChoice["request"]>;
  shown?: string;
}

export class SeatRequests {
  readonly #visitors = new Set<Visitor>();
  /** For each campaign, when its latest requests were made. */
  readonly #asked = new Map<string, number[]>();

  admit(channel: Channel, campaign: Campaign): Visit {
    const visitor: Visitor = { channel, campaign };
    this.#visitors.add(visitor);
    // An idle screen gives way, so that nobody can keep players out just by holding the code open.
    const present = this.#at(campaign.id);
    const idle = present.find(({ request }) => request?.status !== "waiting");
    if (idle && present.length > CONNECTION_LIMITS.visitors)
      this.#dismiss(idle, "Too many screens have this code open. Reload to try again.");
    show(visitor);
    return {
      obey: async (command) => {
        if (command.type === "ask") this.#ask(visitor, command.name, command.seat);
        else if (command.type !== "ping") throw new Refusal("forbidden", "Ask for a seat first.");
        return {};
      },
      leave: async () => void this.#visitors.delete(visitor),
    };
  }

  waitingAt(campaign: string): SeatRequest[] {
    return this.#at(campaign).flatMap(({ request }) => (request?.status === "waiting" ? request : []));
  }

  /** With no token, it is declined. */
  answer(id: string, token?: string): void {
    const visitor = [...this.#visitors].find(({ request }) => request?.id === id);
    if (!visitor?.request) return;
    visitor.request = { ...visitor.request, status: token ? "granted" : "declined", token };
    show(visitor);
  }

  /** Takes in a change to the campaign, which may be gone. */
  review(id: string, campaign: Campaign | undefined): void {
    for (const visitor of this.#at(id)) {
      if (campaign && campaign.code === visitor.campaign.code) show(Object.assign(visitor, { campaign }));
      else this.#dismiss(visitor, "The game master has closed this code.");
    }
  }

  #ask(visitor: Visitor, name: string, seat: string): void {
    const { campaign } = visitor;
    const { seatRequests, seatRequestsPerMinute } = CONNECTION_LIMITS;
    if (!this.#visitors.has(visitor)) throw new Refusal("forbidden", "This code is no longer valid.");
    if (!seatNames(campaign).includes(seat)) throw new InputError("The party has no such seat.");
    const recent = (this.#asked.get(campaign.id) ?? []).filter((time) => Date.now() - time < MINUTE_MS);
    if (recent.length >= seatRequestsPerMinute)
      throw new Refusal("too fast", "There have been too many requests. Try again in a minute.");
    if (visitor.request?.status !== "waiting" && this.waitingAt(campaign.id).length >= seatRequests)
      throw new Refusal(
        "too fast",
        `${seatRequests} requests already wait for the game master. Try again soon.`,
      );
    this.#asked.set(campaign.id, [...recent, Date.now()]);
    // A changed request has a new id, so that the game master never grants one that they have not read.
    visitor.request = { id: newId(), name, seat, status: "waiting" };
    show(visitor);
  }

  #at(id: string): Visitor[] {
    return [...this.#visitors].filter(({ campaign }) => campaign.id === id);
  }

  #dismiss(visitor: Visitor, message: string): void {
    this.#visitors.delete(visitor);
    farewell(visitor.channel, message);
  }
}

function seatNames(campaign: Campaign): string[] {
  return partySeats(campaign).map(({ name }) => name);
}

function show(visitor: Visitor): void {
  const { campaign, request } = visitor;
  const choice: SeatChoice = {
    type: "seats",
    title: campaign.title,
    seats: seatNames(campaign),
    request: request ? { seat: request.seat, status: request.status, token: request.token } : null,
  };
  if (JSON.stringify(choice) !== visitor.shown) tell(visitor.channel, choice);
  visitor.shown = JSON.stringify(choice);
}
