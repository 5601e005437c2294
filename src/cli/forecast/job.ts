// What the long commands share: their flags, their threads, a progress bar and Ctrl-C.
import type { SingleBar } from "cli-progress";
import type { Option } from "commander";
import { LIMITS } from "../../base/limits.js";
import { ForecastPool } from "../../node/forecast-pool.js";
import { wholeOption } from "../options.js";
import { clipped, inert, warn } from "../terminal.js";

/** A job that ends sooner than this shows no progress at all. */
const QUIET_MILLISECONDS = 500;
const BAR_WIDTH = 20;

export interface JobOptions {
  battles: number;
  seed?: number;
  rounds: number;
  workers?: number;
  json?: boolean;
}

export interface Job {
  pool: ForecastPool;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  /** `share` runs from 0 to 1. */
  showProgress(share: number, text: string): void;
}

export function battlesOption(description: string): Option {
  return wholeOption("--battles <N>", description, 1, LIMITS.battles);
}

export function workersOption(): Option {
  return wholeOption(
    "--workers <N>",
    "the most threads to use (default: one for each core)",
    1,
    LIMITS.workers,
  );
}

async function progressBar(): Promise<SingleBar> {
  const { SingleBar, Presets } = await import("cli-progress");
  // Wrapping is left on, since a job that was suspended or killed could not switch it back.
  return new SingleBar(
    { format: "{bar} {text}", barsize: BAR_WIDTH, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
}

export async function runJob<Result>(
  { workers }: Pick<JobOptions, "workers">,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  const bar = process.stderr.isTTY ? await progressBar() : undefined;
  const pool = new ForecastPool({ workers, fightsHere: true });
  const stopping = new AbortController();
  const quietUntil = Date.now() + QUIET_MILLISECONDS;
  const showProgress = (share: number, text: string): void => {
    const { columns } = process.stderr;
    if (!bar || Date.now() < quietUntil) return;
    const payload = { text: clipped(inert(text), (columns || 80) - BAR_WIDTH - 2) };
    if (bar.isActive) bar.update(share, payload);
    else bar.start(1, share, payload);
  };

  // The listener is never removed, since npm passes Ctrl-C on a second time, and the results are yet to be printed.
  process.on("SIGINT", () => stopping.abort());
  try {
    return await work({ pool, signal: stopping.signal, showProgress });
  } finally {
    bar?.stop();
    if (stopping.signal.aborted) warn("Stopped early. These are the figures so far.");
    await pool.close();
  }
}
