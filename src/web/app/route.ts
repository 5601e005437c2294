// Addresses live in the fragment, which never reaches a server or a proxy's log: #/battle/ID, #/seat/TOKEN.
import { useSyncExternalStore } from "react";
import { storedText, storeText } from "./storage.js";

const KEY = "broadside key";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The parts of the address: ["battle", "3f2a"]. */
export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split("/")
    .slice(1);
}

export function hrefTo(...parts: string[]): string {
  return `#/${parts.join("/")}`;
}

export function go(...parts: string[]): void {
  location.hash = hrefTo(...parts);
}

/** Takes the game master's token out of the address bar, where a shared screen would show it. */
export function claimKey(): void {
  const claim = (): boolean => {
    const [, token] = /^#\/key\/([\w-]+)/.exec(location.hash) ?? [];
    if (!token) return false;
    storeText(KEY, token);
    location.replace(hrefTo());
    return true;
  };
  claim();
  // A link that is pasted into an open tab loads nothing, and the page would stay locked.
  subscribe(() => claim() && location.reload());
}

export function gameMasterKey(): string {
  return storedText(KEY) ?? "";
}
