// Whole turns, offered at a slot for everyone who may take it, and at any point in a turn for the rest of it.

import { at } from "../../../base/lists.js";
import { type FollowUp, MOST_PLANS, type Plan } from "../../../engine/plans.js";
import type { OptionText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { actorOf, named, ownerOf } from "../crew.js";
import type { Actor } from "../game.js";
import type { ActivityName, FfgQuestion, SlotQuestion, TurnQuestion } from "../questions.js";
import { activityNamed } from "../round/activities.js";
import type { State } from "../state.js";
import { personName } from "../words/phrases.js";
import { doctrineOf, dryRun, isAction, type Leg } from "./dry-run.js";
import { squadronOrder } from "./squadron.js";
import { alternatives, passing, tacticsAgainst, VARIATIONS } from "./tactics.js";
import { planText } from "./wording.js";

interface WholeTurn {
  legs: Leg[];
  text: OptionText;
}

/** Two turns are alike if they do the same things to the same ships, whatever small maneuvers go with them. */
function gistOf({ legs }: WholeTurn): string {
  const telling = legs.filter(
    (leg) => isAction(leg) || activityNamed(leg.activity).takes === "pilot maneuver",
  );
  const deeds = telling.map(
    ({ activity, target }) => `${activity} ${activityNamed(activity).needsTarget ? target : ""}`,
  );
  return [...new Set(deeds)].sort().join();
}

/** The autopilot's first, and then others that differ from it. */
function turnsFor(actor: Actor, most: number, sight: Sight, aimAt?: ShipId): WholeTurn[] {
  const turns: WholeTurn[] = [];
  const taken: ActivityName[] = [];
  const others =
    aimAt === undefined ? [...alternatives(actor, taken), ...VARIATIONS] : tacticsAgainst(actor, aimAt);
  // A ship on autopilot can be given the slot, but will then do as it sees fit.
  for (const tactic of actor.ship.autopilot ? [undefined] : [undefined, ...others]) {
    if (turns.length === most) break;
    const run = dryRun(actor, tactic);
    const turn = { legs: run.legs, text: planText(actor, run, sight) };
    const isVariation = tactic && VARIATIONS.includes(tactic);
    const isIdle =
      tactic && tactic !== passing && (isVariation ? !run.legs.some(isAction) : gistOf(turn) === "");
    const isBeside = aimAt !== undefined && turn.text.target !== aimAt;
    const isLike = (other: WholeTurn): boolean =>
      isVariation ? other.text.label === turn.text.label : gistOf(other) === gistOf(turn);
    if (isIdle || isBeside || turns.some(isLike)) continue;
    turns.push(turn);
    taken.push(...run.legs.map(({ activity }) => activity));
  }
  return turns;
}

function endsAtOnce({ legs }: WholeTurn): boolean {
  return legs.every(({ activity }) => activity === "end turn");
}

/** A whole turn would be passed, whoever took it. A turn that is begun is its player's to end. */
export function isIdle(question: FfgQuestion, state: State, sight: Sight): boolean {
  const canOnlyPass = (actor: Actor): boolean => turnsFor(actor, 2, sight).every(endsAtOnce);
  if (question.kind === "slot") return question.input.options.every((id) => canOnlyPass(actorOf(state, id)));
  if (question.kind !== "turn" || question.turn.acted || question.turn.maneuvers > 0) return false;
  return canOnlyPass({ state, ship: shipOf(state, question.ship), place: question.turn.place });
}

/** A target or weapon that an activity does not use is left out, since it may be gone by then. */
function followUpsOf({ ship, place }: Actor, legs: readonly Leg[]): FollowUp<FfgQuestion>[] {
  return legs.flatMap(({ activity, target, weapon, choices }): FollowUp<FfgQuestion>[] => {
    const { needsTarget, needsWeapon } = activityNamed(activity);
    const answer = { activity, ...(needsTarget && { target }), ...(needsWeapon && { weapon }) };
    return [{ kind: "turn", crew: named(ship, place), answer }, ...choices];
  });
}

export function slotPlans(
  question: SlotQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): Plan<FfgQuestion, SlotQuestion>[] {
  const { answer: first } = doctrineOf(shipOf(state, question.ship)).slot(question, state);
  const waiting = [first, ...question.input.options.filter((id) => id !== first)];
  const hands = waiting.map((id) => {
    const owner = ownerOf(state, id);
    const actor = actorOf(state, id);
    // A fleet has dozens of unnamed hands, and one plan each is enough until their slot is nearer.
    const most = owner.ship === question.ship || owner.crew !== undefined ? MOST_PLANS : 1;
    return { id, owner, actor, turns: turnsFor(actor, most, sight, aimAt) };
  });
  // Whoever would pass goes last, since the others may yet give them something to do.
  const passes = ({ turns: [best] }: { turns: WholeTurn[] }): number => Number(!best || endsAtOnce(best));
  const turns = hands
    .toSorted((one, other) => passes(one) - passes(other))
    .flatMap(({ id, owner, actor, turns }) =>
      turns.map(({ legs, text }) => ({
        ...text,
        answer: id,
        actor: { ...owner, name: personName(actor.ship, actor.place, sight) },
        followUps: followUpsOf(actor, legs),
      })),
    );
  const order = squadronOrder(question, first, state, sight, aimAt);
  return order ? [order, ...turns] : turns;
}

export function turnPlans(
  question: TurnQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): Plan<FfgQuestion, TurnQuestion>[] {
  const actor = { state, ship: shipOf(state, question.ship), place: question.turn.place };
  return turnsFor(actor, MOST_PLANS, sight, aimAt).map(({ legs, text }) => {
    const { activity, target, weapon } = at(legs, 0);
    return { ...text, answer: { activity, target, weapon }, followUps: followUpsOf(actor, legs).slice(1) };
  });
}
