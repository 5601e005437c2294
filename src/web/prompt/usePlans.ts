import { useEffect, useState } from "react";
import type { ShipId } from "../../engine/state.js";
import type { SeatQuestion } from "../../host/protocol/scene.js";
import type { PlanView } from "../../view/prompt.js";
import { useLive } from "../live/Live.js";

export interface PlanList {
  plans: PlanView[];
  /** The ship that they are about, if they were asked for by pointing at it. */
  aimAt?: ShipId;
  /** Others have been asked for, and are about to take their place. */
  isPending: boolean;
}

/** The plans about the ship that was pointed at, or the prompt's own where there are none. */
export function usePlans({ request, plans }: SeatQuestion, aimAt: ShipId | undefined): PlanList {
  const { wire, screen } = useLive();
  const { board } = screen;
  const [reply, setReply] = useState<{ request: number; board: object; aimAt: ShipId; plans: PlanView[] }>();
  const isAimed = aimAt !== undefined && plans.length > 0;
  useEffect(() => {
    if (!isAimed) return;
    const hear = (aimed: PlanView[] = []): void => setReply({ request, board, aimAt, plans: aimed });
    wire.send({ type: "aim", request, aimAt }).then(
      ({ prompt }) => hear(prompt?.type === "question" ? prompt.plans : []),
      () => hear(),
    );
  }, [wire, request, board, aimAt, isAimed]);

  const isPending =
    isAimed && !(reply?.request === request && reply.board === board && reply.aimAt === aimAt);
  return isAimed && reply?.plans.length
    ? { plans: reply.plans, aimAt: reply.aimAt, isPending }
    : { plans, isPending };
}
