// A round in two or three sentences, for the game master to read aloud.
import { at } from "../../base/lists.js";
import { capitalized } from "../../base/words.js";
import type { Board } from "../board.js";
import type { LogLine } from "../log.js";
import {
  countIn,
  damageIn,
  type Exchange,
  exchangesIn,
  groupedBy,
  type Result,
  resultOf,
} from "./exchanges.js";
import { craftLostIn, fatesIn, fatesSentence, joined } from "./losses.js";
import { doing, few, type NameOf, namesOn, spelled } from "./names.js";

const MOST_SENTENCES = 3;

const STRIKES = [
  ["hammers", "hammer"],
  ["rakes", "rake"],
  ["tears into", "tear into"],
  ["pounds", "pound"],
  ["batters", "batter"],
] as const;
const GRAZES = [
  ["hits", "hit"],
  ["scores on", "score on"],
  ["catches", "catch"],
] as const;
const REPLIES = ["hits back", "answers with a hit of its own", "returns fire, and scores"];
const LAUNCHES = ["Warheads are on their way to", "Warheads streak toward", "Launchers open up on"];
const MISSES = [
  ["fires at", "fire at", "in vain"],
  ["shoots at", "shoot at", "to no effect"],
  ["goes after", "go after", "without leaving a mark"],
] as const;
const KILLS = {
  destroyed: ["destroys", "blows apart", "finishes off"],
  disabled: ["cripples", "knocks out", "disables"],
};

/** The recap that the players would be given, even if it is made from the game master's lines. */
export function recapAloud(round: readonly LogLine[], { ships }: Pick<Board, "ships">): string {
  const heard = round.flatMap((line) => {
    const { text, deed } = line.aloud ?? line;
    return text ? { ...line, text, deed } : [];
  });
  return recapOf(
    heard,
    namesOn({ ships: ships.map((ship) => ({ ...ship, name: ship.alias ?? ship.name })) }),
  );
}

/** It is for the whole table, so it leaves out private lines, rulings and the figures of damage. */
export function recapOf(round: readonly LogLine[], nameOf: NameOf): string {
  const lines = round.filter(({ isPrivate, isRuling }) => !isPrivate && !isRuling);
  const told = (kind: LogLine["milestone"]): LogLine[] => lines.filter(({ milestone }) => milestone === kind);
  const texts = (some: LogLine[]): string[] => some.map(({ text }) => text);
  // The round's number picks the words, so that they vary but never change.
  const number = round[0]?.round ?? 0;
  const exchanges = exchangesIn(lines);
  const fates = fatesIn(lines);
  const standing = exchanges.filter(({ target }) => !fates.has(target));
  const ending = (...results: Result[]): Exchange[] =>
    standing.filter((exchange) => results.includes(resultOf(exchange)));
  const arrivals = told("arrival").map(({ deed }) => nameOf(deed?.actor));
  const sightings = told("sighting").map(({ deed }) => nameOf(deed?.actor));
  const [worst, ...lesser] = byTarget(ending("hit"));
  const isLost = ({ actor }: Exchange): boolean => fates.has(actor);
  const graze = lesser.find((hits) => !hits.some(isLost));
  const hitters = new Set(ending("hit").map(({ actor }) => actor));
  const misses = ending("miss", "harmless", "stopped").filter(
    (miss) => !isLost(miss) && !hitters.has(miss.actor),
  );
  const last = texts(told("ending"));

  const events = [
    ...texts(told("objective")).slice(-2),
    arrivals.length > 0 && `${doing(arrivals, ["arrives", "arrive"])} on the scene.`,
    sightings.length > 0 && `${doing(sightings, ["comes", "come"])} out of hiding.`,
  ].filter(Boolean);
  const earlier = events.length > 0 ? "Early on, " : "Before that, ";
  const news = [
    lossSentence(lines, exchanges, number, nameOf),
    ...events,
    worst && `${worst.some(isLost) ? earlier : ""}${hitClause(worst, pick(STRIKES, number), nameOf)}.`,
    ...texts(told("task")).slice(-1),
    worst && graze && grazeSentence(graze, worst, number, nameOf),
    launchSentence(ending("launched"), number, nameOf),
    missSentence(misses, number, nameOf),
  ].filter((sentence) => typeof sentence === "string");
  const asides = lines.filter(
    ({ deed, milestone }) => !milestone && (deed?.action === "move" || deed?.action === "hinder"),
  );
  const aside =
    asides.findLast(({ deed }) => deed?.succeeded) ??
    asides.findLast(({ deed }) => deed?.action === "move" && deed.target !== undefined) ??
    asides.at(-1);
  const filler = fates.size > 2 ? creditSentence(exchanges, nameOf) : fates.size === 0 && aside?.text;
  if (news.length + last.length < 2 && filler) news.push(filler);
  if (news.length + last.length < 2 && exchanges.length === 0 && fates.size === 0)
    news.push(pick(["No shot is fired.", "The guns are silent.", "Nobody fires."], number));
  return [...news.slice(0, MOST_SENTENCES - last.length), ...last].map(capitalized).join(" ");
}

