import { useState } from "react";

export interface Attempts {
  /** Runs the work, and keeps the message of whatever it throws. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  failure: string | null;
}

export function useAttempt(): Attempts {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure((error as Error).message);
    } finally {
      setBusy(false);
    }
  }
  return { attempt, busy, failure };
}
