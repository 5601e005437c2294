import pLimit from "p-limit";
import type { HeatRunner } from "../advice/heat.js";
import { inSlices } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import type { PendingMove } from "../engine/history.js";
import type { State } from "../engine/state.js";
import { Audience } from "./audience.js";
import type { Channel } from "./channel.js";
import { Coach } from "./coach.js";
import { answerQuery, makeMove, requireGameMaster } from "./commands.js";
import type { Links } from "./links.js";
import type { Begun } from "./news.js";
import { type Command, type Extra, isConsultation, isQuery } from "./protocol/commands.js";
import type { Result } from "./protocol/messages.js";
import { Refusal } from "./refusal.js";
import type { SeatFeed } from "./seat-feed.js";
import type { DocumentChange } from "./store.js";
import { type Storage, StoredBattle } from "./stored-battle.js";

/** One screen's stay in a room. */
export interface Visit {
  /** Any change is stored, and sent to every screen, before this resolves. */
  obey(command: Command): Promise<Result>;
  leave(): Promise<void>;
}

export interface Stay extends Visit {
  /** False once its link no longer leads to this seat. */
  readonly isSeated: boolean;
}

/** A move that the battle has made, and that is yet to be stored. */
interface MadeMove {
  id: string;
  battle: Battle;
  before: State;
  /** The tokens of the links whose seats it has ended. */
  lapsed: readonly string[];
}

/** What a room needs of the rest of the Service. */
export interface Surroundings {
  storage: Storage;
  links: Links;
  runHeat: HeatRunner;
  /** Stores a move, with all that follows from it for the battle's links and its campaign. */
  conclude(move: MadeMove, commit: (documents: DocumentChange[]) => Promise<void>): Promise<void>;
  /** Sends each guest of this battle, or of its campaign, to where their link now leads. */
  review(id: string): Promise<void>;
  report(fault: unknown): void;
}

const PROGRESS_EVERY_MS = 250;

/** One live battle, which takes its commands in turn: apply, await the commit, tell the screens. */
export class Room {
  readonly #stored: StoredBattle;
  readonly #audience: Audience;
  /** Held while the battle is read or changed, so that nobody sees what is not yet stored. */
  readonly #lock = pLimit(1);
  /** Moves wait here for each other. One that is being worked out changes nothing, and so does not hold the lock. */
  readonly #moves = pLimit(1);
  readonly #closing = new AbortController();
  #running: AbortController | undefined;

  constructor(
    private readonly id: string,
    private readonly around: Surroundings,
  ) {
    this.#stored = new StoredBattle(id, around.storage);
    // The clock puts this sitting's request numbers above every earlier one's, with nothing to store.
    this.#audience = new Audience(Date.now() * 1000, around.report);
  }

  get isLoaded(): boolean {
    return this.#stored.isLoaded;
  }

