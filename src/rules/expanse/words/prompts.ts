import { at } from "../../../base/lists.js";
import { capitalized, listed, percent, plural } from "../../../base/words.js";
import type { Value } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import type { OptionText, Presenter } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import type { Expanse } from "../game.js";
import {
  type Course,
  type LossChoice,
  NOBODY,
  type RepairJob,
  type Stunt,
  type Terms,
} from "../questions.js";
import { attackWith, orderFor } from "../round/attacks.js";
import { isSerious, repairTest } from "../round/damage-control.js";
import { arrivingAt, canEvade, evasionTest, pointDefenseTest } from "../round/defenses.js";
import { STAMINA_TN } from "../round/high-g.js";
import { STUNTS } from "../round/stunts.js";
import { bandBetween, isStanding } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { type Aim, type Condition, MOST_STACKS, REPAIR_THRESHOLD } from "../tables.js";
import { chanceOf, chanceOfCourse, chanceToLand, hitOdds } from "./chances.js";
import { AIM_HELP, CONDITION_HELP, COURSE_HELP, LOSS_HELP, STUNT_HELP, TERMS_HELP } from "./help.js";
import { bandName, damageText, titled } from "./phrases.js";

function burnOption(state: State, ship: Ship, burn: number): OptionText {
  if (burn === 0) return { label: "No burn", detail: "No strain on the crew" };
  const onPass = burn === 1 ? "none" : state.settings.halveHighGDamage ? "half" : `${Math.floor(burn / 2)}d6`;
  const detail = ship.crew.some(isStanding)
    ? `Stamina TN ${STAMINA_TN + burn}: ${burn}d6 harm, or ${onPass} on a pass`
    : undefined;
  return { label: `High-g +${burn}`, detail };
}

function attackName({ attacker, name, weapon }: Attack, sight: Sight): string {
  if (weapon === null) return `the ${name}`;
  return `${sight.name(attacker)}'s ${sight.knows(attacker) ? name : "attack"}`;
}

function attackNames(attacks: readonly Attack[], sight: Sight): string {
  return attacks.length > 3
    ? `${attacks.length} attacks`
    : listed(attacks.map((attack) => attackName(attack, sight)));
}

function targetOption(
  state: State,
  ship: Ship,
  weapon: number,
  target: Ship,
  aim: Aim,
  sight: Sight,
): OptionText {
  const attack = attackWith(state, ship, weapon, target, aim);
  const notes = [bandName(bandBetween(ship, target))];
  if (attack.arrives > state.round) notes.push(`arrives in round ${attack.arrives}`);
  if (sight.knows(target.id) && attack.dice > 0) {
    const { through, takenOut } = hitOdds(state, attack);
    notes.push(
      `a hit gets through ${percent(through)}${aim === "damage" ? `, takes it out ${percent(takenOut)}` : ""}`,
    );
  }
  const chance = sight.ifKnown(target.id, chanceToLand(state, attack));
  return { label: sight.name(target.id), detail: notes.join(" · "), chance, chanceOf: "to hit" };
}

