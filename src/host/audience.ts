import { countOf } from "../base/lists.js";
import type { Work } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import { isSame } from "../engine/diff.js";
import type { Viewer } from "../engine/sight.js";
import { stanceBetween } from "../engine/stances.js";
import { isFighting, type ShipId, type SideId, type State, shipOf } from "../engine/state.js";
import type { Channel } from "./channel.js";
import { controlsOf } from "./controls.js";
import type { Seating } from "./links.js";
import type { Begun } from "./news.js";
import type { Extra } from "./protocol/commands.js";
import { Refusal } from "./refusal.js";
import { GAME_MASTER, type Seat, seatName, shipAtSeat, speaksForOthers, viewerAt } from "./seat.js";
import { SeatFeed } from "./seat-feed.js";
import { ViewCache } from "./view-cache.js";

const SEAT_GONE = "This seat is no longer in the battle. Ask the game master for a new link.";

/** Everyone who may watch one battle, and what each of them is sent. */
export class Audience {
  readonly #gameMaster: SeatFeed;
  readonly #guests = new Map<string, SeatFeed>();
  readonly #views = new Map<Viewer, ViewCache>();
  #seating: Seating = { links: [], campaign: null };
  #revision: number;
  /** As the screens last saw them. */
  #sideOfShip: SideId[] = [];

  /** Numbers count up from `firstNumber`, which must be above any that an earlier sitting reached. */
  constructor(
    private readonly firstNumber: number,
    private readonly report: (fault: unknown) => void,
  ) {
    this.#revision = firstNumber;
    this.#gameMaster = this.#feedFor(GAME_MASTER);
  }

  get revision(): number {
    return this.#revision;
  }

  get isEmpty(): boolean {
    return this.#feeds.every(({ channels }) => channels.size === 0);
  }

  get guests(): ReadonlyMap<string, SeatFeed> {
    return this.#guests;
  }

  get hasGameMaster(): boolean {
    return this.#gameMaster.channels.size > 0;
  }

  /** Takes these as the battle's links. The screens of any other are let go, and told nothing. */
  seat(seating: Seating): void {
    this.#seating = seating;
    const seats = new Map(
      seating.links.flatMap(({ token, seat, revoked }) => (revoked ? [] : [[token, seat]])),
    );
    for (const [token, feed] of this.#guests) if (!isSame(seats.get(token), feed.seat)) this.#release(token);
    for (const [token, seat] of seats)
      if (!this.#guests.has(token)) this.#guests.set(token, this.#feedFor(seat));
  }

  /**
   * The tokens of seats that are gone. Such a link would lead to whichever ship next arrives and takes the same id.
   * So are those of a ship that has left its allies, which would be sent all the secrets of its new side.
   */
  lapsedIn(state: State): string[] {
    const hasDefected = (ship: ShipId | undefined): boolean => {
      if (ship === undefined) return false;
      const { side } = shipOf(state, ship);
      return stanceBetween(state, this.#sideOfShip[ship] ?? side, side) !== "friend";
    };
    return [...this.#guests].flatMap(([token, { seat }]) =>
      seatName(state, seat) === undefined || hasDefected(shipAtSeat(seat)) ? token : [],
    );
  }

  /** Seats a screen: a guest's by its token, and otherwise the game master's. */
  *enter(
    battle: Battle,
    channel: Channel,
    guestToken?: string,
    wants: readonly Extra[] = [],
  ): Work<SeatFeed> {
    const feed = guestToken === undefined ? this.#gameMaster : this.#guests.get(guestToken);
    if (!feed) throw new Refusal("forbidden", SEAT_GONE);
    this.#noteSides(battle.state);
    yield* this.#refresh(battle, feed);
    feed.welcome(channel, wants);
    if (guestToken !== undefined) yield* this.showPresence(battle);
    return feed;
  }

  *showMove(battle: Battle, move?: Begun): Work {
    this.#revision++;
    for (const token of this.lapsedIn(battle.state)) this.#end(token, SEAT_GONE);
    this.#noteSides(battle.state);
    if (move) for (const feed of this.#guests.values()) feed.hearOf(battle, move);
    yield* this.show(battle);
  }

  showPresence(battle: Battle): Work {
    return this.show(
      battle,
      this.#feeds.filter(({ seat }) => speaksForOthers(seat)),
    );
  }

  /** What has happened stands, so a fault in wording one seat's screen must not reach the others or the reply. */
  *show(battle: Battle, feeds: readonly SeatFeed[] = this.#feeds): Work {
    for (const feed of feeds) {
      try {
        if (feed.channels.size > 0) yield* this.#refresh(battle, feed);
      } catch (fault) {
        this.report(fault);
      }
    }
  }

  /** How far a long move has got, or null once it is over. A count of ships would give hidden ones away to guests. */
  showProgress(state: State | null): void {
    this.#gameMaster.showProgress(
      state && { round: state.round, fighting: countOf(state.ships, isFighting) },
    );
    for (const feed of this.#guests.values()) feed.showProgress(state && { round: state.round });
  }

  /** Shows everyone out. The battle that comes back under this id may be another version, so no view is kept. */
  dismiss(message: string): void {
    this.#revision++;
    this.#gameMaster.dismiss(message);
    for (const token of this.#guests.keys()) this.#end(token, message);
  }

  /** A campaign's link outlasts its seat in any one battle, so its screens stay open. */
  #end(token: string, message: string): void {
    const isLasting = this.#seating.links.some((link) => link.token === token && link.isLasting);
    if (!isLasting) this.#guests.get(token)?.dismiss(message);
    this.#release(token);
  }

  #feedFor(seat: Seat): SeatFeed {
    const present = (): Seat[] => this.#feeds.flatMap((feed) => (feed.channels.size > 0 ? feed.seat : []));
    return new SeatFeed(seat, this.firstNumber, present);
  }

  #release(token: string): void {
    this.#guests.get(token)?.channels.clear();
    this.#guests.delete(token);
  }

  #noteSides({ ships }: State): void {
    this.#sideOfShip = ships.map(({ side }) => side);
  }

  get #feeds(): SeatFeed[] {
    return [this.#gameMaster, ...this.#guests.values()];
  }

  *#refresh(battle: Battle, feed: SeatFeed): Work {
    const viewer = viewerAt(battle.state, feed.seat);
    const shared = this.#views.get(viewer) ?? new ViewCache(viewer);
    this.#views.set(viewer, shared);
    yield* shared.catchUp(battle, this.#revision);
    yield* feed.refresh(battle, shared, () =>
      feed === this.#gameMaster
        ? controlsOf(battle, this.#revision, feed, this.#guests, this.#seating)
        : null,
    );
  }
}
