import pLimit from "p-limit";
import { type HeatRunner, runHeatHere } from "../advice/heat.js";
import { LIMITS } from "../base/limits.js";
import { checkedText } from "../base/text.js";
import { nextTurn } from "../base/work.js";
import { DEFAULT_ROUNDS } from "../engine/round.js";
import { balance } from "../forecast/balance.js";
import { fightBatch } from "../forecast/batch.js";
import { forecaster as forecasterOver } from "../forecast/forecast.js";
import type { Balance, Forecast, Forecaster, Start, Watch } from "../forecast/types.js";
import { readScenario } from "../rules/battles.js";
import {
  type BalanceRequest,
  type BattleListing,
  balanceRequestSchema,
  type ForecastRequest,
  forecastRequestSchema,
  type NewBattle,
  newBattleSchema,
} from "./api.js";
import { backUp, restore } from "./backup.js";
import type { RestoreReport } from "./backup-format.js";
import { Bin } from "./bin.js";
import { Campaigns } from "./campaign/campaigns.js";
import { Players } from "./campaign/players.js";
import { concluding, entering } from "./campaign/results.js";
import type { Channel } from "./channel.js";
import { Connection } from "./connection.js";
import { Documents } from "./documents.js";
import { Guests } from "./guests.js";
import { newId } from "./ids.js";
import { Library } from "./library.js";
import { Links } from "./links.js";
import { type LocalScreen, localScreen } from "./local-screen.js";
import { MemoryStore } from "./memory-store.js";
import { shaped } from "./messages.js";
import { EXTRAS, type Hello } from "./protocol/commands.js";
import type { Visit } from "./room.js";
import { Rooms } from "./rooms.js";
import { checkSaveText, type SaveChecker } from "./save-text.js";
import { battleFrom } from "./starting.js";
import type { Store } from "./store.js";
import { addBattle, type Storage } from "./stored-battle.js";
import { markedTitle } from "./titles.js";

export interface ServiceOptions {
  store?: Store;
  /** By default, forecasts take turns with everything else on this thread. */
  forecaster?: Forecaster;
  /** Runs the coach's play-outs, which by default also take turns on this thread. @internal */
  runHeat?: HeatRunner;
  /** By default, saves are checked on this thread. */
  checkSave?: SaveChecker;
  /** Is told of faults of ours, which a screen is told nothing about. */
  report?: (fault: unknown) => void;
}

/** Long work that has been checked, and is ready to run. */
export type Job<Result> = (watch?: Watch<Result>) => Promise<Result>;

export interface ConnectOptions {
  isGameMaster(token: string): boolean;
  /** Is called once the screen has shown a good token, which may be well before a large battle has opened. */
  onAdmitted?(): void;
}

const onThisThread = forecasterOver((batch) => nextTurn().then(() => fightBatch(batch)), 1);

/** The whole application, wherever it runs: battles and campaigns, their seats, the ship library and forecasts. */
export class Service {
  readonly library: Library;
  readonly campaigns: Campaigns;
  readonly players: Players;
  readonly bin: Bin;
  readonly #storage: Storage;
  readonly #documents: Documents;
  readonly #links: Links;
  readonly #guests: Guests;
  readonly #forecaster: Forecaster;
  readonly #report: (fault: unknown) => void;
  readonly #rooms: Rooms;
  readonly #restores = pLimit(1);
  readonly #starts = new Map<AbortController, Promise<unknown>>();

