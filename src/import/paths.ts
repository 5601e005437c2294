/** The parts of a path, with "." and ".." followed. */
export function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

export function fileNameOf(path: string): string {
  return partsOf(path).at(-1) ?? path;
}

/** The folder that holds a file, then each one above it. */
export function foldersAbove(path: string): string[] {
  const parts = partsOf(path);
  return parts.map((_, length) => parts.slice(0, length).join("/")).reverse();
}
