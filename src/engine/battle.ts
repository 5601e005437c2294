import { InputError } from "../base/errors.js";
import { asStored } from "../base/json.js";
import { at } from "../base/lists.js";
import { checkWhole } from "../base/numbers.js";
import { quoted } from "../base/words.js";
import { atOnce, type Work } from "../base/work.js";
import { freshSeed } from "../dice/hash.js";
import type { Roll } from "../dice/roll.js";
import { aliasOfKey, answerBehind } from "./aliases.js";
import { amended, type RollRuling } from "./amend.js";
import { barsAgainst } from "./autopilot.js";
import { editStep, rulingStep, rulingText } from "./edits/apply.js";
import { checkFrom } from "./edits/mission.js";
import { type Edit, editSchema } from "./edits/schema.js";
import { timeCheck, timeEdit, type When } from "./edits/timing.js";
import { flatAnswer } from "./forms.js";
import { History } from "./history.js";
import { type LogEntry, nothingAnswered, type Step } from "./journal.js";
import { stateVersionOf } from "./migrate.js";
import { SAVE_FORMAT } from "./migrations.js";
import { castByHand, mechanicNamed, type OwnDice } from "./own-dice.js";
import { stateAfter, stateBefore } from "./patch.js";
import { type Authority, plannedBy, plansFor } from "./plans.js";
import type { Answer } from "./question.js";
import { ANY_KEY, type Attendance, type Request } from "./recording-table.js";
import { answersToReplay, isApartFromPlay, rulingsToKeep, withOfferTaken } from "./rewind.js";
import type { Ruleset, Scenario, ShipSpec } from "./ruleset.js";
import type { Save } from "./save.js";
import { handToPeople, type People, startingState } from "./setup.js";
import { Sight } from "./sight.js";
import { isPlayers, type State, shipOf } from "./state.js";
import { Timeline } from "./timeline.js";
import { answerText } from "./wording.js";

export interface StartOptions {
  seed?: number;
  /** The names of the sides, or of the ships, that people fly. By default, the scenario's `players` sides. */
  people?: People;
  /** Whether those ships roll real dice. */
  ownDice?: boolean;
  /** The last round that the battle may reach without anyone being asked. */
  rounds?: number;
}

/** How far the autopilot stands in for people: to the end of the turn, a player's next choice, or the battle. */
export type Extent = "turn" | "players" | "battle";

/** Checks a reinforcement as it is written, and writes out its `from`. */
export type ShipReader = (data: unknown) => ShipSpec;

interface Authored {
  /** Who answered, for the journal. */
  author?: string;
}

interface PlanOptions extends Authored {
  aimAt?: number;
  /** @internal */
  authority?: Authority;
}

/** A battle in play. Every method that changes it is one move, which `undo` takes back whole. */
export class Battle extends History {
  private constructor(
    rules: Ruleset,
    readonly scenario: Scenario,
    seed: number,
    timeline: Timeline,
    private readonly readShip?: ShipReader,
  ) {
    super(rules, seed, timeline);
  }

  /** @internal */
  static start(
    rules: Ruleset,
    scenario: Scenario,
    options: StartOptions = {},
    readShip?: ShipReader,
  ): Battle {
    return atOnce(Battle.starting(rules, scenario, options, readShip));
  }

  /** `start`, a step at a time. The `signal` stops it as it does in `stepwise`. @internal */
  static *starting(
    rules: Ruleset,
    scenario: Scenario,
    options: StartOptions = {},
    readShip?: ShipReader,
    signal?: AbortSignal,
  ): Work<Battle, State> {
    const { seed = freshSeed(), people, ownDice = false, rounds } = options;
    const state = startingState(rules, scenario);
    if (people) handToPeople(state, people);
    for (const ship of [...state.ships, ...state.arrivals]) ship.ownDice = ownDice && !ship.autopilot;
    const battle = new Battle(rules, scenario, checkedSeed(seed), new Timeline(asStored(state)), readShip);
    const make = yield* battle.playing(
      { label: "the start of the battle", unfinished: nothingAnswered(), rounds },
      signal,
    );
    make();
    return battle;
  }

  /** Takes up a checked save. Only its unfinished step runs again. @internal */
  static resume(rules: Ruleset, save: Save, readShip?: ShipReader): Battle {
    const battle = new Battle(
      rules,
      save.scenario,
      save.seed,
      new Timeline(save.state, save.journal, save.done),
      readShip,
    );
    battle.rerunUnfinished();
    return battle;
  }

  /** Answers an open question. With `waive`, a barred option is taken as the game master's ruling. */
  answer(
    given: string,
    values: Answer,
    { waive = false, author }: { waive?: boolean } & Authored = {},
  ): void {
    const request = this.#request(given);
    if (request.type !== "question")
      throw new InputError("The battle is waiting for dice, not for a choice.");
    const { key } = request;
    const answer = key === given ? values : answerBehind(request.question, values);
    const bars = barsAgainst(this.rules, this.state, request.question, answer);
    const standing = bars.find(({ waivable }) => !(waive && waivable));
    if (standing) throw new InputError(`That is not allowed: ${standing.reason}.`);

    const label = this.#labelOf(request, answer);
    const choice = asStored({ key, answer, author: "person" as const, waived: bars.length > 0 || undefined });
    const steps = bars.map(({ reason }) =>
      rulingStep(this.timeline.state, `Allowed, although ${reason}. ${label}.`),
    );
    this.move({
      label,
      author,
      answeredFor: request.ship,
      steps,
      unfinished: { ...this.unfinished, choices: [...this.unfinished.choices, choice] },
    });
  }

