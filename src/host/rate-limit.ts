import { CONNECTION_LIMITS } from "./protocol/limits.js";

/** A token bucket for one connection's messages. */
export class RateLimit {
  #allowance: number = CONNECTION_LIMITS.burst;
  #lastHeard = performance.now();

  /** Counts one message. A sender who goes on through a whole burst of refusals is flooding. */
  count(): "allowed" | "too fast" | "flooding" {
    const { burst, perSecond } = CONNECTION_LIMITS;
    const now = performance.now();
    this.#allowance = Math.min(burst, this.#allowance + ((now - this.#lastHeard) / 1000) * perSecond) - 1;
    this.#lastHeard = now;
    if (this.#allowance >= 0) return "allowed";
    return this.#allowance < -burst ? "flooding" : "too fast";
  }
}
