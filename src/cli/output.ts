import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../base/errors.js";
import { readText } from "../node/files.js";
import { prepareToWrite, writeText } from "../node/writing.js";
import { print } from "./terminal.js";

export interface OutOptions {
  out?: string;
  replace?: boolean;
}

/** For a command that prints a file. Windows PowerShell's `>` would write it as UTF-16. */
export function withOut(command: Command): Command {
  return command
    .option("--out <FILE>", "write it to a file, in place of printing it")
    .option("--replace", "let --out replace a file that holds something else");
}

export function printOrWrite(text: string, { out, replace }: OutOptions): void {
  if (out === undefined) {
    print([text.trimEnd()]);
    return;
  }
  prepareToWrite(out);
  const held = existsSync(out) ? readText(out) : "";
  if (held !== "" && held !== text && !replace)
    throw new InputError(`${out} already exists. To replace it, add --replace; or give --out another name.`);
  writeText(out, text);
}
