import { exampleNamed, forecast, readScenario } from "../dist/index.js";

export const SEED = 1;

/** A bundled scenario, or, given a number of `ships`, two equal fleets of its first two sides' first ships. */
export function scenarioFor({ example, ships }) {
  const scenario = exampleNamed(example);
  if (!ships) return scenario;
  const sides = scenario.sides
    .slice(0, 2)
    .map((side) => ({ ...side, ships: [{ ...side.ships[0], count: ships / 2 }] }));
  return readScenario({ ...scenario, sides });
}

/** How many battles give about so many answers. It depends on the dice alone, so every machine does the same work. */
export function battlesFor(scenario, answers) {
  for (let battles = 1; ; battles *= 4) {
    const sample = forecast(scenario, { battles, seed: SEED });
    if (sample.answers > 5_000) return Math.ceil((answers * battles) / sample.answers);
  }
}

/** A job that forecasts about so many answers on this thread. */
export function forecastOf(fleets, answers) {
  const scenario = scenarioFor(fleets);
  const battles = battlesFor(scenario, answers);
  return () => forecast(scenario, { battles, seed: SEED });
}
