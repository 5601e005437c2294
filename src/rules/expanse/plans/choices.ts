// The few answers worth a glance, where a question has many.
import { at } from "../../../base/lists.js";
import { capitalized, listed } from "../../../base/words.js";
import type { PromptText } from "../../../engine/presenter.js";
import type { AmountField } from "../../../engine/question.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import {
  type BurnQuestion,
  type HandsQuestion,
  type LossQuestion,
  type SplitQuestion,
  USUAL_JOB,
} from "../questions.js";
import type { State } from "../state.js";
import { CONDITION_HELP, lossHelp } from "../words/help.js";
import { tallied, titled } from "../words/phrases.js";
import { prompts } from "../words/prompts.js";
import { doctrineOf, type PlanFor, shortlist } from "./shortlist.js";

function amounts<Q extends SplitQuestion | BurnQuestion>(
  { input }: Q,
  { option }: PromptText<AmountField>,
  values: readonly number[],
): PlanFor<SplitQuestion | BurnQuestion>[] {
  const legal = values.filter((value) => value <= input.max);
  return shortlist<SplitQuestion | BurnQuestion>(
    legal.map((answer) => ({ ...option(answer, { name: "", row: 0 }, answer), answer })),
  );
}

export function splitPlans(
  question: SplitQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): PlanFor<SplitQuestion>[] {
  if (aimAt !== undefined) return [];
  const { answer } = doctrineOf(shipOf(state, question.ship)).split(question, state);
  const { max } = question.input;
  return amounts(question, prompts.split(question, state, sight), [answer, max, 0, Math.ceil(max / 2)]);
}

export function burnPlans(
  question: BurnQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): PlanFor<BurnQuestion>[] {
  if (aimAt !== undefined) return [];
  const { answer } = doctrineOf(shipOf(state, question.ship))["evasive burn"](question, state);
  return amounts(question, prompts["evasive burn"](question, state, sight), [answer, 0, 1, answer + 2]);
}

export function lossPlans(
  question: LossQuestion,
  state: State,
  _: Sight,
  aimAt?: ShipId,
): PlanFor<LossQuestion>[] {
  if (aimAt !== undefined) return [];
  const { answer } = doctrineOf(shipOf(state, question.ship)).losses(question, state);
  const { conditions } = answer;
  const choices = [
    answer.choice,
    ...question.input.choice.options.filter((choice) => choice !== "taken out"),
  ];
  return shortlist<LossQuestion>(
    choices.map((choice) => {
      const [label, detail] =
        choice === "chosen conditions"
          ? [
              tallied(conditions.map(titled)),
              `Each: ${listed([...new Set(conditions)].map((each) => CONDITION_HELP[each]))}`,
            ]
          : lossHelp(choice, question.losses);
      return { label, detail, answer: { choice, conditions } };
    }),
  );
}

export function handsPlans(
  question: HandsQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): PlanFor<HandsQuestion>[] {
  if (aimAt !== undefined) return [];
  const { hands, input } = question;
  const ship = shipOf(state, question.ship);
  const advised = doctrineOf(ship).hands(question, state).answer.jobs;
  const task = advised.find((job) => job !== USUAL_JOB) ?? at(at(input.jobs, 0).options, 1);
  const { option } = prompts.hands(question, state, sight);
  return shortlist<HandsQuestion>(
    [advised, hands.map(() => USUAL_JOB), hands.map(() => task)].map((jobs) => {
      const answer = { jobs };
      const rows = [...jobs.keys()].filter((row) => jobs[row] !== USUAL_JOB);
      if (rows.length === 0)
        return { label: "All stay at their posts", detail: "Nobody is taken off their usual job", answer };
      const tests = rows.map((row) => option(at(jobs, row), { name: "jobs", row }, answer));
      const names = listed(rows.map((row) => at(ship.crew, at(hands, row)).name));
      return {
        label: `${names} ${rows.length > 1 ? "lend" : "lends"} a hand`,
        detail: capitalized(listed([...new Set(tests.map(({ label }) => label))])),
        chance: 1 - tests.reduce((none, { chance }) => none * (1 - (chance ?? 0)), 1),
        chanceOf: "to make progress",
        answer,
      };
    }),
  );
}
