// Modifiers and notes as a scenario writes them.
import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { findWord, listed, plainSigns, quoted } from "../../base/words.js";
import type { Note, StandingModifier } from "./state.js";

export interface ModifierSpec {
  name: string;
  rolls: string[];
  /** A number or, where rolls have units, text such as "1 boost". */
  add: number | string;
  incoming?: boolean;
  optional?: boolean;
  uses?: number;
  strain?: number;
}

/** A scenario, a side, a ship or a member of its crew. */
export interface HolderSpec {
  notes?: string;
  modifiers?: ModifierSpec[];
}

const LARGEST = { plain: 100, dice: 10 };

/** Reads "2", "+1 Boost", "-2 setback dice" or "1 difficulty upgrades". Throws an InputError that says what it needs. */
export function amountIn(
  typed: number | string,
  units?: readonly string[],
): { value: number; unit?: string } {
  const [, digits, words = ""] = /^([+-]?\d+)\s*(.*)$/.exec(plainSigns(String(typed)).trim()) ?? [];
  const bare = words.replace(/\s*(dice|die)$/i, "");
  const unit =
    units &&
    (findWord(bare, units) ??
      findWord(bare.replace(/e?s$/i, ""), units) ??
      findWord(bare.replace(/s$/i, ""), units));
  const largest = units ? LARGEST.dice : LARGEST.plain;
  const value = Number(digits) + 0;
  if (Math.abs(value) <= largest && (units ? unit : words === "")) return { value, unit };
  const what = units ? ` and one of ${listed(units, "or")}, such as "1 ${units[0]}"` : "";
  throw new InputError(`needs a whole number from -${largest} to ${largest}${what}, not ${quoted(typed)}`);
}

export function modifierFrom(
  spec: ModifierSpec,
  units: readonly string[] | undefined,
  holder: number | undefined,
  origin: StandingModifier["origin"] = "scenario",
): StandingModifier {
  const { name, rolls, add, incoming, optional, uses, strain } = spec;
  return asStored({
    name,
    rolls,
    ...amountIn(add, units),
    holder,
    incoming: incoming || undefined,
    // One that costs strain is always a switch, so that nobody pays without choosing to.
    on: optional || strain ? false : undefined,
    uses: uses === undefined ? undefined : { left: uses, most: uses },
    price: strain ? { strain } : undefined,
    origin,
  });
}

/** What a whole and its parts hold: a scenario and its sides, or a ship and its crew. */
export function holdingsOf(
  whole: HolderSpec,
  parts: readonly HolderSpec[],
  units?: readonly string[],
): { modifiers: StandingModifier[]; notes: Note[] } {
  const modifiers: StandingModifier[] = [];
  const notes: Note[] = [];
  for (const [place, spec] of [whole, ...parts].entries()) {
    const holder = place === 0 ? undefined : place - 1;
    for (const modifier of spec.modifiers ?? []) modifiers.push(modifierFrom(modifier, units, holder));
    if (spec.notes) notes.push(asStored({ text: spec.notes, holder }));
  }
  return { modifiers, notes };
}

/** What one holder takes into the next battle. Uses count for a battle, so they are all there again. */
export function holderSpecOf(
  { modifiers, notes }: { modifiers: StandingModifier[]; notes: Note[] },
  holder?: number,
): HolderSpec {
  const specs = modifiers
    .filter((each) => each.holder === holder && each.origin === "scenario")
    .map(({ name, rolls, value, unit, incoming, on, uses, price }) => ({
      name,
      rolls,
      add: unit ? `${value} ${unit}` : value,
      incoming,
      optional: on !== undefined || undefined,
      uses: uses?.most,
      strain: price?.strain,
    }));
  return {
    notes: notes.find((note) => note.holder === holder)?.text,
    modifiers: specs.length > 0 ? specs : undefined,
  };
}
