import "./fleet.css";
import type { JSX, ReactNode } from "react";
import { capitalized } from "../../base/words.js";
import { ordersText } from "../../engine/mission/wording.js";
import type { ShipView } from "../../view/board.js";
import { Tasks } from "../mission/Tasks.js";
import { Drawn } from "../rules/drawings.js";
import { type ModifierControl, Modifiers } from "../spending/Modifiers.js";
import { sideColor } from "../ui/sides.js";
import { Notes } from "./Notes.js";
import { statusWord } from "./status.js";
import { Talents } from "./Talents.js";
import { Tracks } from "./Tracks.js";

interface ShipCardProps {
  ship: ShipView;
  rules: string;
  crewNote?(ship: ShipView, crew: number): ReactNode;
  ModifierControl?: ModifierControl;
  children?: ReactNode;
}

const SECRECY = { contact: "Unknown contact to foes", visible: "Figures kept from foes", known: "" };

export function ShipCard({ ship, rules, crewNote, ModifierControl, children }: ShipCardProps): JSX.Element {
  const { name, status, summary, tracks, effects, weapons, crew, control, tasks, talents, modifiers, notes } =
    ship;
  const secrecy = control && (control.hidden ? "Hidden" : SECRECY[control.visibility]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <article className="ship-card" aria-label={name} tabIndex={0}>
      <header>
        <h2 style={{ color: sideColor(ship.side) }}>{name}</h2>
        {status !== "fighting" && (
          <span className={ship.hasEscaped ? "chip good" : "chip bad"}>{capitalized(statusWord(ship))}</span>
        )}
      </header>
      <p className="muted">{summary}</p>
      <Tracks tracks={tracks} />
      <Tasks tasks={tasks} />
      <ul className="ship-effects">
        {secrecy && <li className="chip">{secrecy}</li>}
        {control?.orders && <li className="chip">Orders: {ordersText(control.orders)}</li>}
        {control && control.morale !== "steady" && <li className="chip">{capitalized(control.morale)}</li>}
        {effects.map(({ label, tone, ends }, place) => (
          <li key={place} className={`chip ${tone}`}>
            {label}
            {ends && <span className="muted"> until {ends}</span>}
          </li>
        ))}
      </ul>
      {children}
      <Drawn rules={rules} place="card" ship={ship} />
      <Notes notes={notes} holders={crew} />
      <Talents talents={talents} />
      <Modifiers modifiers={modifiers} Control={ModifierControl} />
      <ul className="ship-list" aria-label="Weapons">
        {weapons.map(({ label, note, ready }, place) => (
          <li key={place}>
            <span className={ready ? undefined : "muted"}>
              <abbr title={ready ? "Ready" : "Not ready"}>{ready ? "●" : "○"}</abbr> {label}
            </span>
            <span className="muted">{note}</span>
          </li>
        ))}
      </ul>
      <ul className="ship-list" aria-label="Crew">
        {crew.map((member, place) => (
          <li key={place}>
            <span>
              {member.name} <span className="muted">{member.role}</span> {crewNote?.(ship, place)}
            </span>
            <span className="muted">{member.note}</span>
            <Talents talents={member.talents} />
          </li>
        ))}
      </ul>
    </article>
  );
}
