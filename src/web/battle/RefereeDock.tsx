import "./referee-dock.css";
import type { JSX } from "react";
import { listed } from "../../base/words.js";
import type { Extent } from "../../engine/battle.js";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import type { RollView } from "../../view/roll.js";
import { useControls, useLive, useRunning } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { WaitingEdits } from "../overruling/WaitingEdits.js";
import { Dock } from "../prompt/Dock.js";
import type { Aim } from "../prompt/useAim.js";
import { Failure } from "../ui/Failure.js";
import { AutopilotRun } from "./AutopilotRun.js";

interface RefereeDockProps {
  prompt: SeatPrompt | undefined;
  aim: Aim;
  onChoose(prompt: SeatPrompt): void;
  onAdjust(roll: RollView): void;
}

/** The prompt as the game master has it: answerable for anyone, or left to the autopilot. */
export function RefereeDock({ prompt, aim, onChoose, onAdjust }: RefereeDockProps): JSX.Element {
  const { board, prompts } = useLive().screen;
  const { revision, invitations, notices } = useControls();
  const { send, busy, failure } = useCommands();
  const running = useRunning();

  if (running) return <AutopilotRun running={running} />;
  if (!prompt) {
    return (
      <section className="dock" aria-label="Prompt">
        <h2>The autopilot has flown to round {board.round} with no winner.</h2>
        <p className="muted">Let it play on, take a ship off autopilot, or end the fight.</p>
        <Failure message={failure} />
        <footer>
          <button
            type="button"
            className="button primary"
            onClick={() => send({ type: "play on", revision })}
          >
            Play on
          </button>
        </footer>
      </section>
    );
  }

  const isPlayers = ({ ship }: SeatPrompt): boolean =>
    board.ships.some(({ id, side }) => id === ship && board.sides[side]?.players);
  const stations = invitations.filter(({ online, requests }) => online && requests.includes(prompt.request));
  const autopilot = (label: string, extent: Extent): JSX.Element => (
    <button
      type="button"
      className="button small"
      disabled={busy}
      onClick={() => send({ type: "autoplay", revision, extent })}
    >
      {label}
    </button>
  );

  return (
    <Dock
      prompts={prompts}
      prompt={prompt}
      onChoose={onChoose}
      aim={aim}
      aiming={
        aim.targetable.length > 1 && (
          <p className="aiming muted">
            {aim.at ? (
              <button type="button" className="button small" onClick={aim.clear}>
                Target: {aim.at.name} <span aria-hidden>✕</span>
                <span className="for-readers">, clear</span>
              </button>
            ) : (
              "Click a ship to target it"
            )}
          </p>
        )
      }
      caption={
        <>
          Waiting for {prompt.who}{" "}
          {stations.length > 0 && (
            <span className="online" title={listed(stations.map(({ name }) => name))}>
              on a player's screen
            </span>
          )}
        </>
      }
    >
      {prompt.type === "roll" && (
        <button type="button" className="button" onClick={() => onAdjust(prompt.roll)}>
          Adjust
        </button>
      )}
      <fieldset className="autopilot" aria-label="Autopilot">
        <span className="muted">Autopilot</span>
        {autopilot("This turn", "turn")}
        {!prompts.every(isPlayers) && autopilot("To the players' choice", "players")}
        {autopilot("To the end", "battle")}
      </fieldset>
      <WaitingEdits />
      <Failure message={failure ?? notices.join("\n")} />
    </Dock>
  );
}
