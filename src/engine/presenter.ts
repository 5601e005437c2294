import type { PlaceIn } from "./forms.js";
import type { Shape } from "./looks.js";
import type { AnswerTo, Input, Value } from "./question.js";
import type { Game, ShipIn } from "./ruleset.js";
import type { Sight } from "./sight.js";
import type { ShipId, Status } from "./state.js";

export interface OptionText {
  label: string;
  /** What it uses up, such as "Action". A long menu is grouped by this. */
  cost?: string;
  /** What it does. */
  detail?: string;
  /** The exact chance that it works, or null where that depends on a secret. */
  chance?: number | null;
  /** What the chance is of, such as "to hit". */
  chanceOf?: string;
  /** The ship that it picks or is aimed at, so that pointing at that ship can choose it. */
  target?: ShipId;
}

export interface PromptText<I = Input> {
  title: string;
  detail?: string;
  /** What a form comes to as it is filled in, such as the points left to spend. It leads the detail. */
  tally?(draft: AnswerTo<I>): string;
  /** Describes one value of the field at `place`, supposing that the rest of the form is as in `draft`. */
  option(value: Value, place: PlaceIn<I>, draft: AnswerTo<I>): OptionText;
  /** A field's heading, where its own `name` says too little. */
  heading?(place: PlaceIn<I>): string | undefined;
  /** A field that is seldom changed. A screen may fold it away. */
  isMinor?(place: PlaceIn<I>): boolean;
  /** A field that counts for nothing while the others are as they are, such as the weapon of a maneuver. */
  isIdle?(place: PlaceIn<I>, draft: AnswerTo<I>): boolean;
}

/** An event in terms that are the same in every game, so that a screen can draw it and sum it up. */
export interface Deed {
  /** "launch" sends something that attacks later, "damage" is harm that got through, and "out" ends a ship's fight. */
  action: "move" | "launch" | "attack" | "defend" | "damage" | "repair" | "support" | "hinder" | "out";
  /** Who did it, and to whom. The ship that is damaged or put out is the target. */
  actor?: ShipId;
  target?: ShipId;
  succeeded?: boolean;
  /** How much was dealt or mended. It is left out where the viewer may not know it. */
  amount?: number;
  /** What the amount counts, such as "hull", where a game has more than one kind of damage. */
  unit?: string;
  /** How many craft of a group it cost. */
  craft?: number;
  isCritical?: boolean;
  /** How a ship went out. */
  fate?: Exclude<Status, "fighting">;
  /** A few words for the stage: the weapon, the maneuver, the critical hit, the ship's fate. */
  label?: string;
}

export interface Track {
  label: string;
  value: number;
  max: number;
}

export interface Badge {
  label: string;
  tone: "good" | "bad" | "neutral";
  /** When it ends, such as "end of round 3". */
  ends?: string;
}

export interface TalentView {
  /** With its ranks: "Skilled Jockey 2". */
  label: string;
  help?: string;
  /** False for one that the rules do not know, which the game master must see to. */
  applied: boolean;
  /** Such as "1 use left". */
  note?: string;
}

/** A ship at a glance. Nothing in it may be a ship's id, which would give away hidden ships. */
export interface Card {
  /** "Large · Hull 2d6+2 · Sensors 2" */
  summary: string;
  /** From 0 for the smallest craft to 1 for the largest, for drawing it. */
  bulk: number;
  /** Its silhouette, unless the ship names its own. */
  shape?: Shape;
  /** How many are left, if it is a group of craft. */
  craft?: number;
  /** Damage taken, so that an empty track is a healthy one. */
  tracks: Track[];
  effects: Badge[];
  weapons: { label: string; note: string; ready: boolean }[];
  /** In the order of the ship's crew. */
  crew: { name: string; role: string; note: string; talents?: TalentView[] }[];
  /** Its attachments, and its unnamed crew's talents. */
  talents?: TalentView[];
  /** Plain data for the rule set's own drawing: shield zones, a grid of systems. */
  diagram?: unknown;
}

/** Something between two ships that the plot draws. */
export interface Link {
  /** The rule set's own word, such as "torpedo" or "on its tail". */
  kind: string;
  from: ShipId;
  to: ShipId;
  label: string;
  note?: string;
  /** It is on its way to harm `to`. */
  threat: boolean;
  /** How far along it is, from 0 to 1, if it travels. */
  progress?: number;
}

export interface Condition {
  /** What the plot draws for it. */
  kind: "rocks" | "cloud" | "hazard" | "chase" | "other";
  label: string;
  /** What it does. */
  note?: string;
}

/** One of the round's phases, slots or turns. */
export interface Stage {
  label: string;
  status: "done" | "now" | "to come";
  side?: number;
}

/**
 * A rule set's words. Each function gets the state as the viewer believes it to be, and says only what `sight`
 * allows: a ship that is not known has stand-in figures, which must be shown as unknown.
 */
export interface Presenter<G extends Game> {
  /** One sentence for each event, from the event alone. Undefined keeps it from this viewer. */
  narration: { [E in G["event"] as E["type"]]: (event: E, sight: Sight) => string | undefined };
  /** For the events that a screen would draw. A deed tells no more than the event's sentence does. */
  deeds: { [E in G["event"] as E["type"]]?: (event: E, sight: Sight) => Deed | undefined };
  prompts: {
    [Q in G["question"] as Q["kind"]]: (
      question: Q,
      state: G["state"],
      sight: Sight,
    ) => PromptText<Q["input"]>;
  };
  /** Never called for a mere contact. */
  card(ship: ShipIn<G>, state: G["state"], sight: Sight): Card;
  links(state: G["state"], sight: Sight): Link[];
  /** What holds over the whole battle, such as the terrain or the state of a chase. */
  conditions(state: G["state"], sight: Sight): Condition[];
  stages(state: G["state"], sight: Sight): Stage[];
  /** What a crew member can do when their moment comes, for a player who is waiting. */
  duties(ship: ShipIn<G>, crew: number | undefined, state: G["state"]): string[];
}