  /** Carries out one of a prompt's plans, by its place. `aimAt` is as it was when the plans were asked for. */
  playPlan(key: string, place: number, options: PlanOptions = {}): void {
    const { aimAt, author, authority = this } = options;
    const { rules, state } = this;
    const request = this.#request(key);
    const question = request.type === "question" ? request.question : undefined;
    const plan = question && plansFor(rules, state, question, aimAt, authority)[place];
    if (!question || !plan) throw new InputError("That prompt has no such plan.");
    const answer = flatAnswer(question.input, plan.answer);
    const [bar] = barsAgainst(rules, state, question, answer);
    if (bar) throw new InputError(`That is not allowed: ${bar.reason}.`);

    const { choices, planned = [] } = this.unfinished;
    const { ship, crew } = plan.actor ?? question;
    const unfinished = {
      ...this.unfinished,
      choices: [...choices, asStored({ key: request.key, answer, author: "person" as const })],
      planned: [
        ...plannedBy(rules, state, question, plan, authority),
        ...planned.filter(({ ifIdle }) => !ifIdle),
      ],
    };
    this.move({
      label: `${new Sight(state, "game master").crewName(ship, crew)}: ${plan.label}`,
      author,
      answeredFor: request.ship,
      unfinished,
    });
  }

  /** Answers an open roll with real dice. */
  enterDice(key: string, dice: OwnDice, { author }: Authored = {}): void {
    const request = this.#request(key);
    if (request.type !== "roll") throw new InputError("The battle is waiting for a choice, not for dice.");
    const cast = castByHand(request.key, mechanicNamed(this.rules, request.mechanic), request.roll, dice);
    const casts = [...this.unfinished.casts, cast];
    this.move({
      label: this.#labelOf(request),
      author,
      answeredFor: request.ship,
      unfinished: { ...this.unfinished, casts },
    });
  }

  /** Leaves one open request to the autopilot or the seeded dice. */
  delegate(key: string, { author }: Authored = {}): void {
    const request = this.#request(key);
    const attended: Attendance = (_, asked) => asked !== request.key;
    this.move({
      label: this.#labelOf(request),
      author,
      answeredFor: request.ship,
      unfinished: this.unfinished,
      attended,
    });
  }

  /** Spends something on a result, by the place of one of an offer's options. What followed is played again. */
  takeOffer(key: string, option: number, { author }: Authored = {}): void {
    const offer = this.offers.find((each) => each.key === key || aliasOfKey(this.state, each) === key);
    const taken = offer?.options[option];
    if (!offer || !taken) throw new InputError("That is no longer on offer.");
    const { steps, state } = this.timeline;
    const isIt = (choice: { key: string }): boolean => choice.key === offer.key;
    const isOpen = this.unfinished.choices.some(isIt);
    const undone = isOpen ? [] : steps.slice(steps.findLastIndex((step) => step.answers?.choices.some(isIt)));
    const before = stateBefore(state, undone);
    const rulings = rulingsToKeep(undone, this.unfinished, before, isApartFromPlay);
    this.move({
      label: `${shipOf(state, offer.ship).name}: ${taken.label}`,
      author,
      steps: rulings,
      unfinished: withOfferTaken(undone, this.unfinished, offer.key, taken.value),
      state: stateAfter(before, rulings),
      rewound: undone.length,
    });
  }

  /** Goes on with a battle that stopped at a round limit, was stopped, or is over. */
  playOn(): void {
    if (this.pause) throw new InputError("The battle has not stopped at a round limit.");
    if (this.state.outcome) this.edit({ type: "play on" });
    else this.move({ label: "playing on", unfinished: nothingAnswered() });
  }

  /** Lets the autopilot answer for people. `rounds` is the last round to play; a `seed` gives fresh dice from here. */
  autoplay(extent: Extent, { rounds, seed = this.seed }: { rounds?: number; seed?: number } = {}): void {
    if (this.state.outcome) throw new InputError("The battle is over.");
    const turnOf = (state: State): string => `${state.round} ${this.rules.turn(state).id}`;
    const turn = turnOf(this.state);
    const attendance: Record<Extent, Attendance> = {
      turn: (_ship, key, state) => key === ANY_KEY || turnOf(state) !== turn,
      players: (ship, key, state) => key === ANY_KEY || isPlayers(state, ship),
      battle: () => false,
    };
    if (!Object.hasOwn(attendance, extent))
      throw new InputError(
        `The autopilot plays to the end of a "turn", to the "players" or a whole "battle".`,
      );
    this.move({
      label: "the autopilot's run",
      unfinished: this.unfinished,
      attended: attendance[extent],
      rounds,
      seed: checkedSeed(seed),
    });
  }

