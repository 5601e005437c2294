import { countOf } from "../../base/lists.js";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import type { LogLine } from "../../view/log.js";

/** A run of like rolls, as for a battery's turrets, is numbered, or each would seem to be the last one asked again. */
export function titleOf(prompt: SeatPrompt, log: readonly LogLine[]): string {
  const last = log.at(-1);
  if (prompt.type !== "roll" || !last?.isUnfinished) return prompt.title;
  const { label, roller } = prompt.roll;
  const isRepeat = last.rolls.some((roll) => roll.label === label && roll.roller === roller);
  return isRepeat
    ? `${prompt.title}, roll ${countOf(last.rolls, (roll) => roll.label === label) + 1}`
    : prompt.title;
}
