// What is refused before any format is looked for.
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { sumOf } from "../base/lists.js";
import { decodeText } from "../base/text.js";
import type { ImportFile } from "./result.js";

/** Takes the size of each file. One that is too large by itself is skipped unread, and so adds nothing. */
export function checkSelection(sizes: readonly number[]): void {
  if (sizes.length > LIMITS.importFiles) {
    throw new InputError(`That is more than the limit of ${LIMITS.importFiles} files at once.`);
  }
  if (sumOf(sizes, (size) => (size > LIMITS.importBytes ? 0 : size)) > LIMITS.importTotalBytes) {
    throw new InputError(
      `Those files come to more than the limit of ${LIMITS.importTotalBytes} bytes at once.`,
    );
  }
}

export function checkSize(size: number): void {
  if (size > LIMITS.importBytes)
    throw new InputError(`It is over the size limit of ${LIMITS.importBytes} bytes.`);
}

/** Files that lie among the ones we read, and that no change of encoding would mend. */
const BINARIES: [RegExp, string][] = [
  [
    /\.ldb$|(^|\/)(\d{6}\.log|MANIFEST-\d+)$/,
    "It is part of a Foundry LevelDB pack. Use Export Data on each actor.",
  ],
  [/\.(zip|7z|rar|gz)$/i, "It is an archive. Unpack it first."],
  [/\.(png|jpe?g|webp|gif|pdf)$/i, "It is a picture or a PDF."],
];

export function textOf({ path, bytes }: ImportFile): string {
  checkSize(bytes.length);
  let text: string;
  try {
    text = decodeText(bytes, "It");
  } catch (error) {
    const [, reason] = BINARIES.find(([name]) => name.test(path)) ?? [];
    throw reason ? new InputError(reason) : error;
  }
  if (text.trim() === "") throw new InputError("It is empty.");
  return text.replace(/\r\n?/g, "\n");
}
