/** Something that a user gave us cannot be used. The message says why, and nothing has changed. */
export class InputError extends Error {
  override name = "InputError";
}

export interface Problem {
  message: string;
  /** Where in the data, as keys and list positions. */
  path: readonly (string | number)[];
  file?: string;
  line?: number;
}

/** Everything that is wrong with one file, at once. */
export class FileError extends InputError {
  override name = "FileError";

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join("\n"));
  }
}

function describeProblem({ file, line, message }: Problem): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return place ? `${place}: ${message}` : message;
}
