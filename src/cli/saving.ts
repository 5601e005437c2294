import { existsSync } from "node:fs";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { fileStem } from "../base/words.js";
import type { Battle } from "../engine/battle.js";
import { readSource, writeSave } from "../node/files.js";
import { isSaveText } from "../rules/documents.js";

/** A slip of the hand must not put a save over a scenario, or over any other file of the user's. */
export function saverTo(path: string): (battle: Battle) => void {
  const { text } = existsSync(path) ? readSource(path, LIMITS.saveBytes) : { text: "" };
  if (text !== "" && !isSaveText(text)) {
    throw new InputError(`${path} already exists and is not a saved battle. Choose another name for --save.`);
  }
  return (battle) => writeSave(path, battle);
}

/** "ambush.broadside.json", or "ambush-2.broadside.json" if that is taken. */
export function freeSaveName(title: string): string {
  const stem = fileStem(title);
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ""}.broadside.json`;
    if (!existsSync(name)) return name;
  }
}
