import { useState } from "react";
import type { SeatPrompt } from "../../host/protocol/scene.js";

/** The open prompt that was chosen, else the first that nobody else is seeing to, else the first. */
export function usePrompt(
  prompts: readonly SeatPrompt[],
  inOtherHands: readonly number[] = [],
): [SeatPrompt | undefined, (prompt: SeatPrompt) => void] {
  const [chosen, setChosen] = useState<number>();
  const prompt =
    prompts.find(({ subject }) => subject === chosen) ??
    prompts.find(({ request }) => !inOtherHands.includes(request)) ??
    prompts[0];
  return [prompt, ({ subject }) => setChosen(subject)];
}
