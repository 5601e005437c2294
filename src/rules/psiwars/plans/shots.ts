import { targetValue } from "../doctrine/prey.js";
import { bestShot } from "../doctrine/shots.js";
import type { FireOrder, Station } from "../questions.js";
import { barToShot, markOn } from "../round/aiming.js";
import { assignmentOf, linkAt } from "../round/stations.js";
import type { Ship, State } from "../state.js";
import { asFired } from "../weapons.js";

/** The best shot of each of a station's batteries at each of these ships, best first. Harmless ones are left out. */
export function shotsAt(state: State, ship: Ship, station: Station, targets: readonly Ship[]): FireOrder[] {
  const shots = station.batteries.flatMap((place) => {
    const link = linkAt(station, place);
    const battery = asFired(ship, place, link?.linked);
    return targets
      .filter((target) => !barToShot(state, ship, battery, target))
      .map((target) => {
        const { use, aim, expectedHarm } = bestShot(
          state,
          ship,
          battery,
          station.hand,
          markOn(state, ship, target),
        );
        const order = {
          weapon: (link ?? assignmentOf(place, use)).name,
          target: target.id,
          aim,
          spread: false,
        };
        return { order, score: expectedHarm * targetValue(target) };
      });
  });
  return shots
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ order }) => order);
}
