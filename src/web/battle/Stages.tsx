import type { JSX } from "react";
import type { Board } from "../../engine/view/board.js";
import { sideColor, sideMark } from "../ui/sides.js";

function bringIntoView(stage: HTMLElement | null): void {
  stage?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** The round's phases, or its initiative slots. */
export function Stages({ board: { round, stages, outcome } }: { board: Board }): JSX.Element {
  return (
    <div className="stages">
      <span className="muted">Round {round}</span>
      {!outcome && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol aria-label="This round" tabIndex={0}>
          {stages.map(({ label, status, side }, place) => (
            <li
              key={place}
              ref={status === "now" ? bringIntoView : undefined}
              aria-current={status === "now" && "step"}
              data-status={status}
            >
              {side !== undefined && (
                <span aria-hidden style={status === "now" ? undefined : { color: sideColor(side) }}>
                  {sideMark(side)}{" "}
                </span>
              )}
              {label}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
