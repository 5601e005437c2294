// Inline SVG. Lengths are percentages, so a chart fills its place at any width and its text keeps its size.
import { html } from "hono/html";
import { capitalized, percent } from "../../base/words.js";
import { STATUSES, type Status } from "../../engine/state.js";
import type { BarCell, LengthBin } from "../../forecast/tables.js";

/** Whatever is put into it is escaped, unless it is Markup itself. */
export type Markup = ReturnType<typeof html>;

const SIDE_COLOURS = 4;
/** How much of a histogram's height its tallest column takes, and where the columns stand. */
const TALLEST = 0.76;
const FLOOR = 0.87;

const part = (share: number): string => `${(share * 100).toFixed(2)}%`;

export function barChart({ share, interval, side }: BarCell): Markup {
  const colour = side === undefined ? "nobody" : `side-${side % SIDE_COLOURS}`;
  const whisker =
    interval && html`<line x1="${part(interval[0])}" x2="${part(interval[1])}" y1="50%" y2="50%"/>`;
  return html`<svg class="bar" aria-hidden="true"><rect class="${colour}" width="${part(share)}" height="100%"/>${whisker}</svg>`;
}

export function fateChart(fates: Record<Status, number>): Markup {
  let left = 0;
  const pieces = STATUSES.map((status) => {
    const x = left;
    left += fates[status];
    const tip = `${capitalized(status)} ${percent(fates[status])}`;
    return html`<rect class="${status}" x="${part(x)}" width="${part(fates[status])}" height="100%"><title>${tip}</title></rect>`;
  });
  return html`<svg class="bar" aria-hidden="true">${pieces}</svg>`;
}

export function swatch(status: Status): Markup {
  return html`<svg class="swatch" aria-hidden="true"><rect class="${status}" width="100%" height="100%"/></svg>`;
}

export function histogram(bins: readonly LengthBin[]): Markup {
  const peak = Math.max(...bins.map(({ rate }) => rate));
  const slot = 1 / Math.max(bins.length, 6);
  const pillars = bins.map(({ label, rate }, index) => {
    const height = (TALLEST * rate) / peak;
    const middle = part((index + 0.5) * slot);
    return html`<rect x="${part((index + 0.08) * slot)}" y="${part(FLOOR - height)}" width="${part(0.84 * slot)}" height="${part(height)}"/>
<text x="${middle}" y="${part(FLOOR - height)}" dy="-6">${percent(rate)}</text>
<text class="axis" x="${middle}" y="97%">${label}</text>`;
  });
  const description = bins.map(({ label, rate }) => `${label}: ${percent(rate)}`).join(", ");
  return html`<svg class="histogram" role="img" aria-label="Battles by length in rounds. ${description}">${pillars}</svg>`;
}
