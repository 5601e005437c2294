import { sharedStart } from "../base/lists.js";
import type { Work } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import { isSame } from "../engine/diff.js";
import type { Address } from "../engine/modifiers/state.js";
import { type Channel, farewell, tell } from "./channel.js";
import type { WordedLine } from "./log-feed.js";
import { type Begun, type News, newsFor } from "./news.js";
import type { Extra } from "./protocol/commands.js";
import { CONNECTION_LIMITS, TOO_MANY_SCREENS } from "./protocol/limits.js";
import type { Running } from "./protocol/messages.js";
import type { Controls, Scene, SeatOffer, SeatPrompt, SeatSwitch } from "./protocol/scene.js";
import { SeatView } from "./scene.js";
import { ScenePart } from "./scene-part.js";
import { type Seat, speaksForOthers } from "./seat.js";
import { Tickets } from "./tickets.js";
import type { ViewCache } from "./view-cache.js";

type Parts = Record<string, ScenePart>;

interface Shown {
  prompt: SeatPrompt;
  modifierCount: number;
}

interface LogChange {
  keep: number;
  lines: readonly WordedLine[];
}

/** A seat at a live battle: its open screens, what they were last sent, and its request numbers. */
export class SeatFeed {
  /** Each with what it asked for in its hello. */
  readonly channels = new Map<Channel, readonly Extra[]>();
  /** These two give the key of a request or an offer. */
  readonly requests = new Tickets<string>(() => this.#nextNumber++);
  readonly offers = new Tickets<string>(() => this.#nextNumber++);
  readonly switches = new Tickets<Address>(() => this.#nextNumber++);
  readonly #log: WordedLine[] = [];
  #view: SeatView | undefined;
  #scene: Parts = {};
  /** By their requests' keys. */
  #prompts = new Map<string, Shown>();
  #news: (News & { id: number }) | undefined;
  #nextNumber: number;

  constructor(
    readonly seat: Seat,
    firstNumber: number,
    private readonly present: () => Seat[],
  ) {
    this.#nextNumber = firstNumber;
  }

  viewOf(battle: Battle): SeatView {
    const others = speaksForOthers(this.seat) ? this.present().filter((seat) => "ship" in seat) : [];
    if (!this.#view?.isCurrent(battle, others)) this.#view = new SeatView(battle, this.seat, others);
    return this.#view;
  }

  subjectOf(key: string): number {
    return this.#prompts.get(key)?.prompt.subject ?? 0;
  }

  /** News is kept for a seat with no screen open too, so that a phone hears it on waking. */
  hearOf(battle: Battle, move: Begun): void {
    if (move.by === this.seat) {
      this.#news = undefined;
      return;
    }
    const news = newsFor(battle, this.seat, move, (key) => this.#prompts.get(key)?.prompt.title);
    if (news) this.#news = { ...news, id: this.#nextNumber++ };
    else if (battle.requests.some(({ key }) => key === this.#news?.key)) this.#news = undefined;
  }

  /** Sends whatever has changed, and nothing at all if nothing has. `controls` may use this seat's new numbers. */
  *refresh(battle: Battle, shared: ViewCache, controls: () => Controls | null): Work {
    const view = this.viewOf(battle);
    const scene: Record<keyof Scene, ScenePart> = {
      title: new ScenePart(battle.scenario.title),
      briefing: new ScenePart(battle.scenario.briefing ?? ""),
      station: new ScenePart(view.station),
      board: shared.board,
      prompts: new ScenePart(yield* this.#numberPrompts(view)),
      offers: new ScenePart(this.#numberOffers(view)),
      switches: new ScenePart(this.#numberSwitches(view)),
      waitingFor: new ScenePart(view.waitingFor),
      news: new ScenePart(
        this.#news ? { id: this.#news.id, text: this.#news.text, isBrief: this.#news.isBrief } : null,
      ),
      controls: new ScenePart(controls()),
    };
    const earlier = this.#scene;
    const changed = Object.entries(scene).filter(([name, { json }]) => earlier[name]?.json !== json);
    this.#scene = scene;

    const keep = sharedStart(this.#log, shared.log.lines);
    const lines = shared.log.lines.slice(keep);
    const log = keep < this.#log.length || lines.length > 0 ? { keep, lines } : undefined;
    this.#log.length = keep;
    for (const line of lines) this.#log.push(line);

    if (changed.length === 0 && !log) return;
    for (const [channel, wants] of this.channels) {
      channel.send(updateJson(changed, log, wants.includes("patches") ? earlier : {}));
      yield;
    }
  }

  /** Adds a screen to a seat that is up to date. */
  welcome(channel: Channel, wants: readonly Extra[]): void {
    // The oldest gives way, since it is most often the dead connection of a phone that has just woken.
    const surplus = [...this.channels.set(channel, wants).keys()].slice(0, -CONNECTION_LIMITS.perSeat);
    this.dismiss(TOO_MANY_SCREENS, surplus);
    channel.send(updateJson(Object.entries(this.#scene), { keep: 0, lines: this.#log }, {}));
  }

  showProgress(running: Running | null): void {
    for (const [channel, wants] of this.channels)
      if (wants.includes("progress")) tell(channel, { type: "progress", running });
  }

  dismiss(message: string, channels: readonly Channel[] = [...this.channels.keys()]): void {
    for (const channel of channels) {
      this.channels.delete(channel);
      farewell(channel, message);
    }
  }

  *#numberPrompts(view: SeatView): Work<SeatPrompt[]> {
    const earlier = this.#prompts;
    this.#prompts = new Map();
    this.requests.renew();
    for (const open of view.requests) {
      const { key } = open;
      const prompt = view.prompt(open);
      const request = this.requests.issue(key, JSON.stringify(prompt), key);
      const before = earlier.get(key);
      const modifierCount = view.modifierCount(open);
      const goesOn =
        before && (before.prompt.request === request || isOnlyModified(before, { prompt, modifierCount }));
      const subject = goesOn ? before.prompt.subject : request;
      this.#prompts.set(key, { prompt: { ...prompt, request, subject }, modifierCount });
      yield;
    }
    return [...this.#prompts.values()].map(({ prompt }) => prompt);
  }

  /** One that is made again in the same words keeps its number, or a secret edit that redid its step would show. */
  #numberOffers({ offers }: SeatView): SeatOffer[] {
    this.offers.renew();
    return offers.map(({ key, ...view }) => ({
      ...view,
      request: this.offers.issue(key, JSON.stringify(view), key),
    }));
  }

  /** A tap that was meant for one of the seat's prompts must not arm the roll after it. */
  #numberSwitches({ switches }: SeatView): SeatSwitch[] {
    const subjects = [...this.#prompts.values()].map(({ prompt }) => prompt.subject);
    this.switches.renew();
    return switches.map(({ modifier, address, shown }) => ({
      address: shown,
      request: this.switches.issue(JSON.stringify(address), JSON.stringify([modifier, subjects]), address),
    }));
  }
}

/** A switch has been thrown or a modifier added, and what was picked for the one prompt means the same in the other. */
function isOnlyModified(before: Shown, after: Shown): boolean {
  const thrown = ({ switches }: SeatPrompt): Address[] =>
    switches.flatMap(({ on, address }) => (on ? address : []));
  const labels = (prompt: SeatPrompt): string[][] =>
    prompt.type === "roll" ? [] : prompt.fields.map(({ options }) => options.map(({ label }) => label));
  const isModified =
    before.modifierCount < after.modifierCount || !isSame(thrown(before.prompt), thrown(after.prompt));
  return isModified && isSame(labels(before.prompt), labels(after.prompt));
}

/** An Update, from pieces that are already JSON. A part goes as patches to its `earlier` self where that is shorter. */
function updateJson(
  parts: readonly [string, ScenePart][],
  log: LogChange | undefined,
  earlier: Parts,
): string {
  const whole: string[] = [];
  const patched: string[] = [];
  for (const [name, part] of parts) {
    const patches = part.patchesFrom(earlier[name]);
    (patches ? patched : whole).push(`"${name}":${patches ?? part.json}`);
  }
  const fields = [`"type":"update"`, `"scene":{${whole}}`];
  if (patched.length > 0) fields.push(`"patches":{${patched}}`);
  if (log) fields.push(`"log":{"keep":${log.keep},"lines":[${log.lines.map(({ json }) => json)}]}`);
  return `{${fields}}`;
}
