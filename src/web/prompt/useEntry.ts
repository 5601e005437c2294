import { useState } from "react";
import { countOf } from "../../base/lists.js";
import type { SeatPrompt, SeatRoll } from "../../host/protocol/scene.js";
import type { LogLine } from "../../view/log.js";
import type { Entry } from "../dice/entry.js";
import { useLive } from "../live/Live.js";

/** The dice entered for the prompt on show. They last while its roll is open, though an adjustment renumbers it. */
export function useEntry(prompts: readonly SeatPrompt[], shown: SeatPrompt): [Entry, (entry: Entry) => void] {
  const { log } = useLive().screen;
  const [entries, setEntries] = useState<[string, Entry][]>([]);
  const rolls = prompts.filter((prompt) => prompt.type === "roll");
  const open = rolls.map((roll) => identityOf(roll, rolls, log));
  const kept = entries.filter(([identity]) => open.includes(identity));
  if (kept.length < entries.length) setEntries(kept);

  const own = shown.type === "roll" ? identityOf(shown, rolls, log) : "";
  return [
    kept.find(([identity]) => identity === own)?.[1] ?? {},
    (entry) => setEntries((all) => [...all.filter(([identity]) => identity !== own), [own, entry]]),
  ];
}

/** Players are not told a roll's key, so theirs goes by who rolls, what for, and how many like it came before. */
function identityOf(prompt: SeatRoll, open: readonly SeatRoll[], log: readonly LogLine[]): string {
  const { key, roller, label } = prompt.roll;
  if (key) return key;
  const earlier = [
    ...log.flatMap(({ rolls }) => rolls),
    ...open.slice(0, open.indexOf(prompt)).map(({ roll }) => roll),
  ];
  const alike = countOf(earlier, (roll) => roll.roller === roller && roll.label === label);
  return JSON.stringify([prompt.ship, roller, label, alike]);
}
