import type { JSX } from "react";
import { plural } from "../../base/words.js";
import type { Running } from "../../host/protocol/messages.js";
import { useCommands } from "../live/useCommands.js";
import { Failure } from "../ui/Failure.js";

/** Stands in the prompt's place while a long move is played. */
export function AutopilotRun({ running: { round, fighting = 0 } }: { running: Running }): JSX.Element {
  const { send, failure } = useCommands();
  return (
    <section className="dock" aria-label="Autopilot">
      <h2>Playing round {round}…</h2>
      <p className="muted" role="status">
        {plural(fighting, "ship")} still fighting. Stopping keeps what has been played, and one Undo takes it
        all back.
      </p>
      <Failure message={failure} />
      <footer>
        <button type="button" className="button" onClick={() => send({ type: "stop" })}>
          Stop
        </button>
      </footer>
    </section>
  );
}
