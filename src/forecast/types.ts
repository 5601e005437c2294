// Plain data, as `--json` prints it. Rates run from 0 to 1.
import type { Position } from "../engine/position.js";
import type { Scenario } from "../engine/ruleset.js";
import type { DoctrineName, Status } from "../engine/state.js";

/** Where every battle begins: at a scenario's opening, or at a position part-way through it. */
export interface Start {
  scenario: Scenario;
  position?: Position;
}

export interface ForecastOptions {
  battles?: number;
  /** Each battle's own seed comes from this and the battle's number. */
  seed?: number;
  /** The last round to play. */
  rounds?: number;
  /** With false, aces fly as `standard`, which is far quicker. */
  lookAhead?: boolean;
}

/** A 95% Wilson score interval. */
export type Interval = [low: number, high: number];

export interface SideForecast {
  name: string;
  players: boolean;
  /** It has no enemy, so it cannot win. */
  neutral: boolean;
  allies: string[];
  /** Every doctrine that its ships were flown by. */
  doctrines: DoctrineName[];
  /** The chance of being among the winners. */
  winRate: number;
  interval: Interval;
}

export interface ObjectiveForecast {
  side: string;
  text: string;
  optional: boolean;
  /** How often it stands met as the battle ends. */
  rate: number;
}

/** One way in which a mission goes wrong. */
export interface Failure {
  /** Such as "Pilgrim was destroyed". */
  cause: string;
  /** The objective that failed, or the enemy's that was met. */
  objective: string | null;
  /** Of all the battles. */
  rate: number;
}

export interface CrewForecast {
  name: string;
  /** At the battle's end, in the forecast's `harmUnit`. */
  meanHarm: number;
  /** How often they end it more hurt than they are now. */
  hurtRate: number;
  downRate: number;
}

export interface ShipForecast {
  name: string;
  side: string;
  doctrine: DoctrineName;
  /** The round in which it is due, if it has yet to come. A battle that ends before then leaves it untouched. */
  arrives?: number;
  fates: Record<Status, number>;
  /** From 1 for untouched down to 0 for a wreck. */
  meanCondition: number;
  crew: CrewForecast[];
  /** Damage past the enemy's protection in one battle, leaving out any done before the forecast's start. */
  weapons: { name: string; meanDamage: number }[];
}

/** One battle of a forecast, which `run --seed` plays again. */
export interface NotableBattle {
  seed: number;
  rounds: number;
  winner: string | null;
}

export interface Forecast {
  rules: string;
  title: string;
  seed: number;
  /** How many were fought. Fewer than `planned` while a forecast runs, or if it was stopped. */
  battles: number;
  planned: number;
  firstRound: number;
  roundLimit: number;
  /** Whether the aces looked ahead, or flew as `standard`. Left out if there is none. */
  lookAhead?: boolean;
  /** Choices and rolls in all. */
  answers: number;
  sides: SideForecast[];
  objectives: ObjectiveForecast[];
  /** Why `notable.side` did not win, commonest first. Empty without objectives. */
  failures: Failure[];
  /** Every battle with no winner. Without allies, this and the win rates add up to 1. */
  drawRate: number;
  /** The part of `drawRate` that the round limit stopped. */
  unfinishedRate: number;
  meanRounds: number;
  /** The rounds by which a tenth, half and nine tenths of the battles had ended. */
  spread: { short: number; median: number; long: number };
  /** How often the battle ends in each round, for the rounds in which any did. */
  lengths: { rounds: number; rate: number }[];
  ships: ShipForecast[];
  harmUnit: string;
  /** `side` is whose win and loss they are: the players', or else the first. Null where there was no such battle. */
  notable: {
    side: string;
    typical: NotableBattle | null;
    closestWin: NotableBattle | null;
    worstLoss: NotableBattle | null;
  };
}

/** How to follow a long job, and to stop it early with the figures so far. */
export interface Watch<Progress> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type Forecaster = (start: Start, options: ForecastOptions & Watch<Forecast>) => Promise<Forecast>;

/** What Balance may change. It has just one of these. */
export interface Adjustable {
  /** The name of the ship whose count may change. */
  ship?: string;
  /** The name of a ship whose wave may come in another round. */
  arrival?: string;
  /** The round of the deadline that may move, or true for the only one. */
  deadline?: number | true;
}

export interface BalanceOptions extends ForecastOptions, Adjustable {
  /** The win rate wanted: for the side that faces a counted ship, and otherwise for the players. */
  win: number;
  /** The highest count or round to try. */
  most?: number;
}

/** One count or round, and how the side aimed at then does. */
export interface BalanceTrial {
  /** Such as "3 × Jackal". */
  label: string;
  count?: number;
  round?: number;
  /** A grade of unnamed crew in place of the scenario's own, with the ship keys that set it. */
  competence?: { label: string; keys: object };
  battles: number;
  winRate: number;
  interval: Interval;
  drawRate: number;
  meanRounds: number;
}

/** Its own `count` or `round`, and its `winRate`, are those of the trial that comes nearest the target. */
export interface Balance extends BalanceTrial, Adjustable {
  rules: string;
  title: string;
  seed: number;
  /** The side whose win rate is aimed at. */
  side: string;
  target: number;
  /** That trial and its neighbours, lowest first. */
  counts: BalanceTrial[];
  /** A count and a competence that together come nearer, where whole ships are too coarse. */
  finer: BalanceTrial | null;
  /** The lowest and highest count or round that the search could try. */
  least: number;
  most: number;
  /** False if the search was stopped early. */
  complete: boolean;
}

export interface Variation {
  /** The value as it was typed. */
  value: string;
  forecast: Forecast;
}

/** One forecast for each value of one key, all with the same dice. */
export interface Sweep {
  /** Such as "Jackal.count". */
  vary: string;
  variations: Variation[];
}
