import type { Interval } from "./types.js";

/** The normal deviate that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

/** The 95% Wilson score interval, which stays honest for rates near 0 and 1. */
export function wilsonInterval(wins: number, battles: number): Interval {
  if (battles === 0) return [0, 1];
  const scale = battles + Z ** 2;
  const centre = (wins + Z ** 2 / 2) / scale;
  const reach = (Z * Math.sqrt((wins * (battles - wins)) / battles + Z ** 2 / 4)) / scale;
  return [wins === 0 ? 0 : centre - reach, wins === battles ? 1 : centre + reach];
}
