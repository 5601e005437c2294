import type { Die } from "../dice/roll.js";
import type { Answers, Cast, Interjection, Offer, Planned, Unfinished } from "./journal.js";
import type { Answer } from "./question.js";
import type { Suggestion } from "./ruleset.js";

/** What aces have chosen, by each question's key. */
export type AceChoices = ReadonlyMap<string, Suggestion<Answer>>;

/** Answers known before the step runs, by key. */
export interface Script {
  choices: ReadonlyMap<string, Answers["choices"][number]>;
  casts: ReadonlyMap<string, Cast>;
  amendments: ReadonlyMap<string, Answers["amendments"][number]>;
  interjections: readonly Interjection[];
  /** The step that it is for has already been played part of the way. */
  isBegun: boolean;
  /** The answers that plans have left. Every step of a move shares this list, and removes those that it uses. */
  planned: Planned[];
  /** The offers made since a person last answered. Every step of a move shares this list too. */
  offers: Offer[];
  /** What aces have made up their minds to in this step. Without it they fly as `standard`. */
  aces?: AceChoices;
}

export function scriptOf({
  choices,
  casts,
  amendments,
  interjections = [],
  planned = [],
}: Unfinished): Script {
  const isBegun = choices.length + casts.length + interjections.length > 0;
  const byKey = <T extends { key: string }>(items: T[]): Map<string, T> =>
    new Map(items.map((item) => [item.key, item]));
  return {
    choices: byKey(choices),
    casts: byKey(casts),
    amendments: byKey(amendments),
    interjections,
    isBegun,
    planned: [...planned],
    offers: [],
  };
}

/** The answers that a step has used, with the rest of its script's. */
export function withUnreached(answers: Answers, script: Script): Answers {
  const merged = <T extends { key: string }>(used: T[], all: ReadonlyMap<string, T>): T[] => [
    ...new Map([...all, ...used.map((item) => [item.key, item] as const)]).values(),
  ];
  return {
    ...answers,
    choices: merged(answers.choices, script.choices),
    casts: merged(answers.casts, script.casts),
    amendments: merged(answers.amendments, script.amendments),
  };
}

/** Gives each die the face that a die of its kind already showed, so an adjustment rerolls nothing. */
export function facesKept(dice: readonly Die[], cast: Cast | undefined): (number | null)[] {
  const spare = cast?.dice.map((name, index) => ({ name, face: cast.faces[index] ?? 0 })) ?? [];
  return dice.map(({ name, sides }) => {
    const index = spare.findIndex((old) => old.name === name && old.face >= 1 && old.face <= sides);
    return index < 0 ? null : (spare.splice(index, 1)[0]?.face ?? null);
  });
}
