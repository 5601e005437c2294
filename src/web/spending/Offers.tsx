import "./spending.css";
import { type JSX, useState } from "react";
import { at } from "../../base/lists.js";
import { dotted, percent } from "../../base/words.js";
import { InputGuard } from "../live/InputGuard.js";
import { useLive } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { Failure } from "../ui/Failure.js";
import { byResult } from "./results.js";

/**
 * What may still be spent on the latest results, one result at a time so that the prompt keeps its room. Nothing waits
 * for it, and it goes when the next player acts.
 */
export function Offers(): JSX.Element | null {
  const { offers, board } = useLive().screen;
  const { send, failure } = useCommands();
  const [turnedTo, turnTo] = useState<number>();
  const results = byResult(offers);
  const shown = results.find(([first]) => first?.request === turnedTo) ?? results.at(-1);
  if (!shown) return null;
  const { ship, who, title, detail } = at(shown, 0);
  const options = shown.flatMap(({ request, options }) =>
    options.map((text, option) => ({ ...text, request, option })),
  );
  const place = results.indexOf(shown);
  const aboard =
    offers.some((other) => other.ship !== ship) && board.ships.find(({ id }) => id === ship)?.name;
  return (
    <InputGuard subject={offers.map(({ request }) => request).join()}>
      <section className="offers" aria-label="Spend on the result" aria-live="polite">
        <p>
          <b>{title}</b>{" "}
          <small className="muted">
            {dotted(!title.includes(who) && who, aboard !== who && aboard, detail)}
          </small>
        </p>
        {results.length > 1 && (
          <button
            type="button"
            className="button small"
            onClick={() => turnTo(results.at(place - 1)?.[0]?.request)}
          >
            <span aria-hidden>‹</span> Roll {place + 1} of {results.length}
            <span className="for-readers">. Show the one before</span>
          </button>
        )}
        <div className="offer-options">
          {options.map(({ label, cost, detail, chance, chanceOf = "", request, option }, place) => (
            <button
              key={place}
              type="button"
              className="button"
              onClick={() => send({ type: "spend", request, option })}
            >
              {label}{" "}
              <small className="muted">
                {dotted(cost, typeof chance === "number" && `${percent(chance)} ${chanceOf}`, detail)}
              </small>
            </button>
          ))}
        </div>
        <Failure message={failure} />
      </section>
    </InputGuard>
  );
}
