import { InputError } from "../base/errors.js";
import { ONE_FILE } from "../node/one-file.js";

/** SQLite is a native binary, which some computers cannot load. */
export async function checkSqlite(): Promise<void> {
  await import("libsql").catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      [
        `The server cannot start, because ${causeOf(error)}.`,
        `The table also runs with no server: open ${ONE_FILE} in a browser, or make a copy with "broadside page --out broadside.html".`,
      ].join("\n"),
    );
  });
}

function causeOf({ code, message }: NodeJS.ErrnoException): string {
  const { platform, arch } = process;
  if (platform === "win32" && arch !== "x64")
    return "SQLite's binary for Windows needs the x64 edition of Node";
  if (code === "MODULE_NOT_FOUND") return `no SQLite binary is installed for ${platform} on ${arch}`;
  if (platform === "win32" && code === "ERR_DLOPEN_FAILED")
    return "Windows cannot load SQLite, which needs Microsoft's Visual C++ Redistributable (x64)";
  return `SQLite's binary did not load: ${message.split("\n")[0]}`;
}
