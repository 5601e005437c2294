// A battle's log and its ships, as lines for a terminal.
import type { Review } from "../advice/turning-points.js";
import { openingText, swingText } from "../advice/wording.js";
import { at } from "../base/lists.js";
import { listed, plural } from "../base/words.js";
import type { LogEntry } from "../engine/journal.js";
import type { Ruleset, Scenario } from "../engine/ruleset.js";
import { Sight } from "../engine/sight.js";
import type { State } from "../engine/state.js";
import { type Board, boardFor, type ShipView } from "../view/board.js";
import { type LogLine, logLines, rollText } from "../view/log.js";
import type { RollView } from "../view/roll.js";
import { type ShortRound, shortForm } from "../view/story/short.js";
import { type Summary, summaryOf } from "../view/summary.js";
import { briefingText, missionText } from "./mission.js";
import { columns, headingText, paint, print, printJson } from "./terminal.js";

export interface Account {
  rules: Ruleset;
  scenario: Scenario;
  seed: number;
  state: State;
  log: readonly LogEntry[];
  review?: Review;
}

export interface AccountOptions {
  json?: boolean;
  brief?: boolean;
  short?: boolean;
}

export function printAccount(
  { rules, scenario, seed, state, log, review }: Account,
  { json, brief, short }: AccountOptions,
): void {
  const summary = summaryOf(rules, seed, state, log);
  if (json) {
    printJson({ ...summary, review });
    return;
  }
  const lines = logLines(rules, log, new Sight(state, "game master"));
  const board = boardFor(rules, state, "game master");
  print([
    headingText(scenario.title, `${rules.name}, seed ${seed}`),
    ...briefingText(scenario.briefing),
    ...(short ? shortForm(lines, board).flatMap(shortText) : logText(lines, { brief })),
    "",
    paint(verdictText(summary), "bold"),
    ...fleetText(board),
    ...missionText(board),
    ...(review ? reviewText(review) : []),
  ]);
}

function reviewText(review: Review): string[] {
  return [
    "",
    paint("Turning points", "bold"),
    `  ${paint(openingText(review))}`,
    ...review.turningPoints.map((point) => `  ${paint(`${swingText(point)}.`, "bold")} ${paint(point.text)}`),
  ];
}

export function verdictText({ finished, winners, rounds }: Summary): string {
  if (!finished) return `No winner after ${plural(rounds, "round")}.`;
  return `${winners.length === 0 ? "A draw" : `Victory for ${listed(winners)}`} after ${plural(rounds, "round")}.`;
}

export function logText(lines: readonly LogLine[], { brief = false, afterRound = 0 } = {}): string[] {
  return lines.flatMap(({ round, text, rolls, reason }, index) => [
    ...(round === (lines[index - 1]?.round ?? afterRound)
      ? []
      : ["", paint(`Round ${round}`, ["bold", "cyan"])]),
    `  ${paint(text)}${reason && !brief ? paint(` (${reason})`, ["dim", "italic"]) : ""}`,
    ...(brief ? [] : rolls.map((roll) => paint(`      ${rollText(roll)}${facesText(roll)}`, "dim"))),
  ]);
}

function shortText({ round, recap, turns }: ShortRound): string[] {
  return [
    "",
    paint(`Round ${round}`, ["bold", "cyan"]),
    `  ${paint(recap, "bold")}`,
    ...turns.map((turn) => `  - ${paint(turn)}`),
  ];
}

function facesText({ dice }: RollView): string {
  const shown = dice.length > 1 && dice.every(({ face, symbols }) => face !== null && !symbols);
  return shown ? `  [${dice.map(({ face }) => face).join(" ")}]` : "";
}

export function fleetText({ sides, ships }: Board): string[] {
  return columns(
    ships.map((ship) => [ship.name, at(sides, ship.side).name, ship.status, conditionText(ship)]),
  );
}

export function conditionText({ tracks, effects, crew, tasks }: ShipView): string {
  return [
    ...tracks.filter(({ value }) => value > 0).map(({ label, value, max }) => `${label} ${value}/${max}`),
    ...effects.map(({ label }) => label),
    ...tasks.map(({ name, progress, needs }) => `${name} ${progress}/${needs}`),
    ...crew.filter(({ note }) => note).map(({ name, note }) => `${name}: ${note}`),
  ].join(", ");
}
