import { z } from "zod";
import { at } from "../base/lists.js";
import { lookSchema } from "./looks.js";
import { chaseSchema, MORALES, objectiveSchema, ordersSchema, taskSchema } from "./mission/state.js";
import { noteSchema, standingModifierSchema } from "./modifiers/state.js";

export const STATUSES = ["fighting", "disabled", "destroyed", "fled", "surrendered"] as const;
export type Status = (typeof STATUSES)[number];

/** How a ship may start a battle. */
export const STARTING_STATUSES = ["fighting", "disabled", "surrendered"] as const;
export type StartingStatus = (typeof STARTING_STATUSES)[number];

export const DOCTRINES = ["standard", "aggressive", "cautious", "ace", "random", "sentry"] as const;
export type DoctrineName = (typeof DOCTRINES)[number];
export type WrittenDoctrine = Exclude<DoctrineName, "ace" | "random">;

/** How much other sides learn of a ship: that it is there, what it looks like, or everything. */
export const VISIBILITIES = ["contact", "visible", "known"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** A place in `state.ships`. Ships are never deleted, so an id stays good for the whole battle. */
export type ShipId = number;
/** A place in `state.sides`. */
export type SideId = number;

export const STANCES = ["friend", "neutral", "foe"] as const;
export type Stance = (typeof STANCES)[number];

export const idSchema = z.int().min(0);

/** Leads to a value in a state. */
export const pathSchema = z.array(
  z.union([z.string().refine((key) => key !== "__proto__" && key !== "constructor"), z.int()]),
);

export const crewSchema = z.strictObject({ name: z.string(), role: z.string() });

/** What the engine needs to know of any ship. A rule set extends it. */
export const shipSchema = z.strictObject({
  id: idSchema,
  side: idSchema,
  name: z.string(),
  /** The name that its scenario gave it, less any copy's number. */
  stem: z.string(),
  status: z.enum(STATUSES),
  doctrine: z.enum(DOCTRINES),
  morale: z.enum(MORALES),
  /** Without any, the autopilot works them out from the objectives. */
  orders: ordersSchema.nullable(),
  tasks: z.array(taskSchema),
  modifiers: z.array(standingModifierSchema),
  notes: z.array(noteSchema),
  /** Other sides neither see it nor may target it. */
  hidden: z.boolean(),
  visibility: z.enum(VISIBILITIES),
  /** Its choices are made without waiting for a person. */
  autopilot: z.boolean(),
  /** Its rolls wait for a person's dice. */
  ownDice: z.boolean(),
  /** The game master took it off the table. Its status is then "fled". */
  removed: z.boolean(),
  /** What had become of it, if it was out of the fight when it was removed. Objectives still go by that. */
  lastStatus: z.enum(STATUSES).optional(),
  /** To each ship with a lower id, so that every pair's is kept once. See `bandBetween`. */
  ranges: z.array(idSchema),
  crew: z.array(crewSchema),
});
export type Ship = z.infer<typeof shipSchema>;
export type ShipBasics = Omit<Ship, "crew">;

/** A ship that has yet to come. */
const arrivalSchema = shipSchema
  .pick({ name: true, stem: true, side: true, doctrine: true, autopilot: true, ownDice: true })
  .extend({
    /** Null while it waits for the game master's cue. */
    round: z.int().min(1).nullable(),
    announced: z.boolean(),
    range: z.string(),
    /** A place in `state.looks`. */
    look: idSchema.optional(),
    /** The ship as its scenario wrote it, less its look. */
    spec: z.looseObject({ name: z.string() }),
  });
export type Arrival = z.infer<typeof arrivalSchema>;

export const stateSchema = z.strictObject({
  round: z.int().min(1),
  sides: z.array(
    z.strictObject({
      name: z.string(),
      players: z.boolean(),
      /** Toward each side, itself included. Stances are mutual. */
      stances: z.array(z.enum(STANCES)),
    }),
  ),
  ships: z.array(shipSchema),
  /** Rolls by ships that are not the players' are shown to the game master alone. */
  secretRolls: z.boolean(),
  /** Players are shown the chance of winning with each of their plans. */
  coach: z.boolean(),
  /** "Contact 1" is the first of these. One that has been identified leaves a null, so that no number changes. */
  contacts: z.array(idSchema.nullable()),
  objectives: z.array(objectiveSchema),
  arrivals: z.array(arrivalSchema),
  looks: z.array(lookSchema).optional(),
  chase: chaseSchema.nullable(),
  /** The scenario's and the sides'. */
  modifiers: z.array(standingModifierSchema),
  notes: z.array(noteSchema),
  /** True only within a step that no person will be asked about. The autopilot then spends the players' points too. */
  unattended: z.boolean(),
  settings: z.custom<object>(),
  outcome: z
    .strictObject({
      /** The side whose objectives were met, or the first of the winners. */
      winner: idSchema.nullable(),
      winners: z.array(idSchema),
      /** The game master ended it, perhaps in the middle of a round. */
      ruled: z.boolean().optional(),
    })
    .nullable(),
});
export type State = z.infer<typeof stateSchema>;
export type StateBasics = Omit<State, "ships" | "settings">;

export interface Fleet<S extends Ship> {
  sides: State["sides"];
  ships: readonly S[];
}

export function shipOf<S extends Ship>(state: Fleet<S>, id: ShipId): S {
  return at(state.ships, id);
}

/** Things of one kind that the rules read all the time, and that differ in their optional keys. */
export function alikeIn({ ships, modifiers }: State): object[][] {
  return [
    ships,
    ships.flatMap(({ crew }) => crew),
    [...modifiers, ...ships.flatMap((ship) => ship.modifiers)],
  ];
}

/** `rounds` is the last round to play. */
export function goesOn(state: State, rounds: number): boolean {
  return !state.outcome && state.round <= rounds;
}

/** The one of its rule set's own doctrines that a ship goes by. Those that the engine supplies build on `standard`. */
export function writtenDoctrine({ doctrine }: Ship): WrittenDoctrine {
  return doctrine === "ace" || doctrine === "random" ? "standard" : doctrine;
}

export function isFighting(ship: Ship): boolean {
  return ship.status === "fighting";
}

export function isPlayers(state: State, ship: Ship): boolean {
  return at(state.sides, ship.side).players;
}

export function rollsInSecret(state: State, ship: Ship): boolean {
  return ship.hidden || ship.visibility !== "known" || (state.secretRolls && !isPlayers(state, ship));
}

/** The autopilot decides what it spends. */
export function isAutomatic(state: State, ship: Ship): boolean {
  return ship.autopilot || state.unattended;
}
