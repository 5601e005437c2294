// The built server in a process of its own, on a free loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { apiOf } from "./client.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** `through` is a command that the server's own command line is appended to. Rejects if it does not start. */
export async function serverProcess(data, { through = [], flags = [] } = {}) {
  const serve = [process.execPath, MAIN, "serve", "--no-open", "--port", "0", "--data", data, ...flags];
  const [command, ...rest] = [...through, ...serve];
  const child = spawn(command, rest, { env: { ...process.env, FORCE_COLOR: undefined } });
  const ended = once(child, "close");
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });

  for await (const line of createInterface(child.stdout)) {
    const [, port, token] = line.match(/:(\d+)\/#\/key\/(\S+)/) ?? [];
    if (!token) continue;
    child.stdout.resume();
    const stop = async (signal = "SIGTERM") => {
      child.kill(signal);
      const [code] = await ended;
      return { code, errors };
    };
    return { port: Number(port), token, pid: child.pid, api: apiOf({ port, token }), stop };
  }
  const [code] = await ended;
  throw new Error(`Exit ${code}: ${errors}`);
}
