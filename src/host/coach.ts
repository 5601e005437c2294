// Works out what one screen has asked of the coach, beside play and never in its way.
import { compare, type Ranking } from "../advice/advise.js";
import type { HeatRunner } from "../advice/heat.js";
import { optionsFromPlans } from "../advice/options.js";
import type { PlayOutOptions } from "../advice/play-outs.js";
import { review } from "../advice/turning-points.js";
import { at } from "../base/lists.js";
import type { Battle } from "../engine/battle.js";
import { type Channel, tell } from "./channel.js";
import { requestNumbered, requireGameMaster } from "./commands.js";
import type { Consultation } from "./protocol/commands.js";
import type { Result } from "./protocol/messages.js";
import { Refusal } from "./refusal.js";
import type { SeatFeed } from "./seat-feed.js";

export interface CoachOptions {
  runHeat: HeatRunner;
  /** Counts the battle's moves. */
  revision(): number;
  closing: AbortSignal;
  report(fault: unknown): void;
}

/** A screen has one job at a time: a new one takes the place of the last. */
export class Coach {
  #job: AbortController | undefined;
  #idle: Promise<void> = Promise.resolve();

  constructor(
    private readonly feed: SeatFeed,
    private readonly channel: Channel,
    private readonly options: CoachOptions,
  ) {}

  /** Returns at once. The figures follow in messages of their own. */
  consult(battle: Battle, command: Consultation): Result {
    if (command.type === "advise") this.#advise(battle, command);
    else this.#review(battle);
    return {};
  }

  /**
   * A move that leaves the prompt open does not start it again, since a guest could then tell that the game master had
   * done something in secret. A screen asks anew when it sees a change.
   */
  #advise(battle: Battle, { request, aimAt }: Extract<Consultation, { type: "advise" }>): void {
    const { feed } = this;
    const isAllowed = (): boolean => feed.seat.type === "game master" || battle.state.coach;
    if (!isAllowed())
      throw new Refusal("forbidden", "The game master has not turned the coach on for players.");
    const asked = requestNumbered(battle, feed, request);
    const view = feed.viewOf(battle);
    const target = aimAt === undefined ? undefined : view.shipNumbered(aimAt);
    const places = view.ownPlans(asked, target);
    if (asked.type === "roll" || places.length === 0)
      throw new Refusal("invalid", "That prompt has no plans.");

    const { rules, position, state } = battle;
    const moment = { rules, position, state };
    const plans = view.plans(asked, target);
    const options = optionsFromPlans(
      moment,
      asked,
      places.map((place) => at(plans, place)),
    );
    const send = (ranking: Ranking | undefined, isFinal: boolean): void =>
      tell(this.channel, {
        type: "advice",
        request,
        aimAt,
        playOuts: ranking?.playOuts ?? 0,
        isFinal,
        plans: (ranking?.options ?? [])
          .toSorted((a, b) => Number(a.plan) - Number(b.plan))
          .map(({ chance, rank }) => ({ chance, rank })),
      });
    this.#start(
      () => isAllowed() && feed.requests.thingNumbered(request) !== undefined,
      async (how) => send(await compare(moment, asked, options, how, (rough) => send(rough, false)), true),
    );
  }

  #review(battle: Battle): void {
    requireGameMaster(this.feed);
    const revision = this.options.revision();
    this.#start(
      () => this.options.revision() === revision,
      async (how) => tell(this.channel, { type: "review", revision, ...(await review(battle, how)) }),
    );
  }

  /** The last job's heat is waited for, so that no screen can fill the threads' queue. */
  #start(isWanted: () => boolean, work: (how: PlayOutOptions) => Promise<void>): void {
    const { feed, channel, options } = this;
    this.#job?.abort();
    const job = new AbortController();
    this.#job = job;
    const isOver = (): boolean => {
      if (options.closing.aborted || !feed.channels.has(channel) || !isWanted()) job.abort();
      return job.signal.aborted;
    };
    const runHeat: HeatRunner = (heat) => options.runHeat(heat).finally(isOver);
    this.#idle = this.#idle
      .then(() => (isOver() ? undefined : work({ signal: job.signal, runHeat })))
      .catch((fault) => {
        if (!isOver()) options.report(fault);
      });
  }
}
