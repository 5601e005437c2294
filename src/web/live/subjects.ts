import { isSame } from "../../engine/diff.js";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import type { Screen } from "../../host/protocol/screen.js";

/** The subject that the page knows a prompt by, under the one that the server now gives it. */
export type Subjects = ReadonlyMap<number, number>;

/**
 * A server that has read the battle afresh numbers its prompts anew. Those that are as they were keep the subjects
 * that they had, and with them whatever was picked.
 */
export function subjectsKept(before: Screen | undefined, after: Screen, known: Subjects): Subjects {
  const unmatched = before?.log.length === after.log.length ? [...before.prompts] : [];
  const unnumbered = (prompt: SeatPrompt): SeatPrompt => ({ ...prompt, request: 0, subject: 0 });
  const kept = new Map(known);
  for (const prompt of after.prompts) {
    const place = unmatched.findIndex((old) => isSame(unnumbered(old), unnumbered(prompt)));
    for (const old of place < 0 ? [] : unmatched.splice(place, 1)) kept.set(prompt.subject, old.subject);
  }
  return kept;
}

export function withSubjects(screen: Screen, subjects: Subjects): Screen {
  const known = (prompt: SeatPrompt): number => subjects.get(prompt.subject) ?? prompt.subject;
  if (screen.prompts.every((prompt) => known(prompt) === prompt.subject)) return screen;
  return { ...screen, prompts: screen.prompts.map((prompt) => ({ ...prompt, subject: known(prompt) })) };
}
