import pLimit from "p-limit";
import { InputError } from "../base/errors.js";
import { settledOrAfter } from "../base/work.js";
import { type Channel, farewell, tell } from "./channel.js";
import { parseMessage, shaped } from "./messages.js";
import { envelopeSchema, type Hello, helloSchema } from "./protocol/commands.js";
import { CONNECTION_LIMITS } from "./protocol/limits.js";
import { RateLimit } from "./rate-limit.js";
import { codeOf, OUR_FAULT, Refusal } from "./refusal.js";
import type { Visit } from "./room.js";

/** Replies come in order, except that a move which takes longer than this lets `stop` and `ping` pass it. */
const PATIENCE_MS = 500;

/** One screen's conversation with a room, in text. Nothing that it sends is trusted. */
export class Connection {
  readonly #inbox = pLimit(1);
  readonly #rate = new RateLimit();
  #unanswered = 0;
  #visit: Visit | undefined;
  #isOver = false;

  /** @internal */
  constructor(
    private readonly channel: Channel,
    private readonly admit: (hello: Hello) => Promise<Visit>,
    private readonly report: (fault: unknown) => void,
  ) {}

  /** Takes one message from the screen. */
  receive(text: string): void {
    const rate = this.#rate.count();
    const isFlooding = rate === "flooding" || this.#unanswered > CONNECTION_LIMITS.unanswered;
    if (this.#isOver) return;
    if (isFlooding) {
      this.end();
      void this.#inbox(() => this.channel.close());
      return;
    }
    this.#unanswered++;
    void this.#inbox(() => {
      const handled = this.#handle(text, rate === "allowed").finally(() => this.#unanswered--);
      return this.#visit ? settledOrAfter(handled, PATIENCE_MS) : handled;
    });
  }

  /** Says that the screen has gone. */
  end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    void this.#inbox(() => this.#visit?.leave().catch(this.report));
  }

  async #handle(text: string, isWithinRate: boolean): Promise<void> {
    let id: number | null = null;
    try {
      const data = parseMessage(text);
      if (Number.isSafeInteger((data as { id?: unknown } | null)?.id)) ({ id } = data as { id: number });
      if (!isWithinRate)
        throw new Refusal("too fast", `At most ${CONNECTION_LIMITS.perSecond} messages a second are taken.`);
      if (this.#visit) {
        const envelope = shaped(envelopeSchema, data);
        tell(this.channel, { type: "done", id: envelope.id, ...(await this.#visit.obey(envelope.command)) });
      } else this.#visit = await this.admit(shaped(helloSchema, data));
    } catch (error) {
      this.#refuse(id, error);
    }
  }

  #refuse(id: number | null, error: unknown): void {
    const isTheirs = error instanceof InputError;
    if (!isTheirs) this.report(error);
    const message = isTheirs ? error.message : OUR_FAULT;
    if (this.#visit)
      tell(this.channel, { type: "refused", id, code: isTheirs ? codeOf(error) : "invalid", message });
    else {
      this.#isOver = true;
      this.#inbox.clearQueue();
      farewell(this.channel, message);
    }
  }
}
