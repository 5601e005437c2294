import { store, useStored } from "../app/storage.js";

/** A switch that this browser keeps. It starts off. */
export function useRemembered(key: string): [boolean, (on: boolean) => void] {
  return [useStored(key) === true, (on) => store(key, on)];
}
