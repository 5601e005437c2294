// The cost of an answer in a small battle and in a large one.
import { forecastOf } from "../battles.js";
import { checksumOf, race } from "../tools.js";

export default async function measure({ example, answers, few, many }) {
  const { first, second, ratio } = await race(
    [few, many].map((ships) => forecastOf({ example, ships }, answers)),
  );
  return {
    microseconds: [first, second].map(({ seconds, result }) => (1e6 * seconds) / result.answers),
    growth: first.result.answers / second.result.answers / ratio,
    checksum: checksumOf([first.result, second.result]),
  };
}
