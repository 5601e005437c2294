// Changes to standing modifiers and to the table's pools of points.
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { checkWhole } from "../../base/numbers.js";
import { checkedText } from "../../base/text.js";
import { findWord, listed, quoted } from "../../base/words.js";
import { modifierFrom } from "../modifiers/spec.js";
import { effectText, isLive, modifierAt } from "../modifiers/standing.js";
import type { Address, StandingModifier } from "../modifiers/state.js";
import type { Ruleset } from "../ruleset.js";
import { forEachSide } from "../setup.js";
import type { State } from "../state.js";
import { shipAt, sideAt } from "./lookup.js";
import type { EditOf } from "./schema.js";

export function addModifier(rules: Ruleset, state: State, edit: EditOf<"add modifier">): string {
  const { kinds, units, prices } = rules.rolls;
  const ship = edit.ship === undefined ? undefined : shipAt(state, edit.ship);
  const member = edit.crew === undefined ? undefined : ship?.crew[edit.crew];
  if (edit.crew !== undefined && !member) throw new InputError("There is no such crew member.");
  const holder =
    member ?? ship ?? (edit.side === undefined ? { name: "Everyone" } : sideAt(state, edit.side));
  const { modifiers } = ship ?? state;
  if (modifiers.filter(({ origin }) => origin === "ruling").length >= LIMITS.rulingModifiers)
    throw new InputError(
      `At most ${LIMITS.rulingModifiers} modifiers can be added to one holder in a battle.`,
    );
  if (edit.modifier.strain && !prices.includes("strain"))
    throw new InputError("These rules have no strain to pay with.");

  const rolls = edit.modifier.rolls.map((typed) => {
    const kind = findWord(typed, kinds);
    if (!kind) throw new InputError(`${quoted(typed)} is not a kind of roll: use ${listed(kinds, "or")}.`);
    return kind;
  });
  const name = checkedText(edit.modifier.name, "A modifier's name", LIMITS.name);
  const spec = { ...edit.modifier, name, rolls, ...(edit.lasts === "roll" && { uses: 1 }) };
  let modifier: StandingModifier;
  try {
    modifier = modifierFrom(spec, units, ship ? edit.crew : edit.side, "ruling");
  } catch (error) {
    throw error instanceof InputError ? new InputError(`A modifier ${error.message}.`) : error;
  }
  if (edit.lasts === "round") modifier.until = state.round;
  const isForNextRoll = edit.lasts === "roll" && modifier.on === undefined;
  modifiers.push(...(ship || isForNextRoll ? [modifier] : forEachSide(modifier, state.sides)));
  return `${holder.name}: ${name}, ${effectText(modifier)}, for the ${edit.lasts === "roll" ? "next roll" : edit.lasts}.`;
}

export function endModifier(state: State, { address }: EditOf<"end modifier">): string {
  const modifier = liveAt(state, address);
  modifier.until = 0;
  return `${modifier.name} is ended.`;
}

export function switchModifier(state: State, { address, on }: EditOf<"switch">): string {
  const modifier = liveAt(state, address);
  if (modifier.on === undefined) throw new InputError(`${modifier.name} is always on.`);
  modifier.on = on;
  return `${modifier.name} switched ${on ? "on" : "off"}.`;
}

export function setPool({ pools }: Ruleset, state: State, { name, points }: EditOf<"pool">): string {
  const pool = pools?.of(state).find((each) => each.name === name);
  if (!pool) throw new InputError(`There is no pool called ${quoted(name)} in this battle.`);
  pools?.set(state, name, checkWhole(name, points, 0, pool.max));
  return `${name} is now ${points} (was ${pool.points}).`;
}

function liveAt(state: State, address: Address): StandingModifier {
  const modifier = modifierAt(state, address);
  if (!modifier || !isLive(modifier, state)) throw new InputError("That modifier is used up, or has ended.");
  return modifier;
}
