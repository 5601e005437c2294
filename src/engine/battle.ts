import { InputError } from "../base/errors.js";
import { at } from "../base/lists.js";
import { freshSeed } from "../dice/hash.js";
import { advance, editStep, type Pause, type Progress } from "./advance.js";
import { amended, answersToReplay, type RollRuling } from "./amend.js";
import { barsAgainst } from "./autopilot.js";
import { ruling } from "./edits.js";
import {
  asStored,
  type Edit,
  editSchema,
  type LogEntry,
  type Move,
  nothingAnswered,
  type Step,
  type Unfinished,
} from "./journal.js";
import { castByHand, mechanicNamed, type OwnDice } from "./own-dice.js";
import { stateBefore } from "./patch.js";
import { keysUsed, type Position } from "./position.js";
import type { Answer } from "./question.js";
import type { Attendance, Request } from "./recording-table.js";
import { DEFAULT_ROUNDS, startingState } from "./round.js";
import type { Ruleset, Scenario } from "./ruleset.js";
import { SAVE_FORMAT, type Save } from "./save.js";
import { isPlayers, type State, shipOf } from "./state.js";
import { Timeline } from "./timeline.js";
import { answerText } from "./view/prompt.js";

export interface StartOptions {
  seed?: number;
  /** The names of the sides, or of the ships, that people fly. By default, the scenario's `players` sides. */
  people?: readonly string[] | { ships: readonly string[] };
  /** Whether those ships roll real dice. */
  ownDice?: boolean;
  /** The last round that the battle may reach without anyone being asked. */
  rounds?: number;
}

/** How far the autopilot stands in for people: to the end of the turn, a player's next choice, or the battle. */
export type Extent = "turn" | "players" | "battle";

/** An edit in mid-step would change a result that the table has already seen. */
export class EditConflict extends InputError {
  override name = "EditConflict";
}

/** Where a move plays on from, if not from the present step with a person at every seat. */
interface Departure {
  label: string;
  unfinished: Unfinished;
  /** Steps that come before any play: edits and rulings. */
  steps?: Step[];
  state?: State;
  rewound?: number;
  attended?: Attendance;
  rounds?: number;
}

const everyone: Attendance = () => true;

/** A battle in play. Every method that changes it is one move, which `undo` takes back whole. */
export class Battle {
  readonly #timeline: Timeline;
  #seed: number;
  #pause: Pause | null = null;
  #notices: string[] = [];

  private constructor(
    /** @internal */
    readonly rules: Ruleset,
    readonly scenario: Scenario,
    seed: number,
    timeline: Timeline,
  ) {
    this.#seed = seed;
    this.#timeline = timeline;
  }

  /** @internal */
  static start(rules: Ruleset, scenario: Scenario, options: StartOptions = {}): Battle {
    const { seed = freshSeed(), people, ownDice = false, rounds } = options;
    const state = startingState(rules, scenario);
    for (const ship of state.ships) {
      if (people && "ships" in people) ship.autopilot = !people.ships.includes(ship.name);
      else if (people) ship.autopilot = !people.includes(at(state.sides, ship.side).name);
      ship.ownDice = ownDice && !ship.autopilot;
    }
    const battle = new Battle(rules, scenario, seed, new Timeline(asStored(state)));
    battle.#move({ label: "the start of the battle", unfinished: nothingAnswered(), rounds });
    return battle;
  }

  /** Takes up a checked save. Only its unfinished step runs again. @internal */
  static resume(rules: Ruleset, save: Save): Battle {
    const battle = new Battle(
      rules,
      save.scenario,
      save.seed,
      new Timeline(save.state, save.journal, save.done),
    );
    battle.#rerunUnfinished();
    return battle;
  }

  get seed(): number {
    return this.#seed;
  }

  /** The battle as the table sees it now, part-way through a step if one is waiting. @internal */
  get state(): State {
    return this.#pause?.state ?? this.#timeline.state;
  }

  /** What the battle is waiting for. Empty once it is over, or has run up to a round limit. @internal */
  get requests(): readonly Request[] {
    return this.#pause?.requests ?? [];
  }

  /** The finished steps that stand, oldest first. @internal */
  get steps(): readonly Step[] {
    return this.#timeline.steps;
  }

  /** The log of `steps`. An entry keeps its identity for as long as it stands. @internal */
  get finishedLog(): readonly LogEntry[] {
    return this.#timeline.log;
  }

  /** The log of the step that is waiting. @internal */
  get unfinishedLog(): readonly LogEntry[] {
    return this.#pause?.log ?? [];
  }

  /** @internal */
  get log(): LogEntry[] {
    return [...this.finishedLog, ...this.unfinishedLog];
  }

  /** What the user should be told about the last change: stored answers that no longer fit. */
  get notices(): readonly string[] {
    return this.#notices;
  }

