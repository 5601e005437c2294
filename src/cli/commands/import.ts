import type { Command } from "commander";
import { InputError } from "../../base/errors.js";
import { countOf, sumOf } from "../../base/lists.js";
import { plural } from "../../base/words.js";
import { doubtsOf, firstFew, groupedSkips } from "../../import/digest.js";
import type { ImportResult } from "../../import/index.js";
import { originOf } from "../../import/update.js";
import { expandWildcards } from "../../node/wildcards.js";
import { type Imported, type Update, type Written, writeFolder, yamlOf } from "../import-folder.js";
import { jsonOption } from "../options.js";
import { inert, paint, print, printJson, warn } from "../terminal.js";

interface Options {
  out?: string;
  update?: boolean;
  json?: boolean;
}

export function importCommand(program: Command): void {
  program
    .command("import")
    .description("read ships and crew from other tools' files, and from stat blocks")
    .argument("<file|folder...>", "or - to paste a stat block")
    .option("--out <FOLDER>", "write a file for each, in place of printing them")
    .option("--update", "with --out, bring the files of an earlier import up to date, keeping their damage")
    .addOption(jsonOption())
    .action(async (paths: string[], { out, update = false, json }: Options) => {
      if (update && out === undefined) throw new InputError("--update needs --out, the folder to update.");
      const { importPaths } = await import("../../node/import.js");
      const result = await importPaths(await expandWildcards(paths));
      const imports = importedIn(result);
      const {
        written,
        updates,
        failures = [],
      } = out === undefined ? ({} as Partial<Written>) : writeFolder(imports, out, update);
      result.skipped.push(...failures);
      if (json) printJson({ ...result, written, updates });
      else print((written ?? linesOf(imports)).map((line) => paint(line)));
      warn([...warningLines(result), ...updateLines(updates ?? []), totalOf(result)].join("\n"));
      if (imports.length === 0 || failures.length > 0) process.exitCode = 1;
    });
}

function importedIn({ ships, crew }: ImportResult): Imported[] {
  return [...ships, ...crew].map((entry) => {
    const { rules, key, warnings } = entry;
    const data = { ...("ship" in entry ? entry.ship : entry.member) };
    const kind = "ship" in entry ? "ship" : "crew";
    return { kind, rules, name: data.name, data, warnings, origin: originOf(key, data) };
  });
}

function linesOf(imports: readonly Imported[]): string[] {
  return imports.flatMap((each, index) => [
    ...(index > 0 ? ["---"] : []),
    ...yamlOf(each).trimEnd().split("\n"),
  ]);
}

function warningLines({ ships, crew, skipped }: ImportResult): string[] {
  const subjects = [
    ...ships.map((entry) => ({ ...entry, name: entry.ship.name })),
    ...crew.map((entry) => ({ ...entry, name: entry.member.name })),
  ];
  const doubts = doubtsOf(subjects).map(({ text, about, isMinor }) => {
    const [file, ...otherFiles] = new Set(about.map((subject) => subject.file));
    const place = otherFiles.length > 0 ? plural(otherFiles.length + 1, "file") : file;
    return inert(
      `${place}: ${isMinor ? "note" : "warning"}: ${firstFew(about.map(({ name }) => name))}: ${text}`,
    );
  });
  return [
    ...doubts,
    ...groupedSkips(skipped).map(({ file, reason }) => `${inert(file)}: skipped: ${reason}`),
  ];
}

function updateLines(updates: readonly Update[]): string[] {
  const waiting = countOf(updates, ({ applied }) => !applied);
  return [
    ...updates.flatMap(({ file, changes, applied }) => [
      `${file}: ${applied ? "updated" : "would change"}:`,
      ...changes.map((change) => `  ${change}`),
    ]),
    ...(waiting > 0
      ? [`Left ${plural(waiting, "file")} unchanged. Add --update to make these changes.`]
      : []),
  ].map(inert);
}

function totalOf({ ships, crew, skipped }: ImportResult): string {
  const warnings = sumOf([...ships, ...crew], (entry) => entry.warnings.length);
  const total = `Imported ${plural(ships.length, "ship")} and ${plural(crew.length, "crew member")}`;
  return `${total}, with ${plural(warnings, "warning")}. Skipped ${skipped.length}.`;
}
