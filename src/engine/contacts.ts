// Unknown contacts are numbered as they come into view, and keep their numbers.

import type { EventLog } from "./events.js";
import { type Ship, type State, shipOf } from "./state.js";

/** A hidden ship has no number yet, since a gap would give it away. */
export function numberContacts({ ships, contacts }: State): void {
  for (const ship of ships) if (isContact(ship) && !contacts.includes(ship.id)) contacts.push(ship.id);
}

export function trackContacts(state: State, table: EventLog): void {
  numberContacts(state);
  if (state.contacts.length === 0) return;
  state.contacts.forEach((id, place) => {
    if (id === null || shipOf(state, id).visibility === "contact") return;
    state.contacts[place] = null;
    table.log({ type: "identified", ship: id, contact: place + 1 });
  });
}

function isContact({ hidden, visibility }: Ship): boolean {
  return !hidden && visibility === "contact";
}
