import type { Mechanic, Roll } from "../dice/roll.js";
import type { CommonEvent, EventLog, GameEvent } from "./events.js";
import type { AnswerTo, PickField, Question } from "./question.js";
import type { Ship } from "./state.js";

/** All that the rules can do besides changing the state: ask, roll and tell. */
export interface Table<Q extends Question = Question, E extends GameEvent = GameEvent> {
  choose<Asked extends Q>(question: Asked): AnswerTo<Asked["input"]>;
  /** The questions are open together, and each answer stays secret until all are in. */
  chooseAll<Asked extends Q>(questions: readonly Asked[]): AnswerTo<Asked["input"]>[];
  /**
   * A chance to spend something on what has just happened. It never stops play: a person is taken to give the first
   * option of its one field, and may change that until the next person acts. Use `choose` where a ship would be lost.
   */
  offer<Asked extends Q & { input: PickField }>(question: Asked): AnswerTo<Asked["input"]>;
  roll<R extends Roll, Result>(mechanic: Mechanic<R, Result>, roll: R): Result;
  /** The rolls made since the last event become this event's arithmetic in the log. */
  log(event: E | CommonEvent): void;
}

/** A hidden ship gives itself away, as it does by attacking. */
export function reveal(ship: Ship, table: EventLog): void {
  if (!ship.hidden) return;
  ship.hidden = false;
  table.log({ type: "revealed", ship: ship.id });
}
