import type { TableFor } from "../../engine/ruleset.js";
import type { PsiWarsEvent } from "./events.js";
import type { PsiWarsQuestion } from "./questions.js";
import type { Settings, Spec } from "./spec.js";
import type { State } from "./state.js";

export interface PsiWars {
  state: State;
  spec: Spec;
  settings: Settings;
  question: PsiWarsQuestion;
  event: PsiWarsEvent;
}

export type Table = TableFor<PsiWars>;
