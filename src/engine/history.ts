import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { at } from "../base/lists.js";
import { checkWhole } from "../base/numbers.js";
import { atOnce, type Work } from "../base/work.js";
import { advance, type Pause, type Progress } from "./advance.js";
import { isSame } from "./diff.js";
import { rulingText } from "./edits/apply.js";
import type { Edit } from "./edits/schema.js";
import { applyWaiting } from "./edits/waiting.js";
import {
  type LogEntry,
  type Move,
  nothingAnswered,
  type Offer,
  type Step,
  type Unfinished,
} from "./journal.js";
import { closesOffer } from "./offers.js";
import { stateAfter, stateBefore } from "./patch.js";
import { keysUsed, type Position } from "./position.js";
import type { Attendance, Request } from "./recording-table.js";
import { DEFAULT_ROUNDS } from "./round.js";
import type { Ruleset } from "./ruleset.js";
import { isFighting, type ShipId, type State } from "./state.js";
import type { Timeline } from "./timeline.js";

/** What a move begins with. Unless it says otherwise, it plays on from the present state and waits for people. */
export interface MoveStart {
  label: string;
  author?: string;
  unfinished: Unfinished;
  /** Steps that come before any play: edits and rulings. */
  steps?: Step[];
  state?: State;
  rewound?: number;
  attended?: Attendance;
  rounds?: number;
  seed?: number;
  /** Set when the move is an edit. */
  edit?: Edit;
  /** The ship whose request it answers. */
  answeredFor?: ShipId;
}

/** A move being worked out. It yields the state between steps, and changes nothing until its result is called. */
export type PendingMove = Work<() => void, State>;

const everyone: Attendance = () => true;

/** Where a battle stands and how it got there. It plays a move out, records it, and takes it back. */
export class History {
  readonly #timeline: Timeline;
  #seed: number;
  #pause: Pause | null = null;
  #notices: string[] = [];
  /** Set while `stepwise` waits to be handed a move. */
  #deferral: { signal?: AbortSignal; move?: PendingMove } | undefined;

