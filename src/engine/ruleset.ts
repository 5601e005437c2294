import type { z } from "zod";
import type { Fraction } from "../dice/fraction.js";
import type { Mechanic, Roll } from "../dice/roll.js";
import type { GameEvent } from "./events.js";
import type { WhoseTurn } from "./journal.js";
import type { Look } from "./looks.js";
import type { Names, ShipMission, SideMission } from "./mission/spec.js";
import type { Check, Difficulty, System } from "./mission/state.js";
import type { HolderSpec } from "./modifiers/spec.js";
import type { Planner } from "./plans.js";
import type { Presenter } from "./presenter.js";
import type { Answer, AnswerTo, Bar, Field, Question } from "./question.js";
import type { Rolls } from "./rolls.js";
import type { Sight } from "./sight.js";
import type {
  DoctrineName,
  ShipBasics,
  SideId,
  StartingStatus,
  State,
  StateBasics,
  Visibility,
  WrittenDoctrine,
} from "./state.js";
import type { Table } from "./table.js";

/** A ship as a scenario describes it. A rule set adds its own keys. */
export interface ShipSpec extends ShipMission, HolderSpec, Look {
  name: string;
  crew?: (HolderSpec & { name: string })[];
  count?: number;
  doctrine?: DoctrineName;
  hidden?: boolean;
  visibility?: Visibility;
  status?: StartingStatus;
}

/** A checked scenario, with every `from` written out. It is itself a valid scenario file. */
export interface Scenario<Spec extends ShipSpec = ShipSpec> extends HolderSpec {
  rules: string;
  title: string;
  /** A few sentences to read out. */
  briefing?: string;
  range: string;
  chase?: { quarry: Names };
  secretRolls?: boolean;
  coach?: boolean;
  settings: object;
  sides: (SideMission &
    HolderSpec & { name: string; players: boolean; doctrine: DoctrineName; ships: Spec[] })[];
}

/** The types that a rule set works with. */
export interface Game {
  state: State;
  spec: ShipSpec;
  settings: object;
  question: Question;
  event: GameEvent;
}

export type ShipIn<G extends Game> = G["state"]["ships"][number];
export type TableFor<G extends Game> = Table<G["question"], G["event"]>;

export interface Suggestion<A> {
  answer: A;
  /** A short, fixed phrase: it is made for every pick of a forecast, and must give away no secret. */
  reason: string;
}

/** How the autopilot answers each kind of question, from the state as its own side believes it to be. */
export type Doctrine<G extends Game> = {
  [Q in G["question"] as Q["kind"]]: (question: Q, state: G["state"]) => Suggestion<AnswerTo<Q["input"]>>;
};

/** Rules that span the fields of a form, for the kinds of question that have any. */
export type Objections<G extends Game> = {
  [Q in G["question"] as Q["kind"]]?: (
    question: Q,
    answer: AnswerTo<Q["input"]>,
    state: G["state"],
  ) => Bar | undefined;
};

/** A value on a ship that the game master may set, and what it may be set to. */
export interface Editable {
  group: string;
  path: readonly (string | number)[];
  field: Field;
  /** Setting it makes something happen, such as a repair, after which the value itself is gone. */
  isOrder?: boolean;
}

/** What a battle has done to a ship, and what the ship has done. */
export interface ShipReport {
  /** From 1 for untouched down to 0 for a wreck. */
  condition: number;
  /** Named crew only. `harm` is in the rule set's `harmUnit`. */
  crew: { name: string; harm: number; down: boolean }[];
  /** Damage that got past the enemy's protection. */
  weapons: { name: string; damage: number }[];
}

export interface TalentInfo {
  name: string;
  /** The list that it is written in. */
  key: "talents" | "attachments";
  /** One line on what it does. */
  help: string;
  /** What may follow its name: "1" to "5", or the degrees. */
  ranks?: readonly string[];
}

/** Points that belong to the whole table, such as Destiny. */
export interface PointPool {
  name: string;
  points: number;
  max: number;
}

export interface Inspection {
  /** The ship's stat block, derived figures included. */
  stats: { label: string; value: string }[];
  /** What is legal but unusual, and what follows from it. */
  warnings: string[];
}

/** `success`, then any other figures that the dice have. */
export type Odds = { success: Fraction } & Record<string, Fraction | number>;

/** What can be done for a ship between battles. `full` is the same ship with all its ammunition and points. */
export interface Upkeep<Spec> {
  repair?(ship: Spec, full: Spec): Spec;
  rearm?(ship: Spec, full: Spec): Spec;
  rest?(ship: Spec, full: Spec): Spec;
}