export const prompts: Presenter<Expanse>["prompts"] = {
  maneuver(question, state, sight) {
    const ship = shipOf(state, question.ship);
    return {
      title: "Set your course.",
      detail: "Odds are against the nearest enemy, if it resists without a burn.",
      isMinor: (index) => index >= 2,
      option(value, index, [course, burn, against]) {
        if (index === 0) {
          const [label, detail] = COURSE_HELP[value as Course];
          return { label, detail, ...chanceOfCourse(state, ship, value as Course, burn, against, sight) };
        }
        if (index === 1)
          return {
            ...burnOption(state, ship, Number(value)),
            ...chanceOfCourse(state, ship, course, Number(value), against, sight),
          };
        if (index === 3) return { label: value ? "Let go" : "Keep hold" };
        if (value === NOBODY) return { label: "Every enemy" };
        return { label: sight.name(Number(value)), detail: "Hold the range to the rest" };
      },
    };
  },

  split: ({ input: { max } }) => ({
    title: `You have ${plural(max, "point")} of electronic warfare. How do you split them?`,
    detail:
      "Attack raises the TN to defend against you this round. Defense adds to your evasion and point defense.",
    heading: () => "Split",
    option: (attack) => ({ label: `+${attack} attack, +${max - Number(attack)} defense` }),
  }),

  attack(question, state, sight) {
    const ship = shipOf(state, question.ship);
    const weaponAt = (index: number): number => at(question.weapons, Math.floor(index / 2));
    return {
      title: "Choose your targets.",
      detail: "Odds suppose that the target makes no high-g burn and keeps its point defense ready.",
      isMinor: (index) => index % 2 === 1,
      heading(_, index) {
        const weapon = at(ship.weapons, weaponAt(index));
        const notes = [damageText(weapon), ...(weapon.ammo === null ? [] : [`${weapon.ammo} left`])];
        return `${capitalized(weapon.name)}${index % 2 === 1 ? ": aim" : ` (${notes.join(", ")})`}`;
      },
      option(value, index, draft) {
        if (index % 2 === 1)
          return {
            label: value === "damage" ? "Full damage" : titled(String(value)),
            detail: AIM_HELP[value as Aim],
          };
        if (value === NOBODY) return { label: "Hold fire" };
        return targetOption(
          state,
          ship,
          weaponAt(index),
          shipOf(state, Number(value)),
          orderFor(draft, index / 2).aim,
          sight,
        );
      },
    };
  },

  "evasive burn"(question, state, sight) {
    const ship = shipOf(state, question.ship);
    const attacks = arrivingAt(state, ship).filter((attack) => canEvade(state, attack));
    const isKnown = attacks.every(({ attacker }) => sight.knows(attacker));
    const evadesAll = (burn: number): number =>
      attacks.reduce((chance, attack) => chance * chanceOf(evasionTest(state, attack, burn)), 1);
    return {
      title: `Incoming: ${attackNames(attacks, sight)}. How hard do you burn?`,
      detail: "The same bonus helps anyone evading your own attacks this round.",
      option: (burn) => ({
        ...burnOption(state, ship, Number(burn)),
        chance: isKnown ? evadesAll(Number(burn)) : null,
        chanceOf: attacks.length > 1 ? "to evade all" : "to evade",
      }),
    };
  },

  defense({ attack: index }, state, sight) {
    const attack = at(state.attacks, index);
    return {
      title: `How do you meet ${attackName(attack, sight)}?`,
      option: (defense) => ({
        label: capitalized(String(defense)),
        chance: sight.ifKnown(
          attack.attacker,
          chanceOf((defense === "evasion" ? evasionTest : pointDefenseTest)(state, attack)),
        ),
        chanceOf: "to stop it",
      }),
    };
  },

  terms({ ship }, state, sight) {
    const hits = state.hits.filter(({ target }) => target === ship);
    const [only] = hits.length === 1 ? hits : [];
    const survival = only && {
      chance: sight.ifKnown(only.attacker, 1 - hitOdds(state, only).takenOut),
      chanceOf: "to stay in the fight",
    };
    return {
      title: `You are hit by ${attackNames(hits, sight)}. Fight on, or roll over before the damage?`,
      option: (terms) => ({
        label: capitalized(String(terms)),
        detail: TERMS_HELP[terms as Terms],
        ...(terms === "fight on" && survival),
      }),
    };
  },

  "next hit": (_, state, sight) => ({
    title: "Which hit do you take next?",
    detail: "Losses from one hit count against the next.",
    option(index) {
      const hit = at(state.hits, Number(index));
      const chance = sight.ifKnown(hit.attacker, 1 - hitOdds(state, hit).takenOut);
      return { label: capitalized(attackName(hit, sight)), chance, chanceOf: "to stay in the fight" };
    },
  }),

  losses(question, state) {
    const ship = shipOf(state, question.ship);
    const conditionOption = (condition: Condition): OptionText => ({
      label: titled(condition),
      detail: `${CONDITION_HELP[condition]} · ${ship.losses[condition]} of ${MOST_STACKS} taken`,
    });
    return {
      title: `Pay for ${question.losses === 1 ? "one loss" : "two losses"}.`,
      heading: (_, index) => (index === 0 ? "Take" : `Condition ${index}`),
      option(value, index) {
        if (index > 0) return conditionOption(value as Condition);
        const [label, detail] = LOSS_HELP[value as LossChoice];
        return { label, detail };
      },
    };
  },

  fate: ({ target }, _, sight) => ({
    title: `${sight.name(target)} is taken out. What becomes of it?`,
    option: (fate) => ({ label: fate === "disabled" ? "Cripple it" : "Destroy it" }),
  }),

  repair(question, state) {
    const ship = shipOf(state, question.ship);
    return {
      title: "What does damage control work on?",
      detail: `Each pass adds its Drama Die. ${ship.repairProgress} of ${REPAIR_THRESHOLD} so far.`,
      option(value: Value) {
        const job = value as RepairJob;
        if (job === "nothing") return { label: "Nothing" };
        const detail = isSerious(job) ? "Works again for as many rounds as the Drama Die shows" : undefined;
        return {
          label: titled(job),
          detail,
          chance: chanceOf(repairTest(state, ship, job)),
          chanceOf: "to pass",
        };
      },
    };
  },

  stunt: ({ test, input: [, { max }] }, _, sight) => ({
    title: `You have ${plural(max, "stunt point")}. Spend any now?`,
    option(value, index) {
      if (index === 1) return { label: plural(Number(value), "point") };
      if (index === 2) return { label: value === NOBODY ? "Nobody" : sight.name(Number(value)) };
      const stunt = value as Stunt;
      if (stunt === "none") return { label: "Not now", detail: "Points lapse at the end of the round" };
      const { cost, step } = STUNTS[stunt];
      const help = stunt === "guidance" ? `+1 a point to the next ${test} test` : STUNT_HELP[stunt];
      return { label: titled(stunt), detail: `${cost}${step ? "+" : ""} SP · ${help}` };
    },
  }),
};
