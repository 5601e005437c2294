import { InputError } from "./errors.js";
import { quoted } from "./words.js";

export function checkWhole(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${name} needs a whole number from ${min} to ${max}, not ${quoted(value)}.`);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
