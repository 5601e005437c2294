// Who works at what: repairs, and the ship's tasks.
import { at, bestOf } from "../../../base/lists.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import { testDice } from "../dice.js";
import {
  type HandsQuestion,
  type RepairJob,
  type RepairQuestion,
  type TaskJob,
  USUAL_JOB,
} from "../questions.js";
import { isRepair } from "../round/damage-control.js";
import { taskRoll, taskTest } from "../round/work.js";
import type { Ship, State } from "../state.js";
import { missionOf } from "./mission.js";

/** Most urgent first. A failed Faulty System, which is not listed, comes before them all. */
const REPAIRS: readonly RepairJob[] = [
  "weapon offline",
  "sensors",
  "weapons",
  "maneuverability",
  "drive offline",
];

export function mostUrgent(repairs: readonly RepairJob[]): Suggestion<RepairJob> {
  const answer = bestOf(repairs, (job) => -REPAIRS.indexOf(job)) ?? at(repairs, 0);
  return { answer, reason: "the repair that matters most" };
}

export function chooseRepair(question: RepairQuestion, state: State): Suggestion<RepairJob | TaskJob> {
  const ship = shipOf(state, question.ship);
  const easiest = (tasks: readonly number[]): number | undefined =>
    tasks.length < 2
      ? tasks[0]
      : bestOf(tasks, (task) => testDice.chance(taskTest(state, ship, task, question.crew)) ?? 0);
  const urgent = ship.tasks.length > 0 ? easiest(missionOf(state, ship).tasks) : undefined;
  if (urgent !== undefined) return { answer: `task ${urgent}`, reason: "the mission hangs on it" };

  const repairs = question.input.options.filter(isRepair);
  if (repairs.length > 0) return mostUrgent(repairs);
  const task = easiest(openTasks(ship));
  return {
    answer: task === undefined ? "ready spares" : `task ${task}`,
    reason: "there is nothing to repair",
  };
}

/** Whoever can be spared lends a hand. The sensor operator leaves only for urgent work that they do best. */
export function chooseHands(question: HandsQuestion, state: State): Suggestion<{ jobs: number[] }> {
  const ship = shipOf(state, question.ship);
  const urgent = missionOf(state, ship).tasks;
  const tasks = urgent.length > 0 ? urgent : openTasks(ship);
  const bonusOf = (task: number, crew: number | undefined): number => taskRoll(state, ship, task, crew).total;
  const jobs = question.hands.map((crew) => {
    const isSpared = isSpare(state, ship, crew);
    if (!isSpared && (urgent.length === 0 || crew === officerFor(ship, "pilot"))) return USUAL_JOB;
    const task =
      (tasks.length > 1 ? bestOf(tasks, (each) => bonusOf(each, crew)) : undefined) ?? at(tasks, 0);
    return isSpared || bonusOf(task, crew) > bonusOf(task, officerFor(ship, "engineer")) ? task : USUAL_JOB;
  });
  const works = jobs.some((job) => job !== USUAL_JOB);
  return {
    answer: { jobs },
    reason: works ? "they can be spared for it" : "everyone is needed at their post",
  };
}

function isSpare(state: State, ship: Ship, crew: number): boolean {
  const isInCommand = state.settings.command && officerFor(ship, "captain") === crew;
  return !isInCommand && officerFor(ship, "pilot") !== crew && officerFor(ship, "sensors") !== crew;
}
