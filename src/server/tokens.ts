import { createHash, timingSafeEqual } from "node:crypto";
import { newToken } from "../host/ids.js";
import type { Database } from "./database.js";

export function isSameToken(one: string, other: string): boolean {
  const digest = (token: string): Buffer => createHash("sha256").update(token).digest();
  return timingSafeEqual(digest(one), digest(other));
}

/** Kept with the data, so that a bookmark and an open tab outlive a restart. */
export function gameMasterToken(database: Database, renew: boolean = false): string {
  const [bytes] = database.bytes("SELECT CAST(value AS BLOB) FROM settings WHERE name = 'game master token'");
  const stored = new TextDecoder().decode(bytes);
  // One that damage has changed may no longer fit in a link or a header.
  if (/^[\w-]+$/.test(stored) && !renew) return stored;
  const token = newToken();
  database.write(() => database.run("REPLACE INTO settings VALUES ('game master token', ?)", token));
  return token;
}
