import { at, countOf } from "../../../base/lists.js";
import { capitalized, listed, percent, plural } from "../../../base/words.js";
import { isQuarry } from "../../../engine/mission/names.js";
import type { OptionText, Presenter } from "../../../engine/presenter.js";
import type { Value } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { opponentsOf } from "../../../engine/stances.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import type { Expanse } from "../game.js";
import {
  type Course,
  type LossChoice,
  NOBODY,
  type RepairJob,
  type Stunt,
  type TaskJob,
  type TermsChoice,
  USUAL_JOB,
} from "../questions.js";
import { attackWith } from "../round/attacks.js";
import { chaseRivalsOf } from "../round/chase.js";
import { isRepair, mostSpares, repairTest } from "../round/damage-control.js";
import { evasionTest, pointDefenseTest } from "../round/defenses.js";
import { isGrappling, partnersOf } from "../round/grapples.js";
import { hazardDice, hazardTest } from "../round/hazards.js";
import { arrivingAt, canEvade } from "../round/incoming.js";
import { roomFor } from "../round/losses.js";
import { STUNTS } from "../round/stunts.js";
import { unwaryOf } from "../round/surprise.js";
import { isTaskJob, taskIn, taskTest } from "../round/work.js";
import type { Attack, Ship, State } from "../state.js";
import {
  type Aim,
  type Condition,
  givesPointDefense,
  isSerious,
  MOST_STACKS,
  STAMINA_TN,
  WEAPONS,
} from "../tables.js";
import { repairThreshold } from "../talents/benefits.js";
import { chanceOfCourse, chanceOfNext, chanceToEvadeAll, chanceToLand, hitOdds } from "./chances.js";
import { AIM_HELP, CONDITION_HELP, COURSE_HELP, lossHelp, STUNT_HELP, TERMS_HELP } from "./help.js";
import { bandName, damageText, shotName, titled } from "./phrases.js";
import { talentPrompts } from "./talents.js";

function burnOption(state: State, burn: number): OptionText {
  if (burn === 0) return { label: "No burn", detail: "No strain on the crew" };
  const onPass = burn === 1 ? "none" : state.settings.halveHighGDamage ? "half" : `${Math.floor(burn / 2)}d6`;
  const detail = `Stamina TN ${STAMINA_TN + burn}: ${burn}d6 harm, or ${onPass} on a pass`;
  return { label: `High-g +${burn}`, detail };
}

function attackName({ attacker, name, type }: Attack, sight: Sight): string {
  return shotName(attacker, { weapon: name, kind: type }, sight);
}

function attackNames(attacks: readonly Attack[], sight: Sight): string {
  return attacks.length > 3
    ? `${attacks.length} attacks`
    : listed(attacks.map((attack) => attackName(attack, sight)));
}

function effectText(state: State, attack: Attack): string {
  const { through, takenOut, serious } = hitOdds(state, attack);
  const pierces = `a hit gets through ${percent(through)}`;
  if (attack.aim === "damage") return `${pierces}, takes it out ${percent(takenOut)}`;
  return isSerious(attack.aim) ? `${pierces}, causes ${titled(attack.aim)} ${percent(serious)}` : pierces;
}

function aimOption(
  state: State,
  ship: Ship,
  weapon: number,
  target: ShipId,
  aim: Aim,
  sight: Sight,
): OptionText {
  const option = { label: aim === "damage" ? "Full damage" : titled(aim), detail: AIM_HELP[aim] };
  if (target === NOBODY || at(ship.weapons, weapon).dice === 0) return option;
  const odds = hitOdds(state, attackWith(state, ship, weapon, shipOf(state, target), aim));
  const isFull = aim !== "damage" && !isSerious(aim) && roomFor(shipOf(state, target), aim) === 0;
  const chance = sight.ifKnown(target, isSerious(aim) ? odds.serious : isFull ? 0 : odds.through);
  return { ...option, chance, chanceOf: aim === "damage" ? "to get through, if it hits" : "if it hits" };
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
  if (sight.knows(target.id) && attack.dice > 0) notes.push(effectText(state, attack));
  const chance = sight.ifKnown(target.id, chanceToLand(state, attack));
  return { label: sight.name(target.id), detail: notes.join(" · "), chance, chanceOf: "to hit" };
}

