import type { Battle } from "../engine/battle.js";
import type { LogEntry } from "../engine/journal.js";
import { type LogLine, logLine } from "../engine/view/log.js";
import { Sight, type Viewer } from "../engine/view/sight.js";
import type { Update } from "./protocol.js";

/** One viewer's log, kept up to date at a cost that does not grow with its length. */
export class LogFeed {
  readonly lines: LogLine[] = [];
  /** The finished entries already read, and how many lines there were after each. */
  readonly #read: { entry: LogEntry; lines: number }[] = [];
  #outlook = "";

  /** Returns the change, if there is any. */
  refresh({ rules, state, finishedLog, unfinishedLog }: Battle, viewer: Viewer): Update["log"] {
    const read = this.#read;
    // Old lines are worded afresh only when a ship's name, or what may be told of it, has changed.
    const outlook = JSON.stringify([
      viewer,
      state.ships.map(({ name, hidden, visibility }) => [name, hidden, visibility]),
    ]);
    read.length = outlook === this.#outlook ? Math.min(read.length, finishedLog.length) : 0;
    this.#outlook = outlook;
    while (read.length > 0 && read.at(-1)?.entry !== finishedLog[read.length - 1]) read.pop();

    const sight = new Sight(state, viewer);
    const settled = read.at(-1)?.lines ?? 0;
    const fresh: LogLine[] = [];
    const word = (entry: LogEntry): void => {
      const line = logLine(rules, entry, sight);
      if (line) fresh.push(viewer === "game master" ? line : withoutKeys(line));
    };
    for (const entry of finishedLog.slice(read.length)) {
      word(entry);
      read.push({ entry, lines: settled + fresh.length });
    }
    unfinishedLog.forEach(word);
    return this.#replaceFrom(settled, fresh);
  }

  #replaceFrom(start: number, fresh: readonly LogLine[]): Update["log"] {
    const { lines } = this;
    let same = 0;
    while (same < fresh.length && JSON.stringify(fresh[same]) === JSON.stringify(lines[start + same])) same++;
    if (same === fresh.length && lines.length === start + same) return undefined;
    const change = { keep: start + same, lines: fresh.slice(same) };
    lines.length = change.keep;
    for (const line of change.lines) lines.push(line);
    return change;
  }
}

/** A roll's key counts ships and rolls that a guest may not have seen. */
function withoutKeys(line: LogLine): LogLine {
  return { ...line, rolls: line.rolls.map((roll) => ({ ...roll, key: "" })) };
}
