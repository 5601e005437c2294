/** An exact chance. Integer weights, because a large pool's outcomes overflow a double. */
export interface Fraction {
  ways: bigint;
  outOf: bigint;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

/** In lowest terms: "5/8", "0" or "1". */
export function fractionText({ ways, outOf }: Fraction): string {
  const divisor = greatestCommonDivisor(ways, outOf);
  return outOf === divisor ? `${ways / divisor}` : `${ways / divisor}/${outOf / divisor}`;
}

export function fractionValue({ ways, outOf }: Fraction): number {
  return Number(ways) / Number(outOf);
}
