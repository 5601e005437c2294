import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { CONNECTION_LIMITS } from "../../src/host/protocol/limits.js";
import { SOCKET_LIMITS } from "../../src/server/sockets.js";
import { openTable } from "../support/battles.js";
import { Client } from "../support/client.js";
import { testServer } from "../support/server.js";

/** A pilot with a question open. The battle must be as it was when the test ends. */
async function untouchedTable() {
  const server = await testServer();
  const table = await openTable(server);
  const pilot = await table.seat({ type: "crew", ship: 0, crew: 0 });
  const before = await table.stored();
  onTestFinished(async () => expect(await table.stored()).toEqual(before));
  return { ...table, server, pilot, prompt: pilot.screen.prompts[0] };
}

function lowerLimits(limits) {
  const usual = { ...SOCKET_LIMITS };
  Object.assign(SOCKET_LIMITS, limits);
  onTestFinished(() => void Object.assign(SOCKET_LIMITS, usual));
}

async function stranger({ port }) {
  const client = new Client(port, true);
  await once(client.socket, "open");
  return client;
}

test("a malformed message is refused with its fault, and the connection lives", async () => {
  const { pilot, prompt } = await untouchedTable();
  const { request } = prompt;
  for (const [text, words] of [
    ["", "not valid JSON"],
    ['{"id":', "not valid JSON"],
    [Buffer.from([0xff, 0]), "not valid JSON"],
    ["null", "expected object"],
    ['{"id":"1","command":{"type":"ping"}}', "at id"],
    [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested deeper"],
  ]) {
    expect(await pilot.sendRaw(text)).toMatchObject({
      code: "malformed",
      message: expect.stringContaining(words),
    });
  }
  for (const [command, words] of [
    [{ type: "win" }, "command.type"],
    [{ type: "hello", token: "" }, "command.type"],
    [{ type: "answer", request }, "command.picks"],
    [{ type: "answer", request, picks: [-1] }, "command.picks.0"],
    [{ type: "delegate", request: `${request}` }, "command.request"],
    [{ type: "delegate", request, ship: 1 }, "ship"],
  ]) {
    expect(await pilot.send(command)).toMatchObject({
      code: "malformed",
      message: expect.stringContaining(words),
    });
  }
  expect(await pilot.send({ type: "ping" })).toMatchObject({ type: "done" });
});

test("an answer that does not fit the question is refused with the reason", async () => {
  const { pilot, prompt } = await untouchedTable();
  const { request, fields, suggestion } = prompt;
  const barred = fields[0].options.findIndex(({ bar }) => bar);
  for (const [command, words] of [
    [{ type: "answer", picks: [] }, "listed options"],
    [{ type: "answer", picks: [...suggestion.picks, 0] }, "listed options"],
    [{ type: "answer", picks: suggestion.picks.with(0, 99) }, "listed options"],
    [{ type: "answer", picks: suggestion.picks.with(0, barred) }, fields[0].options[barred].bar.reason],
    [{ type: "dice", dice: [6, 6, 6] }, "not for dice"],
  ]) {
    const reply = await pilot.send({ ...command, request });
    expect(reply).toMatchObject({ code: "invalid", message: expect.stringContaining(words) });
  }
});

test("an oversized message is refused by its bytes, and a huge one closes the connection unread", async () => {
  const { pilot } = await untouchedTable();
  const { messageBytes } = CONNECTION_LIMITS;
  const ping = '{"id":7,"command":{"type":"ping"}}';
  expect(await pilot.sendRaw(ping.padEnd(messageBytes), 7)).toMatchObject({ type: "done" });
  for (const text of [ping.padEnd(messageBytes + 1), `"${"é".repeat(messageBytes / 2)}"`])
    expect(await pilot.sendRaw(text)).toMatchObject({
      code: "too large",
      message: expect.stringContaining("100000"),
    });
  await pilot.sendRaw(ping.padEnd(10 * messageBytes + 1));
  expect(pilot.closeCode).toBe(1009);
});

test("past its burst a connection is refused until time has passed, and a flood is cut off", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const { gameMaster, pilot, prompt } = await untouchedTable();
  const { burst, perSecond } = CONNECTION_LIMITS;
  const pings = async (count) => {
    const replies = await Promise.all(Array.from({ length: count }, () => pilot.send({ type: "ping" })));
    return replies.filter(({ type }) => type === "done").length;
  };
  // The hello was the first of the burst, and a refused message counts too.
  expect(await pings(burst - 1)).toBe(burst - 1);
  expect(await pilot.send({ type: "delegate", request: prompt.request })).toMatchObject({ code: "too fast" });
  clock.mockReturnValue(1000);
  expect(await pings(perSecond)).toBe(perSecond - 1);
  expect(await pings(2 * burst)).toBe(0);
  expect(pilot.closeCode).toBe(1008);
  expect(await gameMaster.send({ type: "ping" })).toMatchObject({ type: "done" });
});

