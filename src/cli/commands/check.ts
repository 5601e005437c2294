import type { Command } from "commander";
import { FileError, InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { plural } from "../../base/words.js";
import type { Inspection, ShipSpec } from "../../engine/ruleset.js";
import { startingState } from "../../engine/setup.js";
import { loadDocument } from "../../node/files.js";
import { expandWildcards } from "../../node/wildcards.js";
import type { Document } from "../../rules/documents.js";
import type { Warning } from "../../scenario/comment-warnings.js";
import { crewWarnings } from "../../scenario/read.js";
import { type Board, boardFor } from "../../view/board.js";
import { showWarning } from "../loading.js";
import { briefingText, missionText } from "../mission.js";
import { jsonOption } from "../options.js";
import { columns, paint, print, printJson, warn } from "../terminal.js";

interface Finding {
  file: string;
  ok: boolean;
  kind?: Document["kind"];
  rules?: string;
  errors: { file: string; line?: number; message: string }[];
  /** About the text. Those about a ship are with the ship. */
  warnings: Warning[];
  ships: (Inspection & { name: string; count: number })[];
  /** Of a crew file. */
  crew?: { name: string; warnings: string[] }[];
  /** Of a scenario or a save. */
  mission?: Mission;
}

interface Mission {
  briefing?: string;
  board: Board;
}

export function checkCommand(program: Command): void {
  program
    .command("check")
    .description("check scenarios, ship and crew files or saves, and print each ship's figures")
    .argument("<file...>")
    .addOption(jsonOption())
    .action(async (files: string[], { json }: { json?: boolean }) => {
      const findings = (await expandWildcards(files)).map(examine);
      if (json) printJson({ ok: findings.every(({ ok }) => ok), files: findings.map(findingJson) });
      else print(findings.filter(({ ok }) => ok).flatMap(findingText));
      if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
    });
}

function examine(file: string): Finding {
  try {
    const warnings: Warning[] = [];
    const document = loadDocument(file, (warning) => warnings.push(warning));
    warnings.forEach(showWarning);
    const { kind, rules } = document;
    const ships = shipsIn(document).map((spec) => ({
      name: spec.name,
      count: spec.count ?? 1,
      ...rules.format.inspect(spec, document.kind === "scenario" ? document.scenario : undefined),
    }));
    const crew =
      document.kind === "crew"
        ? document.crew.map((member) => ({ name: member.name, warnings: crewWarnings(rules, member) }))
        : undefined;
    for (const { name, warnings } of crew ?? ships)
      for (const warning of warnings) warn(`${file}: warning: ${name}: ${warning}`);
    return {
      file,
      ok: true,
      kind,
      rules: rules.id,
      errors: [],
      warnings,
      ships,
      crew,
      mission: missionIn(document),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    const problems =
      error instanceof FileError ? error.problems : [{ file, line: undefined, message: error.message }];
    const errors = problems.map((problem) => ({
      file: problem.file ?? file,
      line: problem.line,
      message: problem.message,
    }));
    return { file, ok: false, errors, warnings: [], ships: [] };
  }
}

function missionIn(document: Document): Mission | undefined {
  if (document.kind !== "scenario" && document.kind !== "save") return undefined;
  const { rules } = document;
  const { scenario, state } =
    document.kind === "save"
      ? document.battle
      : { ...document, state: startingState(rules, document.scenario) };
  return { briefing: scenario.briefing, board: boardFor(rules, state, "game master") };
}

function findingJson({ mission, ...finding }: Finding): object {
  if (!mission) return finding;
  const { sides, objectives, arrivals } = mission.board;
  return {
    ...finding,
    briefing: mission.briefing,
    objectives: objectives.map(({ side, text, status }) => ({ side: at(sides, side).name, text, status })),
    arrivals: arrivals.map(({ name, side, round }) => ({ name, side: at(sides, side).name, round })),
  };
}

function shipsIn(document: Document): ShipSpec[] {
  if (document.kind === "ship") return [document.ship];
  return document.kind === "scenario" ? document.scenario.sides.flatMap(({ ships }) => ships) : [];
}

function findingText({ file, kind, rules, ships, crew = [], mission, ...finding }: Finding): string[] {
  const warnings = finding.warnings.length + [...ships, ...crew].flatMap((each) => each.warnings).length;
  return [
    paint(
      `${file}: a valid ${rules} ${kind}${warnings > 0 ? `, with ${plural(warnings, "warning")}` : ""}`,
      "bold",
    ),
    ...(mission ? [...briefingText(mission.briefing), ...missionText(mission.board)] : []),
    ...ships.flatMap(({ name, count, stats }) => [
      "",
      paint(`  ${name}${count > 1 ? ` ×${count}` : ""}`, "cyan"),
      ...columns(
        stats.map(({ label, value }) => [label, value]),
        "    ",
      ),
    ]),
    "",
  ];
}
