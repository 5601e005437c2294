import "./dock.css";
import type { JSX, ReactNode } from "react";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import { shortName } from "../battle/short-name.js";
import { useLive } from "../live/Live.js";
import { Question } from "./Question.js";
import { RollCall } from "./RollCall.js";
import { titleOf } from "./title.js";
import type { Aim } from "./useAim.js";
import { useEntry } from "./useEntry.js";

interface DockProps {
  prompts: readonly SeatPrompt[];
  prompt: SeatPrompt;
  onChoose(prompt: SeatPrompt): void;
  /** "Waiting for Mara, pilot of Kestrel" */
  caption: ReactNode;
  aim: Aim;
  /** The way to aim, or word of what is aimed at. */
  aiming: ReactNode;
  /** More buttons, beside the one that answers. */
  children?: ReactNode;
}

/** One prompt at a time, with a way to the others that are open. */
export function Dock({ prompts, prompt, onChoose, caption, aim, aiming, children }: DockProps): JSX.Element {
  const [entry, setEntry] = useEntry(prompts, prompt);
  const { board, log } = useLive().screen;
  return (
    <section className="dock" aria-label="Prompt" data-request={prompt.request}>
      {prompts.length > 1 && (
        <nav className="dock-queue" aria-label="Open prompts">
          {prompts.map((each) => (
            <button
              key={each.subject}
              type="button"
              className="button small"
              aria-current={each === prompt}
              onClick={() => onChoose(each)}
            >
              {shortName(each.who, board)}
            </button>
          ))}
        </nav>
      )}
      <header aria-live="polite">
        <p className="muted">{caption}</p>
        <h2>{titleOf(prompt, log)}</h2>
      </header>
      {aiming}
      {prompt.type === "roll" ? (
        <RollCall key={prompt.subject} prompt={prompt} entry={entry} onChange={setEntry}>
          {children}
        </RollCall>
      ) : (
        <Question key={prompt.subject} prompt={prompt} aim={aim}>
          {children}
        </Question>
      )}
    </section>
  );
}