test("a command before any hello gets a farewell and nothing else", async () => {
  const { server, prompt } = await untouchedTable();
  const client = await stranger(server);
  await client.send({ type: "delegate", request: prompt.request });
  expect([client.received.length, client.farewell]).toEqual([1, expect.stringContaining("malformed")]);
});

test("idle strangers give way to newcomers, and past the limit on connections a socket is turned away", async () => {
  const { server, pilot } = await untouchedTable();
  lowerLimits({ strangers: 1 });
  const [first, second] = [await stranger(server), await stranger(server)];
  await first.until(() => first.closeCode);
  expect(second.closeCode).toBeUndefined();

  lowerLimits({ connections: 3 });
  await expect(stranger(server)).rejects.toThrow("503");
  expect(await pilot.send({ type: "ping" })).toMatchObject({ type: "done" });
});

test("a socket that never says hello is closed", async () => {
  lowerLimits({ helloMs: 1 });
  const client = new Client((await testServer()).port, true);
  await client.until(() => client.closeCode);
  expect(client.received).toEqual([]);
});

test("a phone that stops answering pings goes offline, and the others stay", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { gameMaster, pilot } = await untouchedTable();
  pilot.socket.pause();
  for (let beat = 0; beat < 2; beat++) {
    vi.advanceTimersByTime(SOCKET_LIMITS.heartbeatMs);
    await once(gameMaster.socket, "ping");
    expect(await gameMaster.send({ type: "ping" })).toMatchObject({ type: "done" });
  }
  await gameMaster.until(() => !gameMaster.screen.controls.invitations[0].online);
  pilot.socket.terminate();
});

test("a double click answers once, from one phone or from two", async () => {
  const { gameMaster, seat, stored } = await openTable(await testServer(), { ownDice: true });
  const phones = [await seat({ type: "ship", ship: 0 }), await seat({ type: "ship", ship: 0 })];
  for (let clicks = 1; clicks <= 10; clicks++) {
    const command = { type: "delegate", request: phones[0].screen.prompts[0].request };
    const replies = await Promise.all([...phones, ...phones].map((phone) => phone.send(command)));
    expect(replies.map(({ type, code }) => code ?? type).sort()).toEqual(["done", "stale", "stale", "stale"]);
    expect((await stored()).done).toBe(1 + clicks);
  }
  await gameMaster.send({ type: "ping" });
  const undone = await Promise.all([gameMaster.move("undo"), gameMaster.move("undo")]);
  expect(undone).toMatchObject([{ type: "done" }, { code: "stale" }]);
  expect((await stored()).done).toBe(10);
});

test("a late answer misses a question that an undo has asked again, or that an edit has changed", async () => {
  const { gameMaster, seat } = await openTable(await testServer());
  const pilot = await seat({ type: "crew", ship: 0, crew: 0 });
  const click = () => ({ type: "delegate", request: pilot.screen.prompts[0].request });
  const first = click();
  await gameMaster.send({ type: "delegate", request: gameMaster.screen.prompts[0].request });
  await gameMaster.move("undo");
  expect(await pilot.send(first)).toMatchObject({ code: "stale" });

  const second = click();
  await gameMaster.move("edit", { edit: { type: "remove", ship: 1 } });
  expect(await pilot.send(second)).toMatchObject({ code: "stale" });

  const third = click();
  await gameMaster.move("edit", { edit: { type: "note", text: "This leaves the question as it was." } });
  expect(await pilot.send(third)).toMatchObject({ type: "done" });
});
