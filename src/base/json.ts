import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** Parses untrusted JSON, within the limit on nesting. `what` names it in messages. */
export function parseJson(text: string, what: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${what} is not valid JSON (${(error as Error).message}).`);
  }
  if (isDeeperThan(data, LIMITS.nesting)) {
    throw new InputError(`${what} is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  return data;
}

function isDeeperThan(data: unknown, levels: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((value) => isDeeperThan(value, levels - 1));
}
