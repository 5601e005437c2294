import type { Channel } from "../../host/channel.js";
import { type Command, EXTRAS, isConsultation, isQuery } from "../../host/protocol/commands.js";
import type {
  Coaching,
  Interlude,
  RefusalCode,
  Reply,
  Running,
  SeatChoice,
  ServerMessage,
} from "../../host/protocol/messages.js";
import { type Screen, updated } from "../../host/protocol/screen.js";
import { backend } from "../backend/index.js";
import { type Subjects, subjectsKept, withSubjects } from "./subjects.js";

export type Done = Extract<Reply, { type: "done" }>;

export class Refused extends Error {
  constructor(
    message: string,
    readonly code: RefusalCode | "offline",
  ) {
    super(message);
  }
}

export interface Reception {
  /** The last that was heard, which stays up while the wire is down. */
  screen?: Screen;
  status: "connecting" | "live" | "lost";
  /** What a campaign's link or code shows while it leads to no battle. */
  between?: Interlude | SeatChoice;
  /** What to tell the user while it is lost, or seems to be. */
  trouble?: string;
  /** How far a long move has got. */
  running?: Running | null;
  /** Why the server will not have this screen back. */
  farewell?: string;
}

interface Awaited {
  command: Command;
  resolve(done: Done): void;
  reject(refusal: Refused): void;
}

const RETRY_MS = [250, 1000, 2000, 4000];
const PING_EVERY_MS = 25_000;
/** With a reply due, silence is pointed out after the first of these, and taken for a lost connection after the second. */
const DOUBT_MS = 2000;
const PATIENCE_MS = 8000;

/** A screen's connection to its battle. It mends itself after a server restart or a phone's sleep. */
export class Wire {
  reception: Reception = { status: "connecting" };
  /** When the screen last changed, by `performance.now()`: in answer to a command of ours, and unasked. */
  readonly changedAt = { byUs: -Infinity, byOthers: -Infinity };
  readonly #awaited = new Map<number, Awaited>();
  readonly #coaching = new EventTarget();
  #channel: Channel | undefined;
  #onChange = (): void => {};
  #retry: number | undefined;
  #watchdog: number | undefined;
  /** As the server has it, which its patches are made for. */
  #heard: Screen | undefined;
  #subjects: Subjects = new Map();
  /** Why the server closed the connection, if it said. */
  #reason = "";
  #failures = 0;
  #nextId = 1;

  constructor(private readonly hello: { token: string; battle?: string }) {}

  /** Keeps the wire up until the returned function is called. */
  readonly listen = (onChange: () => void): (() => void) => {
    const listening = new AbortController();
    const pulse = setInterval(() => this.#probe(), PING_EVERY_MS);
    addEventListener("online", () => this.#probe(), listening);
    addEventListener("offline", () => this.#probe(), listening);
    document.addEventListener("visibilitychange", () => this.#probe(), listening);
    this.#onChange = onChange;
    this.#connect();
    return () => {
      listening.abort();
      clearInterval(pulse);
      this.#hangUp();
    };
  };

  readonly send = (command: Command): Promise<Done> =>
    new Promise((resolve, reject) => {
      if (this.reception.status !== "live") throw new Refused("Not connected. Nothing was sent.", "offline");
      const id = this.#nextId++;
      this.#awaited.set(id, { command, resolve, reject });
      this.#channel?.send(JSON.stringify({ id, command }));
      this.#watch();
    });

  /** The coach's figures are no part of the screen, so they redraw only what listens and never count as a change. */
  onCoaching(signal: AbortSignal, hear: (message: Coaching) => void): void {
    this.#coaching.addEventListener("message", (event) => hear((event as MessageEvent).data), { signal });
  }

  #connect(): void {
    this.#hangUp();
    this.#channel = backend.connect({
      onOpen: () => this.#channel?.send(JSON.stringify({ type: "hello", ...this.hello, wants: EXTRAS })),
      onMessage: (text) => {
        this.#hear(JSON.parse(text));
        this.#stopWatching();
        if (this.#awaited.size > 0) this.#watch();
      },
      onClose: (reason) => this.#lose(reason),
    });
  }

  #hear(message: ServerMessage): void {
    this.#reason = "";
    if (this.reception.status === "live" && this.reception.trouble)
      this.#tell({ ...this.reception, trouble: undefined });
    if (message.type === "update") {
      this.#failures = 0;
      // The server sends a command's update before its reply.
      const ours = [...this.#awaited.values()].find(
        ({ command }) => command.type !== "ping" && !isQuery(command) && !isConsultation(command),
      );
      // One's own switch leaves every control meaning what it did.
      if (this.reception.screen && ours?.command.type !== "switch")
        this.changedAt[ours ? "byUs" : "byOthers"] = performance.now();
      this.#show(updated(this.#heard, message));
    } else if (message.type === "progress") {
      this.#tell({ ...this.reception, running: message.running });
    } else if (message.type === "advice" || message.type === "review") {
      this.#coaching.dispatchEvent(new MessageEvent("message", { data: message }));
    } else if (message.type === "farewell") {
      this.#hangUp();
      this.#tell({ status: "lost", farewell: message.message });
    } else if (message.type === "moved") {
      this.#tell({ status: "connecting" });
    } else if (message.type === "interlude" || message.type === "seats") {
      this.#failures = 0;
      this.#tell({ status: "live", between: message });
    } else if (message.id !== null) {
      const awaited = this.#awaited.get(message.id);
      this.#awaited.delete(message.id);
      if (message.type === "done") awaited?.resolve(message);
      else awaited?.reject(new Refused(message.message, message.code));
    }
  }

  #show(heard: Screen): void {
    const { status, screen, running } = this.reception;
    this.#heard = heard;
    if (status !== "live") this.#subjects = subjectsKept(screen, heard, this.#subjects);
    this.#tell({ status: "live", running, screen: withSubjects(heard, this.#subjects) });
  }

  /** A server that is only busy still answers a ping. */
  #watch(): void {
    this.#watchdog ??= window.setTimeout(() => {
      this.#watchdog = window.setTimeout(() => this.#lose(), PATIENCE_MS - DOUBT_MS);
      this.#tell({ ...this.reception, trouble: "No answer yet. Checking the connection…" });
      this.#ping();
    }, DOUBT_MS);
  }

  #stopWatching(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  /** Its silence is the watchdog's to report. */
  #ping(): void {
    this.send({ type: "ping" }).catch(() => {});
  }

  /** A socket that died in a phone's sleep can look open for minutes. */
  #probe(): void {
    if (document.hidden || this.reception.farewell) return;
    if (this.reception.status === "live") this.#ping();
    else this.#connect();
  }

  #lose(reason = ""): void {
    this.#hangUp();
    this.#reason ||= reason;
    const trouble = this.#reason || "Connection lost. Reconnecting…";
    this.#tell({ ...this.reception, status: "lost", trouble, running: null });
    this.#retry = window.setTimeout(() => this.#connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#stopWatching();
    this.#channel?.close();
    for (const { reject } of this.#awaited.values())
      reject(new Refused("The connection dropped, so that may not have gone through.", "offline"));
    this.#awaited.clear();
  }

  #tell(reception: Reception): void {
    this.reception = reception;
    this.#onChange();
  }
}
