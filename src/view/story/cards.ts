// The log as one card for each turn. It is made from a viewer's own lines, so it tells them nothing new.
import { at } from "../../base/lists.js";
import type { ShipId } from "../../engine/state.js";
import type { LogLine } from "../log.js";
import { isSameTurn } from "./exchanges.js";
import { headlineOf } from "./headline.js";
import { doing, type NameOf } from "./names.js";

export interface TurnCard {
  /** The same for as long as its round grows. */
  key: string;
  /** Whose turn or which phase, where the headline does not say. */
  title?: string;
  ship?: ShipId;
  headline: string;
  /** The players are told none of it. */
  isPrivate: boolean;
  lines: LogLine[];
}

/** The lines of each round, in order. With `most`, only the last rounds are read, however long the log. */
export function roundsOf(lines: readonly LogLine[], most: number = Infinity): LogLine[][] {
  const rounds: LogLine[][] = [];
  for (let end = lines.length; end > 0 && rounds.length < most; ) {
    let start = end - 1;
    while (lines[start - 1]?.round === at(lines, start).round) start--;
    rounds.push(lines.slice(start, end));
    end = start;
  }
  return rounds.reverse();
}

/**
 * One round's cards, with the one that last grew at the end. The turns of a ship's unnamed crew share a card.
 * Where all ships act together in phases, a ship's shots and all that came of them are its card.
 */
export function cardsOf(round: readonly LogLine[], nameOf: NameOf): TurnCard[] {
  const groups = new Map<string, Pick<TurnCard, "title" | "ship" | "lines">>();
  let shot: Shot | undefined;
  round.forEach((line, place) => {
    const { turn, isRuling, isPrivate = false } = line;
    const inPhase = turn !== undefined && turn.ship === undefined;
    const earlier = isSameTurn(line, round[place - 1] ?? line) ? shot : undefined;
    shot = inPhase ? shotOf(line, earlier) : undefined;
    const isApart = isRuling || isNews(line);
    const whose = isApart ? {} : shot ? { ship: shot.by } : { ...turn };
    const kind = isRuling ? place : isNews(line) ? "news" : whose;
    const key = JSON.stringify([kind, isPrivate]);
    const group = groups.get(key) ?? { ...whose, lines: [] };
    group.lines.push(line);
    groups.delete(key);
    groups.set(key, group);
  });
  return [...groups].map(([key, { title, ship, lines }]) => {
    const headline = lines.every(isNews) ? newsOf(lines, nameOf) : headlineOf(lines, nameOf);
    const isPrivate = lines.every((line) => line.isPrivate || line.aloud?.text === "");
    return {
      key,
      title: title && !headline.includes(title) ? title : undefined,
      ship,
      headline,
      isPrivate,
      lines,
    };
  });
}

function isNews({ milestone }: LogLine): boolean {
  return milestone !== undefined && milestone !== "task";
}

function newsOf(lines: readonly LogLine[], nameOf: NameOf): string {
  const together = (kind: LogLine["milestone"], verb: readonly [string, string]): string[] => {
    const names = lines.flatMap(({ milestone, deed }) => (milestone === kind ? nameOf(deed?.actor) : []));
    return names.length > 0 ? [`${doing(names, verb)}.`] : [];
  };
  return [
    ...together("arrival", ["arrives", "arrive"]),
    ...together("sighting", ["is revealed", "are revealed"]),
    ...lines.flatMap(({ deed, text }) => (deed ? [] : text)),
  ].join(" ");
}

interface Shot {
  by: ShipId;
  at?: ShipId;
}

/** The shot that a line of a phase is about, given the one that the line before it was about. */
function shotOf({ deed }: LogLine, earlier: Shot | undefined): Shot | undefined {
  if (!deed) return earlier;
  const { action, actor, target } = deed;
  if (action === "defend") return target === undefined ? undefined : { by: target, at: actor };
  if (!["attack", "launch", "damage", "out"].includes(action)) return undefined;
  if (actor !== undefined) return { by: actor, at: target };
  return earlier?.at === target ? earlier : undefined;
}
