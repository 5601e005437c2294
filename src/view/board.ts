import { type Look, lookOf } from "../engine/looks.js";
import type { Note } from "../engine/modifiers/state.js";
import type { Card, Condition, Link, Stage } from "../engine/presenter.js";
import { bandBetween } from "../engine/ranges.js";
import type { PointPool, Ruleset } from "../engine/ruleset.js";
import { stateSeenBy } from "../engine/seen.js";
import { Sight, type Viewer } from "../engine/sight.js";
import type { Ship, ShipId, SideId, State, Status } from "../engine/state.js";
import { type ArrivalView, arrivalsFor, type ObjectiveView, objectivesFor } from "./mission.js";
import { type ModifierView, modifiersOf, sharedModifiers } from "./modifiers.js";

export interface ShipView extends Card {
  /** Only the game master's are the true ids. */
  id: ShipId;
  name: string;
  side: SideId;
  status: Status;
  /** It has fled, and that is what its side set out to do. */
  hasEscaped?: true;
  /** From 1 for untouched down to 0 for a wreck, or null if the viewer does not know. */
  health: number | null;
  /** The viewer knows only that it is there. */
  isContact: boolean;
  /** A place in the board's `pictures`. */
  picture?: number;
  tasks: Ship["tasks"];
  modifiers: ModifierView[];
  /** For its own side, their allies and the game master alone. `holder` is a place in its crew. */
  notes: Note[];
  /** For the game master: what the players call it, while they cannot make out its name. */
  alias?: string;
  /** Only for the viewer's own ships. */
  control?: Pick<
    Ship,
    "hidden" | "visibility" | "autopilot" | "ownDice" | "doctrine" | "morale" | "orders" | "stem"
  >;
}

/** The battle as one viewer sees it. */
export interface Board {
  rules: string;
  round: number;
  /** Those that the viewer knows of. Every side on the board is a place in this list. */
  sides: State["sides"];
  outcome: State["outcome"];
  /** In the game master's, an objective's place is the one that an edit takes. */
  objectives: ObjectiveView[];
  arrivals: ArrivalView[];
  conditions: Condition[];
  pools: PointPool[];
  modifiers: ModifierView[];
  /** The scenario's are the game master's alone, and a side's its own. `holder` is the side. */
  notes: Note[];
  stages: Stage[];
  ships: ShipView[];
  /** The rule set's ranges, nearest first. */
  bands: readonly string[];
  /** For each pair of `ships`, by their places in that list: a place in `bands`, or null for a ship and itself. */
  ranges: (number | null)[][];
  /** Something in flight may be `from` a ship that has left the board. */
  links: Link[];
  /** The ships' own pictures, as data addresses. */
  pictures: string[];
}

const CONTACT: Card = {
  summary: "Unknown contact",
  bulk: 0.4,
  tracks: [],
  effects: [],
  weapons: [],
  crew: [],
};

export function boardFor(rules: Ruleset, truth: State, viewer: Viewer): Board {
  const state = stateSeenBy(rules, truth, viewer);
  const sight = new Sight(truth, viewer);
  const { presenter, format } = rules;
  const ships = state.ships.filter((ship) => !ship.removed && sight.detects(ship.id));
  const shown = new Set(ships.map(({ id }) => id));

  const lookSeen = (id: ShipId): Look => (sight.recognizes(id) ? lookOf(truth, id) : {});
  const pictures = [...new Set(ships.flatMap(({ id }) => lookSeen(id).picture ?? []))];

  const players = sight.ofPlayers();
  const objectives = objectivesFor(rules, state, sight);
  const escapees = objectives.flatMap(({ goal, ships }) => (goal === "escape" ? ships : []));

  const view = (ship: Ship): ShipView => {
    const { id, side, status, hidden, visibility, autopilot, ownDice, doctrine, morale, orders, stem } = ship;
    const card = sight.recognizes(id) ? presenter.card(ship, state, sight) : CONTACT;
    const { shape = card.shape, picture } = lookSeen(id);
    const control = sight.owns(id)
      ? { hidden, visibility, autopilot, ownDice, doctrine, morale, orders, stem }
      : undefined;
    return {
      id: sight.idOf(id),
      name: sight.name(id),
      ...(players?.recognizes(id) === false && { alias: players.name(id) }),
      side: sight.numberOfSide(side),
      status,
      ...(status === "fled" && escapees.includes(sight.idOf(id)) && { hasEscaped: true }),
      tasks: ship.tasks,
      modifiers: modifiersOf(state, ship, sight),
      notes: sight.trusts(id) ? ship.notes : [],
      control,
      ...card,
      shape,
      picture: picture === undefined ? undefined : pictures.indexOf(picture),
      health: sight.knows(id) ? rules.report(ship).condition : null,
      isContact: !sight.recognizes(id),
    };
  };
  const known = <T>(bySide: readonly T[]): T[] => bySide.filter((_, side) => sight.knowsOfSide(side));
  const { outcome } = state;

  return {
    rules: rules.id,
    round: state.round,
    sides: known(state.sides).map((side) => ({ ...side, stances: known(side.stances) })),
    outcome: outcome && {
      ...outcome,
      winner: outcome.winner === null ? null : sight.numberOfSide(outcome.winner),
      winners: outcome.winners.map((side) => sight.numberOfSide(side)),
    },
    objectives,
    arrivals: arrivalsFor(state, sight),
    pools: rules.pools?.of(state) ?? [],
    modifiers: sharedModifiers(state, sight),
    notes: state.notes.flatMap(({ text, holder }) => {
      if (holder === undefined) return viewer === "game master" ? { text } : [];
      return sight.sharesWith(holder) ? { text, holder: sight.numberOfSide(holder) } : [];
    }),
    conditions: presenter.conditions(state, sight),
    stages: stagesFor(rules, truth, state, sight).map((stage) =>
      stage.side === undefined ? stage : { ...stage, side: sight.numberOfSide(stage.side) },
    ),
    ships: ships.map(view),
    pictures,
    bands: format.ranges,
    ranges: ships.map((ship) => ships.map((other) => (ship === other ? null : bandBetween(ship, other)))),
    links: presenter
      .links(state, sight)
      .filter(
        ({ from, to, progress }) =>
          shown.has(to) && (progress === undefined ? shown.has(from) : sight.detects(from)),
      )
      .map((link) => ({ ...link, from: sight.idOf(link.from), to: sight.idOf(link.to) })),
  };
}

/** While a hidden ship acts, the turn before it seems to go on, since a turn that is nobody's would give it away. */
function stagesFor({ presenter }: Ruleset, truth: State, state: State, sight: Sight): Stage[] {
  const stages = presenter.stages(state, sight);
  const isNow = ({ status }: Stage): boolean => status === "now";
  if (stages.some(isNow) || !presenter.stages(truth, new Sight(truth, "game master")).some(isNow))
    return stages;
  const last = Math.max(
    0,
    stages.findLastIndex(({ status }) => status === "done"),
  );
  return stages.map((stage, index) => (index === last ? { ...stage, status: "now" } : stage));
}
