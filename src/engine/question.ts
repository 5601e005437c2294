import { z } from "zod";
import { at, times } from "../base/lists.js";
import { quoted } from "../base/words.js";
import type { ShipId } from "./state.js";

export const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
export type Value = z.infer<typeof valueSchema>;

export interface Bar {
  /** Shown to whoever is asked, so it gives away no enemy's numbers. */
  reason: string;
  /** The state can bear this option, so a game master may allow it anyway. */
  waivable: boolean;
}

/** Against the rules, but the game master may allow it. */
export function forbidden(reason: string): Bar {
  return { reason, waivable: true };
}

/** Nobody can allow it, because there would be nothing to carry out. */
export function impossible(reason: string): Bar {
  return { reason, waivable: false };
}

export interface PickField<V extends Value = Value> {
  type: "pick";
  name: string;
  /** The legal options. There is always at least one. */
  options: readonly V[];
  barred: readonly { value: V; bar: Bar }[];
  /** Options that give up the fight, which the `random` doctrine takes only rarely. */
  concessions?: readonly V[];
}

export interface AmountField {
  type: "amount";
  name: string;
  min: number;
  max: number;
}

export type Field = PickField | AmountField;

/**
 * One field, or a form that is answered at once. A form names its fields, and may hold lists of them or of smaller
 * forms: `{ course, burn }`, `{ shots: [{ target, aim }, { target, aim }] }`. An undefined field is not asked.
 */
export type Input = Field | readonly Input[] | { readonly [name: string]: Input | undefined };

/** An answer as the rules read it: in the shape of its form. */
export type AnswerTo<I> = [Input] extends [I] ? unknown : Filled<I>;

type Filled<I> =
  I extends PickField<infer V>
    ? V
    : I extends AmountField
      ? number
      : I extends undefined
        ? undefined
        : { readonly [K in keyof I]: Filled<I[K]> };

/** An answer as it is given and stored: one value, or a value for each field of a form in turn. */
export type Answer = Value | readonly Value[];

/** Plain data. A rule set adds to each kind whatever its wording and its doctrines need. */
export interface Question<Kind extends string = string, I extends Input = Input> {
  kind: Kind;
  ship: ShipId;
  /** Who answers, as a place in the ship's crew. Without it, anyone aboard may. */
  crew?: number;
  /** Anyone on the ship's side may answer. */
  forSide?: boolean;
  /** Those of the side whom it concerns, if not all. Nobody else is asked. */
  concerns?: { ship: ShipId; crew?: number }[];
  /** The dice have opened up something new, so no plan that was made earlier answers it. */
  unforeseen?: boolean;
  /** It comes before the others that are open with it, since its plans can answer them too. */
  leads?: boolean;
  /** No line of the log tells of this choice, so none gives the autopilot's reason for it. */
  untold?: boolean;
  input: I;
}

const NONE: readonly never[] = [];

export function pick<V extends Value>(
  name: string,
  candidates: readonly V[],
  barTo?: (value: V) => Bar | undefined,
  concessions?: readonly V[],
): PickField<V> {
  if (!barTo) return { type: "pick", name, options: candidates, barred: NONE, concessions };
  const options: V[] = [];
  const barred: { value: V; bar: Bar }[] = [];
  for (const value of candidates) {
    const bar = barTo(value);
    if (bar) barred.push({ value, bar });
    else options.push(value);
  }
  return { type: "pick", name, options, barred, concessions };
}

/** A long list of candidates, of which the autopilot wants only a few. */
export interface Menu<V extends Value> {
  readonly name: string;
  readonly candidates: readonly V[];
  readonly concessions: readonly V[];
  barTo(value: V): Bar | undefined;
  /** At least two candidates are legal. */
  offersChoice(): boolean;
}

class MenuPick<V extends Value> implements PickField<V> {
  readonly type = "pick";
  #judged: PickField<V> | undefined;
  #offersChoice: boolean | undefined;

  constructor(readonly menu: Menu<V>) {}

  get name(): string {
    return this.menu.name;
  }

  get concessions(): readonly V[] {
    return this.menu.concessions;
  }

  get options(): readonly V[] {
    return this.toJSON().options;
  }

  get barred(): PickField<V>["barred"] {
    return this.toJSON().barred;
  }

  get offersChoice(): boolean {
    this.#offersChoice ??= this.menu.offersChoice();
    return this.#offersChoice;
  }

  toJSON(): PickField<V> {
    const { menu } = this;
    this.#judged ??= pick(menu.name, menu.candidates, (value) => menu.barTo(value), menu.concessions);
    return this.#judged;
  }
}

/** Candidates are judged when they are asked about, so the pick must be read before the state moves on. */
export function pickFrom<V extends Value>(menu: Menu<V>): PickField<V> {
  return new MenuPick(menu);
}

export function allows<V extends Value>(field: PickField<V>, value: V): boolean {
  return field instanceof MenuPick ? !field.menu.barTo(value) : field.options.includes(value);
}

export function amount(name: string, min: number, max: number): AmountField {
  return { type: "amount", name, min, max };
}

export function yesOrNo(name: string): PickField<boolean> {
  return pick(name, [true, false]);
}

export function firstValue(field: Field): Value {
  return field.type === "pick" ? at(field.options, 0) : field.min;
}

export function offersChoice(field: Field): boolean {
  if (field instanceof MenuPick) return field.offersChoice;
  return field.type === "pick" ? field.options.length > 1 : field.min < field.max;
}

export function barOn(field: Field, value: Value): Bar | undefined {
  if (field.type === "amount") {
    const fits = Number.isInteger(value) && Number(value) >= field.min && Number(value) <= field.max;
    if (fits) return undefined;
    return impossible(`${field.name} takes a whole number from ${field.min} to ${field.max}`);
  }
  if (field.options.includes(value)) return undefined;
  const barred = field.barred.find((option) => option.value === value);
  return barred?.bar ?? impossible(`${quoted(value)} is not an option for ${field.name}`);
}

/** Every option of a field, the barred ones last. */
export function candidatesOf(field: Field): { value: Value; bar?: Bar }[] {
  if (field.type === "amount")
    return times(field.max - field.min + 1, (index) => ({ value: field.min + index }));
  return [...field.options.map((value) => ({ value })), ...field.barred];
}
