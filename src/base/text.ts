import { InputError } from "./errors.js";

/** A file's bytes as text, less any byte-order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
