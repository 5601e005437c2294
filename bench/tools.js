import { createHash } from "node:crypto";

const PASSES = 3;

export function checksumOf(data) {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 8);
}

/** The median processor time of some passes after one to warm up. It counts the collector's threads too. */
export function timed(work) {
  const result = work();
  const passes = Array.from({ length: PASSES }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  });
  return { result, seconds: passes.sort((a, b) => a - b)[Math.floor(PASSES / 2)] };
}