  protected constructor(
    /** @internal */
    readonly rules: Ruleset,
    seed: number,
    timeline: Timeline,
  ) {
    this.#seed = seed;
    this.#timeline = timeline;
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

  /** What the user should be told about the last change: stored answers that no longer fit, and edits that lapsed. */
  get notices(): readonly string[] {
    return this.#notices;
  }

  /** What people may still spend on the latest results. The next move closes them, unless it is an edit. @internal */
  get offers(): readonly Offer[] {
    const { moves, done } = this.#timeline;
    return moves[done - 1]?.offers ?? [];
  }

  /** The edits that wait for the open step to finish, each with its words. */
  get waitingEdits(): { edit: Edit; text: string }[] {
    const { deferred } = this.unfinished;
    const { steps } = applyWaiting(this.rules, this.state, deferred);
    return deferred.map((edit, index) => ({ edit, text: rulingText(at(steps, index)) }));
  }

  /** Where a forecast or an unattended run would start from. It shares the battle's state, so copy it first. @internal */
  get position(): Position {
    const { state, steps } = this.#timeline;
    return { state, usedKeys: keysUsed(steps, steps.length, state.round), unfinished: this.unfinished };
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

  /** Who made the moves that `undo` and `redo` are about. @internal */
  get authors(): { undo?: string; redo?: string } {
    const { moves, done } = this.#timeline;
    return { undo: moves[this.#lastDeliberateMove]?.author, redo: moves[done]?.author };
  }

  undo(): void {
    if (this.#lastDeliberateMove === 0) throw new InputError("There is nothing to undo.");
    this.#make(this.#undoing());
  }

  redo(): void {
    if (this.redoLabel === undefined) throw new InputError("There is nothing to redo.");
    this.#make(this.#redoing());
  }

  /**
   * Takes the one move that `begin` makes on this battle, to be worked out a step at a time. No other may be made
   * meanwhile. The `signal` takes the battle back from the autopilot, keeping what was played. @internal
   */
  stepwise(begin: () => void, signal?: AbortSignal): PendingMove {
    this.#deferral = { signal };
    try {
      begin();
      if (!this.#deferral.move) throw new Error("No move was begun");
      return this.#deferral.move;
    } finally {
      this.#deferral = undefined;
    }
  }

  /** @internal */
  protected get timeline(): Pick<Timeline, "state" | "steps" | "moves" | "done"> {
    return this.#timeline;
  }

  /** @internal */
  protected get pause(): Pause | null {
    return this.#pause;
  }

  /** @internal */
  protected get unfinished(): Unfinished {
    return this.#pause?.unfinished ?? nothingAnswered();
  }

  get #lastDeliberateMove(): number {
    let index = this.#timeline.done - 1;
    while (this.#timeline.moves[index]?.automatic) index--;
    return index;
  }

  #advance(
    {
      unfinished,
      state = this.#timeline.state,
      rewound = 0,
      attended = everyone,
      rounds,
      seed = this.#seed,
    }: MoveStart,
    signal?: AbortSignal,
  ): Work<Progress, State> {
    if (rounds !== undefined) checkWhole("rounds", rounds, 0, LIMITS.rounds);
    const { steps } = this.#timeline;
    const position = { state, usedKeys: keysUsed(steps, steps.length - rewound, state.round), unfinished };
    return advance(
      this.rules,
      position,
      { seed, rounds: rounds ?? state.round + DEFAULT_ROUNDS - 1 },
      (...asked) => signal?.aborted || attended(...asked),
      haltAfter(signal),
    );
  }

  /** @internal */
  protected move(start: MoveStart): void {
    this.#make(this.playing(start, this.#deferral?.signal));
  }

  #make(move: PendingMove): void {
    if (this.#deferral) this.#deferral.move = move;
    else atOnce(move)();
  }

  /** @internal */
  protected *playing(start: MoveStart, signal: AbortSignal | undefined): PendingMove {
    const { seed = this.#seed } = start;
    const reseeding = seed === this.#seed ? {} : { reseeded: { from: this.#seed, to: seed } };
    const progress = yield* this.#advance(start, signal);
    return () => {
      this.#timeline.push({ ...this.#moveFrom(start, progress), ...reseeding }, progress.state);
      this.#pause = progress.pause;
      this.#notices = progress.notices;
      this.#seed = seed;
    };
  }

  *#undoing(): PendingMove {
    const timeline = this.#timeline;
    const target = this.#lastDeliberateMove;
    const { steps, rewound } = at(timeline.moves, target);
    const isPlain = rewound === 0 && target === timeline.done - 1;
    const state = isPlain ? yield* patching(timeline.state, steps.toReversed(), stateBefore) : undefined;
    return () => {
      while (timeline.done > target) this.#seed = timeline.back(state).reseeded?.from ?? this.#seed;
      this.rerunUnfinished();
    };
  }

  *#redoing(): PendingMove {
    const timeline = this.#timeline;
    const { steps, rewound } = at(timeline.moves, timeline.done);
    const isPlain = rewound === 0 && !timeline.moves[timeline.done + 1]?.automatic;
    const state = isPlain ? yield* patching(timeline.state, steps, stateAfter) : undefined;
    return () => {
      do this.#seed = timeline.forward(state).reseeded?.to ?? this.#seed;
      while (timeline.moves[timeline.done]?.automatic);
      this.rerunUnfinished();
    };
  }

  #moveFrom(
    { label, author, steps = [], rewound = 0, edit, answeredFor }: MoveStart,
    progress: Progress,
  ): Move {
    const unfinished = progress.pause?.unfinished ?? null;
    const offers =
      edit && progress.steps.length === 0
        ? this.#offersAfterEdit(edit, progress)
        : this.#offersAfterPlay(answeredFor, progress);
    return {
      label,
      ...(author && { author }),
      ...(offers.length > 0 && { offers }),
      rewound,
      steps: [...steps, ...progress.steps],
      unfinished,
    };
  }

  #offersAfterPlay(answeredFor: ShipId | undefined, { offers }: Progress): Offer[] {
    const kept = this.offers.filter(
      (offer) => answeredFor !== undefined && !closesOffer(this.state, answeredFor, offer),
    );
    return [...new Map([...kept, ...offers].map((offer) => [offer.key, offer])).values()];
  }

  /** The game master's edit is nobody's turn, and must not show on a player's screen. So the offers stay as they were. */
  #offersAfterEdit({ type }: Edit, { offers }: Progress): Offer[] {
    if (type === "switch" || type === "end" || type === "play on") return offers;
    const { choices } = this.unfinished;
    return [
      ...this.offers.filter(({ key }) => !choices.some((choice) => choice.key === key)),
      ...offers.map((offer) => this.offers.find((open) => isSame(open, offer)) ?? offer),
    ];
  }

  /** @internal */
  protected rerunUnfinished(): void {
    const { unfinished } = this.#timeline;
    const start = unfinished && { label: "play under corrected rules", unfinished };
    const progress = start && atOnce(this.#advance(start));
    this.#pause = progress?.pause ?? null;
    this.#notices = progress?.notices ?? [];
    if (start && progress?.steps.length)
      this.#timeline.insert({ ...this.#moveFrom(start, progress), automatic: true }, progress.state);
  }
}

/** A stopped run goes on to a person's next request. It halts if there is nobody, or a whole round asks them nothing. */
function haltAfter(signal: AbortSignal | undefined): (state: State) => boolean {
  let stoppedIn: number | undefined;
  return ({ round, ships }) => {
    if (!signal?.aborted) return false;
    stoppedIn ??= round;
    return round > stoppedIn + 1 || !ships.some((ship) => isFighting(ship) && !ship.autopilot);
  };
}

function* patching(start: State, steps: readonly Step[], apply: typeof stateAfter): Work<State, State> {
  let state = start;
  for (const step of steps) {
    state = apply(state, [step]);
    yield state;
  }
  return state;
}
