import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { InputError } from "../base/errors.js";
import { Damaged, Refusal } from "../host/refusal.js";
import { withFileErrors } from "../node/files.js";
import { firstValue, isSound, salvage } from "./salvage.js";

/** Each takes the database one version on. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE battles (
     id TEXT PRIMARY KEY,
     listing TEXT NOT NULL,
     head TEXT NOT NULL,
     scenario TEXT NOT NULL
   ) STRICT;
   CREATE TABLE moves (
     battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
     place INTEGER NOT NULL,
     move TEXT NOT NULL,
     PRIMARY KEY (battle, place)
   ) STRICT;
   CREATE TABLE invitations (
     token TEXT PRIMARY KEY,
     battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
     seat TEXT NOT NULL
   ) STRICT;
   CREATE INDEX invitations_by_battle ON invitations (battle);
   CREATE TABLE library (id TEXT PRIMARY KEY, entry TEXT NOT NULL) STRICT;`,
  `ALTER TABLE moves ADD long INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE pieces (
     id TEXT NOT NULL,
     place INTEGER NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (id, place)
   ) STRICT;
   CREATE TABLE documents (
     kind TEXT NOT NULL,
     id TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (kind, id)
   ) STRICT;
   INSERT INTO documents SELECT 'library', id, entry FROM library;
   INSERT INTO documents
     SELECT 'link', token, json_object('id', token, 'made', rowid, 'battle', battle, 'seat', json(seat))
     FROM invitations WHERE json_valid(seat);
   DROP TABLE library;
   DROP TABLE invitations;`,
];

export const DATABASE_FILE = "broadside.db";

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/FULL/, "the disk is full"],
  [/BUSY|LOCKED/, "another Broadside is using this data folder"],
  [/READONLY|CANTOPEN|PERM/, "the data folder cannot be written to"],
  [/NOTADB|CORRUPT/, `${DATABASE_FILE} is damaged, or is not a Broadside database`],
  [/IOERR/, "the disk refused the write, and may be full"],
];

type Parameter = string | number | Buffer;

/** SQLite, with its refusals put into a game master's words. */
export class Database {
  /** Where the file was put aside, if it was found damaged and mended. */
  readonly damagedCopy: string | undefined;
  #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<Parameter[][]>>();

