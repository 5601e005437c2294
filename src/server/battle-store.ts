import { InputError } from "../base/errors.js";
import { countOf, sharedStart } from "../base/lists.js";
import type { Battle } from "../engine/battle.js";
import type { Move } from "../engine/journal.js";
import type { Save } from "../engine/save.js";
import type { BattleListing } from "../host/api.js";
import type { Invitation } from "../host/protocol.js";
import type { Keeper } from "../host/room.js";
import { openBattle } from "../rules/battles.js";
import type { Database } from "./database.js";
import { newId, newToken } from "./tokens.js";

export class NotFound extends InputError {
  override name = "NotFound";
}

interface Row {
  listing: BattleListing;
  head: Omit<Save, "scenario" | "journal">;
  scenario: Save["scenario"];
}

/** A battle is a head that is rewritten and a row for each move, so an answer costs the same however long the battle. */
export class BattleStore {
  constructor(private readonly database: Database) {}

  list(): BattleListing[] {
    const listings: BattleListing[] = this.database
      .column("SELECT listing FROM battles")
      .map((text) => JSON.parse(text));
    return listings.sort((a, b) => b.changed - a.changed);
  }

  add(save: Save): string {
    const id = newId();
    this.database.write(() => {
      this.database.run("INSERT INTO battles VALUES (?, '', '', ?)", id, JSON.stringify(save.scenario));
      this.#write(id, save, 0);
    });
    return id;
  }

  /** As stored, unchecked, so that even a battle that will not open can be exported. */
  save(id: string): Save {
    const moves = this.database.column("SELECT move FROM moves WHERE battle = ? ORDER BY place", id);
    return {
      ...this.#read(id, "head"),
      scenario: this.#read(id, "scenario"),
      journal: moves.map((move) => JSON.parse(move)),
    };
  }

  rename(id: string, title: string): void {
    const retitled = (column: "listing" | "scenario"): string =>
      JSON.stringify({ ...this.#read(id, column), title });
    this.database.write(() =>
      this.database.run(
        "UPDATE battles SET listing = ?, scenario = ? WHERE id = ?",
        retitled("listing"),
        retitled("scenario"),
        id,
      ),
    );
  }

  remove(id: string): void {
    this.database.write(() => this.database.run("DELETE FROM battles WHERE id = ?", id));
  }

  battleOfGuest(token: string): string | undefined {
    return this.database.column("SELECT battle FROM invitations WHERE token = ?", token)[0];
  }

  keeperOf(id: string): Keeper {
    const { database } = this;
    let stored: Move[] = [];
    const withdraw = (token: string): number =>
      database.run("DELETE FROM invitations WHERE token = ?", token);
    return {
      load: (): Battle => {
        const save = this.save(id);
        const battle = openBattle(save);
        // Moves that a migration rewrote are new objects, and so are stored afresh with the next answer.
        stored = [...save.journal];
        return battle;
      },
      keep: (battle, lapsed): void => {
        const save = battle.save();
        const same = sharedStart(stored, save.journal);
        database.write(() => {
          this.#write(id, save, same);
          lapsed.forEach(withdraw);
        });
        stored.length = same;
        for (const move of save.journal.slice(same)) stored.push(move);
      },
      invitations: (): Invitation[] =>
        database
          .column(
            "SELECT json_object('token', token, 'seat', json(seat)) FROM invitations WHERE battle = ? ORDER BY rowid",
            id,
          )
          .map((text) => JSON.parse(text)),
      invite: (seat): Invitation => {
        const token = newToken();
        database.write(() =>
          database.run("INSERT INTO invitations VALUES (?, ?, ?)", token, id, JSON.stringify(seat)),
        );
        return { token, seat };
      },
      revoke: (token): void => {
        database.write(() => withdraw(token));
      },
    };
  }

  #read<Column extends keyof Row>(id: string, column: Column): Row[Column] {
    const [text] = this.database.column(`SELECT ${column} FROM battles WHERE id = ?`, id);
    if (text === undefined) throw new NotFound("There is no such battle. It may have been deleted.");
    return JSON.parse(text);
  }

  #write(id: string, save: Save, firstNewMove: number): void {
    const { database } = this;
    const { journal, scenario: _, ...head } = save;
    database.run(
      "UPDATE battles SET listing = ?, head = ? WHERE id = ?",
      JSON.stringify(listingOf(id, save)),
      JSON.stringify(head),
      id,
    );
    database.run("DELETE FROM moves WHERE battle = ? AND place >= ?", id, firstNewMove);
    journal.slice(firstNewMove).forEach((move, index) => {
      database.run("INSERT INTO moves VALUES (?, ?, ?)", id, firstNewMove + index, JSON.stringify(move));
    });
  }
}

function listingOf(
  id: string,
  { rules, scenario, state: { round, sides, ships, outcome } }: Save,
): BattleListing {
  return {
    id,
    title: scenario.title,
    rules,
    round,
    sides: sides.map(({ name }, side) => ({
      name,
      ships: countOf(ships, (ship) => ship.side === side && !ship.removed),
    })),
    finished: outcome !== null,
    winner: sides[outcome?.winner ?? -1]?.name ?? null,
    changed: Date.now(),
  };
}
