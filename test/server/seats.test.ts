import { describe, expect, test } from "vitest";
import { CONNECTION_LIMITS } from "../../src/host/protocol/limits.js";
import { openTable } from "../support/battles.js";
import { Client } from "../support/client.js";
import { whims } from "../support/generate.js";
import { testServer } from "../support/server.js";
import { answerTo } from "./load.js";

const crew = (place) => ({ type: "crew", ship: 0, crew: place });
const EVERY_SHIP = ["Kestrel", "Jackal 1", "Jackal 2"];

describe("a seat", () => {
  test("is asked its own questions only, and the game master may answer for anyone", async () => {
    const { gameMaster, seat } = await openTable(await testServer(), { flownByPeople: EVERY_SHIP });
    const asked = async (which) => (await seat(which)).screen.prompts.map(({ who }) => who);
    const mara = "Mara, pilot of Kestrel";
    expect(await asked(crew(0))).toEqual([mara]);
    expect(await asked(crew(2))).toEqual([]);
    expect(await asked({ type: "ship", ship: 0 })).toEqual([mara]);
    expect(await asked({ type: "ship", ship: 2 })).toEqual(["Jackal 2"]);
    expect(await asked({ type: "side", side: 1 })).toEqual(["Jackal 1", "Jackal 2"]);
    expect(await asked({ type: "spectator" })).toEqual([]);
    expect(gameMaster.screen.prompts.map(({ who }) => who)).toEqual([mara, "Jackal 1", "Jackal 2"]);

    const [pilot, gunner] = [await seat(crew(0)), await seat(crew(2))];
    expect(gunner.screen).toMatchObject({ waitingFor: [mara], controls: null });
    expect(gunner.screen.station.duties.join()).toContain("target");
    await gameMaster.send(answerTo(gameMaster.screen.prompts[0], whims(1)));
    await pilot.until(() => pilot.screen.prompts.length === 0);
  });

  test("cannot answer for another by using their request number", async () => {
    const { gameMaster, seat, stored } = await openTable(await testServer(), { flownByPeople: EVERY_SHIP });
    const before = await stored();
    for (const guest of [await seat(crew(2)), await seat({ type: "spectator" })]) {
      for (const { request, suggestion } of gameMaster.screen.prompts) {
        const { picks } = suggestion;
        for (const command of [{ type: "answer", picks }, { type: "preview", picks }, { type: "delegate" }])
          expect(await guest.send({ ...command, request })).toMatchObject({ code: "stale" });
      }
    }
    expect(await stored()).toEqual(before);
  });

  test("cannot overrule, undo, look at a sheet or hand out links", async () => {
    const { gameMaster, seat, stored } = await openTable(await testServer());
    const guest = await seat({ type: "side", side: 0 });
    await guest.send(answerTo(guest.screen.prompts[0], whims(1)));
    await gameMaster.send({ type: "ping" });
    const before = await stored();
    const { revision, invitations } = gameMaster.screen.controls;
    for (const command of [
      { type: "undo", revision },
      { type: "redo", revision },
      { type: "play on", revision },
      { type: "autoplay", revision, extent: "battle" },
      { type: "edit", revision, edit: { type: "end", winner: 0 } },
      { type: "amend", revision, key: "1/maneuver/0/0", ruling: { type: "reroll" } },
      { type: "sheet", ship: 1 },
      { type: "invite", seat: { type: "side", side: 1 } },
      { type: "revoke", token: invitations[0].token },
      { ...answerTo(guest.screen.prompts[0], whims(1)), waive: true },
    ]) {
      expect(await guest.send(command)).toMatchObject({
        code: "forbidden",
        message: expect.stringContaining("game master"),
      });
    }
    await gameMaster.send({ type: "ping" });
    expect(gameMaster.screen.controls.invitations).toEqual(invitations);
    expect(await stored()).toEqual(before);
  });

  test("declares at the same time as the others, in any order", async () => {
    const { gameMaster, seat } = await openTable(await testServer(), { flownByPeople: EVERY_SHIP });
    const guests = [];
    for (const ship of [2, 0, 1]) guests.push(await seat({ type: "ship", ship }));
    const answers = guests.map(({ screen }) => answerTo(screen.prompts[0], whims(1)));
    for (const [index, guest] of guests.entries()) {
      expect(gameMaster.screen.log).toEqual([]);
      expect(await guest.send(answers[index])).toMatchObject({ type: "done" });
    }
    await gameMaster.until(() => gameMaster.screen.log.length > 0);
  });
});

