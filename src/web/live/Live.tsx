import "./live.css";
import {
  type ComponentType,
  createContext,
  type JSX,
  type MouseEvent,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
} from "react";
import type { Interlude, Running, SeatChoice } from "../../host/protocol/messages.js";
import type { Controls } from "../../host/protocol/scene.js";
import type { Screen } from "../../host/protocol/screen.js";
import { hrefTo } from "../app/route.js";
import { retryFailedQueries } from "../backend/queries.js";
import { Wire } from "./wire.js";

const LiveContext = createContext<{ screen: Screen; wire: Wire } | null>(null);
const RunningContext = createContext<Running | null>(null);
const ConnectedContext = createContext(false);

export function useLive(): { screen: Screen; wire: Wire } {
  const live = use(LiveContext);
  if (!live) throw new Error("This needs a <Live> around it");
  return live;
}

/** How far a long move has got. It is apart from the screen, so that progress does not redraw the whole table. */
export function useRunning(): Running | null {
  return use(RunningContext);
}

export function useIsConnected(): boolean {
  return use(ConnectedContext);
}

export function useControls(): Controls {
  const { controls } = useLive().screen;
  if (!controls) throw new Error("Only the game master has controls");
  return controls;
}

interface LiveProps {
  token: string;
  /** The game master names the battle. A guest's token names it for them. */
  battle?: string;
  /** What a campaign's link or code shows while it leads to no battle. */
  Between?: ComponentType<{ message: Interlude | SeatChoice; wire: Wire }>;
  children: ReactNode;
}

/** Shows its children once the battle has been heard from. */
export function Live({ token, battle, Between, children }: LiveProps): JSX.Element {
  const wire = useMemo(() => new Wire({ token, battle }), [token, battle]);
  const {
    screen,
    status,
    trouble,
    farewell,
    between,
    running = null,
  } = useSyncExternalStore(wire.listen, () => wire.reception);
  const live = useMemo(() => screen && { screen, wire }, [screen, wire]);
  const isConnected = status === "live";
  // A dialog that was opened while the connection was down is still waiting for what it asked.
  useEffect(() => {
    if (isConnected) retryFailedQueries();
  }, [isConnected]);
  const banner = trouble && (
    <p className="live-lost" role="alert">
      {trouble}
    </p>
  );

  if (between && Between) {
    return (
      <>
        {banner}
        <Between message={between} wire={wire} />
      </>
    );
  }
  if (!live) {
    return (
      <main className="live-wait stack">
        <h1>Broadside</h1>
        <p role="status">
          {farewell ?? (status === "lost" ? "Broadside is not answering. Still trying…" : "Connecting…")}
        </p>
        {farewell && battle && <a href={hrefTo()}>Back to your battles</a>}
        {farewell && !battle && (
          <button type="button" className="button" onClick={() => location.reload()}>
            Try again
          </button>
        )}
      </main>
    );
  }
  return (
    <LiveContext value={live}>
      <div onClickCapture={leaveEnterFree}>
        {banner}
        {running && !live.screen.controls && (
          <p className="live-lost" role="status">
            Playing round {running.round}…
          </p>
        )}
        <ConnectedContext value={isConnected}>
          <RunningContext value={running}>{children}</RunningContext>
        </ConnectedContext>
      </div>
    </LiveContext>
  );
}

/** A clicked button would keep the focus, and Enter would press it again in place of answering the prompt. */
function leaveEnterFree({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>("button, summary")?.blur();
}
