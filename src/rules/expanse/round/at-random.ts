import { at } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import type { Table } from "../game.js";
import { rollDice } from "../rolls.js";
import type { Ship, State } from "../state.js";

const MOST_FACES_NAMED = 12;

/** The roll names its faces, so that a game master can choose by changing the die. */
export function oneAtRandom<T extends { name: string }>(
  state: State,
  ship: Ship,
  purpose: string,
  items: readonly T[],
  table: Table,
  automatic?: boolean,
): T {
  const sides = items.length;
  if (sides === 1) return at(items, 0);
  const faces = items.slice(0, MOST_FACES_NAMED).map(({ name }, index) => `${index + 1}: ${name}`);
  const label = `${purpose} (${faces.join(", ")}${sides > MOST_FACES_NAMED ? " and so on" : ""})`;
  const total = rollDice(state, { ship }, purpose, { label, automatic, count: 1, sides }, table);
  return at(items, clamp(total, 1, sides) - 1);
}
