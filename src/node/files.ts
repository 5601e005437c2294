import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { decodeText } from "../base/text.js";
import { listed } from "../base/words.js";
import { exampleNamed, examples } from "../rules/battles.js";
import { type Document, readDocument } from "../rules/documents.js";
import { rulesNamed } from "../rules/index.js";
import type { Warning } from "../scenario/comment-warnings.js";
import type { Source } from "../scenario/document.js";

/** Runs a file operation, and words the system's refusal for a user. */
export function withFileErrors<T>(what: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new InputError(`Cannot ${what}: ${cause}.`) : error;
  }
}

/** What a file holds, for comparing with what is about to replace it. Any bytes will do. */
export function readText(path: string): string {
  return readBytes(path, LIMITS.saveBytes).toString();
}

export function readSource(path: string, largest: number): Source {
  return { name: path, text: decodeText(readBytes(path, largest), path) };
}

function readBytes(path: string, largest: number): Buffer {
  return withFileErrors(`read ${path}`, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
    if (stats.isCharacterDevice()) throw new InputError(`${path} is a device, not a file.`);
    if (stats.size > largest) throw new InputError(`${path} is over the size limit of ${largest} bytes.`);
    return readFileSync(path);
  });
}

function openShipFile(path: string, referrer: string): Source {
  return readSource(isAbsolute(path) ? path : join(dirname(referrer), path), LIMITS.scenarioBytes);
}

/** A scenario, ship file or save, or else a bundled example of that name. */
export function loadDocument(name: string, onWarning?: (warning: Warning) => void): Document {
  if (existsSync(name)) return readDocument(readSource(name, LIMITS.saveBytes), openShipFile, onWarning);
  const scenario = exampleNamed(name);
  if (scenario) return { kind: "scenario", rules: rulesNamed(scenario.rules), scenario };
  const bundled = listed(examples().map((example) => example.name));
  throw new InputError(`There is no such file or bundled example as ${name}. The examples are ${bundled}.`);
}
