import { describe, expect, test } from "vitest";
import { LARGEST_BODY } from "../../src/server/routes.js";
import { ambush, openTable, STANDOFF } from "../support/battles.js";
import { testServer } from "../support/server.js";
import { keepForecasting, playAtOnce } from "./load.js";

const post = ({ port, token }, path, body, method = "POST") =>
  fetch(`http://127.0.0.1:${port}/api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}` },
    body,
  });

describe("battles", () => {
  test("are listed, renamed, copied, exported, dropped back in and deleted", async () => {
    const { api, ...server } = await testServer();
    const { id, gameMaster, seat, stored } = await openTable({ ...server, api });
    const guest = await seat({ type: "spectator" });
    const title = "'); DROP TABLE battles; <b>";
    await api("PATCH", `battles/${id}`, { title });
    await guest.until(() => guest.screen.title === title);
    await gameMaster.move("edit", { edit: { type: "end", winner: 1 } });
    const sides = [
      { name: "The crew", ships: 1 },
      { name: "Raiders", ships: 2 },
    ];
    expect(await api("GET", "battles")).toMatchObject([
      { id, title, sides, finished: true, winner: "Raiders" },
    ]);

    const save = await stored();
    const dropped = await api("POST", "battles", { file: { name: "save.json", text: JSON.stringify(save) } });
    const copied = await api("POST", `battles/${id}/copy`);
    await api("DELETE", `battles/${id}`);
    await guest.until(() => guest.closeCode);
    expect(guest.farewell).toContain("deleted");
    await expect(stored()).rejects.toThrow(/^404 There is no such battle/);
    expect(await api("GET", `battles/${dropped.id}`)).toEqual(save);
    expect(await api("GET", `battles/${copied.id}`)).toEqual({
      ...save,
      scenario: { ...save.scenario, title: `${title} (copy)` },
    });
  });

  test("bad requests are refused with their cause, and store nothing", async () => {
    const server = await testServer();
    const withShip = (ship) => ({ ...STANDOFF, sides: [STANDOFF.sides[0], { name: "Them", ships: [ship] }] });
    const file = (text) => ({ file: { name: "fight.yaml", text } });
    for (const [body, words] of [
      [{}, /malformed at scenario/],
      [{ scenario: STANDOFF, seed: "1" }, /malformed at seed/],
      [{ file: { text: "" } }, /malformed at file\.name/],
      [{ scenario: withShip({ name: "X", size: "large", sensers: 1 }) }, /sensors/],
      [{ scenario: withShip({ from: "./package.json" }) }, /bundled ship/],
      [{ scenario: STANDOFF, flownByPeople: ["Patiense"] }, /Patiense/],
      [file("rules: chess"), /fight.yaml.*chess/],
      [file('{"broadside": 99, "rules": "expanse"}'), /format 99/],
    ]) {
      const response = await post(server, "battles", JSON.stringify(body));
      expect([response.status, (await response.json()).error]).toEqual([400, expect.stringMatching(words)]);
    }
    expect((await post(server, "battles", "{")).status).toBe(400);
    expect((await post(server, "library", " ".repeat(LARGEST_BODY + 1))).status).toBe(413);
    expect(await server.api("GET", "battles")).toEqual([]);
  });
});

test("the library keeps ships and crew, and takes a batch whole or not at all", async () => {
  const { api } = await testServer();
  const ship = (data) => ({ kind: "ship", rules: "expanse", data });
  const crew = { kind: "crew", rules: "expanse", data: { name: "Ash", role: "Pilot", piloting: "+3" } };
  await expect(api("POST", "library", [crew, ship({ name: "Tug", size: "vast" })])).rejects.toThrow(
    /^400 .*vast/,
  );
  expect(await api("GET", "library")).toEqual([]);

  const [tug, ash] = await api("POST", "library", [ship({ name: "Tug", size: "small" }), crew]);
  expect(ash.data).toMatchObject({ role: "pilot", piloting: 3 });
  await api("PUT", `library/${tug.id}`, ship({ name: "Barge", size: "large" }));
  await api("DELETE", `library/${ash.id}`);
  expect(await api("GET", "library")).toMatchObject([{ id: tug.id, name: "Barge", data: { size: "large" } }]);
  await expect(api("PUT", `library/${ash.id}`, crew)).rejects.toThrow(/^404/);
});

test("the library refuses a change that is based on a version since replaced", async () => {
  const { api } = await testServer();
  const ship = (name) => ({ kind: "ship", rules: "expanse", data: { name, size: "small" } });
  const [{ id, changed: basedOn }] = await api("POST", "library", [ship("Tug")]);
  await api("PUT", `library/${id}`, { ...ship("Barge"), basedOn });
  await expect(api("PUT", `library/${id}`, { ...ship("Scow"), basedOn })).rejects.toThrow(/^409/);
  expect(await api("GET", "library")).toMatchObject([{ name: "Barge" }]);
});

describe("forecasts", () => {
  const linesOf = async (response) =>
    (await response.text())
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  test("a newer one cancels the older on its channel, and no other", async () => {
    const server = await testServer();
    const start = (channel, scenario, battles) =>
      post(server, `forecast?channel=${channel}`, JSON.stringify({ scenario, battles }));
    const older = await start("set-up", STANDOFF, 100_000);
    const elsewhere = await start("battle", ambush(), 200);
    const newer = await start("set-up", ambush(), 20);
    expect((await linesOf(older)).filter(({ done }) => done !== false)).toEqual([]);
    expect((await linesOf(newer)).at(-1)).toMatchObject({ done: true, result: { battles: 20 } });
    expect((await linesOf(elsewhere)).at(-1)).toMatchObject({ done: true, result: { battles: 200 } });
  });

  test("one from a battle starts at its present position, and leaves it alone", async () => {
    const server = await testServer();
    const { id, gameMaster, stored } = await openTable(server);
    await gameMaster.move("edit", { edit: { type: "set", ship: 0, path: ["status"], value: "surrendered" } });
    const before = await stored();
    const lines = await linesOf(await post(server, "forecast", JSON.stringify({ battle: id, battles: 20 })));
    expect(lines.at(-1).result.sides.map(({ winRate }) => winRate)).toEqual([0, 1]);
    expect(await stored()).toEqual(before);
  });

  test("tables of every rule set play on while one runs", async () => {
    const server = await testServer();
    const stop = keepForecasting(server);
    expect(await playAtOnce(server, { tables: 3, seconds: 1, pauseMs: 30 })).not.toEqual([]);
    await stop();
  });
});
