// Who leaves their job to work at a task.
import { at } from "../../../base/lists.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { checkRoll } from "../checks.js";
import { type Hand, handsOf, officerAt } from "../crew.js";
import { USUAL_JOB, type WorkQuestion } from "../questions.js";
import { isEngaged } from "../ranges.js";
import { mayTry } from "../rolls.js";
import { isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { missionOf } from "./mission.js";

function isSpare(ship: Ship, hand: Hand): boolean {
  if (hand === ship.pilot) return false;
  const role = officerAt(ship, hand)?.role;
  if (role === "engineer" || role === "robot")
    return ship.systems.every(({ condition }) => condition !== "disabled");
  return role ? role === "crew" || role === "navigator" : !isFighter(ship);
}

export function chooseWork({ ship: id, hand, input }: WorkQuestion, state: State): Suggestion<number> {
  const ship = shipOf(state, id);
  const [urgent] = missionOf(state, ship).tasks;
  const place = urgent ?? at(input.options, 1);
  const rollBy = (worker: Hand) => checkRoll(state, ship, worker, at(ship.tasks, place));
  const roll = rollBy(hand);
  if (!mayTry(roll)) return { answer: USUAL_JOB, reason: "the task is beyond them" };

  if (urgent !== undefined) {
    const others = handsOf(ship)
      .filter((other) => other !== hand)
      .map(rollBy)
      .filter(mayTry);
    const isBest = others.every(({ total }) => total <= roll.total);
    const isNeededToFly =
      hand === ship.pilot &&
      others.length > 0 &&
      (isEngaged(state, ship) || others.some(({ total }) => total === roll.total));
    if (isBest && !isNeededToFly) return { answer: place, reason: "the mission hangs on it" };
  }
  return isSpare(ship, hand)
    ? { answer: place, reason: "they have nothing better to do" }
    : { answer: USUAL_JOB, reason: "they are needed at their post" };
}
