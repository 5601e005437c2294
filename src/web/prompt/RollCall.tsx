import "./rollcall.css";
import type { JSX, ReactNode } from "react";
import type { SeatRoll } from "../../host/protocol.js";
import { OwnDice } from "../dice/OwnDice.js";
import { Working } from "../dice/Working.js";
import { useCommands } from "../live/useCommands.js";
import { onFirstClick } from "../ui/clicks.js";
import { Failure } from "../ui/Failure.js";
import { useShortcuts } from "../ui/useShortcuts.js";

export function RollCall({ prompt, children }: { prompt: SeatRoll; children: ReactNode }): JSX.Element {
  const { request, roll, shorthand } = prompt;
  const { send, failure } = useCommands();
  const rollForMe = (): Promise<void> => send({ type: "delegate", request });
  useShortcuts({ Enter: rollForMe });

  return (
    <>
      <div className="dock-body roll-call">
        <Working roll={roll} />
        <OwnDice
          dice={roll.dice}
          takesTotal={shorthand !== undefined}
          onEnter={(dice) => send({ type: "dice", request, dice })}
        />
      </div>
      <Failure message={failure} />
      <footer>
        <button type="button" className="button primary" onClick={onFirstClick(rollForMe)}>
          Roll for me <kbd aria-hidden>⏎</kbd>
        </button>
        {children}
      </footer>
    </>
  );
}
