import { useEffect, useState } from "react";
import { isSame } from "../../engine/diff.js";
import type { SeatQuestion } from "../../host/protocol/scene.js";
import { useLive } from "../live/Live.js";

/** The prompt with its odds as they are for these picks. */
export function usePreview(prompt: SeatQuestion, picks: number[]): SeatQuestion {
  const { wire, screen } = useLive();
  const { board } = screen;
  const [preview, setPreview] = useState<SeatQuestion>();
  const { request, fields, switches, suggestion } = prompt;
  const isNeeded = (fields.length > 1 || switches.length > 0) && !isSame(picks, suggestion.picks);
  // A new board may change these odds and not the prompt's own. One also comes with every reconnection.
  useEffect(() => {
    if (!isNeeded) return;
    // Without a preview the earlier odds stay up, and confirming says what is wrong.
    wire.send({ type: "preview", request, picks }).then(
      (reply) => reply.prompt?.type === "question" && setPreview(reply.prompt),
      () => {},
    );
  }, [wire, request, board, picks, isNeeded]);
  return isNeeded && preview ? preview : prompt;
}
