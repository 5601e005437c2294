import { type Mechanic, type Roll, seededFaces } from "../dice/roll.js";
import { beliefOf, hasSecrets, suggest } from "./autopilot.js";
import type { Keys } from "./keys.js";
import { type AnswerTo, onlyAnswer, type Question } from "./question.js";
import type { Ruleset } from "./ruleset.js";
import { type State, shipOf } from "./state.js";
import type { Table } from "./table.js";

/** The table of a forecast: it answers at once, as a RecordingTable with nobody there would, and keeps nothing. */
export class SwiftTable implements Table {
  readonly unlogged: boolean = true;
  /** Choices and rolls so far. */
  answers = 0;
  readonly #hasSecrets: boolean;

  constructor(
    private readonly rules: Ruleset,
    private readonly state: State,
    private readonly keys: Keys,
  ) {
    this.#hasSecrets = hasSecrets(state);
  }

  choose<Asked extends Question>(question: Asked): AnswerTo<Asked["input"]> {
    const { rules, state, keys } = this;
    const only = onlyAnswer(question.input);
    if (only !== undefined) return only as AnswerTo<Asked["input"]>;
    this.answers++;
    keys.next(question.kind, question.ship);
    const belief = this.#hasSecrets ? beliefOf(rules, state, shipOf(state, question.ship).side) : state;
    return suggest(rules, belief, question, keys).answer as AnswerTo<Asked["input"]>;
  }

  chooseAll<Asked extends Question>(questions: readonly Asked[]): AnswerTo<Asked["input"]>[] {
    return questions.map((question) => this.choose(question));
  }

  roll<R extends Roll, Result>(mechanic: Mechanic<R, Result>, roll: R): Result {
    this.answers++;
    this.keys.next(roll.purpose, roll.ship);
    const { hash } = this.keys;
    return mechanic.cast
      ? mechanic.cast(roll, hash)
      : mechanic.read(roll, seededFaces(mechanic.dice(roll), hash));
  }

  log(): void {}
}
