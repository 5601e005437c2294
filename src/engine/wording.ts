import { at } from "../base/lists.js";
import { placedFields, shapedAnswer, valuesOf } from "./forms.js";
import type { OptionText } from "./presenter.js";
import { type Answer, type Field, offersChoice, type Question, type Value } from "./question.js";
import { handlerFor, type Ruleset } from "./ruleset.js";
import { Sight } from "./sight.js";
import type { State } from "./state.js";

export interface Wording {
  title: string;
  detail?: string;
  hasTally: boolean;
  fields: {
    field: Field;
    heading?: string;
    minor: boolean;
    idle: boolean;
    option(value: Value): OptionText;
  }[];
}

/** A question's words, field by field, supposing that it is filled in as `draft`. */
export function wordingOf(
  rules: Ruleset,
  state: State,
  question: Question,
  sight: Sight,
  draft: Answer,
): Wording {
  const text = handlerFor(rules.presenter.prompts, question.kind)(question, state, sight);
  const shaped = shapedAnswer(question.input, draft);
  const fields = placedFields(question.input).map(({ field, place }) => ({
    field,
    heading: text.heading?.(place),
    minor: text.isMinor?.(place) ?? false,
    idle: text.isIdle?.(place, shaped) ?? false,
    option: (value: Value) => text.option(value, place, shaped),
  }));
  const detail = [text.tally?.(shaped), text.detail].filter(Boolean).join(" ") || undefined;
  return { title: text.title, detail, fields, hasTally: text.tally !== undefined };
}

/** An answer in a few words, for naming what undo would take back. */
export function answerText(rules: Ruleset, state: State, question: Question, answer: Answer): string {
  const { fields } = wordingOf(rules, state, question, new Sight(state, "game master"), answer);
  const labels = fields.flatMap(({ field, minor, idle, option }, index) =>
    offersChoice(field) && !minor && !idle ? option(at(valuesOf(answer), index)).label : [],
  );
  const distinct = [...new Set(labels)];
  return distinct.length > 3 ? `${distinct.slice(0, 3).join(", ")}…` : distinct.join(", ");
}
