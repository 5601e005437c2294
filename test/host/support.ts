// A battle and its screens with no store and no queue, so that a test can play thousands of moves in step.
import { atOnce } from "../../src/base/work.js";
import { Battle } from "../../src/engine/battle.js";
import { Audience } from "../../src/host/audience.js";
import { answerQuery, makeMove } from "../../src/host/commands.js";
import { isQuery } from "../../src/host/protocol/commands.js";
import { updated } from "../../src/host/protocol/screen.js";

const rethrow = (fault) => {
  throw fault;
};

/** A room for a copy of the battle. Each seat's token is its place in `seats`. */
export function roomFor(original, seats, { report = rethrow, wants = [] } = {}) {
  const room = { battle: Battle.resume(original.rules, original.save()), audience: new Audience(1, report) };
  room.audience.seat({ links: seats.map((seat, place) => ({ token: `${place}`, seat })), campaign: null });
  const gameMaster = screenAt(room, undefined, wants);
  return { room, gameMaster, guests: seats.map((_, place) => screenAt(room, `${place}`, wants)) };
}

export function screenAt({ battle, audience }, token?, wants = []) {
  const client = {
    screen: undefined,
    /** Every message as it came. */
    received: [],
    send(command) {
      if (isQuery(command)) return answerQuery(battle, feed, command);
      atOnce(audience.showMove(battle, makeMove(battle, audience.revision, feed, command)));
      return {};
    },
    move: (type, details = {}) =>
      client.send({ type, revision: client.screen.controls.revision, ...details }),
  };
  const send = (text) => {
    client.received.push(text);
    client.screen = updated(client.screen, JSON.parse(text));
  };
  const feed = atOnce(audience.enter(battle, { send, close() {} }, token, wants));
  return client;
}
