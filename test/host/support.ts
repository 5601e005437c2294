// Rooms with no server around them.
import { Battle } from "../../src/engine/battle.js";
import { updated } from "../../src/host/protocol.js";
import { Room } from "../../src/host/room.js";

const rethrow = (fault) => {
  throw fault;
};

/** A room for a copy of the battle. Each seat's token is its place in `seats`. */
export function roomFor(battle, seats, { beforeKeeping = () => {}, report = rethrow } = {}) {
  const snapshot = (of) => ({ ...of.save(), journal: [...of.save().journal] });
  let save = snapshot(battle);
  const keeper = {
    load: () => Battle.resume(battle.rules, save),
    keep(changed) {
      beforeKeeping();
      save = snapshot(changed);
    },
    invitations: () => seats.map((seat, place) => ({ token: `${place}`, seat })),
  };
  const room = new Room(keeper, 1, report);
  return { room, gameMaster: screenAt(room), guests: seats.map((_, place) => screenAt(room, `${place}`)) };
}

export function screenAt(room, token?) {
  const client = {
    screen: undefined,
    /** Every message as it came. */
    received: [],
    send: (command) => room.obey(desk, command),
    move: (type, details = {}) =>
      client.send({ type, revision: client.screen.controls.revision, ...details }),
  };
  const send = (text) => {
    client.received.push(text);
    client.screen = updated(client.screen, JSON.parse(text));
  };
  const desk = room.enter({ send, close() {} }, token);
  return client;
}
