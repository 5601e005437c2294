import "./rollcall.css";
import type { JSX, ReactNode } from "react";
import type { SeatRoll } from "../../host/protocol/scene.js";
import { type Entry, isBegun } from "../dice/entry.js";
import { OwnDice } from "../dice/OwnDice.js";
import { Working } from "../dice/Working.js";
import { useCommands } from "../live/useCommands.js";
import { Switches } from "../spending/Switches.js";
import { Failure } from "../ui/Failure.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { RollControls } from "./RollControls.js";

interface RollCallProps {
  prompt: SeatRoll;
  entry: Entry;
  onChange(entry: Entry): void;
  children: ReactNode;
}

export function RollCall({ prompt, entry, onChange, children }: RollCallProps): JSX.Element {
  const { request, roll, shorthand } = prompt;
  const { send, failure } = useCommands();
  const clear = (): void => onChange({});
  const rollForMe = (): void => send({ type: "delegate", request }, clear);
  const hasOwnDice = isBegun(entry);
  useShortcuts({ Enter: hasOwnDice ? undefined : rollForMe });

  return (
    <>
      <div className="dock-body roll-call">
        <Working roll={roll} />
        <OwnDice
          dice={roll.dice}
          takesTotal={shorthand !== undefined}
          entry={entry}
          onChange={onChange}
          onEnter={(dice) => send({ type: "dice", request, dice }, clear)}
        />
      </div>
      <Failure message={failure} />
      <footer>
        <button
          type="button"
          className="button primary"
          data-passed-over={hasOwnDice || undefined}
          onClick={rollForMe}
        >
          Roll for me <kbd aria-hidden>⏎</kbd>
        </button>
        <div className="dock-extras">
          <Switches switches={prompt.switches} />
          <RollControls prompt={prompt} />
        </div>
        {children}
      </footer>
    </>
  );
}
