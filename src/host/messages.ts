// Checks on what arrives from outside.
import type { z } from "zod";
import { parseJson } from "../base/json.js";
import { at } from "../base/lists.js";
import { CONNECTION_LIMITS } from "./protocol/limits.js";
import { Refusal } from "./refusal.js";

export function parseMessage(text: string): unknown {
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
  const { path, message } = causeOf(at(result.error.issues, 0));
  throw new Refusal(
    "malformed",
    `The message is malformed${path.length > 0 ? ` at ${path.join(".")}` : ""}: ${message.slice(0, 200)}`,
  );
}

/** A union says only "Invalid input", so this gives the first fault of the shape that fits best. */
function causeOf(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== "invalid_union") return issue;
  const nearest = issue.errors.toSorted((one, other) => one.length - other.length)[0]?.[0];
  return nearest ? causeOf({ ...nearest, path: [...issue.path, ...nearest.path] }) : issue;
}
