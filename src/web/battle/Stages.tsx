import "./stages.css";
import type { JSX } from "react";
import type { Board } from "../../engine/view/board.js";
import type { Stage } from "../../engine/view/presenter.js";
import { sideColor, sideMark } from "../ui/sides.js";

function bringIntoView(stage: HTMLElement | null): void {
  stage?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** Like slots in a row are shown as one. */
function runsOf(stages: readonly Stage[]): (Stage & { count: number })[] {
  const runs: (Stage & { count: number })[] = [];
  for (const stage of stages) {
    const last = runs.at(-1);
    if (last?.label === stage.label && last.status === stage.status) last.count++;
    else runs.push({ ...stage, count: 1 });
  }
  return runs;
}

/** The round's phases, or its initiative slots. */
export function Stages({ board: { round, stages, outcome } }: { board: Board }): JSX.Element {
  return (
    <div className="stages">
      <span className="muted">Round {round}</span>
      {!outcome && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol aria-label="This round" tabIndex={0}>
          {runsOf(stages).map(({ label, status, side, count }, place) => (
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
              {count > 1 && ` ×${count}`}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
