import { LIMITS } from "../base/limits.js";

/** "Ambush (copy)". A long title is shortened to make room, but never through the middle of a character. */
export function markedTitle(title: string, mark: string): string {
  const ending = ` (${mark})`;
  return title.slice(0, LIMITS.name - ending.length).replace(/\p{Surrogate}$/u, "") + ending;
}
