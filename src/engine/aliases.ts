// A true key or option can hold a ship's id, from which a hidden ship could be inferred. A side gets aliases.
import { at } from "../base/lists.js";
import { fieldsOf } from "./forms.js";
import { partsOfKey } from "./keys.js";
import { type Answer, candidatesOf, type Field, type Question, type Value } from "./question.js";
import { Sight } from "./sight.js";
import { type ShipId, type State, shipOf } from "./state.js";

/** The key by which a request's own side knows it. */
export function aliasOfKey(state: State, { key, ship }: { key: string; ship: ShipId }): string {
  const { side } = shipOf(state, ship);
  const { round, purpose, instance } = partsOfKey(key);
  return `side ${side}/${round}/${purpose}/${new Sight(state, side).idOf(ship)}/${instance}`;
}

/** A number among a pick's options goes by its place. */
export function aliasOfValue(field: Field, value: Value): Value {
  if (field.type === "amount" || typeof value !== "number") return value;
  return candidatesOf(field).findIndex((option) => option.value === value);
}

export function answerBehind({ input }: Question, alias: Answer): Answer {
  const fields = fieldsOf(input);
  const behind = (value: Value, field: Field | undefined): Value =>
    field?.type === "pick" && typeof value === "number"
      ? (candidatesOf(field)[value]?.value ?? Number.NaN)
      : value;
  return typeof alias === "object"
    ? alias.map((value, index) => behind(value, fields[index]))
    : behind(alias, at(fields, 0));
}
