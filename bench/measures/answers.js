// The library's `forecast` on one thread: setting up, full rules, the autopilot and the tally.
import { forecast } from "../../dist/index.js";
import { battlesFor, SEED, scenarioFor } from "../battles.js";
import { checksumOf, timed } from "../tools.js";

export default function measure({ example, ships, answers }) {
  const scenario = scenarioFor({ example, ships });
  const battles = battlesFor(scenario, answers);
  const { result, seconds } = timed(() => forecast(scenario, { battles, seed: SEED }));
  return { rate: result.answers / seconds, checksum: checksumOf(result) };
}
