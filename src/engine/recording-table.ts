import { asStored } from "../base/json.js";
import { removeWhere } from "../base/lists.js";
import { mix } from "../dice/hash.js";
import { type Faces, type Mechanic, type Roll, seededFaces } from "../dice/roll.js";
import { barsAgainst, suggest } from "./autopilot.js";
import { numberContacts } from "./contacts.js";
import { editInPlace } from "./edits/apply.js";
import type { CommonEvent, GameEvent } from "./events.js";
import { firstAnswer, flatAnswer, leavesChoice, shapedAnswer } from "./forms.js";
import type { Answers, Choice, Interjection, LogEntry, LoggedRoll } from "./journal.js";
import type { Keys } from "./keys.js";
import type { Check } from "./mission/state.js";
import { spendFor } from "./modifiers/standing.js";
import { closesOffer, offerOf } from "./offers.js";
import { aimedAnswer, isFor, isIdle, isInDate, plannedAnswer } from "./plans.js";
import type { Answer, AnswerTo, Question } from "./question.js";
import { playStep } from "./round.js";
import type { Ruleset, Suggestion } from "./ruleset.js";
import { facesKept, type Script, withUnreached } from "./script.js";
import { isAutomatic, rollsInSecret, type Ship, type ShipId, type State, shipOf } from "./state.js";
import type { Table } from "./table.js";

/** Something that the battle is waiting for a person to answer. */
export type Request =
  | { type: "question"; key: string; ship: ShipId; question: Question; suggestion: Suggestion<Answer> }
  | {
      type: "roll";
      key: string;
      ship: ShipId;
      mechanic: string;
      roll: Roll;
      /** Faces that stay from before the game master added dice; null for each die still to be rolled. */
      shown: (number | null)[];
    };

/** A question that an ace has to look ahead for. The suggestion is `standard`'s. */
export type Dilemma = Omit<Extract<Request, { type: "question" }>, "type"> & { unattended: boolean };

/** In place of a key: anything at all that may come up in the step. */
export const ANY_KEY = "";

/** Says whether to wait for a person where the ship's own settings would. */
export type Attendance = (ship: Ship, key: string, state: State) => boolean;

const PAUSE = new Error("The step is waiting for a person or an ace");

/** The table for one step of a battle that is being kept: it records, and it can stop for a person. */
export class RecordingTable implements Table {
  readonly answers: Answers = { choices: [], casts: [], amendments: [] };
  readonly entries: LogEntry[] = [];
  readonly requests: Request[] = [];
  dilemma: Dilemma | undefined;
  /** Why each stored answer that no longer fits was passed over. */
  readonly misfits: string[] = [];
  /** Each choice, roll and event has a moment before it and one after it. */
  moment = 0;
  #interjections: readonly Interjection[];
  #isChecking = false;
  readonly #round: number;
  /** The autopilot's reasons. One for a single choice lapses after the next line; those for choices made together wait. */
  readonly #reasons = new Map<ShipId, { text: string; lapses: boolean }>();
  #rolls: LoggedRoll[] = [];

  constructor(
    private readonly rules: Ruleset,
    private readonly state: State,
    private readonly keys: Keys,
    private readonly script: Script,
    private readonly attended: Attendance,
  ) {
    this.#interjections = script.interjections;
    this.#round = state.round;
    keys.enterRound(state.round);
  }

  /** Plays the step to its end or, leaving `requests` or a `dilemma`, until it needs a person or an ace. */
  play(): this {
    const { state } = this;
    state.unattended = !this.script.isBegun && !this.attended(shipOf(state, 0), ANY_KEY, state);
    try {
      this.#interject(0);
      playStep(this.rules, this.state, this);
      // A step that runs again may now be shorter than it was when the edit was made.
      this.#interject(Number.POSITIVE_INFINITY);
    } catch (error) {
      if (error !== PAUSE) throw error;
      this.#keepForLater();
    }
    const [untold] = this.#rolls;
    if (untold) this.#tell({ type: "rolled", ship: untold.roll.ship });
    numberContacts(state);
    state.unattended = false;
    return this;
  }

  choose<Asked extends Question>(question: Asked): AnswerTo<Asked["input"]> {
    return this.#between(() => this.#ask([question], true))[0] as AnswerTo<Asked["input"]>;
  }

  chooseAll<Asked extends Question>(questions: readonly Asked[]): AnswerTo<Asked["input"]>[] {
    return this.#between(() => this.#ask(questions, false)) as AnswerTo<Asked["input"]>[];
  }

  offer<Asked extends Question>(question: Asked): AnswerTo<Asked["input"]> {
    if (isAutomatic(this.state, shipOf(this.state, question.ship)) || !leavesChoice(question.input))
      return this.choose(question);
    return this.#between(() => this.#offer(question)) as AnswerTo<Asked["input"]>;
  }

  roll<R extends Roll, Result>(mechanic: Mechanic<R, Result>, roll: R): Result {
    return this.#between(() => this.#cast(mechanic, roll));
  }

