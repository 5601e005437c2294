import { useCallback } from "react";
import type { Battle } from "../../engine/battle.js";
import { openBattle } from "../../rules/battles.js";
import { api } from "../app/api.js";
import { type Loaded, useLoaded } from "../ui/useLoaded.js";

/** The whole battle as it stood when first asked for, journal and all. */
export function useStoredBattle(id: string): Loaded<Battle> {
  return useLoaded(useCallback(() => api.save(id).then(openBattle), [id]));
}
