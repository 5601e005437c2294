import "./win-chance.css";
import type { JSX } from "react";
import { plural, roughly } from "../../base/words.js";
import type { PlanAdvice } from "../../host/protocol/messages.js";

/** The coach's figure for one plan. It is marked only where it clearly beats another. */
export function WinChance({ advice, place }: { advice?: PlanAdvice; place: number }): JSX.Element | null {
  const figure = advice?.plans[place];
  if (!figure) return null;
  const isAhead = figure.rank === 1 && advice.plans.some(({ rank }) => rank > 1);
  return (
    <span
      className="win-chance"
      data-ahead={isAhead || undefined}
      data-rough={!advice.isFinal || undefined}
      title={`The chance of winning with this plan, by what its side knows, over ${plural(advice.playOuts, "play-out")}`}
    >
      {isAhead ? "Best: win" : "Win"} {roughly(figure.chance)}
    </span>
  );
}
