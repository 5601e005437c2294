import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { InputError } from "../base/errors.js";
import { shortFileStem } from "../base/file-names.js";
import type { Battle } from "../engine/battle.js";
import { readText } from "../node/files.js";
import { lock, prepareToWrite, realPath, writeText } from "../node/writing.js";
import { isSaveText } from "../rules/documents.js";

export function replaceOption(): Option {
  return new Option("--replace", "let --save replace another saved battle");
}

interface Permission {
  /** The save that the battle was read from, which may always go on in place. */
  source?: { name: string; text: string };
  replace?: boolean;
  /** Whether the battle to come should be the very one in this text. It then passes only if it is. */
  repeats?(text: string): boolean;
}

/** The one file that a command keeps its battle in, locked against other commands. */
export class SaveFile {
  private constructor(
    readonly path: string,
    /** What we last knew the file to hold. Anything else there is somebody's work. */
    private known: string,
    private readonly mayChange: boolean = true,
  ) {}

  /** Refuses, before any battle is fought, a file that would be lost. */
  static at(path: string, { source, replace, repeats }: Permission): SaveFile {
    prepareToWrite(path);
    const rival = lock(path);
    if (rival) {
      throw new InputError(
        `${path} is open in another Broadside. Quit that one first, or give --save another name.\nIf none is running, delete ${rival}.`,
      );
    }
    if (source && statSync(source.name).isFile() && realPath(source.name) === realPath(path))
      return new SaveFile(path, source.text);
    const text = textOf(path);
    if (text === "") return new SaveFile(path, text);
    if (!isSaveText(text))
      throw new InputError(
        `${path} already exists and is not a saved battle. Choose another name for --save.`,
      );
    if (!replace && !repeats?.(text)) throw occupied(path);
    return new SaveFile(path, text, replace === true);
  }

  /** "ambush.broadside.json", or "ambush-2.broadside.json" if that is taken. */
  static namedAfter(title: string, folder: string = "."): SaveFile {
    const stem = shortFileStem(title);
    for (let number = 1; ; number++) {
      const path = join(folder, `${stem}${number > 1 ? `-${number}` : ""}.broadside.json`);
      // Another process may write the file and exit between the first look and the lock.
      if (!existsSync(path) && !lock(path) && !existsSync(path)) return new SaveFile(path, "");
    }
  }

  write(battle: Battle): void {
    const text = `${JSON.stringify(battle.save())}\n`;
    const found = textOf(this.path);
    if (found !== text) {
      if (!this.mayChange) throw occupied(this.path);
      if (found !== "" && found !== this.known) this.#writeBeside(battle);
      writeText(this.path, text);
    }
    this.known = text;
  }

  /** A lock does not stop an editor, or a folder shared with another machine. */
  #writeBeside(battle: Battle): never {
    const copy = SaveFile.namedAfter(battle.scenario.title, dirname(this.path));
    copy.write(battle);
    throw new InputError(
      `${this.path} was changed by another program, and is left as it is. This battle is saved as ${copy.path}: "broadside play" goes on from it.`,
    );
  }
}

/** Less any byte-order mark, as a save is when it is opened. */
function textOf(path: string): string {
  return existsSync(path) ? readText(path).replace(/^\ufeff/, "") : "";
}

function occupied(path: string): InputError {
  return new InputError(
    `${path} already holds a battle. "broadside play ${path}" resumes it. To replace it, add --replace; or give --save another name.`,
  );
}