  log(event: GameEvent | CommonEvent): void {
    // An edit may come in just before this, and the event must still tell of what the rule saw.
    const told = asStored(event);
    this.#between(() => this.#tell(told));
  }

  #between<T>(deal: () => T): T {
    if (this.#isChecking) return deal();
    this.#interject(++this.moment);
    const result = deal();
    this.#interject(++this.moment);
    return result;
  }

  #interject(upTo: number): void {
    for (const interjection of this.#interjections.filter(({ moment }) => moment <= upTo)) {
      this.#take(interjection);
      const { edit } = interjection;
      if (edit.type === "check") this.#check(edit);
      else this.entries.push(...editInPlace(this.rules, this.state, edit));
    }
  }

  #take(interjection: Interjection): void {
    this.#interjections = this.#interjections.filter((other) => other !== interjection);
    this.answers.interjections = [...(this.answers.interjections ?? []), interjection];
  }

  /** A called check is no part of the step, so it counts no moments, and leaves the step's unlogged rolls alone. */
  #check(check: Check): void {
    const untold = this.#rolls;
    this.#rolls = [];
    this.#isChecking = true;
    try {
      const { passed, crew } = this.rules.checks.make(this.state, check, this);
      this.log({ type: "check", ship: check.ship, crew, skill: check.skill, passed });
      // Not in `finally`: if the check stops for a person, `#keepForLater` must see that.
      this.#isChecking = false;
    } finally {
      this.#rolls = [...untold, ...this.#rolls];
    }
  }

  /** The step has stopped for a person. Edits that it did not reach take effect, and checks wait their turn. */
  #keepForLater(): void {
    for (const interjection of this.#interjections) {
      this.#take(interjection);
      if (interjection.edit.type !== "check")
        this.entries.push(...editInPlace(this.rules, this.state, interjection.edit));
    }
    // It stopped short of the answers that were given before the check was called for.
    if (this.#isChecking) Object.assign(this.answers, withUnreached(this.answers, this.script));
  }

  #cast<R extends Roll, Result>(mechanic: Mechanic<R, Result>, asked: R): Result {
    this.keys.next(asked.purpose, asked.ship);
    const { text: key, hash } = this.keys;
    const amendment = this.script.amendments.get(key);
    if (amendment) this.answers.amendments.push(amendment);
    const roll = amendment ? { ...asked, modifiers: [...asked.modifiers, ...amendment.modifiers] } : asked;

    const ship = shipOf(this.state, roll.ship);
    const dice = mechanic.dice(roll);
    const stored = this.script.casts.get(key);
    const shown = facesKept(dice, stored);
    const byHand = stored ? stored.typed !== undefined : ship.ownDice && !roll.automatic;
    if (shown.includes(null) && byHand && this.attended(ship, key, this.state)) {
      if (stored) this.answers.casts.push(stored);
      this.requests.push(
        asStored({ type: "roll", key, ship: ship.id, mechanic: mechanic.name, roll, shown }),
      );
      throw PAUSE;
    }

    const seeded = seededFaces(dice, amendment?.rerolls ? mix(hash, amendment.rerolls) : hash);
    const faces: Faces = seeded.map((face, index) => shown[index] ?? face);
    const typed = stored?.typed;
    const secret = rollsInSecret(this.state, ship) || undefined;
    this.answers.casts.push(asStored({ key, dice: dice.map(({ name }) => name), faces, typed }));
    const told: Roll = { ...roll, kinds: undefined, spends: undefined };
    this.#rolls.push(
      asStored({ key, mechanic: mechanic.name, roll: told, faces, typed, secret }) as LoggedRoll,
    );
    if (typed) this.#closeOffers(ship.id);
    spendFor(this.state, roll, this.rules.rolls.spending);
    return mechanic.read(roll, faces);
  }

  #tell(event: GameEvent | CommonEvent): void {
    const { ship, target, private: isPrivate } = event as GameEvent;
    const involved = [ship, target].flatMap((id) => (id === undefined ? [] : shipOf(this.state, id)));
    const secretive = isPrivate ? involved[0] : involved.find(({ hidden }) => hidden);
    // Being revealed is a side effect, so the reason waits for what the ship chose to do.
    const reason =
      event.type === "revealed" || event.type === "identified" ? undefined : this.#takeReason(ship);
    const entry = {
      round: this.#round,
      turn: this.rules.turn(this.state).whose,
      event,
      audience: secretive?.side ?? "everyone",
      reason,
    };
    this.entries.push({ ...asStored(entry), rolls: this.#rolls } as LogEntry);
    this.#rolls = [];
  }

  /** The reason for a line about this ship. A destroyed ship gets none, since the line is not about its choice. */
  #takeReason(ship: ShipId | undefined): string | undefined {
    const doer = ship === undefined || shipOf(this.state, ship).status === "destroyed" ? undefined : ship;
    const reason = doer === undefined ? undefined : this.#reasons.get(doer)?.text;
    for (const [id, { lapses }] of this.#reasons) if (lapses || id === doer) this.#reasons.delete(id);
    return reason;
  }

  #ask(questions: readonly Question[], isLone: boolean): unknown[] {
    const before = this.answers.choices.length;
    const answers = questions.map((question) => {
      if (!leavesChoice(question.input)) return firstAnswer(question.input);
      const answer = this.#answer(question, isLone);
      return answer === undefined ? undefined : shapedAnswer(question.input, answer);
    });
    if (this.requests.length === 0 && !this.dilemma) return answers;
    for (const choice of this.answers.choices.slice(before)) choice.sealed = true;
    throw PAUSE;
  }

  #answer(question: Question, isLone: boolean): Answer | undefined {
    this.keys.next(question.kind, question.ship);
    const key = this.keys.text;
    const ship = shipOf(this.state, question.ship);

    let choice = this.#storedChoice(key, question);
    if (!choice) {
      const { answer, reason } = suggest(this.rules, this.state, question, this.keys);
      const suggestion = { answer: flatAnswer(question.input, answer), reason };
      choice = ship.autopilot ? undefined : this.#plannedChoice(key, question, suggestion.answer);
      if (!choice && !ship.autopilot && this.attended(ship, key, this.state)) {
        const request: Request = asStored({ type: "question", key, ship: ship.id, question, suggestion });
        if (question.leads) this.requests.unshift(request);
        else this.requests.push(request);
        return undefined;
      }
      choice ??= this.#autopilotChoice(key, question, suggestion);
      if (!choice) return undefined;
    }
    const { sealed: _, ...open } = choice;
    this.answers.choices.push(open);
    if (!ship.autopilot && !choice.planned) this.#closeOffers(ship.id);
    if (choice.reason && !question.untold)
      this.#reasons.set(ship.id, { text: choice.reason, lapses: isLone });
    return choice.answer;
  }

  /** Undefined until an ace has looked ahead. Of several that are asked together, one does so at a time. */
  #autopilotChoice(key: string, question: Question, usual: Suggestion<Answer>): Choice | undefined {
    const { rules, state } = this;
    const { aces } = this.script;
    const { id: ship, doctrine } = shipOf(state, question.ship);
    const decided = aces?.get(key);
    if (aces && doctrine === "ace" && !decided) {
      this.dilemma ??= asStored({ key, ship, question, suggestion: usual, unattended: state.unattended });
      return undefined;
    }
    const isLegal = decided && barsAgainst(rules, state, question, decided.answer).length === 0;
    return asStored({ key, author: "autopilot" as const, ...(isLegal ? decided : usual) });
  }

  /** A plan whose next answer has become illegal is given up, and the person is asked. */
  #plannedChoice(key: string, question: Question, suggested: Answer): Choice | undefined {
    const { rules, state, script } = this;
    const waiting = script.planned.filter((each) => isFor(each, question) && isInDate(rules, state, each));
    const next = waiting.find(({ ifIdle }) => !ifIdle) ?? waiting.find(() => isIdle(rules, state, question));
    if (!next) return undefined;
    const answer =
      next.aimAt === undefined
        ? plannedAnswer(next, question, suggested)
        : aimedAnswer(rules, state, next, question, suggested);
    const isLegal = answer !== undefined && barsAgainst(rules, state, question, answer).length === 0;
    removeWhere(script.planned, (each) =>
      isLegal ? each === next && !next.repeats : each.ship === next.ship,
    );
    return isLegal ? { key, answer, author: "person", planned: true } : undefined;
  }

  #offer(question: Question): unknown {
    // It is worded now, and may name a contact that this step has brought into view.
    numberContacts(this.state);
    this.keys.next(question.kind, question.ship);
    const key = this.keys.text;
    const declined = flatAnswer(question.input, firstAnswer(question.input));
    const choice = this.#storedChoice(key, question) ?? { key, answer: declined, author: "nobody" };
    this.answers.choices.push(choice);
    if (choice.author === "nobody")
      this.script.offers.push(asStored(offerOf(this.rules, this.state, key, question)));
    else this.#closeOffers(question.ship);
    return shapedAnswer(question.input, choice.answer);
  }

  #closeOffers(answeredFor: ShipId): void {
    removeWhere(this.script.offers, (offer) => closesOffer(this.state, answeredFor, offer));
  }

  #storedChoice(key: string, question: Question): Choice | undefined {
    const choice = this.script.choices.get(key);
    if (!choice) return undefined;
    const bars = barsAgainst(this.rules, this.state, question, choice.answer);
    const bar = bars.find(({ waivable }) => !(waivable && choice.waived));
    if (!bar) return choice;
    const { name } = shipOf(this.state, question.ship);
    const why = bar.waivable ? ` (${bar.reason})` : "";
    this.misfits.push(`A choice that ${name} had made no longer fits${why}, so it is asked again.`);
    return undefined;
  }
}
