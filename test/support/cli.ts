import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built command. */
export function broadside(args, { input = "", cwd = undefined } = {}) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
