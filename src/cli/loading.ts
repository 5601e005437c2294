import { InputError } from "../base/errors.js";
import type { Battle } from "../engine/battle.js";
import { loadDocument } from "../node/files.js";
import type { Document } from "../rules/documents.js";
import type { Warning } from "../scenario/comment-warnings.js";
import { warn } from "./terminal.js";

export function showWarning({ file, line, message }: Warning): void {
  warn(`${file}:${line}: warning: ${message}`);
}

export function loadPlayable(name: string): Exclude<Document, { kind: "ship" | "crew" }> {
  const document = loadDocument(name, showWarning);
  if (document.kind === "ship" || document.kind === "crew")
    throw new InputError(`${name} is a ${document.kind} file. A battle needs a scenario, with "sides".`);
  return document;
}

export function loadSave(file: string): Battle {
  const document = loadDocument(file);
  if (document.kind !== "save")
    throw new InputError(`${file} is a ${document.kind}, not a saved battle. "run --save FILE" makes one.`);
  document.battle.notices.forEach(warn);
  return document.battle;
}