describe("links", () => {
  test("the game master sees who is online, and who is being waited for", async () => {
    const { gameMaster, seat } = await openTable(await testServer());
    const pilot = await seat(crew(0));
    await gameMaster.invite(crew(1));
    const links = () => gameMaster.screen.controls.invitations;
    expect(links()).toMatchObject([
      { name: "Mara, pilot of Kestrel", online: true, requests: [gameMaster.screen.prompts[0].request] },
      { name: "Ilya, sensors of Kestrel", online: false, requests: [] },
    ]);
    const secondPhone = await seat(crew(0));
    pilot.socket.close();
    await pilot.until(() => pilot.closeCode);
    await gameMaster.send({ type: "ping" });
    expect(links().map(({ online }) => online)).toEqual([true, false]);
    secondPhone.socket.terminate();
    await gameMaster.until(() => !links()[0].online);
  });

  test("a revoked link is shown out at once and stays dead, and the seat's next link is new", async () => {
    const server = await testServer();
    const { id, gameMaster, seat } = await openTable(server);
    const token = await gameMaster.invite(crew(0));
    const [pilot, gunner] = [await seat(crew(0)), await seat(crew(2))];
    await gameMaster.send({ type: "revoke", token });
    await pilot.until(() => pilot.closeCode);
    expect(pilot.farewell).toContain("withdrawn");
    expect(await gunner.send({ type: "ping" })).toMatchObject({ type: "done" });
    expect(await gameMaster.invite(crew(0))).not.toBe(token);

    await server.close();
    const { port } = await testServer({ data: server.data });
    expect((await Client.connect(port, token, id)).farewell).toContain("not valid");
  });

  test("a link to a ship whose arrival is undone never leads to the next arrival", async () => {
    const server = await testServer();
    const { gameMaster } = await openTable(server);
    const reinforce = (side) =>
      gameMaster.move("edit", { edit: { type: "reinforce", side, ship: { from: "Needle" }, range: "long" } });
    await reinforce(0);
    const token = await gameMaster.invite({ type: "ship", ship: 3 });
    const guest = await Client.connect(server.port, token);
    await gameMaster.move("undo");
    expect(await reinforce(1)).toMatchObject({ type: "done" });
    await guest.until(() => guest.closeCode);
    expect(guest.farewell).toContain("no longer in the battle");
    expect((await Client.connect(server.port, token)).farewell).toContain("not valid");
  });

  test("there is no link to a seat that the battle lacks, and a removed ship's seat has no ship", async () => {
    const { gameMaster, seat } = await openTable(await testServer());
    for (const lacking of [crew(4), { type: "ship", ship: 3 }, { type: "side", side: 2 }])
      expect(await gameMaster.send({ type: "invite", seat: lacking })).toMatchObject({ code: "invalid" });
    await gameMaster.move("edit", { edit: { type: "remove", ship: 1 } });
    expect((await seat({ type: "ship", ship: 1 })).screen.station.ship).toBeNull();
  });

  test("a seat's oldest screen gives way, so dead connections cannot lock a player out", async () => {
    const { seat } = await openTable(await testServer());
    const screens = [];
    while (screens.length <= CONNECTION_LIMITS.perSeat) screens.push(await seat(crew(0)));
    const [oldest, ...rest] = screens;
    await oldest.until(() => oldest.closeCode);
    expect(oldest.farewell).toContain("newer screens");
    for (const screen of rest) expect(await screen.send({ type: "ping" })).toMatchObject({ type: "done" });
  });
});
