import type { Battle } from "../engine/battle.js";
import { LogFeed } from "./log-feed.js";
import {
  CONNECTION_LIMITS,
  type Controls,
  type Farewell,
  type Scene,
  type SeatPrompt,
  type Update,
} from "./protocol.js";
import { SeatView } from "./scene.js";
import type { Seat } from "./seat.js";

/** One open screen, however it is reached. */
export interface Line {
  send(text: string): void;
  close(): void;
}

export function farewell(line: Line, message: string): void {
  line.send(JSON.stringify({ type: "farewell", message } satisfies Farewell));
  line.close();
}

/** A seat at a live battle: its open screens, what they were last sent, and its request numbers. */
export class Desk {
  readonly lines = new Set<Line>();
  readonly #log = new LogFeed();
  #sent: Partial<Record<keyof Scene, string>> = {};
  #scene: Scene | undefined;
  #tickets = new Map<string, { number: number; wording: string }>();
  #nextNumber: number;

  constructor(
    readonly seat: Seat,
    firstNumber: number,
  ) {
    this.#nextNumber = firstNumber;
  }

  /** The key of the open request that this seat knows by this number. */
  keyOf(number: number): string | undefined {
    return [...this.#tickets].find(([, ticket]) => ticket.number === number)?.[0];
  }

  numberOf(key: string): number | undefined {
    return this.#tickets.get(key)?.number;
  }

  /** Sends whatever has changed, and nothing at all if nothing has. `controls` may use this desk's new numbers. */
  refresh(battle: Battle, controls: () => Controls | null): void {
    const view = new SeatView(battle, this.seat);
    const prompts = this.#number(view);
    const { station, board, waitingFor } = view;
    const scene: Scene = {
      title: battle.scenario.title,
      station,
      board,
      prompts,
      waitingFor,
      controls: controls(),
    };
    this.#scene = scene;

    const changed = (Object.keys(scene) as (keyof Scene)[]).filter((part) => {
      const before = this.#sent[part];
      this.#sent[part] = JSON.stringify(scene[part]);
      return this.#sent[part] !== before;
    });
    const log = this.#log.refresh(battle, view.viewer);
    if (this.lines.size === 0 || (changed.length === 0 && !log)) return;
    const update: Update = {
      type: "update",
      scene: Object.fromEntries(changed.map((part) => [part, scene[part]])),
      log,
    };
    const text = JSON.stringify(update);
    for (const line of this.lines) line.send(text);
  }

  /** Adds a screen to a desk that is up to date. */
  welcome(line: Line): void {
    // The oldest gives way, since it is most often the dead connection of a phone that has just woken.
    const { perSeat } = CONNECTION_LIMITS;
    const surplus = [...this.lines.add(line)].slice(0, -perSeat);
    this.dismiss(`This seat is open on ${perSeat} newer screens. Reload to use it here.`, surplus);
    const update: Update = {
      type: "update",
      scene: this.#scene ?? {},
      log: { keep: 0, lines: this.#log.lines },
    };
    line.send(JSON.stringify(update));
  }

  dismiss(message: string, lines: readonly Line[] = [...this.lines]): void {
    for (const line of lines) {
      this.lines.delete(line);
      farewell(line, message);
    }
  }

  #number(view: SeatView): SeatPrompt[] {
    const earlier = this.#tickets;
    this.#tickets = new Map();
    return view.requests.map((request) => {
      const prompt = view.prompt(request);
      const wording = JSON.stringify(prompt);
      const ticket = earlier.get(request.key);
      const number = ticket?.wording === wording ? ticket.number : this.#nextNumber++;
      this.#tickets.set(request.key, { number, wording });
      return { ...prompt, request: number };
    });
  }
}