  /** Where a forecast or an unattended run would start from. It shares the battle's state, so copy it first. @internal */
  get position(): Position {
    const { state, steps } = this.#timeline;
    return { state, usedKeys: keysUsed(steps, steps.length, state.round), unfinished: this.#unfinished };
  }

  /** Answers an open question. With `waive`, a barred option is taken as the game master's ruling. */
  answer(key: string, answer: Answer, { waive = false }: { waive?: boolean } = {}): void {
    const request = this.#request(key);
    if (request.type !== "question")
      throw new InputError("The battle is waiting for dice, not for a choice.");
    const bars = barsAgainst(this.rules, this.state, request.question, answer);
    const standing = bars.find(({ waivable }) => !(waive && waivable));
    if (standing) throw new InputError(`That is not allowed: ${standing.reason}.`);

    const label = this.#labelOf(request, answer);
    const choice = asStored({ key, answer, waived: bars.length > 0 || undefined });
    const steps = bars.map(({ reason }) => this.#rulingStep(`Allowed, although ${reason}. ${label}.`));
    this.#move({
      label,
      steps,
      unfinished: { ...this.#unfinished, choices: [...this.#unfinished.choices, choice] },
    });
  }

  /** Answers an open roll with real dice. */
  enterDice(key: string, dice: OwnDice): void {
    const request = this.#request(key);
    if (request.type !== "roll") throw new InputError("The battle is waiting for a choice, not for dice.");
    const cast = castByHand(key, mechanicNamed(this.rules, request.mechanic), request.roll, dice);
    const casts = [...this.#unfinished.casts, cast];
    this.#move({ label: this.#labelOf(request), unfinished: { ...this.#unfinished, casts } });
  }

  /** Leaves one open request to the autopilot or the seeded dice. */
  delegate(key: string): void {
    const label = this.#labelOf(this.#request(key));
    this.#move({ label, unfinished: this.#unfinished, attended: (_, asked) => asked !== key });
  }

  /** Goes on with a battle that stopped at a round limit. */
  playOn(): void {
    if (this.state.outcome || this.#pause)
      throw new InputError("The battle has not stopped at a round limit.");
    this.#move({ label: "playing on", unfinished: nothingAnswered() });
  }

  /** Lets the autopilot answer for people. `rounds` is the last round to play; a `seed` gives fresh dice from here. */
  autoplay(extent: Extent, { rounds, seed = this.#seed }: { rounds?: number; seed?: number } = {}): void {
    if (this.state.outcome) throw new InputError("The battle is over.");
    const turnOf = (state: State): string => `${state.round} ${this.rules.turn(state)}`;
    const turn = turnOf(this.state);
    const attendance: Record<Extent, Attendance> = {
      turn: (_ship, _key, state) => turnOf(state) !== turn,
      players: (ship, _key, state) => isPlayers(state, ship),
      battle: () => false,
    };
    this.#seed = seed;
    this.#move({
      label: "the autopilot's run",
      unfinished: this.#unfinished,
      attended: attendance[extent],
      rounds,
    });
  }

  /**
   * Changes the battle by the game master's authority. The waiting step runs again on the changed state. If that
   * would alter what it has already shown, this throws an EditConflict, and `when` says which way to settle it.
   */
  edit(given: Edit, when?: "redo the step" | "after the step"): void {
    const parsed = editSchema.safeParse(given);
    if (!parsed.success) throw new InputError(`That is not an edit: ${at(parsed.error.issues, 0).message}`);
    const edit = asStored(parsed.data);
    const { deferred } = this.#unfinished;
    const { state, step } = editStep(this.rules, this.#timeline.state, edit);
    // Trying it with the edits that are waiting means that none of them can fail when its time comes.
    const queue = when === "after the step" ? [...deferred, edit] : [edit, ...deferred];
    queue.reduce((current, next) => editStep(this.rules, current, next).state, this.#timeline.state);
    const label = String(at(step.log, 0).event.text).replace(/\.$/, "");

    if (when === "after the step" && this.#pause) {
      this.#move({ label, unfinished: { ...this.#unfinished, deferred: queue } });
      return;
    }
    const departure = { label, state, steps: [step], unfinished: this.#unfinished };
    const progress = this.#advance(departure);
    if (!when && !keepsShown(this.unfinishedLog, progress)) {
      throw new EditConflict(
        "That would change a result already shown. Redo this step, or apply the edit after it?",
      );
    }
    this.#record(departure, progress);
  }

  /** Adjusts or redoes a roll that is open or in the log. All that followed it is played again. */
  amendRoll(key: string, rollRuling: RollRuling): void {
    const { steps, state } = this.#timeline;
    const open = [
      ...this.requests.filter((request) => request.type === "roll"),
      ...rollsIn(this.unfinishedLog),
    ];
    const isIt = (roll: { key: string }): boolean => roll.key === key;
    const start = open.some(isIt)
      ? steps.length
      : steps.findLastIndex((step) => step.answers?.casts.some(isIt));
    const found = [...open, ...rollsIn(steps[start]?.log ?? [])].find(isIt);
    if (!found) throw new InputError("There is no such roll in this battle.");

    const undone = steps.slice(start);
    const target = { key, mechanic: mechanicNamed(this.rules, found.mechanic), roll: found.roll };
    const [unfinished, effect] = amended(answersToReplay(undone, this.#unfinished), target, rollRuling);
    const label = `${shipOf(state, found.roll.ship).name}'s ${found.roll.purpose} roll ${effect}`;
    const before = stateBefore(state, undone);
    const notes = [...undone.filter((step) => !step.answers), this.#rulingStep(`${label}.`)];
    const rulings = notes.map((step) => inRound(step, before.round));
    this.#move({ label, unfinished, state: before, steps: rulings, rewound: undone.length });
  }

  /** What `undo` would take back, if anything. */
  get undoLabel(): string | undefined {
    return this.#lastDeliberateMove > 0
      ? at(this.#timeline.moves, this.#lastDeliberateMove).label
      : undefined;
  }

  get redoLabel(): string | undefined {
    return this.#timeline.moves[this.#timeline.done]?.label;
  }

  undo(): void {
    const target = this.#lastDeliberateMove;
    if (target === 0) throw new InputError("There is nothing to undo.");
    while (this.#timeline.done > target) this.#timeline.back();
    this.#rerunUnfinished();
  }

  redo(): void {
    const timeline = this.#timeline;
    if (this.redoLabel === undefined) throw new InputError("There is nothing to redo.");
    do timeline.forward();
    while (timeline.moves[timeline.done]?.superseded);
    this.#rerunUnfinished();
  }

  /** The battle as data. It shares the battle's own journal, whose moves never change once made. */
  save(): Save {
    const { state, moves: journal, done } = this.#timeline;
    const { rules, scenario, seed } = this;
    const stateVersion = rules.migrations.length + 1;
    return { broadside: SAVE_FORMAT, rules: rules.id, stateVersion, seed, scenario, state, done, journal };
  }

  get #unfinished(): Unfinished {
    return this.#pause?.unfinished ?? nothingAnswered();
  }

  get #lastDeliberateMove(): number {
    let index = this.#timeline.done - 1;
    while (this.#timeline.moves[index]?.superseded) index--;
    return index;
  }

  #request(key: string): Request {
    const request = this.requests.find((candidate) => candidate.key === key);
    if (!request) throw new InputError("The battle is not waiting for that answer.");
    return request;
  }

  #labelOf(request: Request, answer?: Answer): string {
    const { name } = shipOf(this.state, request.ship);
    if (request.type === "roll") return `${name}'s ${request.roll.purpose} roll`;
    return `${name}: ${answerText(this.rules, this.state, request.question, answer ?? request.suggestion.answer)}`;
  }

  #rulingStep(text: string): Step {
    const { round } = this.#timeline.state;
    return { round, log: [ruling(round, text)], forward: [], back: [] };
  }

  #advance({
    unfinished,
    state = this.#timeline.state,
    rewound = 0,
    attended = everyone,
    rounds,
  }: Departure): Progress {
    const { steps } = this.#timeline;
    const position = { state, usedKeys: keysUsed(steps, steps.length - rewound, state.round), unfinished };
    return advance(
      this.rules,
      position,
      { seed: this.#seed, rounds: rounds ?? state.round + DEFAULT_ROUNDS - 1 },
      attended,
    );
  }

  #move(departure: Departure): void {
    this.#record(departure, this.#advance(departure));
  }

  #record(
    { label, steps = [], rewound = 0 }: Departure,
    progress: Progress,
    extra: Partial<Move> = {},
  ): void {
    const unfinished = progress.pause?.unfinished ?? null;
    this.#timeline.push(
      { label, rewound, steps: [...steps, ...progress.steps], unfinished, ...extra },
      progress.state,
    );
    this.#pause = progress.pause;
    this.#notices = progress.misfits;
  }

  #rerunUnfinished(): void {
    const { unfinished, moves, done } = this.#timeline;
    const departure = unfinished && { label: "play under corrected rules", unfinished };
    const progress = departure && this.#advance(departure);
    this.#pause = progress?.pause ?? null;
    this.#notices = progress?.misfits ?? [];
    if (departure && progress?.steps.length)
      this.#record(departure, progress, { superseded: moves.slice(done) });
  }
}

function rollsIn(log: readonly LogEntry[]): LogEntry["rolls"] {
  return log.flatMap(({ rolls }) => rolls);
}

function inRound(step: Step, round: number): Step {
  return { ...step, round, log: step.log.map((entry) => ({ ...entry, round })) };
}

/** Whether a rerun step still begins with the events and rolls that it had shown. */
function keepsShown(shown: readonly LogEntry[], { steps, pause }: Progress): boolean {
  const results = (log: readonly LogEntry[]): string[] =>
    log.flatMap(({ rolls, event }) => [
      ...rolls.map(({ roll, faces }) => JSON.stringify([roll, faces])),
      ...(event.type === "rolled" ? [] : [JSON.stringify(event)]),
    ]);
  const rerun = results(steps[0]?.log ?? pause?.log ?? []);
  return results(shown).every((result, index) => result === rerun[index]);
}
