import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The whole table as one page, which needs no server. */
export const ONE_FILE = fileURLToPath(new URL("../../dist/broadside.html", import.meta.url));

export function readOneFile(): string {
  return readFileSync(ONE_FILE, "utf8");
}
