// A player's screen, or the one that the whole table watches.
import "./station.css";
import type { JSX } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Station as SeatStation } from "../../host/protocol/scene.js";
import { Stages } from "../battle/Stages.js";
import { useSelection } from "../battle/useSelection.js";
import { Fleet } from "../fleet/Fleet.js";
import { Health } from "../fleet/Health.js";
import { InputGuard } from "../live/InputGuard.js";
import { Live, useLive } from "../live/Live.js";
import { Log } from "../log/Log.js";
import { Mission } from "../mission/Mission.js";
import { Plot } from "../plot/Plot.js";
import { Dock } from "../prompt/Dock.js";
import { Targets } from "../prompt/Targets.js";
import { useAim } from "../prompt/useAim.js";
import { usePrompt } from "../prompt/usePrompt.js";
import { Offers } from "../spending/Offers.js";
import { OwnSwitch } from "../spending/Switches.js";
import { DiceStage } from "../stage/DiceStage.js";
import { PlaybackSettings } from "../stage/PlaybackSettings.js";
import { usePlayback } from "../stage/usePlayback.js";
import { ErrorBoundary } from "../ui/ErrorBoundary.js";
import { SideColors } from "../ui/SideColors.js";
import { Between } from "./Between.js";
import { News } from "./News.js";
import { Threats } from "./Threats.js";
import { TurnSignal } from "./TurnSignal.js";
import { Tv } from "./Tv.js";
import { useBackToTop } from "./useBackToTop.js";
import { Waiting } from "./Waiting.js";

/** A spectator in a narrower window gets a player's layout, since a TV's type shrinks with its width. */
const NARROWEST_TV = 900;

export function Station({ token }: { token: string }): JSX.Element {
  return (
    <Live token={token} Between={Between}>
      <Seat />
    </Live>
  );
}

function Seat(): JSX.Element {
  const isWatching = useLive().screen.station.type === "spectator";
  return isWatching && innerWidth >= NARROWEST_TV ? <Tv /> : <Console />;
}

function captionOf(who: string, { type, name }: SeatStation): string {
  if (who === name) return "Your turn";
  return type === "crew" ? `Yours or a teammate's: ${who}` : `Your turn: ${who}`;
}

function Console(): JSX.Element {
  const { station, briefing, board, prompts, log } = useLive().screen;
  const playback = usePlayback(log);
  const [prompt, choosePrompt] = usePrompt(prompts);
  const own = board.ships.filter(({ id, side }) =>
    station.ship === null ? side === station.side : id === station.ship,
  );
  const [selected, select] = useSelection(prompt?.ship ?? own[0]?.id);
  const aim = useAim(prompt);
  const touch = useBackToTop(prompt?.subject);
  const aboard = own.find(({ id }) => id === (station.ship ?? prompt?.ship));
  function pick(ship: ShipId): void {
    select(ship);
    aim.point(ship);
  }

  return (
    <main className="station" data-turn={prompt?.type}>
      <SideColors board={board} />
      <News />
      <div className="station-front" onClickCapture={touch} onKeyDownCapture={touch}>
        <header>
          <h1>{station.name}</h1>
          <TurnSignal isUp={prompt !== undefined} name={station.name} />
          <Stages board={board} />
          {aboard && (
            <p className="station-ship">
              <span>{aboard.name}</span>
              <Health ship={aboard} />
            </p>
          )}
        </header>
        <DiceStage playback={playback} board={board} size="phone" />
        <Offers />
        <InputGuard subject={prompt?.subject}>
          {prompt ? (
            <Dock
              prompts={prompts}
              prompt={prompt}
              onChoose={choosePrompt}
              caption={captionOf(prompt.who, station)}
              aim={aim}
              aiming={<Targets aim={aim} />}
            />
          ) : (
            <Waiting aim={aim} />
          )}
        </InputGuard>
      </div>
      <div className="stack">
        <ErrorBoundary what="The plot and the log" showing={board}>
          <Threats board={board} ships={own} />
          <Plot
            board={board}
            playing={playback.playing}
            selected={selected}
            onPick={pick}
            targetable={aim.targetable}
          />
          <Mission board={board} briefing={briefing} ModifierControl={OwnSwitch} isRoomy />
          <Log lines={log} board={board} footer={<PlaybackSettings settings={playback.settings} />} />
          <Fleet ModifierControl={OwnSwitch} board={board} selected={selected} onSelect={pick} />
        </ErrorBoundary>
      </div>
    </main>
  );
}
