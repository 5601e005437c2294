import type { SeatOffer } from "../../host/protocol/scene.js";

/** The offers on each result, oldest first. One roll can bring several, such as Luck and a bought success. */
export function byResult(offers: readonly SeatOffer[]): SeatOffer[][] {
  const results: SeatOffer[][] = [];
  for (const offer of offers) {
    const last = results.at(-1);
    if (last?.every((other) => isOnSameResult(other, offer))) last.push(offer);
    else results.push([offer]);
  }
  return results;
}

/** The same thing offered again is for another roll of the same kind. */
function isOnSameResult(one: SeatOffer, other: SeatOffer): boolean {
  const isRepeated = one.options.some(({ label }) => other.options.some((option) => option.label === label));
  return (
    one.ship === other.ship &&
    one.who === other.who &&
    one.title === other.title &&
    one.detail === other.detail &&
    !isRepeated
  );
}