  get isIdle(): boolean {
    const queues = [this.#lock, this.#moves];
    return this.#audience.isEmpty && queues.every((queue) => queue.activeCount + queue.pendingCount === 0);
  }

  get hasGameMaster(): boolean {
    return this.#audience.hasGameMaster;
  }

  withBattle<T>(use: (battle: Battle) => T | Promise<T>): Promise<T> {
    return this.#lock(async () => use(await this.#stored.open()));
  }

  /** Seats a screen: a guest's by its token, and otherwise the game master's. */
  enter(channel: Channel, guestToken?: string, wants?: readonly Extra[]): Promise<Stay> {
    const audience = this.#audience;
    return this.withBattle(async (battle) => {
      audience.seat(await this.around.links.at(this.id, battle));
      const feed = await inSlices(audience.enter(battle, channel, guestToken, wants));
      const { runHeat, report } = this.around;
      const revision = (): number => audience.revision;
      const coach = new Coach(feed, channel, { runHeat, report, revision, closing: this.#closing.signal });
      return {
        obey: (command) => this.#obey(feed, channel, coach, command),
        leave: () => this.#leave(feed, channel),
        get isSeated() {
          return feed.channels.has(channel);
        },
      };
    });
  }

  /** Takes in a change to the battle's links or its campaign. */
  reseat(): Promise<void> {
    return this.#lock(async () => {
      if (this.#audience.isEmpty || this.#closing.signal.aborted) return;
      const battle = await this.#stored.open();
      this.#audience.seat(await this.around.links.at(this.id, battle));
      await inSlices(this.#audience.showPresence(battle));
    });
  }

  /** Goes on with a battle whose start was stopped short. */
  playOn(): Promise<Result> {
    return this.#move((battle) => void battle.playOn());
  }

  file(): Promise<Blob> {
    return this.#lock(() => this.#stored.file());
  }

  rename(title: string): Promise<void> {
    return this.#lock(async () => {
      await this.#stored.rename(title);
      if (!this.#audience.isEmpty) await inSlices(this.#audience.show(await this.#stored.open()));
    });
  }

  /** Shows everyone out, once `discard` has put the battle in the bin. */
  remove(discard: () => Promise<void>): Promise<void> {
    this.#running?.abort();
    return this.#moves(() =>
      this.#lock(async () => {
        await discard();
        this.#stored.forget();
        this.#audience.dismiss("The game master has deleted this battle.");
      }),
    );
  }

  /** Stops the autopilot, and resolves once what it played is stored. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#running?.abort();
    await this.#moves(() => this.#lock(() => {}));
  }

  async #obey(feed: SeatFeed, channel: Channel, coach: Coach, command: Command): Promise<Result> {
    // A command can still be waiting its turn when its link is revoked.
    const requireSeated = (): void => {
      if (!feed.channels.has(channel)) throw new Refusal("forbidden", "This link is no longer valid.");
    };
    const inTurn = (act: (battle: Battle) => Result | Promise<Result>): Promise<Result> =>
      this.withBattle((battle) => {
        requireSeated();
        return act(battle);
      });

    const changeLinks = async (change: (battle: Battle) => Promise<Result>): Promise<Result> => {
      requireGameMaster(feed);
      const result = await inTurn(change);
      await this.around.review(this.id);
      return result;
    };
    const { links } = this.around;

    requireSeated();
    if (isQuery(command)) return inTurn((battle) => answerQuery(battle, feed, command));
    if (isConsultation(command)) return inTurn((battle) => coach.consult(battle, command));
    switch (command.type) {
      case "ping":
        return {};
      case "stop":
        requireGameMaster(feed);
        this.#running?.abort();
        return {};
      case "invite":
        return changeLinks(async (battle) => ({ token: await links.invite(this.id, battle, command.seat) }));
      case "revoke":
      case "restore":
        return changeLinks(async (battle) => {
          const seating = await links.at(this.id, battle);
          if (seating.links.some(({ token }) => token === command.token))
            await links.setRevoked(command.token, command.type === "revoke");
          return {};
        });
      case "ask":
        throw new Refusal("invalid", "This screen already has a seat.");
      default:
        return this.#move((battle) => {
          requireSeated();
          return makeMove(battle, this.#audience.revision, feed, command);
        });
    }
  }

  #leave(feed: SeatFeed, channel: Channel): Promise<void> {
    return this.#lock(async () => {
      if (!feed.channels.delete(channel) || this.#audience.isEmpty || this.#closing.signal.aborted) return;
      await inSlices(this.#audience.showPresence(await this.#stored.open()));
    });
  }

  async #move(begin: (battle: Battle) => Begun | undefined): Promise<Result> {
    const movesGuests = await this.#moves(async () => {
      if (this.#closing.signal.aborted)
        throw new Refusal("not saved", "Broadside is closing, so nothing has changed.");
      this.#running = new AbortController();
      const { signal } = this.#running;
      let begun: Begun | undefined;
      const [battle, pending] = await this.withBattle(
        (open) => [open, open.stepwise(() => (begun = begin(open)), signal)] as const,
      );
      const before = seatingFacts(battle);
      await this.#withProgress(pending, (make) => this.#lock(() => this.#commit(battle, make, begun)));
      return seatingFacts(battle) !== before;
    });
    if (movesGuests) await this.around.review(this.id);
    return {};
  }

  /** The screens are shown progress until they have been shown the result. */
  async #withProgress(pending: PendingMove, finish: (make: () => void) => Promise<void>): Promise<void> {
    const began = performance.now();
    let lastShown = began;
    try {
      const make = await inSlices(pending, (state) => {
        if (performance.now() - lastShown < PROGRESS_EVERY_MS) return;
        lastShown = performance.now();
        this.#audience.showProgress(state);
      });
      await finish(make);
    } finally {
      if (lastShown !== began) this.#audience.showProgress(null);
    }
  }

  async #commit(battle: Battle, make: () => void, move?: Begun): Promise<void> {
    try {
      const before = battle.state;
      make();
      const lapsed = this.#audience.lapsedIn(battle.state);
      await this.around.conclude({ id: this.id, battle, before, lapsed }, (documents) =>
        this.#stored.commit(battle, documents),
      );
    } catch (error) {
      this.#stored.forget();
      throw error;
    }
    await inSlices(this.#audience.showMove(battle, move));
  }
}

/** Where links lead can change only when this does. */
function seatingFacts({ state: { outcome, sides, ships } }: Battle): string {
  return JSON.stringify([outcome, sides, ships.map(({ side, removed }) => [side, removed])]);
}
