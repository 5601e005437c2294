import { InputError } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { fold, listedFew, plainSigns, quoted } from "../base/words.js";
import { isEmpty, numberIn, truthIn } from "../scenario/fields.js";

/** No name or formula is near this long, and patterns are never run over more. */
export const LONGEST_TEXT = 1000;

/** What was guessed, defaulted or left out while one ship or person was read. */
export class Warnings {
  readonly #lines = new Set<string>();
  readonly #notes = new Set<string>();

  /** Something that may change a fight. */
  add(field: string, what: string): void {
    this.#lines.add(`${field}: ${what}.`);
  }

  /** Something that is unlikely to change a fight, and so is told after the rest. */
  note(field: string, what: string): void {
    this.#notes.add(`${field}: ${what}.`);
  }

  /** One warning for several things that met the same end. */
  addAll(field: string, things: readonly string[], what: (list: string) => string): void {
    if (things.length > 0) this.add(field, what(shortList(things)));
  }

  noteAll(field: string, things: readonly string[], what: (list: string) => string): void {
    if (things.length > 0) this.note(field, what(shortList(things)));
  }

  /** As an imported ship or person carries them. */
  told(name: string): { warnings: string[]; minorWarnings?: number } {
    const warnings = [...this.#lines, ...this.#notes].map((line) => `${name}: ${line}`);
    return { warnings, minorWarnings: this.#notes.size || undefined };
  }
}

function shortList(things: readonly string[]): string {
  return listedFew([...new Set(things)], 10);
}

/**
 * A place in another tool's data. Keys ignore case, an empty value counts as not given,
 * and a value that is not of the kind asked for is a warning, never a guess.
 */
export class Field {
  #children: Map<string, unknown> | undefined;

  constructor(
    readonly value: unknown,
    readonly warnings: Warnings = new Warnings(),
    readonly path: string = "",
  ) {}

  get isGiven(): boolean {
    return !isEmpty(this.value);
  }

  get isRecord(): boolean {
    return isRecord(this.value);
  }

  /** The same value, which warnings call by another name. */
  called(path: string): Field {
    return new Field(this.value, this.warnings, path);
  }

  warn(what: string): void {
    this.warnings.add(this.path, what);
  }

  note(what: string): void {
    this.warnings.note(this.path, what);
  }

  has(key: string): boolean {
    return this.#keyed().has(fold(key));
  }

  child(key: string): Field {
    const value = Array.isArray(this.value) ? this.#alike(this.#single()).#keyed() : this.#keyed();
    return new Field(value.get(fold(key)), this.warnings, this.path ? `${this.path}.${key}` : key);
  }

  /** Follows keys with dots between them. */
  at(keys: string): Field {
    return keys.split(".").reduce<Field>((field, key) => field.child(key), this);
  }

  /** The first of these that is given. */
  either(first: string, second: string): Field {
    const field = this.at(first);
    return field.isGiven || !this.at(second).isGiven ? field : this.at(second);
  }

  /** Every entry at the end of these keys, any of which may hold a list. */
  all(keys: string): Field[] {
    const step = (fields: Field[], key: string): Field[] =>
      fields.flatMap((field) => field.child(key).#items());
    return keys.split(".").reduce(step, [this]);
  }

  /** As the file spells them. */
  keys(): string[] {
    return this.#keyed().size > 0 ? Object.keys(this.value as object) : [];
  }

  /** The entries of a list that is written as an object with numbered keys. */
  values(): Field[] {
    const values = typeof this.value === "object" ? Object.values(this.value ?? {}) : [];
    return this.#alike(values).#items();
  }

  text(): string | undefined {
    const value = this.#single();
    if (isEmpty(value)) return undefined;
    if (typeof value === "object") return this.#unreadable("text");
    return String(value).trim().slice(0, LONGEST_TEXT).normalize();
  }

  number(): number | undefined {
    const value = this.#single();
    if (isEmpty(value)) return undefined;
    const number = numberIn(value);
    return typeof number === "number" && Number.isFinite(number) ? number : this.#unreadable("a number");
  }

  whole(): number | undefined {
    const number = this.number();
    if (number === undefined || Number.isInteger(number)) return number;
    this.warn(`${number} was rounded to ${Math.round(number)}`);
    return Math.round(number) + 0;
  }

  /** The first number in a box that people type freely into, such as "4 (16)". */
  leadingWhole(): number | undefined {
    const text = plainSigns(this.text() ?? "");
    const [found] = /[+-]?\d{1,3}(,\d{3})+(?!\d)|[+-]?\d+/.exec(text) ?? [];
    if (found === undefined) return this.whole();
    const number = Number(found.replaceAll(",", "")) + 0;
    if (found !== text) this.warn(`${quoted(text)} was read as ${number}`);
    return number;
  }

  flag(): boolean | undefined {
    const value = this.#single();
    if (isEmpty(value)) return undefined;
    const number = numberIn(value);
    const truth = number === 0 || number === 1 ? number === 1 : truthIn(value);
    return typeof truth === "boolean" ? truth : this.#unreadable("true or false");
  }

  /** A figure without which there is no ship. */
  required(): number {
    const number = this.whole();
    if (number !== undefined) return number;
    const fault = this.isGiven ? `${quoted(this.value)}, which is not a number` : "missing";
    throw new InputError(`Its ${this.path} is ${fault}.`);
  }

  #keyed(): Map<string, unknown> {
    if (this.#children) return this.#children;
    const record = isRecord(this.value) ? this.value : {};
    const keys = Object.keys(record);
    if (keys.length > LIMITS.keys)
      throw new InputError(`It has more than the limit of ${LIMITS.keys} keys in one place.`);
    this.#children = new Map(keys.map((key) => [fold(key), record[key]]));
    return this.#children;
  }

  #items(): Field[] {
    const items = Array.isArray(this.value) ? this.value : [this.value];
    return items.filter((item) => !isEmpty(item)).map((item) => this.#alike(item));
  }

  #alike(value: unknown): Field {
    return new Field(value, this.warnings, this.path);
  }

  /** XML can repeat any element. */
  #single(): unknown {
    if (!Array.isArray(this.value)) return this.value;
    const given = this.value.filter((item) => !isEmpty(item));
    if (new Set(given).size > 1) this.warn("is given more than once, and the last was used");
    return given.at(-1);
  }

  #unreadable(kind: string): undefined {
    this.warn(`${quoted(this.value)} is not ${kind}, and was left out`);
    return undefined;
  }
}
