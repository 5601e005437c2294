import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** Expands `*` and `?`, which Windows shells leave to the program. A pattern that matches nothing stays as it is. */
export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(matchesOf))).flat();
}

async function matchesOf(path: string): Promise<string[]> {
  const wildcard = path.search(/[*?]/);
  if (wildcard < 0 || existsSync(path)) return [path];
  const { escapePath, glob } = await import("tinyglobby");
  // The search starts at the last plain folder, which may be on another drive.
  const start = Math.max(path.lastIndexOf("/", wildcard), path.lastIndexOf(sep, wildcard)) + 1;
  const folder = dirname(path.slice(0, wildcard + 1));
  const pattern = path
    .slice(start)
    .replaceAll(sep, "/")
    .replace(/[^*?]+/g, (plain) => escapePath(plain));
  const found = await glob(pattern, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  });
  return found.length > 0 ? found.sort().map((name) => join(folder, name)) : [path];
}
