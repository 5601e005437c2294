// The prompt for a character's turn: each activity with its cost and its odds.

import { capitalized, dotted, listed, plural } from "../../../base/words.js";
import { poolText } from "../../../dice/narrative/notation.js";
import { poolOf } from "../../../dice/narrative/pool.js";
import type { OptionText, PromptText } from "../../../engine/presenter.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import type { Intent } from "../game.js";
import { chanceOf } from "../odds.js";
import type { ActivityName, Payment, TurnAnswer, TurnQuestion } from "../questions.js";
import { strongestBeam } from "../round/actions.js";
import { activityNamed, isAttack } from "../round/activities.js";
import type { Activity } from "../round/activity.js";
import {
  isGranted,
  needsPayment,
  SECOND_MANEUVER_STRAIN,
  strainsTheShip,
  waysToPay,
} from "../round/allowance.js";
import { cannotFail } from "../round/barrages.js";
import { intentOf, objectionToTurn } from "../round/menu.js";
import { strainThreshold } from "../ship.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { ACTIVITY_HELP } from "./help.js";
import { bandName, personName, weaponNote } from "./phrases.js";

function priceName(ship: Ship, payment: Payment): string {
  if (payment === "action") return "the action";
  const disables =
    payment === "system strain" && ship.systemStrain + SECOND_MANEUVER_STRAIN > strainThreshold(ship);
  return `${SECOND_MANEUVER_STRAIN} ${payment}${disables ? " (disables the ship)" : ""}`;
}

function costOf(intent: Intent, turn: Turn, activity: Activity): string | undefined {
  const { takes } = activity;
  if (takes === "incidental") return undefined;
  if (!takes.endsWith("maneuver")) return "Action";
  const payments = needsPayment(intent, turn, takes) ? waysToPay(intent, turn, activity).options : [];
  const costs = [
    strainsTheShip(intent, turn, takes) && priceName(intent.ship, "system strain"),
    listed(
      payments.map((payment) => priceName(intent.ship, payment)),
      "or",
    ),
  ].filter(Boolean);
  return costs.length > 0 ? `Maneuver, for ${costs.join(" and ")}` : "Maneuver";
}

function whatIsLeft({ settings }: State, turn: Turn): string {
  if (isGranted(turn)) return `This one ${turn.acted ? "maneuver" : "action"} is free.`;
  const free = `a free second maneuver${settings.byTheBook ? "" : ", unless it is pilot-only"}`;
  const maneuver = ["a maneuver", turn.freeManeuver ? free : "a second maneuver, at a price"][turn.maneuvers];
  const left = [!turn.acted && "the action", maneuver].filter(Boolean);
  return `Left this turn: ${left.join(" and ")}.`;
}

/** Any check against a ship may take that ship's incoming modifiers, and whether it has any is itself a secret. */
export function hasSecretOdds(ship: Ship, { activity, target }: TurnAnswer, sight: Sight): boolean {
  if (activityNamed(activity).needsTarget) return !sight.knows(target);
  const beam = activity === "break free" ? strongestBeam(ship) : undefined;
  return beam !== undefined && !sight.knows(beam.subject);
}

export function turnPrompt(
  question: TurnQuestion,
  state: State,
  sight: Sight,
): PromptText<TurnQuestion["input"]> {
  const { turn } = question;
  const ship = shipOf(state, question.ship);

  /** The odds of a whole answer, or what is wrong with it. */
  function prospectsOf(
    answer: TurnAnswer,
  ): { problem?: string; pool?: string } & Pick<OptionText, "chance" | "chanceOf"> {
    const { roll } = activityNamed(answer.activity);
    const problem = objectionToTurn(question, answer, state)?.reason;
    if (problem || !roll || cannotFail(state, answer.activity))
      return { problem: problem && capitalized(problem) };
    const intent = intentOf(question, answer, state);
    if (hasSecretOdds(ship, answer, sight)) return { chance: null };
    const check = roll(intent);
    if (!check) return {};
    return {
      chance: chanceOf(check),
      chanceOf: isAttack(answer.activity) ? "to hit" : "to pass",
      pool: poolText(poolOf(check.modifiers)),
    };
  }

  function activityOption(answer: TurnAnswer): OptionText {
    const [label, does] = ACTIVITY_HELP[answer.activity];
    const { problem, chance, chanceOf } = prospectsOf(answer);
    const cost = costOf(intentOf(question, answer, state), turn, activityNamed(answer.activity));
    return {
      label,
      cost,
      detail: problem ? `${problem}: pick another below` : does,
      chance,
      chanceOf,
    };
  }

  function targetOption(answer: TurnAnswer): OptionText {
    const { activity, target, weapon } = answer;
    if (target === NONE) return { label: "Nobody" };
    const foe = shipOf(state, target);
    const { needsTarget, needsWeapon } = activityNamed(activity);
    const { problem, pool, ...odds } = needsTarget ? prospectsOf(answer) : {};
    const gun = needsWeapon && !problem && sight.knows(target) ? ship.weapons[weapon] : undefined;
    const bite =
      gun && gun.damage > 0 && `${pastArmor(gun, gun.damage + 1, foe)} past armor with one success`;
    return {
      label: sight.name(target),
      target,
      detail: dotted(`${capitalized(bandName(bandBetween(ship, foe)))} range`, problem, pool, bite),
      ...odds,
    };
  }

  function weaponOption(answer: TurnAnswer): OptionText {
    if (answer.weapon === NONE) return { label: "Nothing" };
    const weapon = weaponAt(ship, answer.weapon);
    const { problem, chance, chanceOf } = activityNamed(answer.activity).needsWeapon
      ? prospectsOf(answer)
      : {};
    const ammo = weapon.qualities["Limited Ammo"] > 0 && `${plural(weapon.ammo, "shot")} left`;
    return {
      label: capitalized(weapon.name),
      detail: dotted(problem, weaponNote(weapon), ammo),
      chance,
      chanceOf,
    };
  }

  return {
    title: `What does ${personName(ship, turn.place, sight)} do?`,
    detail: whatIsLeft(state, turn),
    isIdle: ({ name }, { activity }) =>
      (name === "target" && !activityNamed(activity).needsTarget) ||
      (name === "weapon" && !activityNamed(activity).needsWeapon),
    option(value, { name }, draft) {
      if (name === "target") return targetOption({ ...draft, target: Number(value) });
      if (name === "weapon") return weaponOption({ ...draft, weapon: Number(value) });
      return activityOption({ ...draft, activity: value as ActivityName });
    },
  };
}
