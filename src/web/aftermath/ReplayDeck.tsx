import "./aftermath.css";
import { type JSX, useMemo, useState } from "react";
import { clamp } from "../../base/numbers.js";
import type { Battle } from "../../engine/battle.js";
import { Replay } from "../../host/aftermath/replay.js";
import { Deck } from "../battle/Deck.js";
import { Fleet } from "../fleet/Fleet.js";
import { Log } from "../log/Log.js";
import { Briefing } from "../mission/Briefing.js";
import { Mission } from "../mission/Mission.js";
import { PoolPanel } from "../mission/PoolPanel.js";
import { Plot } from "../plot/Plot.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { useStoredBattle } from "./useStoredBattle.js";

export function ReplayDeck({ id, onLeave }: { id: string; onLeave(): void }): JSX.Element {
  const { data: battle, error } = useStoredBattle(id);
  if (battle) return <Frames battle={battle} onLeave={onLeave} />;
  return (
    <main className="live-wait stack">
      <p role="status">{error?.message ?? "Opening the replay…"}</p>
      <button type="button" className="button" onClick={onLeave}>
        Back to the battle
      </button>
    </main>
  );
}

function Frames({ battle, onLeave }: { battle: Battle; onLeave(): void }): JSX.Element {
  const replay = useMemo(() => new Replay(battle), [battle]);
  const [frame, setFrame] = useState(0);
  const [selected, select] = useState(0);
  const { board, lines } = replay.frame(frame);
  const last = replay.length - 1;
  const step = (by: number) => (): void => setFrame(clamp(frame + by, 0, last));
  useShortcuts({ ArrowLeft: step(-1), ArrowRight: step(1), Enter: step(1), Escape: onLeave });

  return (
    <Deck
      board={board}
      heading={<h1>Replay: {battle.scenario.title}</h1>}
      tools={
        <button type="button" className="button" onClick={onLeave}>
          Back to the battle
        </button>
      }
      mission={<Mission board={board} />}
      pools={<PoolPanel board={board} />}
      ships={<Fleet board={board} selected={selected} onSelect={select} />}
      plot={<Plot board={board} selected={selected} onPick={select} />}
      log={
        <Log
          lines={lines}
          board={board}
          preface={<Briefing board={board} text={battle.scenario.briefing ?? ""} />}
        />
      }
      dock={
        <section className="dock" aria-label="Replay">
          <h2>{frame === 0 ? "The start" : `Step ${frame} of ${last}`}</h2>
          <footer className="replay-controls">
            <button type="button" className="button" disabled={frame === 0} onClick={step(-1)}>
              Back
            </button>
            <input
              type="range"
              aria-label="Step"
              max={last}
              value={frame}
              onChange={({ target }) => setFrame(target.valueAsNumber)}
            />
            <button type="button" className="button primary" disabled={frame === last} onClick={step(1)}>
              Next
            </button>
          </footer>
        </section>
      }
    />
  );
}
