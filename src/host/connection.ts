import type { z } from "zod";
import { InputError } from "../base/errors.js";
import { parseJson } from "../base/json.js";
import { at } from "../base/lists.js";
import { type Desk, farewell, type Line } from "./desk.js";
import { CONNECTION_LIMITS, envelopeSchema, helloSchema, type Reply } from "./protocol.js";
import { codeOf, OUR_FAULT, Refusal } from "./refusal.js";
import type { Room } from "./room.js";

export interface Door {
  /** The room that a token opens, and the token again if it is a guest's. Throws a Refusal for any other. */
  admit(token: string, battle: string | undefined): { room: Room; guestToken?: string };
  /** Milliseconds, from any start. */
  now(): number;
  /** A fault of ours, which the sender is told nothing about. */
  report(error: unknown): void;
}

/** One screen's conversation with a room. Nothing that it sends is trusted. */
export class Connection {
  #place: { room: Room; desk: Desk } | undefined;
  #allowance: number = CONNECTION_LIMITS.burst;
  #lastHeard: number;

  constructor(
    private readonly line: Line,
    private readonly door: Door,
  ) {
    this.#lastHeard = door.now();
  }

  get isSeated(): boolean {
    return this.#place !== undefined;
  }

  receive(text: string): void {
    let id: number | null = null;
    try {
      const withinRate = this.#spendAllowance();
      if (this.#allowance < -CONNECTION_LIMITS.burst) {
        this.line.close();
        return;
      }
      const data = parsed(text);
      if (Number.isSafeInteger((data as { id?: unknown } | null)?.id)) ({ id } = data as { id: number });
      if (!withinRate)
        throw new Refusal("too fast", `At most ${CONNECTION_LIMITS.perSecond} messages a second are taken.`);
      if (this.#place) this.#obey(this.#place, data);
      else this.#greet(data);
    } catch (error) {
      this.#refuse(id, error);
    }
  }

  end(): void {
    this.#place?.room.leave(this.line, this.#place.desk);
  }

  #greet(data: unknown): void {
    const { token, battle } = shaped(helloSchema, data);
    const { room, guestToken } = this.door.admit(token, battle);
    this.#place = { room, desk: room.enter(this.line, guestToken) };
  }

  #obey({ room, desk }: { room: Room; desk: Desk }, data: unknown): void {
    const { id, command } = shaped(envelopeSchema, data);
    // Messages can still arrive while a revoked line is closing.
    if (!desk.lines.has(this.line)) throw new Refusal("forbidden", "This link is no longer valid.");
    this.#reply({ type: "done", id, ...room.obey(desk, command) });
  }

  #refuse(id: number | null, error: unknown): void {
    const isTheirs = error instanceof InputError;
    if (!isTheirs) this.door.report(error);
    const message = isTheirs ? error.message : OUR_FAULT;
    if (this.#place)
      this.#reply({ type: "refused", id, code: isTheirs ? codeOf(error) : "invalid", message });
    else farewell(this.line, message);
  }

  #reply(reply: Reply): void {
    this.line.send(JSON.stringify(reply));
  }

  #spendAllowance(): boolean {
    const { burst, perSecond } = CONNECTION_LIMITS;
    const now = this.door.now();
    this.#allowance = Math.min(burst, this.#allowance + ((now - this.#lastHeard) / 1000) * perSecond) - 1;
    this.#lastHeard = now;
    return this.#allowance >= 0;
  }
}

function parsed(text: string): unknown {
  const { messageBytes } = CONNECTION_LIMITS;
  if (new TextEncoder().encode(text).length > messageBytes)
    throw new Refusal("too large", `A message holds at most ${messageBytes} bytes.`);
  try {
    return parseJson(text, "The message");
  } catch (error) {
    throw new Refusal("malformed", (error as Error).message);
  }
}

export function shaped<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = at(result.error.issues, 0);
  throw new Refusal(
    "malformed",
    `The message is malformed${path.length > 0 ? ` at ${path.join(".")}` : ""}: ${message.slice(0, 200)}`,
  );
}
