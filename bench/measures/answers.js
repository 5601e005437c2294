// The library's `forecast` on one thread, beside boardgame.io: setting up, full rules, the autopilot and the tally.
import { forecastOf } from "../battles.js";
import { rollInBoardgame } from "../boardgame.js";
import { checksumOf, race } from "../tools.js";

export default async function measure({ example, answers, moves }) {
  const jobs = [() => rollInBoardgame(moves), forecastOf({ example }, answers)];
  const { first: peer, second: ours, ratio } = await race(jobs);
  return {
    rate: ours.result.answers / ours.seconds,
    peerRate: moves / peer.seconds,
    gain: (ratio * ours.result.answers) / moves,
    checksum: checksumOf(ours.result),
  };
}
