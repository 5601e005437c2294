import type { JSX } from "react";
import { listed } from "../../base/words.js";
import { verdictOf } from "../battle/verdict.js";
import { useLive } from "../live/Live.js";

export function Waiting(): JSX.Element {
  const { station, board, waitingFor } = useLive().screen;
  return (
    <section className="dock" aria-label="Waiting">
      <h2 aria-live="polite">
        {board.outcome ? verdictOf(board) : `Waiting for ${listed(waitingFor) || "the game master"}`}
      </h2>
      {!board.outcome && station.duties.length > 0 && (
        <>
          <h3 className="eyebrow">When your moment comes</h3>
          <ul className="duties">
            {station.duties.map((duty) => (
              <li key={duty}>{duty}</li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
