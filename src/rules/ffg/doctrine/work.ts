// The mission's jobs, each of which goes to whoever aboard is best at it.
import { at, bestOf } from "../../../base/lists.js";
import { findWord } from "../../../base/words.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFoe } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { taskRoll } from "../checks.js";
import { bestAt, findAboard, pilotOf, ranksIn } from "../crew.js";
import type { Actor } from "../game.js";
import { chanceOf } from "../odds.js";
import type { WorkQuestion } from "../questions.js";
import type { Ship, State } from "../state.js";
import { SKILLS, type Skill } from "../tables.js";
import { missionOf } from "./mission.js";
import type { Order, Situation } from "./situation.js";

/** The least chance at which someone with nothing else to do tries a task, and risks its Threat. */
const SOME_CHANCE = 0.25;
/** A crew has no cause to look for trouble before this round. */
const SUSPICIOUS_FROM = 4;

function isBestAt({ ship, place }: Actor, skill: Skill): boolean {
  return bestAt(ship, skill) === place;
}

function isBestAtTask(actor: Actor, task: number): boolean {
  const skill = findWord(at(actor.ship.tasks, task).skill, SKILLS);
  return skill === undefined || isBestAt(actor, skill);
}

function chanceAt(actor: Actor, task: number): number {
  return chanceOf(taskRoll(actor, at(actor.ship.tasks, task)));
}

/** An untrained pilot has better things to do, so long as anyone else knows how. */
function astrogatorOf(ship: Ship): number | undefined {
  const best = bestAt(ship, "astrogation");
  const isTrained = (place: number): boolean => ranksIn(ship, place, "astrogation") > 0;
  if (best === undefined || best !== pilotOf(ship) || isTrained(best)) return best;
  return findAboard(ship, (_, place) => isTrained(place)) ?? best;
}

export function plotJump(situation: Situation): Order | undefined {
  return situation.can("jump") && astrogatorOf(situation.ship) === situation.place
    ? situation.order("jump", "the best astrogator aboard")
    : undefined;
}

/** A task that the mission needs comes before firing. */
export function workAtMission(situation: Situation): Order | undefined {
  if (situation.turn.acted || situation.ship.tasks.length === 0) return undefined;
  return situation.mission.tasks.some((task) => isBestAtTask(situation, task))
    ? situation.orderIfOpen("work", "the best hand for what the mission hangs on")
    : undefined;
}

export function lendAHand(
  situation: Situation,
  tasks: readonly number[] = openTasks(situation.ship),
): Order | undefined {
  return !situation.turn.acted && tasks.some((task) => chanceAt(situation, task) >= SOME_CHANCE)
    ? situation.orderIfOpen("work", "a hand to spare for it")
    : undefined;
}

export function chooseTask(
  { ship: id, place, input: { options } }: WorkQuestion,
  state: State,
): Suggestion<number> {
  const actor = { state, ship: shipOf(state, id), place };
  const { tasks } = missionOf(state, actor.ship);
  const theirOwn = tasks.filter((task) => isBestAtTask(actor, task));
  const choices = [theirOwn, tasks].find((list) => list.length > 0) ?? options;
  return {
    answer: bestOf(choices, (task) => chanceAt(actor, task)) ?? at(options, 0),
    reason: tasks.length > 0 ? "the mission hangs on it" : "the likeliest to go well",
  };
}

/** It goes by what the side can see, so it is the same whether or not anything is hiding. */
export function sweep(situation: Situation): Order | undefined {
  const { state, ship } = situation;
  const hasMetEnemy = state.ships.some(
    (other) => isFoe(state, ship, other) && !other.hidden && !other.removed,
  );
  return !hasMetEnemy && state.round >= SUSPICIOUS_FROM && isBestAt(situation, "computers")
    ? situation.orderIfOpen("search", "no enemy has shown itself")
    : undefined;
}
