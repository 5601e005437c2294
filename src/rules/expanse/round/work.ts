// A task is an advanced test, made in place of one's usual job: each pass adds its Drama Die.
import { at } from "../../../base/lists.js";
import { findWord } from "../../../base/words.js";
import { isDone, openTasks, workAt } from "../../../engine/mission/tasks.js";
import { pick } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { freeHands, officerFor } from "../crew.js";
import type { TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import { type HandsQuestion, type TaskJob, USUAL_JOB } from "../questions.js";
import { baseTarget, skillRoll, testOf, toTest } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { SKILLS } from "../tables.js";
import { advancedTest } from "../tests.js";

export function isTaskJob(job: string): job is TaskJob {
  return job.startsWith("task ");
}

export function taskIn(job: TaskJob): number {
  return Number(job.slice("task ".length));
}

const TASK_TESTS = SKILLS.map((skill) => testOf(skill, "task"));

export function taskRoll(state: State, ship: Ship, task: number, crew: number | undefined): RollBuilder {
  const skill = findWord(at(ship.tasks, task).skill, SKILLS) ?? "engineering";
  return skillRoll(state, at(TASK_TESTS, SKILLS.indexOf(skill)), { ship, crew }).subtract(
    "Short-handed",
    ship.shortHanded,
  );
}

export function taskTest(state: State, ship: Ship, task: number, crew: number | undefined): TestRoll {
  const { name, difficulty } = at(ship.tasks, task);
  const roll = taskRoll(state, ship, task, crew).needs(baseTarget(Number(difficulty)));
  return toTest(state, "task", roll, { label: name, dramatic: true });
}

export function work(state: State, ship: Ship, task: number, crew: number | undefined, table: Table): void {
  workAt(ship, task, crew, advancedTest(state, table, taskTest(state, ship, task, crew)), table);
}

/** As a round opens, named crew may leave their posts for a task. The engineer's turn comes with damage control. */
export function assignHands(state: State, table: Table): void {
  if (state.ships.every(({ tasks }) => tasks.every(isDone))) return;
  const questions = state.ships
    .filter((ship) => isFighting(ship) && openTasks(ship).length > 0)
    .map(handsQuestion)
    .filter(({ hands }) => hands.length > 0);
  table.chooseAll(questions).forEach(({ jobs }, index) => {
    const { ship: id, hands } = at(questions, index);
    const ship = shipOf(state, id);
    hands.forEach((crew, row) => {
      const task = at(jobs, row);
      // Someone else may just have finished it.
      if (task === USUAL_JOB || isDone(at(ship.tasks, task))) return;
      ship.passing.busy.push(crew);
      work(state, ship, task, crew, table);
    });
  });
}

function handsQuestion(ship: Ship): HandsQuestion {
  const engineer = officerFor(ship, "engineer");
  const hands = freeHands(ship).filter((crew) => crew !== engineer);
  const job = pick("job", [USUAL_JOB, ...openTasks(ship)]);
  return { kind: "hands", ship: ship.id, hands, input: { jobs: hands.map(() => job) } };
}
