import { Refusal } from "../host/refusal.js";
import { Room } from "../host/room.js";
import type { BattleStore } from "./battle-store.js";
import { isSameToken } from "./tokens.js";

/** The battles that are in memory. One that nobody has open is dropped at the next sweep, being wholly on disk. */
export class Rooms {
  readonly #live = new Map<string, Room>();

  constructor(
    private readonly store: BattleStore,
    private readonly gameMasterToken: string,
  ) {}

  get size(): number {
    return this.#live.size;
  }

  open(id: string): Room {
    // The clock puts this sitting's request numbers above every earlier one's, with nothing to store.
    const room = this.#live.get(id) ?? new Room(this.store.keeperOf(id), Date.now() * 1000, console.error);
    this.#live.set(id, room);
    return room;
  }

  admit(token: string, battle: string | undefined): { room: Room; guestToken?: string } {
    if (isSameToken(token, this.gameMasterToken)) return { room: this.open(battle ?? "") };
    const invitedTo = this.store.battleOfGuest(token);
    if (invitedTo === undefined)
      throw new Refusal("forbidden", "This link is not valid. Ask the game master for a new one.");
    if (battle !== undefined && battle !== invitedTo)
      throw new Refusal("forbidden", "This link is for another battle.");
    return { room: this.open(invitedTo), guestToken: token };
  }

  rename(id: string, title: string): void {
    this.store.rename(id, title);
    this.#live.get(id)?.retitle(title);
  }

  remove(id: string): void {
    this.store.remove(id);
    this.#live.get(id)?.close("The game master has deleted this battle.");
    this.#live.delete(id);
  }

  sweep(): void {
    for (const [id, room] of this.#live) if (room.isEmpty) this.#live.delete(id);
  }
}
