import { useCallback, useEffect, useState } from "react";

export interface Loaded<T> {
  value?: T;
  error?: Error;
  reload(): Promise<void>;
}

/** Loads once, and again whenever `load` is another function. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [outcome, setOutcome] = useState<Omit<Loaded<T>, "reload">>({});
  const reload = useCallback(
    () =>
      load().then(
        (value) => setOutcome({ value }),
        (error: Error) => setOutcome(({ value }) => ({ value, error })),
      ),
    [load],
  );
  useEffect(() => void reload(), [reload]);
  return { ...outcome, reload };
}
