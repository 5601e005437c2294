/** A value that is made when it is first wanted, so that no command waits at its start for what it may never use. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
