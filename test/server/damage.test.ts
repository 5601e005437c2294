import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DATABASE_FILE, Database } from "../../src/server/database.js";
import { SqlStore } from "../../src/server/sql-store.js";
import { serviceOn } from "../host/party.js";
import { openTable, STANDOFF } from "../support/battles.js";
import { Client } from "../support/client.js";
import { scratchFolder, testServer } from "../support/server.js";

const PAGE = 4096;

/** A closed database of three short battles and a library ship, with what each battle should hold. */
async function smallDatabase() {
  const server = await testServer();
  const saves = new Map();
  for (const title of ["One", "Two", "Three"]) {
    const { id, gameMaster, stored } = await openTable(server, { scenario: { ...STANDOFF, title } });
    for (const letter of "ab")
      await gameMaster.move("edit", { edit: { type: "note", text: letter.repeat(1500) } });
    await gameMaster.invite({ type: "spectator" });
    saves.set(id, await stored());
  }
  await server.api("POST", "library", [{ kind: "ship", rules: "expanse", data: { from: "Jackal" } }]);
  await server.close();
  return { data: server.data, saves };
}

/** Every battle is either whole or named as damaged. Deletes the damaged ones, and returns their listings. */
async function expectWholeOrDamaged({ api, port, token }, saves) {
  const damaged = [];
  for (const [id, save] of saves) {
    const client = await Client.connect(port, token, id);
    const listing = (await api("GET", "battles")).find((battle) => battle.id === id);
    if (listing.damaged) {
      expect(client.farewell).toContain("This battle is damaged");
      await expect(api("POST", `battles/${id}/copy`)).rejects.toThrow(/^400 This battle is damaged/);
      await api("DELETE", `battles/${id}`);
      damaged.push(listing);
    } else {
      expect(await api("GET", `battles/${id}`)).toEqual(save);
      expect(await client.move("undo")).toMatchObject({ type: "done" });
    }
  }
  expect(await api("GET", "battles")).toHaveLength(saves.size - damaged.length);
  return damaged;
}

test("with any one page zeroed, each battle is whole or named as damaged, and the file as found is kept", async () => {
  const told = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => told.mockRestore());
  const { data: original, saves } = await smallDatabase();
  const sound = readFileSync(join(original, DATABASE_FILE));
  const losses = [];
  // The first page says that the file is a database at all.
  for (let start = PAGE; start < sound.length; start += PAGE) {
    const data = scratchFolder();
    const bytes = Buffer.from(sound).fill(0, start, start + PAGE);
    writeFileSync(join(data, DATABASE_FILE), bytes);
    told.mockClear();
    const server = await testServer({ data });
    const flagged = (await server.api("GET", "battles")).filter(({ damaged }) => damaged);
    expect(await expectWholeOrDamaged(server, saves)).toHaveLength(flagged.length);
    losses.push({ battles: flagged.length, ships: 1 - (await server.api("GET", "library")).length });
    await server.close();
    const kept = readdirSync(data).filter((name) => name !== DATABASE_FILE);
    expect(told.mock.calls).toEqual(kept.map((name) => [expect.stringContaining(name)]));
    for (const name of kept)
      expect(readFileSync(join(data, name)).subarray(PAGE).equals(bytes.subarray(PAGE))).toBe(true);
  }
  expect(losses).toContainEqual({ battles: 1, ships: 0 });
  expect(losses.filter(({ ships }) => ships > 0)).toEqual([{ battles: 0, ships: 1 }]);
});

test.each([
  ["a head cut short", "UPDATE battles SET head = substr(head, 1, 50) WHERE id = ?", ["One"]],
  ["a head of the wrong shape", "UPDATE battles SET head = '[]' WHERE id = ?", ["One"]],
  [
    "a scenario that is not text",
    "UPDATE battles SET scenario = CAST(x'22ff22' AS TEXT) WHERE id = ?",
    ["One"],
  ],
  ["a mangled move", "UPDATE moves SET move = '{' WHERE battle = ? AND place = 1", ["One"]],
  ["a missing move", "DELETE FROM moves WHERE battle = ? AND place = 1", ["One"]],
  ["a mangled listing", "UPDATE battles SET listing = 'null' WHERE id = ?", []],
  ["a mangled link", "UPDATE documents SET text = '{' WHERE text ->> 'battle' = ?", []],
  [
    "a library row that is not text",
    "INSERT INTO documents VALUES ('library', ?, CAST(x'22ff22' AS TEXT))",
    [],
  ],
  [
    "a game master's token that is not text",
    "UPDATE settings SET value = CAST(x'22ff22' AS TEXT) WHERE name != ?",
    [],
  ],
  ["a mangled library row", "INSERT INTO documents VALUES ('library', ?, '{')", []],
])("%s spoils nothing else", async (_, sql, titles) => {
  const { data, saves } = await smallDatabase();
  const database = new Database(data);
  database.write(() => database.run(sql, [...saves.keys()][0]));
  database.close();
  const server = await testServer({ data });
  expect((await expectWholeOrDamaged(server, saves)).map(({ title }) => title)).toEqual(titles);
  expect(await server.api("GET", "library")).toMatchObject([{ name: "Jackal" }]);
});

test("a damaged battle that is erased comes back whole from a backup, with no restart", async () => {
  const { data, saves } = await smallDatabase();
  const [[id, save]] = saves;
  const database = new Database(data);
  onTestFinished(() => database.close());
  const backup = await serviceOn(new SqlStore(database)).backUp();
  database.write(() => database.run("DELETE FROM moves WHERE battle = ? AND place = 1", id));

  const service = serviceOn(new SqlStore(database));
  await expect(service.join({ battle: id })).rejects.toThrow("damaged");
  await service.deleteBattle(id);
  await service.bin.purge(id);
  expect((await service.restore(backup)).added).toEqual(["One"]);
  expect((await service.battles()).filter(({ damaged }) => damaged)).toEqual([]);
  expect(JSON.parse(await (await service.exportBattle(id)).text())).toEqual(save);
});
