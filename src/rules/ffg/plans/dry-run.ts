// Playing a turn on a copy of the battle, to learn what it asks and what it rolls.
import { asStored } from "../../../base/json.js";
import { narrative } from "../../../dice/narrative/mechanic.js";
import type { Mechanic, Roll } from "../../../dice/roll.js";
import type { CommonEvent } from "../../../engine/events.js";
import { firstAnswer, leavesChoice } from "../../../engine/forms.js";
import { spendFor } from "../../../engine/modifiers/standing.js";
import type { FollowUp } from "../../../engine/plans.js";
import { type AnswerTo, allows } from "../../../engine/question.js";
import type { Doctrine, Game } from "../../../engine/ruleset.js";
import { shipOf, writtenDoctrine } from "../../../engine/state.js";
import { doctrines } from "../doctrine/index.js";
import { Situation } from "../doctrine/situation.js";
import { TEMPERS } from "../doctrine/temper.js";
import type { FfgEvent } from "../events.js";
import type { Actor, Ffg, Table } from "../game.js";
import { chanceOf } from "../odds.js";
import type { FfgQuestion, TurnAnswer, TurnQuestion } from "../questions.js";
import { rolls } from "../rolls.js";
import { activityNamed } from "../round/activities.js";
import { objectionToTurn } from "../round/menu.js";
import { beginTurn, continueTurn } from "../round/turn.js";
import { NONE, type Ship, type State } from "../state.js";

/** Picks a turn's next activity, knowing those so far. With none, the turn ends. */
export type Tactic = (situation: Situation, done: readonly TurnAnswer[]) => TurnAnswer | undefined;

/** One maneuver or action of a turn. */
export interface Leg extends TurnAnswer {
  /** The chance of its check, if it has one. */
  chance?: number;
  /** What it asks on the way: how it is paid for, which zone, how far. */
  choices: FollowUp<FfgQuestion>[];
  events: (FfgEvent | CommonEvent)[];
}

export interface DryRun {
  legs: Leg[];
  /** What the turn costs the ship. */
  systemStrain: number;
}

const SKILL_DICE = ["ability", "proficiency"];
const BLANK = 1;
const ONE_SUCCESS = 2;
/** Answers that turn on how the dice fall are not planned. */
export const PLANNED: readonly FfgQuestion["kind"][] = [
  "payment",
  "heading",
  "course",
  "angle",
  "zone",
  "arc",
  "repair",
  "work",
];

export function doctrineOf(ship: Ship): Doctrine<Ffg> {
  return doctrines[writtenDoctrine(ship)];
}

/** Every attack misses and every other check just passes, so that a plan counts on no luck and on no disaster. */
class DryTable implements Table {
  readonly legs: Leg[] = [];

  constructor(
    private readonly actor: Actor,
    private readonly tactic: Tactic | undefined,
  ) {}

  choose<Asked extends FfgQuestion>(question: Asked): AnswerTo<Asked["input"]> {
    return this.#answer(question) as AnswerTo<Asked["input"]>;
  }

  chooseAll<Asked extends FfgQuestion>(questions: readonly Asked[]): AnswerTo<Asked["input"]>[] {
    return questions.map((question) => this.choose(question));
  }

  offer<Asked extends FfgQuestion>({ input }: Asked): AnswerTo<Asked["input"]> {
    return firstAnswer(input) as AnswerTo<Asked["input"]>;
  }

  roll<R extends Roll, Result>(mechanic: Mechanic<R, Result>, roll: R): Result {
    const leg = this.legs.at(-1);
    if (leg && mechanic.name === narrative.name) leg.chance ??= chanceOf(roll);
    spendFor(this.actor.state, roll, rolls.spending);
    const dice = mechanic.dice(roll);
    const lucky = roll.purpose === "attack" ? NONE : dice.findIndex(({ name }) => SKILL_DICE.includes(name));
    return mechanic.read(
      roll,
      dice.map((_, index) => (index === lucky ? ONE_SUCCESS : BLANK)),
    );
  }

  log(event: FfgEvent | CommonEvent): void {
    this.legs.at(-1)?.events.push(event);
  }

  #answer(question: FfgQuestion): unknown {
    if (question.kind === "turn") return this.#nextActivity(question);
    if (!leavesChoice(question.input)) return firstAnswer(question.input);
    const { state, ship } = this.actor;
    const { kind, crew } = question;
    const decide = doctrineOf(shipOf(state, question.ship))[kind] as Doctrine<Game>[string];
    const { answer } = decide(question, state);
    if (question.ship === ship.id && PLANNED.includes(kind))
      this.legs.at(-1)?.choices.push({ kind, crew, answer } as FollowUp<FfgQuestion>);
    return answer;
  }

  #nextActivity(question: TurnQuestion): TurnAnswer {
    const { state, ship } = this.actor;
    const situation = new Situation(question, state, TEMPERS.standard);
    const wanted = this.tactic
      ? this.tactic(situation, this.legs)
      : doctrineOf(ship).turn(question, state).answer;
    const isLegal =
      wanted && allows(question.input.activity, wanted.activity) && !objectionToTurn(question, wanted, state);
    const answer = isLegal ? wanted : situation.order("end turn", "").answer;
    this.legs.push({ ...answer, choices: [], events: [] });
    return answer;
  }
}

/** The turn that a character would take, or the rest of the one in hand. With no tactic it is the autopilot's. */
export function dryRun(
  { state: original, ship: { id, systemStrain }, place }: Actor,
  tactic?: Tactic,
): DryRun {
  const state: State = asStored(original);
  const actor = { state, ship: shipOf(state, id), place };
  const table = new DryTable(actor, tactic);
  const granted = state.granted.at(0);
  if (!granted && !state.turn)
    beginTurn(
      actor,
      state.slots.findIndex(({ status }) => status === "open"),
      table,
    );
  const turn = granted ?? state.turn;
  while (turn && !continueTurn(state, turn, table));
  return { legs: table.legs, systemStrain: Math.max(0, actor.ship.systemStrain - systemStrain) };
}

export function isAction({ activity }: TurnAnswer): boolean {
  const { takes } = activityNamed(activity);
  return takes !== "incidental" && !takes.endsWith("maneuver");
}
