// A forecast as the command runs it, by the clock, the threads' start included.
import { ForecastPool } from "../../dist/node/forecast-pool.js";
import { battlesFor, SEED, scenarioFor } from "../battles.js";
import { checksumOf } from "../tools.js";

export default async function measure({ example, answers, workers, repeats = 1 }) {
  const scenario = scenarioFor({ example });
  const battles = repeats * battlesFor(scenario, answers);
  const pool = new ForecastPool({ workers });
  const start = performance.now();
  const result = await pool.forecast({ scenario }, { battles, seed: SEED });
  const seconds = (performance.now() - start) / 1000;
  await pool.close();
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { battles, rate: result.answers / seconds, megabytes, checksum: checksumOf(result) };
}
