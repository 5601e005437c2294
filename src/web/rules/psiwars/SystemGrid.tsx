import type { JSX } from "react";
import type { Diagram } from "../../../rules/psiwars/words/card.js";
import "./psiwars.css";

const SLOTS = ["", "1", "2", "3", "4", "5", "6", "C"];
const MARKS = { disabled: "!", destroyed: "✕", unpowered: "○" };

/** The twenty systems, by hull section and hit location. */
export function SystemGrid({ diagram: { sections } }: { diagram: Diagram }): JSX.Element {
  return (
    <div className="system-grid">
      <div aria-hidden>
        {SLOTS.map((slot) => (
          <i key={slot}>{slot}</i>
        ))}
      </div>
      {sections.map(({ name, dr, screen, slots }) => (
        <div key={name}>
          <p>
            <b>{name}</b> DR {dr}
            {screen > 0 && <abbr title="Force screen"> +{screen}</abbr>}
          </p>
          <ol aria-label={`${name} systems`}>
            {slots.map(({ slot, label, condition, powered }) => {
              const fault = condition === "working" ? (powered ? undefined : "unpowered") : condition;
              return (
                <li key={slot} data-fault={fault} title={[label, fault].filter(Boolean).join(": ")}>
                  <span>
                    {fault && <span aria-hidden>{MARKS[fault]} </span>}
                    {label}
                  </span>
                  <span className="for-readers">{fault}</span>
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </div>
  );
}
