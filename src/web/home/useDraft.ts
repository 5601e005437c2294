import { useState } from "react";

export interface Drafting<T> {
  draft: T;
  change(draft: T): void;
  /** Goes back to the original. */
  discard(): void;
  isChanged: boolean;
}

/** Work in progress that outlives a reload, for as long as the original that it began from is the same. */
export function useDraft<T>(name: string, original: T): Drafting<T> {
  const key = `broadside draft of ${name}`;
  const origin = JSON.stringify(original);
  const [kept, setKept] = useState<{ origin: string; draft: T } | null>(() =>
    JSON.parse(localStorage.getItem(key) ?? "null"),
  );
  const draft = kept?.origin === origin ? kept.draft : original;
  return {
    draft,
    change(draft) {
      setKept({ origin, draft });
      localStorage.setItem(key, JSON.stringify({ origin, draft }));
    },
    discard() {
      setKept(null);
      localStorage.removeItem(key);
    },
    isChanged: JSON.stringify(draft) !== origin,
  };
}
