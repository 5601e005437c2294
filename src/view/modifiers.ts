import { countOf } from "../base/lists.js";
import { effectText, isLive, priceText, type Use, usesOf } from "../engine/modifiers/standing.js";
import type { Address, StandingModifier } from "../engine/modifiers/state.js";
import type { Request } from "../engine/recording-table.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Sight } from "../engine/sight.js";
import { type Ship, type State, shipOf } from "../engine/state.js";

export interface ModifierView {
  /** As `addressFor` gives it, and only to those who may change the modifier. */
  address?: Address;
  name: string;
  /** The person or side that holds it. */
  holder?: string;
  effect: string;
  price: string;
  usesLeft?: number;
  lastRound?: number;
  /** For an optional one of the viewer's own, whether it is switched on. */
  on?: boolean;
  /** It comes with a talent, which the card names anyway. */
  isTalent: boolean;
}

/** An optional modifier on a prompt, with the chance of what is picked as it would be without and with it. */
export interface SwitchView extends ModifierView {
  address: Address;
  on: boolean;
  chances?: [off: number, on: number];
}

function viewOf(
  modifier: StandingModifier,
  holder: string | undefined,
  address: Address | undefined,
): ModifierView {
  const { name, uses, until, on, origin } = modifier;
  return {
    address,
    name,
    holder,
    effect: effectText(modifier),
    price: priceText(modifier),
    usesLeft: uses?.left,
    lastRound: until,
    on: address && on,
    isTalent: origin === "rules",
  };
}

/** A ship's and its crew's. One that is used up stays in view, unless it was only a ruling. */
export function modifiersOf(state: State, ship: Ship, sight: Sight): ModifierView[] {
  return ship.modifiers.flatMap((modifier, place) =>
    isShown(modifier, state)
      ? viewOf(
          modifier,
          ship.crew[modifier.holder ?? -1]?.name,
          sight.owns(ship.id) ? addressFor(state, { ship: ship.id, place }, sight) : undefined,
        )
      : [],
  );
}

/** The scenario's, and those of the sides that the viewer is in league with. */
export function sharedModifiers(state: State, sight: Sight): ModifierView[] {
  return state.modifiers.flatMap((modifier, place) => {
    const { holder } = modifier;
    if (!isShown(modifier, state) || !isSharedWith(modifier, sight)) return [];
    const isOwn =
      sight.viewer !== "onlooker" &&
      (sight.viewer === "game master" || (holder ?? sight.viewer) === sight.viewer);
    return viewOf(
      modifier,
      holder === undefined ? undefined : sight.sideName(holder),
      isOwn ? addressFor(state, { place }, sight) : undefined,
    );
  });
}

function isSharedWith({ holder }: StandingModifier, sight: Sight): boolean {
  return holder === undefined || sight.sharesWith(holder);
}

/** The address that a viewer is given. It counts no ship and no modifier that they do not know of. */
export function addressFor(state: State, { ship, place }: Address, sight: Sight): Address {
  if (ship !== undefined) return { ship: sight.idOf(ship), place };
  return { place: countOf(state.modifiers.slice(0, place), (modifier) => isSharedWith(modifier, sight)) };
}

function isShown(modifier: StandingModifier, state: State): boolean {
  return isLive(modifier, state) || (modifier.origin !== "ruling" && modifier.until === undefined);
}

/** The optional modifiers that the person who is asked could use now. `chanceWith` tries one of them on or off. */
export function switchesFor(
  rules: Ruleset,
  state: State,
  request: Request,
  sight: Sight,
  chanceWith: (use: Use, on: boolean) => number | undefined,
): SwitchView[] {
  const ship = shipOf(state, request.ship);
  const { crew } = request.type === "question" ? request.question : request.roll;
  const isTheirs = (use: Use): boolean => use.crew === undefined || crew === undefined || use.crew === crew;
  return usesOf(state, ship).flatMap((use) => {
    const { modifier, address } = use;
    if (modifier.on === undefined || !isLive(modifier, state) || !isTheirs(use)) return [];
    if (!modifier.on && !rules.rolls.spending.canPay(state, { ...use, crew: use.crew ?? crew }, []))
      return [];
    if (
      request.type === "roll" &&
      (modifier.incoming || !modifier.rolls.some((kind) => request.roll.kinds?.includes(kind)))
    )
      return [];
    const [off, on] = [chanceWith(use, false), chanceWith(use, true)];
    const shown = addressFor(state, address, sight);
    const view = viewOf(modifier, ship.crew[use.crew ?? -1]?.name, shown);
    return {
      ...view,
      address: shown,
      on: modifier.on,
      chances: off === undefined || on === undefined || off === on ? undefined : [off, on],
    };
  });
}

/** A copy with one modifier switched. */
export function switched(state: State, { ship: id, place }: Address, on: boolean): State {
  const within = <H extends { modifiers: StandingModifier[] }>(holder: H): H => ({
    ...holder,
    modifiers: holder.modifiers.map((each, index) => (index === place ? { ...each, on } : each)),
  });
  return id === undefined
    ? within(state)
    : { ...state, ships: state.ships.with(id, within(shipOf(state, id))) };
}
