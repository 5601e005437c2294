import { useEffect, useState } from "react";
import type { ShipId } from "../../engine/state.js";
import type { PlanAdvice } from "../../host/protocol/messages.js";
import { useIsConnected, useLive } from "../live/Live.js";
import { useRemembered } from "../ui/useRemembered.js";

/** A prompt that is answered sooner than this costs nothing. */
const SETTLE_MS = 250;

/** Whether this browser keeps the coach's figures off its own prompts. */
export function useCoachHidden(): [boolean, (isHidden: boolean) => void] {
  return useRemembered("broadside.coach.hidden");
}

/** The coach's latest figures for a prompt's plans. `isPending` holds it back while the plans are about to change. */
export function useAdvice(
  request: number,
  aimAt: ShipId | undefined,
  isPending: boolean,
): PlanAdvice | undefined {
  const { wire, screen } = useLive();
  const { station, board, log, waitingFor } = screen;
  const [isHidden] = useCoachHidden();
  const isOn = station.type === "game master" ? !isHidden : station.isCoached;
  const asks = useIsConnected() && isOn && !isPending;
  const [advice, setAdvice] = useState<PlanAdvice>();

  useEffect(() => {
    if (!asks) return;
    const asking = new AbortController();
    const timer = setTimeout(() => {
      wire.onCoaching(asking.signal, (message) => message.type === "advice" && setAdvice(message));
      // It fails only if the prompt or the connection has gone, which the screen already shows.
      wire.send({ type: "advise", request, aimAt }).catch(() => {});
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [wire, asks, request, aimAt, board, log, waitingFor]);

  return asks && advice?.request === request && advice.aimAt === aimAt ? advice : undefined;
}
