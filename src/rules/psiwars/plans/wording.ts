// A turn's plan in words, with its odds.
import { dotted, listed, plural } from "../../../base/words.js";
import type { OptionText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { flightOf, leaderOf } from "../formation.js";
import type { CrewOrders } from "../questions.js";
import { rangeBetween } from "../ranges.js";
import { DEDICATED_BONUS } from "../round/closing.js";
import { isTactics } from "../round/command.js";
import { MANEUVER_OF, takesStunt } from "../round/maneuvers.js";
import { assignmentAt } from "../round/stations.js";
import type { Ship, State } from "../state.js";
import { attackPhrase, fireOrderText } from "../words/gunnery.js";
import { MOVE_HELP } from "../words/help.js";
import { tasksIn } from "../words/orders.js";
import { SECTION_NAMES } from "../words/phrases.js";
import { debrisText, PILOTING_TEXTS } from "../words/piloting.js";
import { afterTasks, type Scene } from "../words/scene.js";
import { type Followers, opensFire } from "./authority.js";
import { afterManeuver, hasTarget, pilotsShots, pilotsStation, type Tactic } from "./tactics.js";

const CLOSING = { advantage: "Close on", hug: "Hug", ram: "Ram" };

function maneuverPhrase(state: State, ship: Ship, sight: Sight, orders: CrewOrders): string {
  const { follows, move, goal, target } = orders;
  if (!follows) return "Break formation";
  if (ship.leader !== ship.id) return `Follow ${sight.name(leaderOf(state, ship).id)}`;
  if (MANEUVER_OF[move] === "close")
    return `${move === "ambush" && goal === "advantage" ? "Ambush" : CLOSING[goal]} ${sight.name(target)}`;
  if (move === "hold course") return "Hold course";
  return move === "evade" ? "Evade" : MOVE_HELP[move][0];
}

export function tacticLabel(
  state: State,
  ship: Ship,
  sight: Sight,
  followers: Followers,
  tactic: Tactic,
): string {
  const { orders, target, weapon } = tactic;
  const maneuver = maneuverPhrase(state, ship, sight, orders);
  const isClosing = ship.leader === ship.id && MANEUVER_OF[orders.move] === "close";
  if (!opensFire(ship, followers, tactic) || orders.move === "surrender")
    return hasTarget(orders) && !isClosing ? `${maneuver}, facing ${sight.name(orders.target)}` : maneuver;
  if (target === undefined) return `${maneuver} and fire at will`;
  const assignment = weapon && assignmentAt(pilotsStation(ship), weapon);
  if (!assignment) return `${maneuver} and fire on ${isClosing ? "it" : sight.name(target)}`;
  return `${maneuver} and ${attackPhrase(ship, assignment)}${isClosing ? "" : ` at ${sight.name(target)}`}`;
}

function gist(scene: Scene): string | undefined {
  const { state, ship, orders } = scene;
  const { move, target, facing } = orders;
  if (MANEUVER_OF[move] === "close")
    return rangeBetween(ship, shipOf(state, target)) === "neutral"
      ? "From Neutral"
      : PILOTING_TEXTS.goal(scene).detail;
  if (move === "hold course" || move === "controlled drift") return `Shows your ${SECTION_NAMES[facing]}`;
  return move === "evade" ? "+1 to dodge, shows your rear" : MOVE_HELP[move][1];
}

/** For a maneuver with no roll of its own. A contest of Tactics would change the target's dodge, so then there are none. */
function oddsOfShot(scene: Scene, { weapon }: Tactic): Pick<OptionText, "chance" | "chanceOf"> {
  if (weapon === undefined || isTactics(scene.orders.command)) return {};
  const textIn = (ready: Scene): OptionText | undefined => {
    const shot = pilotsShots(ready).find((order) => order.weapon === weapon);
    const { state, ship } = afterManeuver(ready);
    return shot && fireOrderText(state, ship, ready.sight, pilotsStation(ship), shot);
  };
  const { chance, chanceOf } = textIn(scene) ?? {};
  return { chance: chance && afterTasks(scene, (ready) => textIn(ready)?.chance ?? 0), chanceOf };
}

export function tacticText(scene: Scene, tactic: Tactic): Omit<OptionText, "label"> & { aside?: string } {
  const { state, ship, orders } = scene;
  const tasks = orders.follows ? tasksIn(scene).map(({ label }) => label) : [];
  const aside = tasks.length > 0 ? `Also ${listed(tasks)}` : undefined;
  if (ship.leader !== ship.id) return { detail: PILOTING_TEXTS.follows(scene).detail, aside };

  const wingmen = flightOf(state, ship).length - 1;
  const detail = dotted(
    gist(scene),
    orders.move === "dedicated close" && `dedicated: +${DEDICATED_BONUS}, no dodging`,
    takesStunt(orders) && orders.stunt > 0 && `stunt at -${orders.stunt}`,
    debrisText(scene),
    wingmen > 0 && `with ${plural(wingmen, "wingman", "wingmen")}`,
  );
  const { chance, chanceOf }: OptionText = PILOTING_TEXTS.move(scene);
  return { detail, aside, ...(chance === undefined ? oddsOfShot(scene, tactic) : { chance, chanceOf }) };
}
