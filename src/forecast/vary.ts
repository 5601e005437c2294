import { InputError } from "../base/errors.js";
import { asStored, isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { times } from "../base/lists.js";
import { findWord, fold, guessAt, plainSigns, quoted } from "../base/words.js";
import type { Scenario } from "../engine/ruleset.js";
import { readScenario } from "../rules/battles.js";
import { rulesNamed } from "../rules/index.js";
import { valueUnder } from "../scenario/fields.js";
import { missionProperties } from "./vary-mission.js";

type Entry = Record<string, unknown>;

export interface Variants {
  vary: string;
  scenarios: { value: string; scenario: Scenario }[];
}

const EXAMPLES = 'such as "Jackal.count=1..4" or "range=close,long"';
/** The keys by which a side, ship, person, weapon or system is known. */
const NAMING_KEYS = ["name", "type", "system"];

/** The scenarios that "Jackal.count=1..4" stands for, each checked as a file would be. */
export function variantsOf(scenario: Scenario, typed: string): Variants {
  const split = typed.lastIndexOf("=");
  const vary = typed.slice(0, Math.max(0, split)).trim();
  const values = valuesIn(typed.slice(split + 1));
  if (vary === "" || values.length === 0) {
    throw new InputError(`--vary needs a key and its values, ${EXAMPLES}, not ${quoted(typed)}.`);
  }
  return { vary, scenarios: values.map((value) => ({ value, scenario: changed(scenario, vary, value) })) };
}

function valuesIn(typed: string): string[] {
  const values = typed.split(",").flatMap((part) => {
    const span = /^\s*([+-]?\d+)\s*(?:\.\.|-)\s*([+-]?\d+)\s*$/.exec(plainSigns(part));
    if (!span) return part.trim() || [];
    const [from, to] = [Number(span[1]), Number(span[2])];
    const count = Math.min(Math.abs(to - from), LIMITS.variations) + 1;
    return times(count, (step) => String(from + step * Math.sign(to - from)));
  });
  if (values.length > LIMITS.variations)
    throw new InputError(`--vary takes at most ${LIMITS.variations} values.`);
  return values;
}

function changed(scenario: Scenario, vary: string, value: string): Scenario {
  const data = asStored(scenario) as Scenario & Entry;
  try {
    const { conditions } = rulesNamed(scenario.rules).format;
    const isSetting = valueUnder(scenario.settings, vary) !== undefined || findWord(vary, conditions);
    const path = isSetting ? ["settings", vary] : vary.split(".");
    if (fold(path.at(-1) ?? "") === "from")
      throw new InputError("a ship's figures are already written out. Forecast a scenario for each design.");
    const properties = missionProperties(data, path);
    for (const [owner, key] of properties) Object.assign(owner, { [key]: value });
    if (properties.length === 0) set(data, path, value);
    return readScenario(data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isUnowned = !vary.includes(".") && error.message.includes("is not a known key");
    const cause = isUnowned ? `say whose it is, as in "NAME.${vary}".` : error.message;
    throw new InputError(`Cannot vary ${vary} to ${value}: ${cause}`);
  }
}

/** The last part of a path is a key. Each part before it names something inside the entry, or is a key too. */
function set(entry: Entry, path: readonly string[], value: string): void {
  // A name may itself hold full stops, so the longest one that fits is taken.
  for (let length = path.length - 1; length > 0; length--) {
    const owners = entriesNamed(entry, path.slice(0, length).join("."));
    for (const owner of owners) set(owner, path.slice(length), value);
    if (owners.length > 0) return;
  }

  const [key = "", ...rest] = path;
  if (rest.length === 0) {
    entry[fold(key)] = value;
    return;
  }
  const inner = valueUnder(entry, key);
  if (!isRecord(inner) && "sides" in entry) {
    const names = within(entry).flatMap(namesOn);
    throw new InputError(`nothing is called ${quoted(key)}.${guessAt(key, names)}`);
  }
  const owner = isRecord(inner) ? inner : {};
  entry[fold(key)] = owner;
  set(owner, rest, value);
}

/** Every entry of that name, except those that hold another: a ship outranks a side of the same name. */
function entriesNamed(entry: Entry, name: string): Entry[] {
  const isIt = (candidate: Entry): boolean => namesOn(candidate).map(fold).includes(fold(name));
  return within(entry).filter((candidate) => isIt(candidate) && !within(candidate).some(isIt));
}

function within(entry: Entry): Entry[] {
  const children = Object.values(entry).flat().filter(isRecord);
  return children.flatMap((child) => [child, ...within(child)]);
}

function namesOn(entry: Entry): string[] {
  return NAMING_KEYS.map((key) => entry[key]).filter((name) => typeof name === "string");
}
