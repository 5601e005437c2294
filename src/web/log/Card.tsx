import { type JSX, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { at } from "../../base/lists.js";
import { capitalized, plural } from "../../base/words.js";
import type { Board } from "../../view/board.js";
import type { LogLine } from "../../view/log.js";
import type { RollView } from "../../view/roll.js";
import type { TurnCard } from "../../view/story/cards.js";
import { Working } from "../dice/Working.js";
import { sideColor } from "../ui/sides.js";
import type { Marker } from "./names.js";

export interface CardContext {
  board: Board;
  marked: Marker;
  actionsFor?(roll: RollView): ReactNode;
  /** The lines of the latest move. */
  fresh: ReadonlySet<LogLine>;
}

/** A turn's headline, which opens to its lines and their arithmetic. */
export function Card({ card, context }: { card: TurnCard; context: CardContext }): JSX.Element {
  const { title, ship, headline, isPrivate, lines } = card;
  const { board, marked, fresh } = context;
  const [isOpen, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  // The log grows upward, which would push a long card's headline out of view.
  useLayoutEffect(() => {
    if (isOpen) summary.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const first = at(lines, 0);
  const side = board.ships.find(({ id }) => id === ship)?.side;
  const rolls = lines.flatMap((line) => line.rolls).length;
  const isOneLine = lines.length === 1 && first.text === headline;
  const heading = (
    <>
      {isPrivate && <span className="log-private">Private</span>}
      {title && (
        <span className="log-title">
          {marked(title)}
          {ship !== undefined && "'s turn"}:{" "}
        </span>
      )}
      {marked(headline)}
    </>
  );

  return (
    <div
      className="log-card"
      style={side === undefined ? undefined : { borderLeftColor: sideColor(side) }}
      data-new={fresh.has(at(lines, lines.length - 1)) || undefined}
      data-private={isPrivate || undefined}
      data-ruling={first.isRuling || undefined}
    >
      {isOneLine && !hasMore(first) ? (
        <p>{heading}</p>
      ) : (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary ref={summary}>
            {heading}{" "}
            <small>{isOneLine && rolls > 0 ? plural(rolls, "roll") : plural(lines.length, "line")}</small>
          </summary>
          {isOpen &&
            lines.map((line, place) => (
              <div key={place} className="log-line">
                {!isOneLine && <p>{marked(line.text)}</p>}
                <Arithmetic line={line} actionsFor={context.actionsFor} />
              </div>
            ))}
        </details>
      )}
    </div>
  );
}

function hasMore({ rolls, reason }: LogLine): boolean {
  return rolls.length > 0 || reason !== undefined;
}

function Arithmetic({ line, actionsFor }: Pick<CardContext, "actionsFor"> & { line: LogLine }): JSX.Element {
  return (
    <>
      {line.reason && <p className="muted">Autopilot: {line.reason}</p>}
      {line.rolls.map((roll, place) => (
        <div key={place} className="log-roll">
          <div className="row">
            <span className="muted">
              {roll.roller}: {capitalized(roll.label)}
            </span>
            {actionsFor?.(roll)}
          </div>
          <Working roll={roll} />
        </div>
      ))}
    </>
  );
}