/** How a rule set's ships and settings are written down. */
export interface Format<G extends Game> {
  ship: z.ZodType<G["spec"]>;
  settings: z.ZodType<G["settings"]>;
  /** Nearest first. */
  ranges: readonly string[];
  defaultRange: string;
  /** Where friends start from each other. */
  friendlyRange: string;
  /** Keys that a scenario has under these rules alone, such as its house weapons. */
  scenarioKeys?: z.ZodRawShape;
  /** Rewrites a ship as it was typed, where reading it takes those keys, also as they were typed. */
  prepareShip?(ship: unknown, scenario: unknown): unknown;
  /** For the editor's search: every talent, trait and attachment that the rules apply. */
  talents?: readonly TalentInfo[];
  /** The settings that the game master may change in play, such as the terrain. */
  conditions: readonly string[];
  /** What a task or a check may call for. `difficulties` are the usual ones, easiest first. */
  skills: readonly string[];
  difficulty: z.ZodType<Difficulty>;
  difficulties: readonly { label: string; value: Difficulty }[];
  /** Bundled ships and scenarios, written as a user would write them. Scenarios are keyed by their short name. */
  ships: readonly ShipSpec[];
  scenarios: Readonly<Record<string, { title: string }>>;
  /** With its `scenario`, the figures allow for house weapons. */
  inspect(spec: G["spec"], scenario?: Scenario): Inspection;
  /** The grades of unnamed crew, worst first, each as the ship keys that set it. */
  competences: readonly { label: string; keys: Partial<G["spec"]> }[];
  /** The ship as it would start its next battle: damage and spent ammunition stay, passing effects do not. */
  carryOver(ship: ShipIn<G>): G["spec"];
  upkeep?: Upkeep<G["spec"]>;
}

/** The rolls that a game master may call for at any moment. Their difficulties have been through `format.difficulty`. */
export interface Checks<G extends Game> {
  /** What would be rolled. Throws an InputError for an `ability` that it cannot read. */
  rollFor(state: G["state"], check: Check): { mechanic: Mechanic; roll: Roll };
  /** Rolls it, and uses up the roller's action if the check says so. */
  make(state: G["state"], check: Check, table: TableFor<G>): { passed: boolean; crew?: number };
}

/** Takes a rule set's stored data to its next version. */
export interface Migration {
  /** Returns a new state, which shares whatever it leaves alone. The engine's own part is already up to date. */
  state(state: never): unknown;
  /** For a kind of question whose fields have changed. */
  answer?(kind: string, answer: Answer): Answer;
}

export interface Ruleset<G extends Game = Game> {
  id: string;
  name: string;
  format: Format<G>;

  stateSchema: z.ZodType<G["state"]>;
  /** A state's version is one more than their number. A released one is never edited. */
  migrations: readonly Migration[];

  /** A battle with no ships yet, at the start of its first round. The `scenario` has the format's `scenarioKeys`. */
  setUp(basics: StateBasics, settings: G["settings"], scenario: Scenario): G["state"];
  /** Brings in one ship, at the start or in mid-battle, with its ranges already in `basics`. */
  addShip(state: G["state"], basics: ShipBasics, spec: G["spec"]): void;
  /** Plays one small step, such as one attack. Returns true if that finished the round. */
  step(state: G["state"], table: TableFor<G>): boolean;
  /** The round by whose end all that now threatens the ship will have struck, in flight or aboard. 0 if nothing does. */
  perilUntil(state: G["state"], ship: ShipIn<G>): number;
  /** That system is out, or the ship never had one. */
  isCrippled(ship: ShipIn<G>, system: System): boolean;
  checks: Checks<G>;
  /** `id` is any text that changes when the turn passes, for "let the autopilot finish this turn". */
  turn(state: G["state"]): { id: string; whose: WhoseTurn };
  rolls: Rolls;
  objections: Objections<G>;
  mechanics: readonly Mechanic[];
  plans?: Planner<G>;
  /** There is nothing worth doing at this question. A plan may leave an answer for just that case. */
  isIdle?(question: G["question"], state: G["state"], sight: Sight): boolean;
  doctrines: Record<WrittenDoctrine, Doctrine<G>>;
  /** A copy of a ship that is not fully known, with typical figures in place of all that `side` has not learnt. */
  disguise(ship: ShipIn<G>, side: SideId): ShipIn<G>;
  /**
   * Given a state whose ships are disguised, one with the rest made to match: nothing left of what a hidden ship is
   * doing, and typical figures in whatever an unknown ship has in flight. It must be fit to play on from.
   */
  conceal(state: G["state"], sight: Sight): G["state"];

  /** The game master's change of one range, with all that follows from it. */
  setRange(state: G["state"], ship: ShipIn<G>, other: ShipIn<G>, band: number): void;
  pools?: { of(state: G["state"]): PointPool[]; set(state: G["state"], name: string, points: number): void };
  editable(ship: ShipIn<G>): Editable[];
  /** Restores whatever the rules rely on, after the game master has changed or removed a ship. */
  afterEdit(state: G["state"], ship: ShipIn<G>): void;

  presenter: Presenter<G>;
  report(ship: ShipIn<G>): ShipReport;
  harmUnit: string;
  /** Exact odds of a roll as a user types it. Throws an InputError that shows the right form. */
  odds(roll: string): Odds;
}

/** The engine hands each rule set back only what it made itself, so its own types can be forgotten here. */
export function register<G extends Game>(rules: Ruleset<G>): Ruleset {
  return rules as unknown as Ruleset;
}

/** A rule set's function for one kind of question or event. */
export function handlerFor<Handler>(handlers: Readonly<Record<string, Handler>>, kind: string): Handler {
  const handler = handlers[kind];
  if (!handler) throw new Error(`This rule set has nothing for "${kind}"`);
  return handler;
}
