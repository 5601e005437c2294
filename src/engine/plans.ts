// A plan is several answers given with one confirm: to the open question, and to those that it leads to.
import { asStored } from "../base/json.js";
import { isSame } from "./diff.js";
import { flatAnswer, shapedAnswer } from "./forms.js";
import type { Planned } from "./journal.js";
import type { OptionText } from "./presenter.js";
import type { Answer, AnswerTo, Question } from "./question.js";
import type { Game, Ruleset } from "./ruleset.js";
import { stateSeenBy } from "./seen.js";
import { Sight } from "./sight.js";
import { type ShipId, type State, shipOf } from "./state.js";

/** How many plans lead a prompt, for each person who may act. */
export const MOST_PLANS = 3;

type PartOf<T> = T extends object ? { readonly [K in keyof T]?: PartOf<T[K]> } : T;

/** An answer for a question to come. It is used if that question comes up, and if it is then legal. */
export type FollowUp<Q extends Question = Question> = Q extends Question
  ? {
      kind: Q["kind"];
      /** Whose question it is, if not the plan's own ship's and anyone's aboard. */
      ship?: ShipId;
      crew?: number;
      /** A value, or some fields of a form. What is left out is as the autopilot suggests at the time. */
      answer?: PartOf<AnswerTo<Q["input"]>>;
      /**
       * It is answered by that question's own best plan about this ship, or else by the autopilot. If neither agrees
       * with `answer`, the person is asked.
       */
      aimAt?: ShipId;
      /** It answers every such question, and not only the next. */
      repeats?: boolean;
      /** It waits for the next plan or the round's end, and answers only a question that the rule set finds idle. */
      ifIdle?: boolean;
    }
  : never;

export interface Plan<Q extends Question = Question, Asked extends Question = Question> extends OptionText {
  answer: AnswerTo<Asked["input"]>;
  /** What goes with it that is much the same in every plan, such as the rest of the crew's tasks. */
  aside?: string;
  followUps?: FollowUp<Q>[];
  /** How long its follow-ups wait for their questions. By default, for this turn. */
  lasts?: "turn" | "round";
  /** Whose plan it is, where the question is put to a whole side. `crew` is a place in that ship's named crew, and `name` tells unnamed hands apart. */
  actor?: { ship: ShipId; crew?: number; name?: string };
  /** The other ships that it answers for, as one order to a squadron does. */
  squadron?: ShipId[];
}

/** What whoever would confirm a plan has a say in. */
export interface Authority {
  /** The open requests that are theirs to answer. */
  requests: readonly { ship: ShipId; question?: Question }[];
  /** They play one member of a crew, and not a whole ship. */
  isOnePerson?: boolean;
  /** They have no say in their side's other ships. */
  isOneShip?: boolean;
  /** The people, and the whole ships, that somebody else is there to play. */
  others?: readonly ShipOrCrew[];
}

/** One of a ship's named crew or, with none given, the ship. */
export interface ShipOrCrew {
  ship: ShipId;
  crew?: number;
}

/** A plan that is made for `planner` must leave `owner`'s questions to be asked, since somebody else plays them. */
export function isLeftToAnother(
  authority: Authority | undefined,
  planner: ShipOrCrew,
  owner: ShipOrCrew,
): boolean {
  const plays = (player: ShipOrCrew, { ship, crew }: ShipOrCrew): boolean =>
    player.ship === ship && (player.crew === undefined || player.crew === crew);
  return (authority?.others ?? []).some((player) => plays(player, owner) && !plays(player, planner));
}

/**
 * The few whole plans that lead a prompt, best first, from the state as the asked side sees it. `aimAt` is a ship
 * that the person has pointed at, and that the plans should then be about.
 */
export type Planner<G extends Game> = {
  [Q in G["question"] as Q["kind"]]?: (
    question: Q,
    state: G["state"],
    sight: Sight,
    aimAt?: ShipId,
    authority?: Authority,
  ) => Plan<G["question"], Q>[];
};

export function plansFor(
  rules: Ruleset,
  state: State,
  question: Question,
  aimAt?: ShipId,
  authority?: Authority,
): Plan[] {
  const { side } = shipOf(state, question.ship);
  return (
    rules.plans?.[question.kind]?.(
      question,
      stateSeenBy(rules, state, side),
      new Sight(state, side),
      aimAt,
      authority,
    ) ?? []
  );
}

export function isIdle(rules: Ruleset, state: State, question: Question): boolean {
  const { side } = shipOf(state, question.ship);
  return rules.isIdle?.(question, stateSeenBy(rules, state, side), new Sight(state, side)) ?? false;
}

export function plannedBy(
  rules: Ruleset,
  state: State,
  question: Question,
  { followUps = [], lasts = "turn", actor }: Plan,
  authority?: Authority,
): Planned[] {
  const turn = lasts === "turn" ? rules.turn(state).id : undefined;
  const planner = actor ?? question;
  return asStored(
    followUps
      .map(({ ship = planner.ship, ...followUp }) => ({
        ...followUp,
        ship,
        round: state.round,
        turn: followUp.ifIdle ? undefined : turn,
      }))
      .filter((followUp) => !isLeftToAnother(authority, planner, followUp)) as Planned[],
  );
}

export function isInDate(rules: Ruleset, state: State, { round, turn }: Planned): boolean {
  return round === state.round && (turn === undefined || turn === rules.turn(state).id);
}

export function isFor({ kind, ship, crew }: Planned, question: Question): boolean {
  if (question.unforeseen) return false;
  return kind === question.kind && ship === question.ship && (crew === undefined || crew === question.crew);
}

export function plannedAnswer({ answer }: Planned, { input }: Question, suggested: Answer): Answer {
  if (typeof answer !== "object") return answer ?? suggested;
  return flatAnswer(input, overlaid(shapedAnswer(input, suggested), answer));
}

export function aimedAnswer(
  rules: Ruleset,
  state: State,
  planned: Planned,
  question: Question,
  suggested: Answer,
): Answer | undefined {
  const answers = plansFor(rules, state, question, planned.aimAt).map(({ answer }) =>
    flatAnswer(question.input, answer),
  );
  return [...answers, suggested].find((answer) => isSame(plannedAnswer(planned, question, answer), answer));
}

function overlaid(base: unknown, over: unknown): unknown {
  if (typeof base !== "object" || base === null || typeof over !== "object" || over === null)
    return over ?? base;
  return Object.fromEntries(
    Object.entries(base).map(([key, value]) => [
      key,
      overlaid(value, (over as Record<string, unknown>)[key]),
    ]),
  );
}
