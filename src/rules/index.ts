import { InputError } from "../base/errors.js";
import { findWord, listed, quoted } from "../base/words.js";
import { type Ruleset, register } from "../engine/ruleset.js";
import { expanse } from "./expanse/index.js";
import { ffg } from "./ffg/index.js";
import { psiwars } from "./psiwars/index.js";

export const RULESETS: readonly Ruleset[] = [register(expanse), register(psiwars), register(ffg)];

export function rulesNamed(typed: string): Ruleset {
  const ids = RULESETS.map(({ id }) => id);
  const rules = RULESETS.find(({ id }) => id === findWord(typed, ids));
  if (!rules) throw new InputError(`There are no rules called ${quoted(typed)}: use ${listed(ids, "or")}.`);
  return rules;
}
