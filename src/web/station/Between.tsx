// What a campaign's link shows between battles.
import "./between.css";
import type { JSX } from "react";
import { capitalized, listed } from "../../base/words.js";
import type { Interlude, SeatChoice } from "../../host/protocol/messages.js";
import { ShipCard } from "../fleet/ShipCard.js";
import { Talents } from "../fleet/Talents.js";
import { labelOf } from "../library/form/labels.js";
import type { Wire } from "../live/wire.js";
import { AskForSeat } from "./AskForSeat.js";

export function Between({ message, wire }: { message: Interlude | SeatChoice; wire: Wire }): JSX.Element {
  return message.type === "seats" ? <AskForSeat choice={message} wire={wire} /> : <Party {...message} />;
}

function Party({ title, name, ship, crew, figures, board, lost, battles }: Interlude): JSX.Element {
  const own = board.ships.find(({ id }) => id === ship);
  const person = own?.crew[crew ?? -1];
  // The note gives harm as the Health that is left.
  const isInNote = (key: string): boolean =>
    key === "harm" || Boolean(person?.note?.toLowerCase().includes(labelOf(key).toLowerCase()));
  return (
    <main className="between" data-tv={ship === null || undefined}>
      <title>{`${name} · ${title}`}</title>
      <header>
        <p className="eyebrow">{title}</p>
        <h1>{name}</h1>
        <p className="muted" role="status">
          Keep this link. It joins the next battle by itself.
        </p>
      </header>
      {crew !== null && (
        <section aria-label="Your character">
          <h2>{person ? `${capitalized(person.role)} of ${own.name}` : "Without a ship"}</h2>
          {person?.note && <p>{person.note}</p>}
          <dl className="character-figures">
            {Object.entries(figures)
              .filter(([key, value]) => value !== 0 && !isInNote(key))
              .map(([key, value]) => (
                <div key={key}>
                  <dt className="muted">{labelOf(key)}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
          </dl>
          <Talents talents={person?.talents} />
        </section>
      )}
      {lost.length > 0 && <p className="notice">Lost: {listed(lost)}.</p>}
      {board.ships
        .toSorted((one, other) => Number(other === own) - Number(one === own))
        .map((each) => (
          <ShipCard key={each.id} ship={each} rules={board.rules} />
        ))}
      {battles.length > 0 && (
        <section aria-label="The story so far">
          <h2>The story so far</h2>
          {battles.map(({ title, result, account }, place) => (
            <details key={place} open={place === 0}>
              <summary>
                <b>{title}</b> <span className="muted">{result}</span>
              </summary>
              {account.map((round) => (
                <p key={round}>{round}</p>
              ))}
            </details>
          ))}
        </section>
      )}
    </main>
  );
}
