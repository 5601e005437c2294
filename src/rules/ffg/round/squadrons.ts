// Gathering a squadron, and leading it.
import { sumOf } from "../../../base/lists.js";
import { type Bar, forbidden, impossible } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { isSameSide } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { craftLeft, pilotOf } from "../crew.js";
import { addEffect, endEffect, untilUndone } from "../effects.js";
import type { Actor } from "../game.js";
import type { SquadronManeuver } from "../questions.js";
import { checkRoll } from "../rolls.js";
import { isCapital } from "../ship.js";
import { isInAttackFormation, isLeading, keepFormation, leaderOf, squadronOf } from "../squadron.js";
import type { Ship } from "../state.js";
import { AVERAGE, CLOSE, EASY, SMALL_CRAFT } from "../tables.js";
import type { Activity } from "./activity.js";
import { skillActions } from "./skill-actions.js";

const LARGEST_SQUADRON = 10;

const NO_LEADER = impossible(
  "a squadron is led by the pilot of one ship in plain sight, of silhouette 4 or less",
);
const NO_FIGHTERS = impossible("no minion fighters at close range are free to join");
const NO_SQUADRON = impossible("the ship leads no squadron");
const FORMED = forbidden("the squadron is already in that formation");

/** Whole groups, for as long as they fit. */
function recruitsFor({ state, ship }: Actor): Ship[] {
  const recruits: Ship[] = [];
  for (const group of state.ships) {
    const isFighters =
      group.minions > 0 && group.silhouette <= SMALL_CRAFT && isFighting(group) && !group.hidden;
    if (
      !isFighters ||
      !isSameSide(ship, group) ||
      bandBetween(ship, group) !== CLOSE ||
      leaderOf(state, group)
    )
      continue;
    if (sumOf([...squadronOf(state, ship), ...recruits, group], craftLeft) <= LARGEST_SQUADRON)
      recruits.push(group);
  }
  return recruits;
}

function barToLeading({ ship, place }: Actor): Bar | undefined {
  return ship.minions > 0 || ship.hidden || isCapital(ship) || place !== pilotOf(ship)
    ? NO_LEADER
    : undefined;
}

function barToCommanding(actor: Actor): Bar | undefined {
  return barToLeading(actor) ?? (isLeading(actor.state, actor.ship) ? undefined : NO_SQUADRON);
}

export const SQUADRONS: Record<SquadronManeuver | "disband", Activity> = {
  ...skillActions<SquadronManeuver>({
    "form squadron": {
      takes: "maneuver",
      bar: (actor) => barToLeading(actor) ?? (recruitsFor(actor).length === 0 ? NO_FIGHTERS : undefined),
      roll: (intent) => checkRoll(intent, "forming a squadron", "leadership", EASY),
      amount: (_, intent) => sumOf(recruitsFor(intent), craftLeft),
      achieve(intent) {
        const { state, ship } = intent;

        for (const group of recruitsFor(intent)) {
          endEffect(group, "in squadron");
          addEffect(group, "in squadron", untilUndone(), 1, ship.id);
        }
        keepFormation(state, ship);
      },
    },

    "attack formation": {
      takes: "maneuver",
      bar: (actor) =>
        barToCommanding(actor) ?? (isInAttackFormation(actor.state, actor.ship) ? FORMED : undefined),
      roll: (intent) => checkRoll(intent, "attack formation", "leadership", AVERAGE),
      achieve: ({ ship }) => addEffect(ship, "attack formation", untilUndone()),
    },
  }),

  disband: {
    takes: "incidental",
    bar: barToCommanding,
    perform({ state, ship }, table) {
      for (const group of squadronOf(state, ship)) endEffect(group, "in squadron");
      endEffect(ship, "attack formation");
      table.log({ type: "disbanded", ship: ship.id });
    },
  },
};
