// Screens without a browser, for the server's tests and the scripts that try it under strain. Loopback only.
import { isDeepStrictEqual } from "node:util";
import WebSocket from "ws";
import { updated } from "../../src/host/protocol/screen.js";

export function apiOf({ port, token }) {
  return async (method, path, body?) => {
    const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${JSON.parse(text).error}`);
    return /application\/json\b/.test(response.headers.get("content-type") ?? "") ? JSON.parse(text) : text;
  };
}

export class Client {
  screen;
  /** Every message as it came. */
  received = [];
  running;
  farewell;
  closeCode;
  socket;
  onUpdate = () => {};
  #replies = new Map();
  #watchers = new Set();
  #nextId = 1;

  /** Resolves once it is seated or turned away. */
  static async connect(port, token, battle?, { remembers = true, wants = undefined } = {}) {
    const client = new Client(port, remembers);
    client.socket.on("open", () =>
      client.socket.send(JSON.stringify({ type: "hello", token, battle, wants })),
    );
    await client.until(() => client.screen || client.closeCode);
    return client;
  }

  constructor(port, remembers) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/live`);
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      const message = JSON.parse(data.toString());
      if (remembers) this.received.push(data.toString());
      if (message.type === "update") {
        this.screen = updated(this.screen, message);
        this.onUpdate();
      } else if (message.type === "progress") this.running = message.running;
      else if (message.type === "farewell") this.farewell = message.message;
      else this.#replies.get(message.id)?.(message);
      this.#look();
    });
    this.socket.on("close", (code) => {
      this.closeCode = code;
      for (const resolve of this.#replies.values()) resolve({ type: "lost" });
      this.#look();
    });
  }

  send(command) {
    const id = this.#nextId++;
    return this.sendRaw(JSON.stringify({ id, command }), id);
  }

  sendRaw(text, id = null) {
    if (this.closeCode) return Promise.resolve({ type: "lost" });
    this.socket.send(text);
    return new Promise((resolve) => this.#replies.set(id, resolve)).finally(() => this.#replies.delete(id));
  }

  /** One of the game master's moves, at the revision on screen. */
  move(type, details = {}) {
    return this.send({ type, revision: this.screen.controls.revision, ...details });
  }

  /** The game master's invitation for a seat. */
  async invite(seat) {
    await this.send({ type: "invite", seat });
    return this.screen.controls.invitations.find((link) => isDeepStrictEqual(link.seat, seat)).token;
  }

  until(holds) {
    return new Promise((resolve) => {
      this.#watchers.add({ holds, resolve });
      this.#look();
    });
  }

  #look() {
    for (const watcher of this.#watchers) {
      if (watcher.holds() && this.#watchers.delete(watcher)) watcher.resolve(undefined);
    }
  }
}
