import { at, bestOf } from "../../../base/lists.js";
import type { Doctrine } from "../../../engine/ruleset.js";
import { foesOf, shipOf } from "../../../engine/state.js";
import type { PsiWars } from "../game.js";
import { rangeBetween } from "../position.js";
import { NOBODY } from "../questions.js";
import { barToShot } from "../round/aiming.js";
import { standingOrders } from "../round/orders.js";
import { batteryIn, isAttack } from "../round/stations.js";
import { batteryOf, canManeuver } from "../ship.js";
import type { Ship } from "../state.js";
import { RANGES } from "../tables.js";
import { fireOrders } from "./gunnery.js";
import { isPilotTheGunner } from "./piloting.js";

const reason = "a sentry's standing orders";

function nearestOf(ship: Ship, foes: readonly Ship[]): Ship | undefined {
  return bestOf(foes, (foe) => -RANGES.indexOf(rangeBetween(ship, foe)));
}

export const sentry: Doctrine<PsiWars> = {
  orders({ ship: id, parts }, state) {
    const ship = shipOf(state, id);
    const orders = standingOrders(ship);
    orders.move = canManeuver(ship) ? "hold course" : "controlled drift";
    orders.target = nearestOf(ship, foesOf(state, ship))?.id ?? NOBODY;
    orders.rival = foesOf(state, ship)[0]?.id ?? NOBODY;

    orders.shoots = isPilotTheGunner(ship);
    return { answer: parts.map((part) => orders[part]), reason };
  },
  gunnery(question, state) {
    const ship = shipOf(state, question.ship);
    const answer = fireOrders(question, (_, uses, targets) => {
      for (const use of uses.filter(isAttack)) {
        const battery = batteryOf(ship, batteryIn(use));
        const foes = targets
          .map((id) => shipOf(state, id))
          .filter((foe) => !barToShot(state, ship, battery, foe));
        const target = nearestOf(ship, foes);
        if (target) return { use, target: target.id };
      }
      return {};
    });
    return { answer, reason };
  },
  power: ({ input }) => ({ answer: input.map(({ options }) => at(options, 0)), reason }),
  "match stunt": () => ({ answer: false, reason }),
  pursue: () => ({ answer: true, reason }),
  hidden: () => ({ answer: "lie in wait", reason }),
  "point defense": ({ input }) => ({ answer: at(input.options, 0), reason }),
  "sacrificial dodge": () => ({ answer: NOBODY, reason }),
  "flesh wound": () => ({ answer: NOBODY, reason }),
};
