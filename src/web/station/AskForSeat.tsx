import { type JSX, useEffect, useRef, useState } from "react";
import type { Command } from "../../host/protocol/commands.js";
import type { SeatChoice } from "../../host/protocol/messages.js";
import { hrefTo } from "../app/route.js";
import { store, stored } from "../app/storage.js";
import { useAction } from "../backend/queries.js";
import type { Wire } from "../live/wire.js";
import { Failure } from "../ui/Failure.js";
import { NameField } from "../ui/NameField.js";

export function AskForSeat({ choice, wire }: { choice: SeatChoice; wire: Wire }): JSX.Element {
  const { title, seats, request } = choice;
  const [name, setName] = useState("");
  const [seat, setSeat] = useState("");
  const asked = useRef<Command>(undefined);
  const { mutate, error, isPending } = useAction();
  // A player who has closed the tab scans the same code again, and need not ask twice.
  const [memory] = useState(`broadside granted ${location.hash}`);
  const granted = stored<SeatChoice["request"]>(memory);

  useEffect(() => {
    const { request } = choice;
    const waiting = asked.current;
    if (request?.token) {
      store(memory, request);
      location.replace(hrefTo("seat", request.token));
    } else if (request?.status === "declined") asked.current = undefined;
    // A request goes with its connection, as when the phone sleeps.
    else if (!request && waiting) mutate(() => wire.send(waiting));
  }, [choice, wire, mutate, memory]);

  return (
    <main className="between">
      <title>{title}</title>
      <header>
        <p className="eyebrow">{title}</p>
        <h1>Who do you play?</h1>
      </header>
      {granted?.token && (
        <a className="button primary" href={hrefTo("seat", granted.token)}>
          Go on as {granted.seat}
        </a>
      )}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const ask: Command = { type: "ask", name, seat };
          asked.current = ask;
          mutate(() => wire.send(ask));
        }}
      >
        <NameField label="Your name" value={name} onChange={setName} />
        <div className="seat-choice" role="radiogroup" aria-label="Seat">
          {[...new Set(seats)].map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="seat"
                required
                checked={each === seat}
                onChange={() => setSeat(each)}
              />{" "}
              {each}
            </label>
          ))}
        </div>
        <Failure message={error?.message} />
        {request && (
          <p className={request.status === "declined" ? "notice bad" : "notice"} role="status">
            {request.status === "declined"
              ? `The game master did not give you ${request.seat}.`
              : `You have asked for ${request.seat}. Waiting for the game master…`}
          </p>
        )}
        <button
          type="submit"
          className={granted ? "button" : "button primary"}
          disabled={isPending || (request?.status === "waiting" && request.seat === seat)}
        >
          Ask for this seat
        </button>
      </form>
    </main>
  );
}
