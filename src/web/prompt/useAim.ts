import { useMemo, useState } from "react";
import type { ShipId } from "../../engine/state.js";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import type { ShipView } from "../../view/board.js";
import { useLive } from "../live/Live.js";
import { foesOf, targetsOf } from "./aim.js";

export interface Aim {
  at: ShipView | undefined;
  targetable: ShipId[];
  /** Any ship that cannot be targeted is passed over. */
  point(ship: ShipId): void;
  clear(): void;
}

/** The ship that has been pointed at. One chosen while waiting is kept for the first prompt that can be aimed at it. */
export function useAim(prompt: SeatPrompt | undefined): Aim {
  const { board, station } = useLive().screen;
  // By name, since a seat's ids move up when a hidden ship is found.
  const [aim, setAim] = useState<{ name?: string; subject?: number }>({});
  const targetable = useMemo(() => {
    if (board.outcome || station.type === "spectator") return [];
    return prompt ? targetsOf(prompt, board) : foesOf(board, station.side);
  }, [prompt, board, station.side, station.type]);

  const ship = board.ships.find(({ id, name }) => name === aim.name && targetable.includes(id));
  if (ship && prompt && aim.subject === undefined) setAim({ ...aim, subject: prompt.subject });
  return {
    at: aim.subject === prompt?.subject ? ship : undefined,
    targetable,
    point(id) {
      if (targetable.includes(id))
        setAim({ name: board.ships.find((each) => each.id === id)?.name, subject: prompt?.subject });
    },
    clear: () => setAim({}),
  };
}
