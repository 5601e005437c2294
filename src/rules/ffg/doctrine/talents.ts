// When the autopilot uses a talent that is neither a switch nor one of the crew's jobs.
import { countOf } from "../../../base/lists.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { canFly, characterAt } from "../crew.js";
import type { Intent } from "../game.js";
import type { TalentQuestion } from "../questions.js";
import { activityNamed } from "../round/activities.js";
import { hullThreshold, strainThreshold, topSpeedOf } from "../ship.js";
import { NONE, type State } from "../state.js";
import { CLOSE } from "../tables.js";
import { ranksOf } from "../talents/held.js";
import { BARREL_ROLL_STRAIN } from "../talents/hits.js";
import { canSpareStrain, mayUseDestiny } from "../talents/switches.js";
import { bestShot } from "./gunnery.js";
import { isRacing } from "./mission.js";
import { canStrain, safeSpeed } from "./piloting.js";
import type { Order, Situation } from "./situation.js";

function amountWanted(
  { ship: id, place, talent, gain, isDire, input }: TalentQuestion,
  state: State,
): number {
  const ship = shipOf(state, id);
  const spare = input.options.findLast((strain) => canSpareStrain(ship, place, strain)) ?? 0;
  const room = strainThreshold(ship) - ship.systemStrain;
  switch (talent) {
    case "Rapid Reaction":
      return spare;
    case "High-G Training":
      return isDire ? gain : ship.systemStrain > room ? spare : 0;
    case "Improved Shortcut":
      return Number(canSpareStrain(ship, place, 2));
    case "Field Commander":
      return ["pilot", "gunner"].includes(characterAt(ship, place).role) ? spare : 0;
    case "Dead to Rights":
      return Number(mayUseDestiny(state, ship));
    case "Barrel Roll":
      return Number(isDire || (gain > 1 && room - BARREL_ROLL_STRAIN >= strainThreshold(ship) / 2));
    case "Hold Together":
      return Number(
        isDire ||
          (mayUseDestiny(state, ship) && gain < room && ship.hullTrauma + gain > hullThreshold(ship) / 2),
      );
    default:
      return Number(gain > 0);
  }
}

export function chooseUse(question: TalentQuestion, state: State): Suggestion<number> {
  const answer = amountWanted(question, state);
  return { answer, reason: answer > 0 ? "it is worth its price now" : "it is better kept" };
}

/** It has somewhere to be, and would fly faster if it could. */
export function wantsSpeed(situation: Situation): boolean {
  const { ship } = situation;
  return isRacing(situation) && ship.speed === topSpeedOf(ship) && safeSpeed(situation) === ship.speed;
}

/** Shutting the others out pays a ship that is outnumbered. */
function singleOut(situation: Situation, shot: Intent | undefined): Order | undefined {
  const { state, ship, foes } = situation;
  if (!shot || !situation.can("this one is mine") || !mayUseDestiny(state, ship)) return undefined;
  const isOutnumbered = countOf(foes, (foe) => bandBetween(ship, foe) === CLOSE) > 1;
  return isOutnumbered && !activityNamed("this one is mine").objection?.({ ...shot, weapon: NONE })
    ? situation.order("this one is mine", "one enemy at a time", shot.target)
    : undefined;
}

/** Sniper Shot is left to those who are not flying, since a pilot has better uses for the maneuver. */
function snipe(situation: Situation): Order | undefined {
  const { ship, place, turn } = situation;
  if (turn.acted || canFly(characterAt(ship, place)) || !situation.can("sniper shot")) return undefined;
  const isNeeded = !bestShot(situation) && bestShot(situation, ranksOf(situation, "Sniper Shot"));
  return isNeeded ? situation.order("sniper shot", "nothing is within the guns' usual range") : undefined;
}

export function useTalent(situation: Situation, shot: Intent | undefined): Order | undefined {
  const { ship, place, turn, mission } = situation;
  const character = characterAt(ship, place);
  const isFree = situation.hasFreeManeuver();
  const isFresh = canSpareStrain(ship, place, 2);
  const isWorking = !turn.acted && !shot && !canFly(character) && mission.tasks.length > 0;
  return (
    (character.strain >= ranksOf(situation, "Second Wind") &&
      situation.orderIfOpen("second wind", "to get their breath back")) ||
    situation.orderIfOpen("let's ride", "somebody has to fly") ||
    singleOut(situation, shot) ||
    (isFree && !shot && snipe(situation)) ||
    (isFree && isFresh && situation.orderIfOpen("koiogran turn", "to shake off its pursuers")) ||
    (isFree &&
      isFresh &&
      isWorking &&
      situation.orderIfOpen("intense focus", "the mission hangs on this check")) ||
    (isFresh &&
      situation.can("master pilot") &&
      bestShot(situation) &&
      situation.order("master pilot", "there is another shot to take")) ||
    (isFree &&
      isFresh &&
      situation.can("improved full throttle") &&
      wantsSpeed(situation) &&
      situation.order("improved full throttle", "speed wins ground in a chase")) ||
    (isFree &&
      canStrain(situation, 2) &&
      situation.can("increase power") &&
      wantsSpeed(situation) &&
      situation.order("increase power", "speed wins ground in a chase")) ||
    undefined
  );
}
