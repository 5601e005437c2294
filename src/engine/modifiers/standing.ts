// Which standing modifiers go on a roll, and what using one takes.
import { at, overlap } from "../../base/lists.js";
import { listed, signed } from "../../base/words.js";
import type { Roll } from "../../dice/roll.js";
import { isAutomatic, type Ship, type State, shipOf } from "../state.js";
import type { Address, StandingModifier } from "./state.js";

export interface Roller<S extends Ship = Ship> {
  ship: S;
  /** Who rolls, as a place in the ship's named crew. */
  crew?: number;
  /** The ship that the roll is aimed at, or that it defends against. */
  against?: S;
}

/** A modifier, with the ship for which it is used and the named person who pays for it, if there is one. */
export interface Use<S extends Ship = Ship> {
  modifier: StandingModifier;
  address: Address;
  ship: S;
  crew?: number;
}

/** What optional modifiers cost under one rule set, and when its autopilot thinks them worth it. */
export interface Spending<St extends State = State> {
  /** A condition of the rule set's own on any modifier, such as that its holder is at the controls. */
  applies?(use: Use<St["ships"][number]>): boolean;
  /** Whether it can be paid for, on top of the `others` that are already on this roll. */
  canPay(state: St, use: Use<St["ships"][number]>, others: readonly Use<St["ships"][number]>[]): boolean;
  pay(state: St, use: Use<St["ships"][number]>): void;
  /** It may go only by what the holder's side knows. A sentry is never asked. */
  isWorthIt(
    state: St,
    use: Use<St["ships"][number]>,
    kinds: readonly string[],
    roller: Roller<St["ships"][number]>,
  ): boolean;
}

export function isLive({ uses, until }: StandingModifier, { round }: State): boolean {
  return uses?.left !== 0 && round <= (until ?? round);
}

export function modifierAt(state: State, { ship, place }: Address): StandingModifier | undefined {
  return (ship === undefined ? state : state.ships[ship])?.modifiers[place];
}

/** All that a ship holds: the battle's, its side's, its own and its crew's. */
export function usesOf<S extends Ship>(state: State, ship: S): Use<S>[] {
  const uses: Use<S>[] = [];
  forEachUse(
    state,
    ship,
    () => true,
    (use) => uses.push(use),
  );
  return uses;
}

/** Few of a ship's modifiers fit any one roll, so a use is made only of those that do. */
function forEachUse<S extends Ship>(
  state: State,
  ship: S,
  fits: (modifier: StandingModifier, crew: number | undefined) => boolean | undefined,
  visit: (use: Use<S>) => void,
): void {
  state.modifiers.forEach((modifier, place) => {
    if ((modifier.holder ?? ship.side) === ship.side && fits(modifier, undefined))
      visit({ modifier, address: { place }, ship });
  });
  ship.modifiers.forEach((modifier, place) => {
    const crew = modifier.holder;
    if (fits(modifier, crew)) visit({ modifier, address: { ship: ship.id, place }, ship, crew });
  });
}

export function hasModifiers(state: State, { ship, against }: Roller): boolean {
  return state.modifiers.length + ship.modifiers.length + (against?.modifiers.length ?? 0) > 0;
}

/** The roller's own come first, and then those of the ship that it is aimed at. */
export function usesOn(state: State, kinds: readonly string[], roller: Roller, spending: Spending): Use[] {
  const { ship, crew, against } = roller;
  const uses: Use[] = [];
  const consider = (use: Use): void => {
    if (spending.applies?.(use) === false) return;
    const { on } = use.modifier;
    const isWanted =
      on !== false ||
      (isAutomatic(state, use.ship) &&
        use.ship.doctrine !== "sentry" &&
        spending.isWorthIt(state, use, kinds, roller));
    if (isWanted && (on === undefined || spending.canPay(state, use, uses))) uses.push(use);
  };

  forEachUse(
    state,
    ship,
    (modifier, holder = crew) => !modifier.incoming && holder === crew && bearsOn(modifier, kinds, state),
    ({ modifier, address }) => consider({ modifier, address, ship, crew }),
  );
  if (against && against.id !== ship.id)
    forEachUse(state, against, (modifier) => modifier.incoming && bearsOn(modifier, kinds, state), consider);
  return uses;
}

function bearsOn(modifier: StandingModifier, kinds: readonly string[], state: State): boolean {
  return overlap(modifier.rolls, kinds) && isLive(modifier, state);
}

export function isSpentByUse({ on, uses }: StandingModifier): boolean {
  return on !== undefined || uses !== undefined;
}

/** Uses up and pays for the modifiers on a roll that has been made. */
export function spendFor(state: State, { spends = [] }: Roll, spending: Spending): void {
  for (const { address, ship, crew } of spends) {
    const modifier = at(
      (address.ship === undefined ? state : shipOf(state, address.ship)).modifiers,
      address.place,
    );
    if (modifier.uses) modifier.uses.left = Math.max(0, modifier.uses.left - 1);
    if (modifier.on === undefined) continue;
    modifier.on = false;
    spending.pay(state, { modifier, address, ship: shipOf(state, ship), crew });
  }
}

/** "+1 boost on gunnery rolls against it" */
export function effectText({ value, unit, rolls, incoming, help }: StandingModifier): string {
  return (
    help ??
    `${[signed(value), unit].filter(Boolean).join(" ")} on ${listed(rolls)} rolls${incoming ? " against it" : ""}`
  );
}

/** "2 strain", or nothing. */
export function priceText({ price = {} }: StandingModifier): string {
  return listed(Object.entries(price).map(([what, amount]) => `${amount} ${what}`));
}
