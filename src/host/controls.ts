// What the game master alone is shown.
import { InputError } from "../base/errors.js";
import type { Battle } from "../engine/battle.js";
import { editableOn, valueAt } from "../engine/edits/editable.js";
import type { Seating } from "./links.js";
import type { SheetValue } from "./protocol/messages.js";
import type { Controls } from "./protocol/scene.js";
import { type GuestSeat, mayAnswer, seatName } from "./seat.js";
import type { SeatFeed } from "./seat-feed.js";

export function controlsOf(
  { state, requests, seed, undoLabel, redoLabel, notices, waitingEdits }: Battle,
  revision: number,
  gameMaster: SeatFeed,
  guests: ReadonlyMap<string, SeatFeed>,
  { links, campaign }: Seating,
): Controls {
  return {
    revision,
    seed,
    undo: undoLabel ?? null,
    redo: redoLabel ?? null,
    secretRolls: state.secretRolls,
    settings: state.settings,
    quarry: state.chase?.quarry ?? [],
    halted: requests.length === 0 && !state.outcome,
    notices,
    waitingEdits: waitingEdits.map(({ text }) => text),
    invitations: [...guests].map(([token, { seat, channels }]) => ({
      token,
      seat: seat as GuestSeat,
      name: seatName(state, seat) ?? "",
      online: channels.size > 0,
      requests: requests.flatMap((request) =>
        mayAnswer(state, seat, request) ? (gameMaster.requests.numberOf(request.key) ?? []) : [],
      ),
    })),
    revoked: links.flatMap(({ token, seat, revoked }) => {
      const name = seatName(state, seat);
      return revoked && name !== undefined ? { token, seat, name } : [];
    }),
    campaign,
  };
}

export function sheetOf({ rules, state, waitingEdits }: Battle, id: number): SheetValue[] {
  const ship = state.ships[id];
  if (!ship) throw new InputError(`There is no ship number ${id} in this battle.`);
  const waiting = new Map(
    waitingEdits.flatMap(({ edit }) =>
      edit.type === "set" && edit.ship === id ? [[edit.path.join(), edit.value]] : [],
    ),
  );
  return editableOn(rules, ship).map((editable) => ({
    ...editable,
    value: valueAt(ship, editable.path),
    waiting: waiting.get(editable.path.join()),
  }));
}
