import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Scenario } from "../engine/ruleset.js";
import { type BalanceRequest, balance } from "../forecast/balance.js";
import type { Batch } from "../forecast/batch.js";
import { forecaster } from "../forecast/forecast.js";
import type { Tally } from "../forecast/tally.js";
import type { Balance, Forecast, Forecaster, ForecastOptions, Start, Watch } from "../forecast/types.js";

/** A thread cannot load TypeScript, so it runs the built file even when this one is run from its source. */
const WORKER = new URL("../../dist/node/forecast-worker.js", import.meta.url).href;
const IDLE_MILLISECONDS = 60_000;
/** Each thread has its next batch at hand, so that it never waits on the main one. */
const BATCHES_PER_THREAD = 2;

/** Forecasts on every core. Threads start when first needed, and forecasts that run at once share them. */
export class ForecastPool {
  readonly #workers: number;
  readonly #forecast: Forecaster;
  readonly #closing = new AbortController();
  #threads: Piscina<Batch, Tally> | undefined;

  constructor({ workers = availableParallelism() }: { workers?: number } = {}) {
    this.#workers = workers;
    this.#forecast = forecaster((batch) => this.#fight(batch), workers * BATCHES_PER_THREAD);
  }

  /** An aborted forecast resolves with the figures so far. */
  forecast(start: Start, options: ForecastOptions & Watch<Forecast> = {}): Promise<Forecast> {
    return this.#forecast(start, { ...options, signal: this.#orClosing(options.signal) });
  }

  balance(scenario: Scenario, request: BalanceRequest): Promise<Balance> {
    return balance(this.#forecast, scenario, { ...request, signal: this.#orClosing(request.signal) });
  }

  /** Ends the threads for good. Forecasts under way resolve as if they had been aborted. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#threads?.destroy();
  }

  #orClosing(signal: AbortSignal | undefined): AbortSignal {
    return AbortSignal.any(signal ? [signal, this.#closing.signal] : [this.#closing.signal]);
  }

  #fight(batch: Batch): Promise<Tally> {
    this.#threads ??= new Piscina({
      filename: WORKER,
      minThreads: 0,
      maxThreads: this.#workers,
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
      idleTimeout: IDLE_MILLISECONDS,
    });
    return this.#threads.run(batch);
  }
}