  constructor(folder: string, migrations: readonly string[] = MIGRATIONS) {
    const path = join(folder, DATABASE_FILE);
    withFileErrors(`keep data in ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      // It holds the tokens, so it is made readable by its owner alone.
      closeSync(openSync(path, "a", 0o600));
    });
    this.#connection = new Libsql(path);
    try {
      this.#lock(migrations, path);
      if (!isSound(this.#connection)) {
        this.damagedCopy = withFileErrors(`mend ${path}, which is damaged`, () => this.#mend(path));
        this.#connection = new Libsql(path);
        this.#lock(migrations, path);
      }
      if (this.#version > 0 && this.#version < migrations.length) this.#keepCopy(path);
      this.#migrate(migrations);
    } catch (error) {
      this.close();
      throw explained(error, (cause) => new InputError(`Cannot keep data in ${folder}: ${cause}.`));
    }
  }

  /** The first column of each row. */
  column(sql: string, ...parameters: Parameter[]): unknown[] {
    return this.#firstOfEach(sql, parameters);
  }

  /** The same for stored text, which must be `CAST` to `BLOB`: the driver ends the process on text that is not UTF-8. */
  bytes(sql: string, ...parameters: Parameter[]): Uint8Array[] {
    return this.#firstOfEach<ArrayBuffer>(sql, parameters).map((blob) => new Uint8Array(blob));
  }

  /** Only inside `write`. Returns the number of rows changed. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#prepared(sql).run(parameters).changes;
  }

  /** All of it is on the disk when this returns, and none of it if this throws. */
  write<T>(changes: () => T): T {
    try {
      return this.#transaction(changes);
    } catch (error) {
      throw explained(
        error,
        (cause) => new Refusal("not saved", `That could not be saved, so nothing has changed: ${cause}.`),
      );
    }
  }

  /** Gives the disk its space back, if most of the file is empty. It takes as long as copying what is left. */
  compact(): void {
    const pages = (kind: string): number => Number(firstValue(this.#connection, `PRAGMA ${kind}_count`));
    try {
      if (pages("freelist") > pages("page") / 2) this.#connection.exec("VACUUM");
    } catch {
      // It needs room to work in. Without that the file stays as it is, and its empty pages are used again.
    }
  }

  close(): void {
    if (!this.#connection.open) return;
    try {
      // Leaving WAL folds it into the one file, and lets the lock go without waiting for the collector.
      this.#connection.exec(
        "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT 1 FROM sqlite_schema",
      );
    } catch {
      // If it cannot be folded in, as on a full disk, the log stays beside the file and is read at the next start.
    }
    this.#connection.close();
  }

  #firstOfEach<T>(sql: string, parameters: Parameter[]): T[] {
    try {
      return (this.#prepared(sql).raw().all(parameters) as [T][]).map(([value]) => value);
    } catch (error) {
      if (!(error as { code?: string }).code?.startsWith("SQLITE_CORRUPT")) throw error;
      throw new Damaged(`${DATABASE_FILE} is damaged. Restart Broadside, which mends what it can.`);
    }
  }

  get #version(): number {
    return Number(firstValue(this.#connection, "PRAGMA user_version"));
  }

  #lock(migrations: readonly string[], path: string): void {
    // The exclusive lock keeps a second server from holding a different copy of a live battle.
    this.#connection.exec(
      "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    );
    const version = this.#version;
    if (version > migrations.length) {
      throw new InputError(
        `${path} is in format ${version}, and this Broadside reads up to ${migrations.length}. Upgrade to open it.`,
      );
    }
  }

  /** Puts what can be read in the file's place, and returns where the file as found is kept. */
  #mend(path: string): string {
    const mended = `${path}-mended`;
    const kept = `${path}-damaged-${new Date().toISOString().replaceAll(":", "-")}`;
    try {
      writeFileSync(mended, "", { mode: 0o600 });
      salvage(this.#connection, mended);
      this.close();
      // A log that was not folded in would be read as the new file's.
      if (existsSync(`${path}-wal`)) throw new InputError(`${path} is damaged, and cannot be mended.`);
      copyFileSync(path, kept, constants.COPYFILE_EXCL);
      renameSync(mended, path);
      return kept;
    } finally {
      rmSync(mended, { force: true });
    }
  }

  /** The Broadside that wrote the file can still open this copy. It takes its name only once it is whole. */
  #keepCopy(path: string): void {
    const partial = `${path}-copying`;
    withFileErrors(`copy ${path} before migrating it`, () => {
      try {
        writeFileSync(partial, "", { mode: 0o600 });
        this.#connection.prepare("VACUUM INTO ?").run([partial]);
        renameSync(partial, `${path}-format-${this.#version}`);
      } finally {
        rmSync(partial, { force: true });
      }
    });
  }

  #migrate(migrations: readonly string[]): void {
    const version = this.#version;
    this.#connection.exec("PRAGMA journal_mode = WAL");
    this.#transaction(() => {
      for (const migration of migrations.slice(version)) this.#connection.exec(migration);
      if (version < migrations.length) this.#connection.exec(`PRAGMA user_version = ${migrations.length}`);
    });
  }

  /** The library's own wrapper rolls back even when SQLite already has, which hides a full disk behind a second error. */
  #transaction<T>(changes: () => T): T {
    this.#connection.exec("BEGIN IMMEDIATE");
    try {
      const result = changes();
      this.#connection.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.#connection.inTransaction) this.#connection.exec("ROLLBACK");
      throw error;
    }
  }

  #prepared(sql: string): Libsql.Statement<Parameter[][]> {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare<Parameter[][]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function explained(error: unknown, word: (cause: string) => InputError): unknown {
  const { code = "" } = error as { code?: string };
  const cause = CAUSES.find(([pattern]) => code.startsWith("SQLITE") && pattern.test(code))?.[1];
  return cause ? word(cause) : error;
}
