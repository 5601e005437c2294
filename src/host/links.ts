// A link is to a seat in one battle, or to a seat in a campaign's party, which is found anew in each of its battles.
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { countOf } from "../base/lists.js";
import type { Battle } from "../engine/battle.js";
import { isSame } from "../engine/diff.js";
import type { SideId, State } from "../engine/state.js";
import { documentId } from "./campaign/campaign.js";
import { type PartySeat, partySeatAt, partySeatSchema, seatInBattle } from "./campaign/seats.js";
import { type Documents, put, removal } from "./documents.js";
import { newToken } from "./ids.js";
import { CONNECTION_LIMITS } from "./protocol/limits.js";
import type { Controls, Invitation } from "./protocol/scene.js";
import { type GuestSeat, seatName, seatSchema } from "./seat.js";
import type { DocumentChange } from "./store.js";

/** The id is the link's token, and `made` puts links in order. */
const common = { id: documentId, made: z.number(), revoked: z.boolean().optional() };
export const linkSchema = z.union([
  z.strictObject({ ...common, battle: documentId, seat: seatSchema }),
  z.strictObject({ ...common, campaign: documentId, seat: partySeatSchema }),
]);
export type Link = z.infer<typeof linkSchema>;
type Destination = { battle: string; seat: GuestSeat } | { campaign: string; seat: PartySeat };

/** The links that lead to a battle. A lasting one is its campaign's. */
export interface Seating {
  links: (Invitation & { revoked?: boolean; isLasting?: boolean })[];
  campaign: Controls["campaign"];
}

/** The id of its battle or campaign. */
export function homeOf(link: Destination): string {
  return "battle" in link ? link.battle : link.campaign;
}

export async function linksTo(documents: Documents, ...homes: string[]): Promise<Link[]> {
  const links: Link[] = [];
  for (const home of new Set(homes))
    links.push(...(await documents.all("link", home)).filter((link) => homeOf(link) === home));
  return links.sort((a, b) => a.made - b.made);
}

export class Links {
  constructor(private readonly documents: Documents) {}

  async at(id: string, battle: Battle): Promise<Seating> {
    const { state } = battle;
    const campaign = await this.documents.campaignOf(id);
    const isLatest = campaign?.battles.at(-1)?.id === id;
    const links = await linksTo(this.documents, id, ...(campaign && isLatest ? [campaign.id] : []));
    return {
      links: links.flatMap((link) => {
        const seat = "battle" in link ? link.seat : campaign && seatInBattle(campaign, state, link.seat);
        return seat ? { token: link.id, seat, revoked: link.revoked, isLasting: "campaign" in link } : [];
      }),
      campaign: campaign ? { id: campaign.id, title: campaign.title, isLatest } : null,
    };
  }

  /** The token of the seat's link. In a campaign's latest battle, a seat in the party gets a link that lasts. */
  async invite(id: string, battle: Battle, seat: GuestSeat): Promise<string> {
    if (seatName(battle.state, seat) === undefined) throw new InputError("This battle has no such seat.");
    const seating = await this.at(id, battle);
    const known = seating.links.find((link) => !link.revoked && isSame(link.seat, seat));
    if (known) return known.token;
    const campaign = seating.campaign?.isLatest ? await this.documents.campaignOf(id) : undefined;
    const inParty = campaign && partySeatAt(campaign, battle.state, seat);
    return this.grant(inParty ? { campaign: campaign.id, seat: inParty } : { battle: id, seat });
  }

  /** The token of the seat's link. A new one takes the place of one that was revoked. */
  grant(destination: Destination): Promise<string> {
    return this.documents.inTurn(async () => {
      const links = await linksTo(this.documents, homeOf(destination));
      const earlier = links.filter(({ seat }) => isSame(seat, destination.seat));
      const known = earlier.find(({ revoked }) => !revoked);
      if (known) return known.id;
      requireRoom(links);
      const link = { id: newToken(), made: (links.at(-1)?.made ?? 0) + 1, ...destination };
      await this.documents.write([...earlier.map(({ id }) => removal("link", id)), put("link", link)]);
      return link.id;
    });
  }

  setRevoked(token: string, revoked: boolean): Promise<void> {
    return this.documents.inTurn(async () => {
      const link = await this.documents.one("link", token);
      if (!link) return;
      if (link.revoked && !revoked) requireRoom(await linksTo(this.documents, homeOf(link)));
      await this.documents.write([put("link", { ...link, revoked })]);
    });
  }

  /** Moves each of a battle's own links whose seat is in the next. */
  async following(
    last: { id: string; state: State },
    next: { id: string; state: State },
  ): Promise<DocumentChange[]> {
    return (await linksTo(this.documents, last.id)).flatMap((link) => {
      if (!("battle" in link)) return [];
      const seat = sameSeat(last.state, next.state, link.seat);
      return seat ? put("link", { ...link, battle: next.id, seat }) : [];
    });
  }
}

function requireRoom(links: readonly Link[]): void {
  const { invitations } = CONNECTION_LIMITS;
  if (countOf(links, ({ revoked }) => !revoked) >= invitations)
    throw new InputError(`A battle or a campaign has at most ${invitations} links. Revoke one first.`);
}

/** Seats go by their names. A ship that has gone over to another side is not the same seat, since it knows other secrets. */
function sameSeat(last: State, next: State, seat: GuestSeat): GuestSeat | undefined {
  const sameSide = (side: SideId): SideId => {
    const { name, players } = last.sides[side] ?? {};
    const named = next.sides.findIndex((other) => other.name === name && other.players === players);
    const isAlone = ({ sides }: State): boolean => countOf(sides, (other) => other.players) === 1;
    const isRenamed = named < 0 && players && isAlone(last) && isAlone(next);
    return isRenamed ? next.sides.findIndex((other) => other.players) : named;
  };
  if (seat.type === "spectator") return seat;
  if (seat.type === "side")
    return sameSide(seat.side) < 0 ? undefined : { ...seat, side: sameSide(seat.side) };
  const was = last.ships[seat.ship];
  const ship = was && next.ships.find(({ name, side }) => name === was.name && side === sameSide(was.side));
  if (!was || !ship) return undefined;
  if (seat.type === "ship") return { ...seat, ship: ship.id };
  const crew = ship.crew.findIndex(({ name }) => name === was.crew[seat.crew]?.name);
  return crew < 0 ? undefined : { ...seat, ship: ship.id, crew };
}