function pick<T>(choices: readonly T[], number: number): T {
  return at(choices, Math.abs(number) % choices.length);
}

/** The exchanges against each ship, with the worst hurt first. */
function byTarget(exchanges: readonly Exchange[]): Exchange[][] {
  const deedsOf = (some: Exchange[]) => some.flatMap(({ deeds }) => deeds);
  return groupedBy(exchanges, "target").sort(
    (one, other) =>
      craftLostIn(deedsOf(other)) - craftLostIn(deedsOf(one)) ||
      damageIn(deedsOf(other)) - damageIn(deedsOf(one)),
  );
}

function lossSentence(
  lines: readonly LogLine[],
  exchanges: readonly Exchange[],
  number: number,
  nameOf: NameOf,
): string | undefined {
  const fates = fatesIn(lines);
  const kills = [...fates].flatMap(([ship, fate], place) => {
    const killer = exchanges.findLast((exchange) => exchange.target === ship && countIn(exchange, "out") > 0);
    if (!killer || (fate !== "destroyed" && fate !== "disabled")) return [];
    return { by: nameOf(killer.actor), deed: `${pick(KILLS[fate], number + place)} ${nameOf(ship)}` };
  });
  if (kills.length === 0 || kills.length > 2 || kills.length < fates.size)
    return fatesSentence(fates, nameOf);
  const clauses = kills.map(({ by, deed }, place) => (by === kills[place - 1]?.by ? deed : `${by} ${deed}`));
  return `${joined(clauses)}.`;
}

function creditSentence(exchanges: readonly Exchange[], nameOf: NameOf): string | undefined {
  const killers = exchanges.flatMap((exchange) =>
    countIn(exchange, "out") > 0 ? nameOf(exchange.actor) : [],
  );
  return killers.length > 0 ? `It is the work of ${few(killers)}.` : undefined;
}

function hitClause(hits: readonly Exchange[], verb: readonly [string, string], nameOf: NameOf): string {
  const craft = craftLostIn(hits.flatMap(({ deeds }) => deeds));
  const attackers = hits.map(({ actor }) => nameOf(actor));
  const toll = craft > 0 ? `, downing ${spelled(craft)} craft` : "";
  return `${doing(attackers, verb)} ${nameOf(hits[0]?.target)}${toll}`;
}

function grazeSentence(
  hits: readonly Exchange[],
  worst: readonly Exchange[],
  number: number,
  nameOf: NameOf,
): string {
  const { actor, target } = at(hits, 0);
  if ([...hits, ...worst].every((blow) => blow.actor === actor))
    return `${hitClause(hits, ["also hits", "also hit"], nameOf)}.`;
  const isReply = hits.length === 1 && worst.some((blow) => blow.target === actor && blow.actor === target);
  if (!isReply)
    return `${pick(["Meanwhile, ", "", "Amid the fire, "], number)}${hitClause(hits, pick(GRAZES, number), nameOf)}.`;
  return worst.length === 1 && craftLostIn(at(hits, 0).deeds) === 0
    ? `${nameOf(actor)} ${pick(REPLIES, number)}.`
    : `In return, ${hitClause(hits, pick(GRAZES, number), nameOf)}.`;
}

function launchSentence(launches: readonly Exchange[], number: number, nameOf: NameOf): string | undefined {
  const targets = launches.map(({ target }) => nameOf(target));
  return targets.length > 0 ? `${pick(LAUNCHES, number)} ${few(targets)}.` : undefined;
}

function missSentence(misses: readonly Exchange[], number: number, nameOf: NameOf): string | undefined {
  if (misses.length === 0) return undefined;
  const attackers = misses.map(({ actor }) => nameOf(actor));
  const targets = misses.map(({ target }) => nameOf(target));
  const [one, many, how] = pick(MISSES, number);
  return targets.some((name) => attackers.includes(name))
    ? `${few([...attackers, ...targets])} trade fire ${how}.`
    : `${doing(attackers, [one, many])} ${few(targets)} ${how}.`;
}
