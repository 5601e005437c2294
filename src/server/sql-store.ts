import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { inSlices, type Work } from "../base/work.js";
import { BATTLE_DAMAGED, Damaged } from "../host/refusal.js";
import type {
  BattleChange,
  BattleEntry,
  BattleRecord,
  DocumentChange,
  Listing,
  Store,
} from "../host/store.js";
import type { Database } from "./database.js";
import { type LongText, LongTexts, PIECE_BYTES } from "./long-texts.js";

const UTF8 = new TextDecoder();

const listingSchema = z.object({
  title: z.string(),
  rules: z.string(),
  round: z.number(),
  sides: z.array(z.object({ name: z.string(), ships: z.number() })),
  finished: z.boolean(),
  winner: z.string().nullable(),
  winners: z.array(z.string()).optional(),
  changed: z.number(),
});

/** A battle is a head that is rewritten and a row for each move. A `long` row holds a LongText in place of its move. */
export class SqlStore implements Store {
  readonly #longTexts: LongTexts;
  /** The battles with a row that is missing or is not JSON. */
  readonly #damaged: Set<string>;

  constructor(private readonly database: Database) {
    this.#longTexts = new LongTexts(database);
    this.#longTexts.removeAllBut("SELECT move ->> 'id' FROM moves WHERE long AND json_valid(move)");
    this.#damaged = new Set(
      this.#ids(
        `SELECT id FROM battles WHERE NOT (json_valid(head) AND json_valid(scenario))
         UNION SELECT battle FROM moves GROUP BY battle HAVING NOT min(json_valid(move)) OR count(*) <= max(place)
         UNION SELECT battle FROM moves WHERE long AND json_valid(move)
           AND move ->> 'pieces' != (SELECT count(*) FROM pieces WHERE id = move ->> 'id')`,
      ),
    );
  }

  async battles(): Promise<BattleEntry[]> {
    return this.#ids("SELECT id FROM battles").map((id) => ({
      id,
      listing: this.#listing(id),
      damaged: this.#damaged.has(id),
    }));
  }

  async battle(id: string): Promise<BattleRecord | undefined> {
    const [head] = this.database.bytes("SELECT CAST(head AS BLOB) FROM battles WHERE id = ?", id);
    const [scenario] = this.database.bytes("SELECT CAST(scenario AS BLOB) FROM battles WHERE id = ?", id);
    return (
      head && { listing: this.#listing(id), head: this.#text(id, head), scenario: this.#text(id, scenario) }
    );
  }

  async moves(id: string): Promise<string[]> {
    if (this.#damaged.has(id)) throw new Damaged(BATTLE_DAMAGED);
    return inSlices(this.#readMoves(id));
  }

  addBattle(
    id: string,
    { listing, head, scenario }: BattleRecord,
    moves: readonly string[],
    documents: readonly DocumentChange[] = [],
  ): Promise<void> {
    return this.#commit(id, { keep: 0, moves }, () => {
      this.database.run(
        "INSERT INTO battles VALUES (?, ?, ?, ?)",
        id,
        JSON.stringify(listing ?? null),
        head,
        scenario,
      );
      this.#change(documents);
    });
  }

  changeBattle(
    id: string,
    { listing, head, scenario, journal, documents = [] }: BattleChange,
  ): Promise<void> {
    const columns = Object.entries({ listing: listing && JSON.stringify(listing), head, scenario }).flatMap(
      ([name, text]) => (text === undefined ? [] : { name, text }),
    );
    return this.#commit(id, journal, () => {
      const settings = columns.map(({ name }) => `${name} = ?`).join();
      if (settings)
        this.database.run(
          `UPDATE battles SET ${settings} WHERE id = ?`,
          ...columns.map(({ text }) => text),
          id,
        );
      this.#change(documents);
    });
  }

  async removeBattle(id: string, documents: readonly DocumentChange[] = []): Promise<void> {
    await this.#commit(id, { keep: 0, moves: [] }, () => {
      this.database.run("DELETE FROM battles WHERE id = ?", id);
      this.#change(documents);
    });
    this.#damaged.delete(id);
  }

  async documents(kind: string, containing = ""): Promise<string[]> {
    const sql =
      "SELECT CAST(text AS BLOB) FROM documents WHERE kind = ? AND instr(text, ?) AND json_valid(text)";
    return this.#texts(sql, kind, containing);
  }

  async document(kind: string, id: string): Promise<string | undefined> {
    const sql = "SELECT CAST(text AS BLOB) FROM documents WHERE kind = ? AND id = ? AND json_valid(text)";
    return this.#texts(sql, kind, id)[0];
  }

  async changeDocuments(changes: readonly DocumentChange[]): Promise<void> {
    this.database.write(() => this.#change(changes));
  }

  #change(documents: readonly DocumentChange[]): void {
    for (const { kind, id, text } of documents) {
      if (text === null) this.database.run("DELETE FROM documents WHERE kind = ? AND id = ?", kind, id);
      else this.database.run("REPLACE INTO documents VALUES (?, ?, ?)", kind, id, text);
    }
  }

  /** Makes the other `changes` and the journal's in one transaction. */
  async #commit(id: string, journal: BattleChange["journal"], changes: () => void): Promise<void> {
    const { database } = this;
    if (!journal) return database.write(changes);
    const { keep, moves } = journal;
    const short = moves.slice(0, countFitting(moves, PIECE_BYTES));
    const long: LongText[] = [];
    let rubbish = long;
    try {
      await inSlices(this.#longTexts.write(moves.slice(short.length), long));
      const replaced = this.#longMoves(id, keep);
      database.write(() => {
        changes();
        database.run("DELETE FROM moves WHERE battle = ? AND place >= ?", id, keep);
        for (const [index, text] of [...short, ...long.map((one) => JSON.stringify(one))].entries())
          database.run(
            "INSERT INTO moves VALUES (?, ?, ?, ?)",
            id,
            keep + index,
            text,
            Number(index >= short.length),
          );
      });
      rubbish = replaced;
    } finally {
      await inSlices(this.#longTexts.remove(rubbish));
    }
  }

  *#readMoves(id: string): Work<string[]> {
    const moves: string[] = [];
    const longPlaces = new Set(
      this.database.column("SELECT place FROM moves WHERE battle = ? AND long", id).map(Number),
    );
    for (let place = 0; ; place++) {
      const [row] = this.database.bytes(
        "SELECT CAST(move AS BLOB) FROM moves WHERE battle = ? AND place = ?",
        id,
        place,
      );
      if (!row) return moves;
      const bytes = longPlaces.has(place)
        ? yield* this.#longTexts.read(JSON.parse(this.#text(id, row)))
        : row;
      yield moves.push(this.#text(id, bytes));
    }
  }

  #longMoves(id: string, firstPlace: number): LongText[] {
    const sql =
      "SELECT CAST(move AS BLOB) FROM moves WHERE battle = ? AND place >= ? AND long AND json_valid(move)";
    return this.#values(sql, id, firstPlace);
  }

  #listing(id: string): Listing | undefined {
    const [listing] = this.#values(
      "SELECT CAST(listing AS BLOB) FROM battles WHERE id = ? AND json_valid(listing)",
      id,
    );
    return listingSchema.safeParse(listing).data;
  }

  #ids(sql: string): string[] {
    return this.#texts(`SELECT CAST(id AS BLOB) FROM (${sql})`);
  }

  #values<T>(sql: string, ...parameters: (string | number)[]): T[] {
    return this.#texts(sql, ...parameters).map((text) => JSON.parse(text));
  }

  #texts(sql: string, ...parameters: (string | number)[]): string[] {
    return this.database.bytes(sql, ...parameters).map((bytes) => UTF8.decode(bytes));
  }

  #text(id: string, bytes: Uint8Array | undefined): string {
    if (bytes && isUtf8(bytes)) return UTF8.decode(bytes);
    this.#damaged.add(id);
    throw new Damaged(BATTLE_DAMAGED);
  }
}

/** How many of the first texts fit in this length. */
function countFitting(texts: readonly string[], length: number): number {
  let left = length;
  for (const [count, text] of texts.entries()) {
    left -= text.length;
    if (left < 0) return count;
  }
  return texts.length;
}
