import { InputError } from "../base/errors.js";
import { EditConflict } from "../engine/edits/timing.js";
import type { RefusalCode } from "./protocol/messages.js";

export const OUR_FAULT =
  "Broadside hit a fault of its own. The details are in the server's terminal, or with no server in the browser's console.";

export class Refusal extends InputError {
  override name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: InputError): RefusalCode {
  if (error instanceof Refusal) return error.code;
  return error instanceof EditConflict ? "conflict" : "invalid";
}

export class NotFound extends InputError {
  override name = "NotFound";
}

/** A change was made to a version that has since been replaced. */
export class Outdated extends InputError {
  override name = "Outdated";
}

/** Stored data that cannot be read back. */
export class Damaged extends InputError {
  override name = "Damaged";
}

export const BATTLE_DAMAGED =
  "This battle is damaged, and cannot be opened. Delete it, or import a save of it.";