  /**
   * Changes the battle by the game master's authority. The waiting step runs again on the changed state. If that
   * would alter what it has already shown, this throws an EditConflict, and `when` says which way to settle it.
   */
  edit(given: Edit, when?: When): void {
    const edit = this.#checked(given);
    if (edit.type === "check" && this.pause) {
      const check = { ...edit, ...checkFrom(this.rules, this.state, edit) };
      const label = `${shipOf(this.state, check.ship).name}'s ${check.skill} check`;
      this.move({ label, ...timeCheck(this.rules, this.position, this.seed, this.pause, check) });
      return;
    }
    const { state, step } = editStep(this.rules, this.state, edit);
    const timing = this.pause
      ? timeEdit(this.rules, this.position, this.seed, this.pause, edit, when)
      : { state, steps: [step], unfinished: this.unfinished };
    const label =
      edit.type === "note" ? `the note ${quoted(edit.text)}` : rulingText(step).replace(/\.$/, "");
    const takesHelm = edit.type === "control" && edit.autopilot === false;
    this.move({ label, ...timing, edit, rounds: this.#isStopped && !takesHelm ? 0 : undefined });
  }

  /** Adjusts or redoes a roll that is open or in the log. All that followed it is played again. */
  amendRoll(key: string, rollRuling: RollRuling): void {
    const { found, undone } = this.#rewindTo(key);
    const target = { key, mechanic: mechanicNamed(this.rules, found.mechanic), roll: found.roll };
    const [unfinished, effect] = amended(answersToReplay(undone, this.unfinished), target, rollRuling);
    const label = `${shipOf(this.state, found.roll.ship).name}'s ${found.roll.purpose} roll ${effect}`;
    const before = stateBefore(this.timeline.state, undone);
    const steps = [...rulingsToKeep(undone, this.unfinished, before), rulingStep(before, `${label}.`)];
    const rounds = this.#isStopped ? this.steps.findLast(({ answers }) => answers)?.round : undefined;
    this.move({ label, unfinished, state: stateAfter(before, steps), steps, rewound: undone.length, rounds });
  }

  /** Throws the InputError that `amendRoll` would for this roll, whatever the ruling. @internal */
  requireAmendable(key: string): void {
    const { undone } = this.#rewindTo(key);
    rulingsToKeep(undone, this.unfinished, stateBefore(this.timeline.state, undone));
  }

  /** The battle as data. It shares the battle's own journal, whose moves never change once made. */
  save(): Save {
    const { state, moves: journal, done } = this.timeline;
    const { rules, scenario, seed } = this;
    const stateVersion = stateVersionOf(rules);
    return { broadside: SAVE_FORMAT, rules: rules.id, stateVersion, seed, scenario, state, done, journal };
  }

  /** At a round limit, or taken back from the autopilot. It waits for `playOn`. */
  get #isStopped(): boolean {
    return !this.pause && !this.state.outcome;
  }

  #request(key: string): Request {
    const request =
      this.requests.find((candidate) => candidate.key === key) ??
      this.requests.find((candidate) => aliasOfKey(this.state, candidate) === key);
    if (!request) throw new InputError("The battle is not waiting for that answer.");
    return request;
  }

  /** A roll that is open or in the log, and the finished steps from its own on. */
  #rewindTo(key: string): { found: { mechanic: string; roll: Roll }; undone: Step[] } {
    const { steps } = this.timeline;
    const rollsIn = (log: readonly LogEntry[] = []): LogEntry["rolls"] => log.flatMap(({ rolls }) => rolls);
    const open = [
      ...this.requests.filter((request) => request.type === "roll"),
      ...rollsIn(this.unfinishedLog),
    ];
    const isIt = (roll: { key: string }): boolean => roll.key === key;
    const start = open.some(isIt)
      ? steps.length
      : steps.findLastIndex((step) => step.answers?.casts.some(isIt));
    const found = [...open, ...rollsIn(steps[start]?.log)].find(isIt);
    if (!found) throw new InputError("There is no such roll in this battle.");
    return { found, undone: steps.slice(start) };
  }

  #labelOf(request: Request, answer?: Answer): string {
    const { name } = shipOf(this.state, request.ship);
    if (request.type === "roll") return `${name}'s ${request.roll.purpose} roll`;
    return `${name}: ${answerText(this.rules, this.state, request.question, answer ?? request.suggestion.answer)}`;
  }

  #checked(given: Edit): Edit {
    const { data, error } = editSchema.safeParse(given);
    if (error) {
      const { path, message } = at(error.issues, 0);
      throw new InputError(["That is not an edit", path.join("."), message].filter(Boolean).join(": "));
    }
    return asStored(
      data.type === "reinforce" && this.readShip ? { ...data, ship: this.readShip(data.ship) } : data,
    );
  }
}

function checkedSeed(seed: number): number {
  return checkWhole("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}
