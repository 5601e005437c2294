import { type Context, Hono } from "hono";
import { stream } from "hono/streaming";
import { InputError } from "../base/errors.js";
import type { Balance, Forecast, Start, Watch } from "../forecast/types.js";
import {
  balanceRequestSchema,
  type ForecastRequest,
  forecastRequestSchema,
  type Streamed,
} from "../host/api.js";
import type { ForecastPool } from "../node/forecast-pool.js";
import { readScenario } from "../rules/battles.js";
import type { Rooms } from "./rooms.js";
import { bodyOf, LARGEST_BODY, limitedTo } from "./routes.js";

const PROGRESS_EVERY_MS = 200;

/** Both routes stream a line of JSON as the figures firm up. A request cancels the last one on its `channel`. */
export function forecastRoutes(pool: ForecastPool, rooms: Rooms): Hono {
  const running = new Map<string, AbortController>();

  function startOf(request: ForecastRequest): Start {
    if ("scenario" in request) return { scenario: readScenario(request.scenario) };
    const { scenario, position } = rooms.open(request.battle).battle;
    return { scenario, position };
  }

  function streamed<Result>(context: Context, work: (watch: Watch<Result>) => Promise<Result>): Response {
    const channel = `${context.req.path} ${context.req.query("channel") ?? ""}`;
    const job = new AbortController();
    running.get(channel)?.abort();
    running.set(channel, job);

    context.header("Content-Type", "application/x-ndjson");
    return stream(context, async (body) => {
      body.onAbort(() => job.abort());
      const send = (line: Streamed<Result>): Promise<unknown> => body.writeln(JSON.stringify(line));
      let lastSent = performance.now();
      const onProgress = (result: Result): void => {
        if (performance.now() - lastSent < PROGRESS_EVERY_MS) return;
        lastSent = performance.now();
        void send({ result, done: false });
      };
      try {
        const result = await work({ signal: job.signal, onProgress });
        if (!job.signal.aborted) await send({ result, done: true });
      } catch (error) {
        await send({ error: error instanceof InputError ? error.message : "The forecast failed." });
        if (!(error instanceof InputError)) throw error;
      } finally {
        if (running.get(channel) === job) running.delete(channel);
      }
    });
  }

  return new Hono()
    .post("/forecast", limitedTo(LARGEST_BODY), async (context) => {
      const request = await bodyOf(context, forecastRequestSchema);
      const start = startOf(request);
      const { battles, seed } = request;
      return streamed<Forecast>(context, (watch) => pool.forecast(start, { battles, seed, ...watch }));
    })
    .post("/balance", limitedTo(LARGEST_BODY), async (context) => {
      const { scenario, ...request } = await bodyOf(context, balanceRequestSchema);
      const checked = readScenario(scenario);
      return streamed<Balance>(context, ({ signal }) => pool.balance(checked, { ...request, signal }));
    });
}
