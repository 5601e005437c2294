// What the browser keeps between visits. Every tab sees the same, as it changes.
import { useMemo, useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
/** What the browser would not take, which lasts until the tab closes. */
const overflow = new Map<string, string>();

/** A browser that blocks site data throws at the very mention of its storage. */
function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  return [...new Set([...Object.keys(browserStorage() ?? {}), ...overflow.keys()])];
}

export function storedText(key: string): string | null {
  return overflow.get(key) ?? browserStorage()?.getItem(key) ?? null;
}

/** Null removes it. */
export function storeText(key: string, text: string | null): void {
  overflow.delete(key);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    if (text !== null) overflow.set(key, text);
  }
  for (const listener of listeners) listener();
}

export function stored<T>(key: string): T | null {
  return JSON.parse(storedText(key) ?? "null");
}

/** Null removes it. */
export function store(key: string, value: unknown): void {
  storeText(key, value === null ? null : JSON.stringify(value));
}

export function outlivesTab(key: string): boolean {
  return !overflow.has(key);
}

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  addEventListener("storage", onChange);
  return () => {
    listeners.delete(onChange);
    removeEventListener("storage", onChange);
  };
}

export function useStored<T>(key: string): T | null {
  const text = useSyncExternalStore(subscribe, () => storedText(key));
  return useMemo(() => JSON.parse(text ?? "null"), [text]);
}