function taskOption(state: State, ship: Ship, task: number, crew: number | undefined): OptionText {
  const { name, skill, difficulty, progress, needs } = at(ship.tasks, task);
  return {
    label: name,
    detail: `${capitalized(skill)} TN ${difficulty} · ${progress} of ${needs} so far`,
    chance: chanceOfNext(state, taskTest(state, ship, task, crew)),
    chanceOf: "to pass",
  };
}

function repairDetail(ship: Ship, job: RepairJob): string | undefined {
  if (job === "ready spares")
    return `Points toward the next repair · ${ship.repairProgress} of ${mostSpares(ship)} in hand`;
  return isSerious(job) ? "Works again for as many rounds as the Drama Die shows" : undefined;
}

function hazardDetail(state: State, ship: Ship): string {
  if (hazardDice(state) === 0) return "";
  const clears = percent(chanceOfNext(state, hazardTest(state, ship)));
  return ` Shifting range risks a ${hazardDice(state)}d6 hit, which you avoid ${clears} of the time.`;
}

function courseDetail(state: State, ship: Ship): string {
  if (unwaryOf(state, ship).length > 0) return "Drift to stay hidden. Hold or close to spring your ambush.";
  if (ship.hidden) return "Any course but Drift gives you away.";
  if (chaseRivalsOf(state, ship).length > 0)
    return `${isQuarry(state, ship) ? "Flee" : "Close"} to run the chase: a pass gains its Drama Die.`;
  if (opponentsOf(state, ship).length === 0) return "No enemy is in sight.";
  if (!partnersOf(state, ship).some(isFighting))
    return "Odds are against the nearest enemy that could resist, if it makes no burn.";
  return isGrappling(state, ship)
    ? "You go where your catch goes. Your own course counts only if it drifts or you let go."
    : "The ship that has grappled you stays Close, and goes where you go.";
}

function holdFireDetail({ weapons }: Ship, weapon: number): string | undefined {
  const { type } = at(weapons, weapon);
  if (!givesPointDefense(type)) return undefined;
  const isAlone = countOf(weapons, (other) => other.type === type) === 1;
  return `Keeps point defense free of the +2 TN${isAlone ? "" : `, if every ${WEAPONS[type].name} holds`}`;
}

