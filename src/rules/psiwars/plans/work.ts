// Plans that settle who works at a mission's task, for everyone aboard at once.
import { at, bestOf } from "../../../base/lists.js";
import { listed } from "../../../base/words.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { type Authority, isLeftToAnother } from "../../../engine/plans.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { checkRoll } from "../checks.js";
import { crewOf, freeHands, type Hand, officerAt } from "../crew.js";
import { USUAL_JOB, type WorkQuestion } from "../questions.js";
import type { State } from "../state.js";
import { doctrineOf, isOpenTo, type PlanFor, shortlist } from "./shortlist.js";

export function workPlans(
  question: WorkQuestion,
  state: State,
  _sight: Sight,
  aimAt?: ShipId,
  authority?: Authority,
): PlanFor<WorkQuestion>[] {
  const ship = shipOf(state, question.ship);
  const hands = freeHands(ship).filter((hand) => {
    const theirs = { ...question, crew: crewOf(hand) };
    return isOpenTo(authority, theirs) && !isLeftToAnother(authority, question, theirs);
  });
  if (aimAt !== undefined || authority?.isOnePerson || hands.length <= 1) return [];
  const chanceAt = (place: number, hand: Hand): number =>
    chanceOfSuccess(checkRoll(state, ship, hand, at(ship.tasks, place)).total);

  const planOf = (jobOf: (hand: Hand) => number): PlanFor<WorkQuestion> => {
    const answers = {
      answer: jobOf(question.hand),
      followUps: hands
        .filter((hand) => hand !== question.hand)
        .map((hand) => ({ kind: "work" as const, crew: crewOf(hand), answer: jobOf(hand) })),
    };
    const workers = hands.filter((hand) => jobOf(hand) !== USUAL_JOB);
    if (workers.length === 0)
      return { label: "Everyone keeps to their post", detail: "No task makes progress", ...answers };
    const task = at(ship.tasks, jobOf(at(workers, 0)));
    const names = workers.map((hand) => officerAt(ship, hand)?.name ?? "the crew");
    return {
      label: `${task.name}: ${listed(names)}`,
      detail: `${task.progress} of ${task.needs} done · ${workers.includes(ship.pilot) ? "the ship can only hold course or drift" : "in place of their usual jobs"}`,
      chance: 1 - workers.reduce((allFail, hand) => allFail * (1 - chanceAt(jobOf(hand), hand)), 1),
      chanceOf: "to make progress",
      ...answers,
    };
  };

  const tasks = question.input.options.filter((place) => place !== USUAL_JOB);
  const byBestHand = tasks.map((place) => {
    const best = bestOf(hands, (hand) => chanceAt(place, hand));
    return (hand: Hand) => (hand === best ? place : USUAL_JOB);
  });
  const first = at(tasks, 0);
  return shortlist(
    [
      (hand: Hand) => doctrineOf(ship).work({ ...question, hand }, state).answer,
      () => USUAL_JOB,
      ...byBestHand,
      (hand: Hand) => (hand !== ship.pilot && chanceAt(first, hand) > 0 ? first : USUAL_JOB),
    ].map(planOf),
  );
}
