// Writing users' files. Our working files are named after their process, so those of a killed one can be cleared away.
import { createHash } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../base/errors.js";
import { withFileErrors } from "./files.js";

const WORKING_FILE = /^\.broadside-(\d+)\.(?:tmp|\w+\.lock)$/;

/** Where a path really leads, so that a link is written through and not replaced. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return join(realpathSync.native(dirname(path)), basename(path));
}

/** The file is whole and old, or whole and new, whenever the program stops. */
export function writeText(path: string, text: string): void {
  withFileErrors(`write ${path}`, () => {
    const target = realPath(path);
    const temporary = join(dirname(target), `.broadside-${process.pid}.tmp`);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    try {
      writeFileSync(temporary, text, { mode, flush: true });
      if (mode !== undefined && mode !== statSync(temporary).mode) chmodSync(temporary, mode);
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Fails now, and not after the work, if the file cannot be written. */
export function prepareToWrite(path: string): void {
  withFileErrors(`write ${path}`, () => {
    const target = realPath(path);
    if (existsSync(target)) {
      if (!statSync(target).isFile()) throw new InputError(`Cannot write ${path}: it is not a file.`);
      accessSync(target, constants.W_OK);
    }
    accessSync(dirname(target), constants.W_OK);
    clearLeftovers(dirname(target));
  });
}

export function clearLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const owner = WORKING_FILE.exec(name)?.[1];
    if (owner !== undefined && !isRunning(Number(owner))) rmSync(join(folder, name), { force: true });
  }
}

/** Reserves a file until this process exits. If another process has it, returns the path of that one's lock. */
export function lock(path: string): string | undefined {
  return withFileErrors(`write ${path}`, () => {
    const target = realPath(path);
    const folder = dirname(target);
    const ending = `.${createHash("sha256").update(basename(target)).digest("hex").slice(0, 12)}.lock`;
    const own = `.broadside-${process.pid}${ending}`;
    const release = (): void => rmSync(join(folder, own), { force: true });
    clearLeftovers(folder);
    // Ours is made before we look, so of two that start together at least one sees the other.
    writeFileSync(join(folder, own), "");
    const rival = readdirSync(folder).find((name) => name.endsWith(ending) && name !== own);
    if (rival) release();
    else process.once("exit", release);
    return rival && join(folder, rival);
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