export const prompts: Presenter<Expanse>["prompts"] = {
  ...talentPrompts,

  maneuver(question, state, sight) {
    const ship = shipOf(state, question.ship);
    return {
      title: "Set your course.",
      detail: courseDetail(state, ship) + hazardDetail(state, ship),
      isMinor: ({ name }) => name === "against" || name === "release",
      isIdle({ name }, { course }) {
        const isSteering = course !== "drift" && course !== "roll over";
        return (name === "burn" && !isSteering) || (name === "against" && (!isSteering || course === "flee"));
      },
      option(value, { name }, { course, burn, against, release }) {
        const grapples = state.grapples.filter((grapple) => !(release && grapple.ship === ship.id));
        const flying = { ...state, grapples };
        if (name === "course") {
          const [label, detail] = COURSE_HELP[value as Course];
          return { label, detail, ...chanceOfCourse(flying, ship, value as Course, burn, against, sight) };
        }
        if (name === "burn")
          return {
            ...burnOption(state, Number(value)),
            ...chanceOfCourse(flying, ship, course, Number(value), against, sight),
          };
        if (name === "release") return { label: value ? "Let go" : "Keep hold" };
        if (value === NOBODY) return { label: "Every enemy" };
        return { label: sight.name(Number(value)), detail: "Hold the range to the rest" };
      },
    };
  },

  split: ({ input: { max } }) => ({
    title: `You have ${plural(max, "point")} of electronic warfare. ${max === 1 ? "Where does it go" : "How do you split them"}?`,
    detail:
      "Attack raises the TN to defend against you this round. Defense adds to your evasion and point defense.",
    heading: () => "Split",
    option: (attack) => ({ label: `+${attack} attack, +${max - Number(attack)} defense` }),
  }),

  attack(question, state, sight) {
    const ship = shipOf(state, question.ship);
    const weaponAt = (row: number): number => at(question.weapons, row);
    return {
      title: "Choose your targets.",
      detail:
        "Odds suppose that neither ship makes an evasive burn, and that the target keeps its point defense ready.",
      isMinor: ({ name }) => name === "aim",
      isIdle: ({ name, row }, { shots }) => name === "aim" && at(shots, row).target === NOBODY,
      heading({ name, row }) {
        const weapon = at(ship.weapons, weaponAt(row));
        const notes = [damageText(weapon), ...(weapon.ammo === null ? [] : [`${weapon.ammo} left`])];
        return `${capitalized(weapon.name)}${name === "aim" ? ": aim" : ` (${notes.join(", ")})`}`;
      },
      option(value, { name, row }, { shots }) {
        const { target, aim } = at(shots, row);
        if (name === "aim") return aimOption(state, ship, weaponAt(row), target, value as Aim, sight);
        if (value !== NOBODY)
          return targetOption(state, ship, weaponAt(row), shipOf(state, Number(value)), aim, sight);
        return { label: "Hold fire", detail: holdFireDetail(ship, weaponAt(row)) };
      },
    };
  },

  "evasive burn"(question, state, sight) {
    const ship = shipOf(state, question.ship);
    const attacks = arrivingAt(state, ship).filter((attack) => canEvade(state, attack));
    const isKnown = attacks.every(({ attacker }) => sight.knows(attacker));
    return {
      title: `Incoming: ${attackNames(attacks, sight)}. How hard do you burn?`,
      detail: "The same bonus helps anyone evading your own attacks this round.",
      option: (burn) => ({
        ...burnOption(state, Number(burn)),
        chance: isKnown ? chanceToEvadeAll(state, attacks, Number(burn)) : null,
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
          chanceOfNext(state, (defense === "evasion" ? evasionTest : pointDefenseTest)(state, attack)),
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
        detail: TERMS_HELP[terms as TermsChoice],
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
      heading: ({ name, row }) => (name === "choice" ? "Take" : `Condition ${row + 1}`),
      isMinor: ({ name }) => name === "conditions" && state.settings.randomConditions,
      isIdle: ({ name }, { choice }) => name === "conditions" && choice !== "chosen conditions",
      option(value, { name }) {
        if (name === "conditions") return conditionOption(value as Condition);
        const [label, detail] = lossHelp(value as LossChoice, question.losses);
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
    const hasRepairs = question.input.options.some(isRepair);
    return {
      title: "What does damage control work on?",
      detail: `Each pass adds its Drama Die.${hasRepairs ? ` Repairs stand at ${ship.repairProgress} of ${repairThreshold(ship)}.` : ""}`,
      option(value: Value) {
        const job = value as RepairJob | TaskJob;
        if (isTaskJob(job)) return taskOption(state, ship, taskIn(job), question.crew);
        if (job === "nothing") return { label: "Nothing" };
        return {
          label: titled(job),
          detail: repairDetail(ship, job),
          chance: chanceOfNext(state, repairTest(state, ship, job)),
          chanceOf: "to pass",
        };
      },
    };
  },

  "next repair": () => ({
    title: "Damage control has the points for another repair. Which?",
    option: (job) => ({ label: titled(String(job)) }),
  }),

  hands({ ship: id, hands }, state) {
    const ship = shipOf(state, id);
    return {
      title: "Who leaves their post for a task?",
      detail: "Each pass adds its Drama Die. The rest of the crew cover their job for this round.",
      heading: ({ row }) => at(ship.crew, at(hands, row)).name,
      option: (task, { row }) =>
        task === USUAL_JOB ? { label: "Usual job" } : taskOption(state, ship, Number(task), at(hands, row)),
    };
  },

  stunt: ({ test, input: { points } }, _, sight) => ({
    title: `You have ${plural(points.max, "stunt point")}. ${test === "maneuver" ? "What do you do this round?" : "Spend any now?"}`,
    isIdle: ({ name }, { stunt }) =>
      name !== "stunt" &&
      (stunt === "none" || !(name === "points" ? STUNTS[stunt].step : STUNTS[stunt].hostile)),
    option(value, { name }) {
      if (name === "points") return { label: plural(Number(value), "point") };
      if (name === "enemy") return { label: value === NOBODY ? "Nobody" : sight.name(Number(value)) };
      const stunt = value as Stunt;
      if (stunt === "none") return { label: "Not now", detail: "Points lapse at the end of the round" };
      const { cost, step } = STUNTS[stunt];
      const help = stunt === "guidance" ? `+1 a point to the next ${test} test` : STUNT_HELP[stunt];
      return { label: titled(stunt), detail: `${cost}${step ? "+" : ""} SP · ${help}` };
    },
  }),
};
