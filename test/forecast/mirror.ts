// Mirror matches, for `npm run mirror` and for the quick test of the same thresholds.

/** The least share of decided battles that `standard` must win against each doctrine. */
export const TO_BEAT = { random: 0.8, sentry: 0.6 };
export const MOST_UNFINISHED = 0.02;

/** One side's ships against copies of themselves, each copy flown by one of `doctrines`. */
function mirrored(scenario, { ships }, doctrines) {
  const sides = doctrines.map((doctrine) => ({
    name: doctrine,
    players: false,
    doctrine,
    ships: ships.map((ship) => ({ ...ship, name: `${ship.name} (${doctrine})`, doctrine })),
  }));
  return { ...scenario, sides };
}

/** How `standard` does against `rival` with each side's ships in turn, over both seatings. */
export async function mirrorMatches(forecast, scenario, rival, options) {
  const sides = [];
  for (const side of scenario.sides) {
    const match = { wins: 0, losses: 0 };
    for (const seating of [
      ["standard", rival],
      [rival, "standard"],
    ]) {
      const figures = await forecast(mirrored(scenario, side, seating), options);
      match.wins += figures.sides[seating.indexOf("standard")].winRate;
      match.losses += figures.sides[seating.indexOf(rival)].winRate;
    }
    sides.push(match);
  }
  const shareOf = ({ wins, losses }) => wins / (wins + losses);
  const total = sides.reduce((sum, { wins, losses }) => ({
    wins: sum.wins + wins,
    losses: sum.losses + losses,
  }));
  return { share: shareOf(total), bySide: sides.map(shareOf) };
}
