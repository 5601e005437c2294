// The battle as one side knows it. Prompts, boards and the autopilot work from this, so code that forgets to ask what
// may be shown shows a stand-in, and never the secret.
import { asStored } from "../base/json.js";
import { lazy } from "../base/lazy.js";
import { shipInKey } from "./keys.js";
import { withoutLooks } from "./looks.js";
import { isQuarry } from "./mission/names.js";
import type { StandingModifier } from "./modifiers/state.js";
import type { Position } from "./position.js";
import type { Ruleset, ShipSpec } from "./ruleset.js";
import { bringIn } from "./setup.js";
import { Sight, type Viewer } from "./sight.js";
import type { Arrival, Ship, SideId, State } from "./state.js";

const NO_SIDE: SideId = -1;
/** What a side assumes of an enemy's intentions, which it is never told. */
const UNREAD = { doctrine: "standard", morale: "steady", orders: null } as const;

/** Unknown ships have typical figures, and hidden ones have left the battle. With no secrets it is the state itself. */
export function stateSeenBy(rules: Ruleset, state: State, viewer: Viewer): State {
  if (viewer === "game master") return state;
  const hasMission = state.objectives.length > 0 || state.arrivals.length > 0;
  if (!hasMission && !state.ships.some(hasSecrets)) return state;
  const sight = new Sight(state, viewer);
  const knowsShips = knowsEveryShip(state, sight);
  if (knowsShips && isFullyBriefed(state, sight)) return withoutLooks(state);
  const seen = withoutLooks(asBriefed(state, sight));
  if (knowsShips) return seen;
  seen.ships = state.ships.map((ship) => (sight.knows(ship.id) ? ship : standInFor(rules, ship, sight)));
  return rules.conceal(seen, sight);
}

/** The disguise is filled in and not spread, since the rules are slow to read a ship that has been spread. */
function standInFor(rules: Ruleset, ship: Ship, sight: Sight): Ship {
  const side = typeof sight.viewer === "number" ? sight.viewer : NO_SIDE;
  const standIn = rules.disguise({ ...ship, visibility: ship.hidden ? "contact" : ship.visibility }, side);
  standIn.name = sight.name(ship.id);
  standIn.stem = sight.recognizes(ship.id) ? ship.stem : standIn.name;
  standIn.doctrine = UNREAD.doctrine;
  standIn.morale = UNREAD.morale;
  standIn.orders = UNREAD.orders;
  standIn.tasks = [];
  standIn.modifiers = [];
  standIn.notes = [];
  if (!ship.hidden) return standIn;
  standIn.status = "fled";
  standIn.removed = true;
  if (standIn.lastStatus) delete standIn.lastStatus;
  return standIn;
}

/** A position that can be played on from, with none of the side's enemies' secrets or sealed declarations in it. */
export function positionSeenBy(
  rules: Ruleset,
  { state, usedKeys, unfinished }: Position,
  side: SideId,
): Position {
  const sight = new Sight(state, side);
  const shown = stateSeenBy(rules, state, side);
  // Even a known ship may have rolled in secret. No screen or doctrine reads such a roll, but play would.
  const seen = knowsEveryShip(state, sight) ? rules.conceal(shown, sight) : shown;
  const isSeen = ({ key }: { key: string }): boolean => sight.detects(shipInKey(key));
  const scratch = lazy(() => asStored(withoutLooks(state)));
  return {
    state: {
      ...seen,
      ships: seen.ships.map((ship) => (sight.trusts(ship.id) ? ship : { ...ship, ...UNREAD, notes: [] })),
      arrivals: seen.arrivals.map((arrival) =>
        sight.sharesWith(arrival.side) ? arrival : arrivalSeenBy(rules, scratch, arrival, side),
      ),
      notes: seen.notes.filter(({ holder }) => holder !== undefined && sight.sharesWith(holder)),
    },
    usedKeys: usedKeys.filter((key) => isSeen({ key })),
    unfinished: {
      choices: unfinished.choices.filter((choice) =>
        choice.sealed ? sight.owns(shipInKey(choice.key)) : isSeen(choice),
      ),
      casts: unfinished.casts.filter(isSeen),
      amendments: unfinished.amendments.filter(isSeen),
      interjections: unfinished.interjections?.filter(
        ({ edit }) =>
          edit.type === "set" &&
          (String(edit.path[0]) in UNREAD ? sight.trusts(edit.ship) : sight.knows(edit.ship)),
      ),
      planned: unfinished.planned?.filter(({ ship }) => sight.owns(ship)),
      deferred: [],
    },
  };
}

/** Announcing a ship tells no more of it than will be known once it has come. It is built in a `scratch` copy of the battle. */
function arrivalSeenBy(rules: Ruleset, scratch: () => State, arrival: Arrival, side: SideId): Arrival {
  const { doctrine, morale, orders, notes, ...open }: ShipSpec = arrival.spec;
  const { hidden, visibility = "known", range } = open;
  if (!hidden && visibility === "known") return { ...arrival, doctrine: UNREAD.doctrine, spec: { ...open } };
  const ship = bringIn(rules, scratch(), arrival);
  const standIn = rules.disguise({ ...ship, visibility: hidden ? "contact" : visibility }, side);
  const spec = asStored({ ...rules.format.carryOver(standIn), hidden, visibility, range });
  return { ...arrival, doctrine: UNREAD.doctrine, spec };
}

function isFullyBriefed(state: State, sight: Sight): boolean {
  return (
    state.arrivals.every((arrival) => sight.expects(arrival)) &&
    state.objectives.every((objective) => sight.knowsObjective(objective)) &&
    (!state.chase || state.chase.quarry.every((name) => sight.hasHeardOf(name))) &&
    state.modifiers.every((modifier) => modifierSeen(state, modifier, sight) === modifier)
  );
}

/** A copy, less the secrets that are not a ship's own. */
function asBriefed(state: State, sight: Sight): State {
  const { chase } = state;
  return {
    ...state,
    objectives: state.objectives.filter((objective) => sight.knowsObjective(objective)),
    arrivals: state.arrivals.filter((arrival) => sight.expects(arrival)),
    chase: chase && { ...chase, quarry: quarrySeen(state, chase.quarry, sight) },
    modifiers: state.modifiers.map((modifier) => modifierSeen(state, modifier, sight)),
  };
}

/** A quarry that is only a contact goes by its number. */
function quarrySeen(state: State, quarry: readonly string[], sight: Sight): string[] {
  const contacts = state.ships.filter(
    (ship) => isQuarry(state, ship) && sight.detects(ship.id) && !sight.recognizes(ship.id),
  );
  return [...quarry.filter((name) => sight.hasHeardOf(name)), ...contacts.map(({ id }) => sight.name(id))];
}

/** A side's modifier is secret until one of its ships is known. A blank stands in, so that no address changes. */
function modifierSeen({ ships }: State, modifier: StandingModifier, sight: Sight): StandingModifier {
  const { holder } = modifier;
  const isKnown =
    holder === undefined ||
    sight.sharesWith(holder) ||
    ships.some(({ id, side }) => side === holder && sight.knows(id));
  return isKnown ? modifier : { name: "", rolls: [], value: 0, holder, until: 0, origin: "ruling" };
}

function knowsEveryShip({ ships }: State, sight: Sight): boolean {
  return ships.every((ship) => !hasSecrets(ship) || sight.sharesWith(ship.side));
}

function hasSecrets({ hidden, visibility }: Ship): boolean {
  return hidden || visibility !== "known";
}
