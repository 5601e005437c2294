import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startServer } from "../../src/server/server.js";
import { apiOf } from "./client.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "broadside-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server on a free loopback port, for the length of one test. */
export async function testServer(options = {}) {
  const data = options.data ?? scratchFolder();
  const server = await startServer({ port: 0, data, ...options });
  onTestFinished(server.close);
  return { ...server, data, api: apiOf(server) };
}
