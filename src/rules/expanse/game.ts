import type { TableFor } from "../../engine/ruleset.js";
import type { ExpanseEvent } from "./events.js";
import type { ExpanseQuestion } from "./questions.js";
import type { Settings, Spec } from "./spec.js";
import type { State } from "./state.js";

export interface Expanse {
  state: State;
  spec: Spec;
  settings: Settings;
  question: ExpanseQuestion;
  event: ExpanseEvent;
}

export type Table = TableFor<Expanse>;
