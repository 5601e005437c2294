// Work in progress. It outlives a reload, every tab shares it, and it follows its original when that changes.
import { useMemo, useState } from "react";
import { type Conflict, isAlike, merge, type Version } from "../../scenario/merge.js";
import { outlivesTab, store, stored, storedKeys, useStored } from "../app/storage.js";

const PREFIX = "broadside draft of ";

interface StoredDraft<T> {
  /** The JSON of what the draft began from. */
  origin: string;
  draft: T;
}

export interface Drafting<T> {
  draft: T;
  isChanged: boolean;
  /** The original has changed since the draft began, and the draft has taken that in. */
  isMerged: boolean;
  /** False when the browser has no room for the draft. */
  isKept: boolean;
  /** Where the draft and its original have both changed. */
  conflicts: Conflict[];
  resolve(choose: (conflict: Conflict) => Version): void;
  change(draft: T): void;
  /** Goes back to the original. */
  discard(): void;
  /** Takes a discard back, until the next change. */
  restore?(): void;
  /** Ends the draft, now that it is saved. Whatever was typed meanwhile becomes the draft of `name`. */
  finish(name: string): void;
}

export function useDraft<T>(name: string, original: T): Drafting<T> {
  const key = PREFIX + name;
  const discardKey = `broadside discarded draft of ${name}`;
  const kept = useStored<StoredDraft<T>>(key);
  const discarded = useStored<StoredDraft<T>>(discardKey);
  const { value: draft, conflicts } = useMemo(() => onto(original, kept), [original, kept]);
  const isChanged = !isAlike(draft, original);
  const latest = (): T => onto(original, stored<StoredDraft<T>>(key)).value;

  function keep(draft: T): void {
    store(key, draftFrom(original, draft));
    store(discardKey, null);
  }

  function restore(): void {
    store(key, discarded);
    store(discardKey, null);
  }

  return {
    draft,
    isChanged,
    isMerged: isChanged && kept !== null && !isAlike(JSON.parse(kept.origin), original),
    isKept: outlivesTab(key),
    conflicts,
    resolve: (choose) => keep(onto(original, kept, choose).value),
    // A tab that was asleep may not yet have heard of another's change.
    change: (next) => keep(merge(draft, next, latest()).value),
    discard() {
      const doomed = stored(key);
      store(key, null);
      store(discardKey, doomed);
    },
    restore: discarded && !kept ? restore : undefined,
    finish(name) {
      const rest = stored<StoredDraft<T>>(key) && draftFrom(draft, latest());
      store(key, null);
      store(PREFIX + name, rest);
    },
  };
}

function draftFrom<T>(original: T, draft: T): StoredDraft<T> | null {
  return isAlike(original, draft) ? null : { origin: JSON.stringify(original), draft };
}

function onto<T>(
  original: T,
  kept: StoredDraft<T> | null,
  choose?: (conflict: Conflict) => Version,
): ReturnType<typeof merge<T>> {
  return kept
    ? merge(JSON.parse(kept.origin), kept.draft, original, choose)
    : { value: original, conflicts: [] };
}

/** What a draft began from, if there is one. */
export function originOf<T>(name: string): T | undefined {
  const kept = stored<StoredDraft<T>>(PREFIX + name);
  return kept ? JSON.parse(kept.origin) : undefined;
}

/** The original or, once that is deleted, the last that was seen of it, so that its draft still opens. */
export function useLastSeen<T>(name: string, original: T | undefined): T | undefined {
  const [seen, setSeen] = useState(() => original ?? originOf<T>(name));
  if (original && !isAlike(original, seen)) setSeen(original);
  return seen;
}

export function renameDraft(from: string, to: string): void {
  const kept = stored(PREFIX + from);
  store(PREFIX + from, null);
  store(PREFIX + to, kept);
}

/** Every draft with changes whose name starts so. */
export function draftsUnder<T>(start: string): { name: string; draft: T }[] {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX + start))
    .sort()
    .flatMap((key) => {
      const kept = stored<StoredDraft<T>>(key);
      if (!kept || isAlike(JSON.parse(kept.origin), kept.draft)) return [];
      return { name: key.slice(PREFIX.length), draft: kept.draft };
    });
}