  constructor(options: ServiceOptions = {}) {
    const {
      store = new MemoryStore(),
      forecaster = onThisThread,
      runHeat = runHeatHere,
      checkSave = async (text) => checkSaveText(text),
      report = console.error,
    } = options;
    const storage = { store, checkSave, damaged: new Set<string>() };
    const documents = new Documents(store);
    const links = new Links(documents);
    const review = (id: string): Promise<void> => this.#guests.review(id);
    const rooms = new Rooms({ storage, links, runHeat, conclude: concluding(documents), review, report });
    this.#guests = new Guests(documents, links, rooms, report);
    this.library = new Library(documents);
    this.bin = new Bin(documents, rooms, review);
    this.campaigns = new Campaigns(documents, rooms, review);
    this.players = new Players(documents, links, this.#guests);
    this.#storage = storage;
    this.#documents = documents;
    this.#links = links;
    this.#rooms = rooms;
    this.#forecaster = forecaster;
    this.#report = report;
  }

  /** How many battles are in memory. */
  get liveBattles(): number {
    return this.#rooms.loaded;
  }

  /** Last played first. */
  async battles(): Promise<BattleListing[]> {
    const campaigns = await this.#documents.all("campaign");
    const homes = new Map(campaigns.flatMap(({ id, battles }) => battles.map((one) => [one.id, id])));
    return (await this.#rooms.listings()).map((listing) =>
      homes.has(listing.id) ? { ...listing, campaign: homes.get(listing.id) } : listing,
    );
  }

  async startBattle(request: NewBattle): Promise<{ id: string }> {
    const stop = new AbortController();
    const starting = this.#start(shaped(newBattleSchema, request), stop);
    this.#starts.set(stop, starting);
    return starting.finally(() => this.#starts.delete(stop));
  }

  /** The copy has no links, and is in no campaign. */
  async copyBattle(original: string): Promise<{ id: string }> {
    const id = newId();
    await this.#rooms.of(original).withBattle((battle) => {
      const title = markedTitle(battle.scenario.title, "copy");
      return addBattle(this.#storage, id, {
        ...battle.save(),
        scenario: { ...battle.scenario, title },
      });
    });
    return { id };
  }

  /** The save file, secrets included. */
  exportBattle(id: string): Promise<Blob> {
    return this.#rooms.of(id).file();
  }

  async renameBattle(id: string, title: string): Promise<void> {
    await this.#rooms.of(id).rename(checkedText(title, "A title", LIMITS.name));
    await this.#guests.review(id);
  }

  /** It goes to the bin. */
  deleteBattle(id: string): Promise<void> {
    return this.bin.takeBattle(id);
  }

  /** Its battles go to the bin with it. */
  deleteCampaign(id: string): Promise<void> {
    return this.bin.takeCampaign(id);
  }

  /** Everything but the bin, as a file. */
  backUp(): Promise<Blob> {
    return backUp(this.#documents, this.#rooms);
  }

  /** Adds what a backup holds, and replaces nothing. */
  restore(backup: Blob): Promise<RestoreReport> {
    const [storage, documents, rooms] = [this.#storage, this.#documents, this.#rooms];
    return this.#restores(() => restore(backup, { storage, documents, rooms, bin: this.bin }));
  }

  /** Seats this program: as the game master of a battle, or wherever an invitation's token leads. */
  join(as: { battle: string } | { token: string }, onChange?: () => void): Promise<LocalScreen> {
    const hello: Hello = { type: "hello", token: "", ...as, wants: [...EXTRAS] };
    return localScreen(
      (channel) => this.#admit(channel, hello, { isGameMaster: () => !("token" in as) }),
      onChange,
    );
  }

  /** Begins the conversation of docs/server.md with a screen that is elsewhere. */
  connect(channel: Channel, options: ConnectOptions): Connection {
    return new Connection(channel, (hello) => this.#admit(channel, hello, options), this.#report);
  }

  async prepareForecast(given: ForecastRequest): Promise<Job<Forecast>> {
    const request = shaped(forecastRequestSchema, given);
    const start: Start =
      "scenario" in request
        ? { scenario: readScenario(request.scenario) }
        : await this.#rooms
            .of(request.battle)
            .withBattle(({ scenario, position }) => ({ scenario, position }));
    const { battles, seed, lookAhead } = request;
    return (watch) => this.#forecaster(start, { battles, seed, lookAhead, ...watch });
  }

  async prepareBalance(given: BalanceRequest): Promise<Job<Balance>> {
    const { scenario, ...request } = shaped(balanceRequestSchema, given);
    const checked = readScenario(scenario);
    return (watch) => balance(this.#forecaster, checked, { ...request, signal: watch?.signal });
  }

  /** Drops from memory the battles that nobody has open, which are wholly in the store. */
  sweep(): void {
    this.#rooms.sweep();
  }

  /** Stops every run of the autopilot, and resolves once what they played is stored. */
  async close(): Promise<void> {
    for (const stop of this.#starts.keys()) stop.abort();
    await Promise.allSettled(this.#starts.values());
    this.#guests.close();
    await this.#rooms.close();
  }

  async #admit(channel: Channel, hello: Hello, options: ConnectOptions): Promise<Visit> {
    if (!options.isGameMaster(hello.token)) return this.#guests.admit(channel, hello, options.onAdmitted);
    options.onAdmitted?.();
    const { battle = "", wants } = hello;
    const { obey, leave } = await this.#rooms.of(battle).enter(channel, undefined, wants);
    await this.#guests.review(battle);
    return { obey, leave: () => leave().then(() => this.#guests.review(battle)) };
  }

  async #start(request: NewBattle, stop: AbortController): Promise<{ id: string }> {
    const { follows, encounter } = request;
    const documents = this.#documents;
    const { battle, isNew } = await battleFrom(request, this.#storage.checkSave, stop);
    const last =
      follows === undefined
        ? undefined
        : await this.#rooms.of(follows).withBattle(({ state }) => ({ id: follows, state }));
    const id = newId();
    await documents.inTurn(async () => {
      const campaign =
        request.campaign === undefined
          ? last && (await documents.campaignOf(last.id))
          : await documents.campaign(request.campaign);
      await addBattle(this.#storage, id, battle.save(), [
        ...(last ? await this.#links.following(last, { id, state: battle.state }) : []),
        ...(campaign ? await entering(documents, campaign, id, battle, encounter) : []),
      ]);
    });
    if (last) await this.#guests.review(last.id);
    await this.#guests.review(id);
    const { outcome, round } = battle.state;
    const wasCutShort = isNew && !outcome && battle.requests.length === 0 && round <= DEFAULT_ROUNDS;
    if (wasCutShort && request.wait === false) this.#rooms.of(id).playOn().catch(this.#report);
    return { id };
  }
}
