import { capitalized } from "../base/words.js";
import { isSame } from "../engine/diff.js";
import { type CommonEvent, isCommon } from "../engine/events.js";
import type { LogEntry, LoggedRoll, WhoseTurn } from "../engine/journal.js";
import { mechanicNamed } from "../engine/own-dice.js";
import type { Deed } from "../engine/presenter.js";
import { handlerFor, type Ruleset } from "../engine/ruleset.js";
import type { Sight } from "../engine/sight.js";
import type { ShipId } from "../engine/state.js";
import { commonSentence } from "./narration.js";
import { type RollView, rollView } from "./roll.js";

export interface LogLine {
  round: number;
  /** Lines of one turn follow each other, and have the same of these. `ship` is its id on the viewer's board. */
  turn?: { title: string; ship?: ShipId };
  /** Who did what to whom. Its ships have their ids on the viewer's board. */
  deed?: Deed;
  /** A turn of the mission, which an account of the round leads with. */
  milestone?: "arrival" | "sighting" | "objective" | "secret objective" | "task" | "ending";
  text: string;
  rolls: RollView[];
  /** Why the autopilot chose as it did. */
  reason?: string;
  isRuling: boolean;
  /** It only holds the rolls so far of a step that is waiting for more. */
  isUnfinished?: true;
  /** The players are not told of it. */
  isPrivate?: true;
  /** For the game master: what the players are told in its place, where that differs. Its text is empty if nothing. */
  aloud?: Telling;
}

type Telling = Pick<LogLine, "text" | "deed">;

const UNTOLD: Telling = { text: "" };

/** An entry as one viewer reads it, unless it is kept from them. */
export function logLine(rules: Ruleset, entry: LogEntry, sight: Sight): LogLine | undefined {
  const { round, event, audience, reason } = entry;
  if (!reaches(entry, sight)) return undefined;

  const rolls = entry.rolls
    .filter((roll) => sight.seesDice(roll.roll.ship, roll.secret))
    .map((roll) => loggedRollView(rules, roll, sight));
  if (event.type === "rolled" && rolls.length === 0) return undefined;
  const told = tellingOf(rules, entry, rolls, sight);
  if (!told) return undefined;
  const players = sight.ofPlayers();
  const aloud = players && ((reaches(entry, players) && tellingOf(rules, entry, rolls, players)) || UNTOLD);
  const ownsReason = event.ship !== undefined && sight.owns(event.ship);
  return {
    round,
    turn: turnView(entry.turn, sight),
    deed: deedView(told.deed, sight),
    milestone: isCommon(event) ? milestoneOf(event) : undefined,
    text: told.text,
    rolls,
    reason: ownsReason ? reason : undefined,
    isRuling: event.type === "ruling",
    isPrivate:
      (typeof audience === "number" ? sight.mustKeep(audience) : audience === "game master") || undefined,
    isUnfinished: event.type === "rolled" || undefined,
    aloud: isSame(aloud, told) ? undefined : aloud,
  };
}

export function logLines(rules: Ruleset, log: readonly LogEntry[], sight: Sight): LogLine[] {
  return log.flatMap((entry) => logLine(rules, entry, sight) ?? []);
}

/** "Kestrel evasion: 3d6 + 4 = 15 against TN 11" */
export function rollText({ roller, label, working }: RollView): string {
  return `${roller}, ${label}: ${working}`;
}

/** A line with its arithmetic, for places that cannot fold it away. */
export function lineText({ text, rolls }: LogLine): string {
  return rolls.length === 0 ? text : `${text} [${rolls.map(rollText).join("; ")}]`;
}

function reaches({ audience, event }: LogEntry, sight: Sight): boolean {
  if ([event.ship, event.target].some((id) => id !== undefined && !sight.detects(id))) return false;
  return typeof audience === "number"
    ? sight.sharesWith(audience)
    : audience === "everyone" || sight.viewer === audience;
}

/** The deed's ships have their true ids. */
function tellingOf(
  { presenter }: Ruleset,
  { event }: LogEntry,
  rolls: readonly RollView[],
  sight: Sight,
): Telling | undefined {
  const text = isCommon(event)
    ? commonSentence(event, rolls, sight)
    : handlerFor(presenter.narration, event.type)(event, sight);
  if (text === undefined) return undefined;
  const deed = isCommon(event) ? commonDeed(event) : presenter.deeds[event.type]?.(event, sight);
  return { text: capitalized(text), deed };
}

function turnView({ phase, ship, crew }: WhoseTurn = {}, sight: Sight): LogLine["turn"] {
  if (ship === undefined) return phase === undefined ? undefined : { title: capitalized(phase) };
  return sight.detects(ship) ? { title: sight.crewName(ship, crew), ship: sight.idOf(ship) } : undefined;
}

function commonDeed(event: CommonEvent): Deed | undefined {
  switch (event.type) {
    case "arrived":
      return { action: "move", actor: event.ship, label: "Arrives" };
    case "revealed":
      return { action: "move", actor: event.ship, label: "Revealed" };
    case "headway":
      return { action: "support", actor: event.ship, succeeded: event.gained > 0 };
    case "check":
      return { action: "support", actor: event.ship, succeeded: event.passed };
    default:
      return undefined;
  }
}

function milestoneOf(event: CommonEvent): LogLine["milestone"] {
  switch (event.type) {
    case "arrived":
      return "arrival";
    case "revealed":
      return "sighting";
    case "objective":
      return event.objective.secret ? "secret objective" : "objective";
    case "headway":
      return event.gained > 0 ? "task" : undefined;
    case "battle over":
      return "ending";
    default:
      return undefined;
  }
}

function deedView(deed: Deed | undefined, sight: Sight): Deed | undefined {
  const shown = (id: ShipId | undefined): ShipId | undefined =>
    id !== undefined && sight.detects(id) ? sight.idOf(id) : undefined;
  return deed && { ...deed, actor: shown(deed.actor), target: shown(deed.target) };
}

function loggedRollView(
  rules: Ruleset,
  { key, mechanic, roll, faces, typed }: LoggedRoll,
  sight: Sight,
): RollView {
  return rollView(
    { key, mechanic: mechanicNamed(rules, mechanic), roll, faces, facesStandIn: typed === "shorthand" },
    sight,
  );
}
