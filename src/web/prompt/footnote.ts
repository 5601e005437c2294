import { dotted, percent } from "../../base/words.js";
import type { SeatField } from "../../host/protocol/scene.js";

/** An option's odds and cost in one line, where there is no room to show them on every option. */
export function footnoteOf({
  bar,
  chance,
  chanceOf = "",
  cost,
  detail,
}: SeatField["options"][number]): string {
  if (bar) return `Only as a ruling: ${bar.reason}.`;
  const odds = chance === null ? "Odds unknown" : chance !== undefined && `${percent(chance)} ${chanceOf}`;
  return dotted(odds, cost, detail);
}
