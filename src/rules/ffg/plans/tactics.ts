// Other ways to spend a turn than the autopilot's.
import { bandBetween } from "../../../engine/ranges.js";
import { opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { canFly, characterAt, isMinion } from "../crew.js";
import { chooseJob } from "../doctrine/crew.js";
import { bestShot, bestShotAt, fire } from "../doctrine/gunnery.js";
import { quarryOf } from "../doctrine/piloting.js";
import type { Situation } from "../doctrine/situation.js";
import { aim } from "../doctrine/turn.js";
import type { Actor, Intent } from "../game.js";
import type { ActivityName, TurnAnswer } from "../questions.js";
import type { Tactic } from "./dry-run.js";

/** Only the nearest few enemies get a plan unasked. */
const MOST_TARGETS = 3;

function shoot(situation: Situation, shot: Intent | undefined): TurnAnswer | undefined {
  if (!shot || situation.turn.acted) return undefined;
  return ((situation.hasFreeManeuver() ? aim(situation, shot) : undefined) ?? fire(situation, shot)).answer;
}

function act(situation: Situation): TurnAnswer | undefined {
  if (situation.turn.acted) return undefined;
  return shoot(situation, bestShot(situation)) ?? chooseJob(situation, quarryOf(situation))?.answer;
}

/** Fires at one ship, flying toward it first if no gun reaches it. */
function attacking(id: ShipId): Tactic {
  return (situation) => {
    const target = shipOf(situation.state, id);
    const shot = shoot(situation, bestShotAt(situation, [target]));
    if (shot || !situation.hasFreeManeuver()) return shot;
    return situation.order("close in", "", target).answer;
  };
}

/** One activity, and then the best use of the action if that is left. */
function starting(activity: ActivityName, target?: ShipId): Tactic {
  return (situation, done) =>
    done.length > 0
      ? act(situation)
      : situation.order(activity, "", target === undefined ? undefined : shipOf(situation.state, target))
          .answer;
}

/** The most useful job but those already on offer. */
function helping(taken: readonly ActivityName[]): Tactic {
  return (situation, done) =>
    done.length > 0 ? undefined : chooseJob(situation, quarryOf(situation), taken)?.answer;
}

const aimingOnce: Tactic = (situation) =>
  situation.turn.acted ? undefined : shoot(situation, bestShot(situation));

const aimingTwice: Tactic = (situation) => {
  const shot = situation.turn.acted ? undefined : bestShot(situation);
  if (!shot || isMinion(situation.ship, situation.place)) return undefined;
  return (aim(situation, shot) ?? fire(situation, shot)).answer;
};

export const passing: Tactic = () => undefined;

/** These fill a short list, and may differ from another plan only in their odds. */
export const VARIATIONS: readonly Tactic[] = [aimingOnce, aimingTwice, passing];

function flies({ ship, place }: Actor): boolean {
  return canFly(characterAt(ship, place));
}

/** In an order that puts unlike plans first. `taken` is the activities of the plans so far, and grows as they do. */
export function alternatives(actor: Actor, taken: readonly ActivityName[]): Tactic[] {
  const { state, ship } = actor;
  const foes = opponentsOf(state, ship)
    .toSorted((one, other) => bandBetween(ship, one) - bandBetween(ship, other))
    .slice(0, MOST_TARGETS)
    .map(({ id }) => id);
  const [nearest] = foes;
  const attacks = foes.map(attacking);
  const errands = ship.tasks.length > 0 ? [starting("work")] : [];
  const evasion = flies(actor) ? [starting("evade")] : [];
  const flights = flies(actor) ? [starting("accelerate"), starting("pull away", nearest)] : [];
  return [
    ...attacks.slice(0, 1),
    ...evasion,
    ...attacks.slice(1, 2),
    ...errands,
    helping(taken),
    ...attacks.slice(2),
    ...flights,
    helping(taken),
  ];
}

export function tacticsAgainst(actor: Actor, target: ShipId): Tactic[] {
  const { turn } = actor.state;
  const actions: ActivityName[] = flies(actor) ? ["gain the advantage", "scan"] : ["slice", "scan", "jam"];
  const isFresh = !turn || (!turn.acted && turn.maneuvers === 0);
  const activities: ActivityName[] = flies(actor) && isFresh ? ["pull away", ...actions] : actions;
  return [attacking(target), ...activities.map((activity) => starting(activity, target))];
}
