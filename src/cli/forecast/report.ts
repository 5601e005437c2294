// A forecast as one HTML file that needs nothing else: no script, font or image.
import { existsSync } from "node:fs";
import { html, raw } from "hono/html";
import { InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { STATUSES } from "../../engine/state.js";
import { failureTable, missionRateText, objectiveTable, stancesText } from "../../forecast/mission-tables.js";
import {
  type Cell,
  crewTable,
  doctrinesText,
  type FigureTable,
  fateTable,
  lengthBins,
  lengthText,
  methodText,
  notableTable,
  outcomeTable,
  sweepTable,
  weaponTable,
} from "../../forecast/tables.js";
import type { Forecast, Sweep } from "../../forecast/types.js";
import { readText } from "../../node/files.js";
import { prepareToWrite, writeText } from "../../node/writing.js";
import { barChart, fateChart, histogram, type Markup, swatch } from "./charts.js";
import { REPORT_STYLE } from "./report-style.js";

const MOST_BINS = 16;
const OUR_TITLE = /<title>[^<]*: a Broadside forecast<\/title>/;

/** Checked before the battles are fought, so that a slip costs neither the wait nor a file. */
export function reporterTo(path: string, replace: boolean = false): (page: Markup) => void {
  const check = (): void => {
    prepareToWrite(path);
    if (!existsSync(path)) return;
    const text = readText(path);
    if (text === "" || (text.startsWith("<!doctype html>") && OUR_TITLE.test(text))) return;
    if (!/\.html?$/i.test(path))
      throw new InputError(`${path} already exists and is not an HTML file. Choose another name for --html.`);
    if (!replace) {
      throw new InputError(
        `${path} already exists and is not a Broadside report. To replace it, add --replace; or give --html another name.`,
      );
    }
  };
  check();
  return (page) => {
    check();
    writeText(path, String(page));
  };
}

export function forecastPage(forecast: Forecast, file: string): Markup {
  const body = html`${details(forecast)}${section(notableTable(forecast, file))}`;
  return page(forecast.title, methodText(forecast), body);
}

export function sweepPage(sweep: Sweep): Markup {
  const first = at(sweep.variations, 0).forecast;
  const each = sweep.variations.map(
    ({ value, forecast }) =>
      html`<details><summary>${sweep.vary} = ${value}</summary>${details(forecast)}</details>`,
  );
  const body = html`${section(sweepTable(sweep))}<h2>Each value in full</h2>${each}`;
  return page(first.title, `${methodText(first)}, for each value`, body);
}

function page(title: string, method: string, body: Markup): Markup {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: a Broadside forecast</title>
<style>${raw(REPORT_STYLE)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p>${method}</p>
${body}
<footer><p>Made by Broadside. The intervals cover the luck of the dice, and not what players may think of.</p></footer>
</main>
</body>
</html>
`;
}

function details(forecast: Forecast): Markup {
  const answer = missionRateText(forecast);
  return html`${answer && html`<p class="answer">${answer}</p>`}
${[objectiveTable, failureTable, outcomeTable].map((table) => section(table(forecast)))}
<p>${stancesText(forecast)} ${doctrinesText(forecast)}</p>
<section><h2>How long it lasts</h2>
<p>${lengthText(forecast)}</p>
<div class="scroll" tabindex="0">${histogram(lengthBins(forecast, MOST_BINS))}</div></section>
${fateSection(forecast)}${section(crewTable(forecast))}${section(weaponTable(forecast))}`;
}

function section({ title, head, rows }: FigureTable): Markup {
  const [sample] = rows;
  if (!sample) return html``;
  const heads = head.map((text, column) => headCell(text, at(sample, column)));
  const cells = rows.map((row) => row.map(bodyCell));
  return table(title, heads, cells);
}

/** The fates' table, with a chart of each row, and headings that double as its key. */
function fateSection(forecast: Forecast): Markup {
  const { title, head, rows } = fateTable(forecast);
  const key = STATUSES.map(
    (status, index) => html`<th class="figure">${swatch(status)}${head[index + 1]}</th>`,
  );
  const cells = rows.map((row, index) => {
    const chart = html`<td class="chart">${fateChart(at(forecast.ships, index).fates)}</td>`;
    return row.map(bodyCell).toSpliced(1, 0, chart);
  });
  return table(title, [html`<th>${head[0]}</th><td></td>`, ...key], cells);
}

function table(title: string, heads: Markup[], rows: Markup[][]): Markup {
  return html`<section><h2>${title}</h2><div class="scroll" tabindex="0"><table>
<thead><tr>${heads}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells}</tr>\n`)}</tbody>
</table></div></section>\n`;
}

function headCell(text: string, below: Cell): Markup {
  if (typeof below === "string") return html`<th>${text}</th>`;
  return "figure" in below ? html`<th class="figure">${text}</th>` : html`<td></td>`;
}

function bodyCell(cell: Cell): Markup {
  if (typeof cell === "string") return html`<td>${cell}</td>`;
  if ("figure" in cell) return html`<td class="figure">${cell.figure}</td>`;
  return html`<td class="chart">${barChart(cell)}</td>`;
}
