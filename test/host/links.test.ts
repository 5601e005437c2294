import { describe, expect, test } from "vitest";
import { CONNECTION_LIMITS } from "../../src/host/protocol/limits.js";
import { ambush } from "../support/battles.js";
import { campaignOf, edit, end, move, serviceOn } from "./party.js";
import { describeOnEveryStore } from "./stores.js";

describeOnEveryStore((newStore) => {
  test("a campaign's link goes into each battle and out again, and outlasts the Service", async () => {
    const store = newStore();
    const { service, fight, invite, encounter } = await campaignOf("expanse", { service: serviceOn(store) });
    const token = await invite("Dex of Wren");
    const dex = await service.join({ token });
    expect(dex.between).toMatchObject({ name: "Dex", ship: 0, crew: 1, battles: [] });

    const first = await fight();
    expect([dex.between, dex.screen.title]).toEqual([undefined, "A raid"]);
    expect(await first.send({ type: "invite", seat: { type: "crew", ship: 0, crew: 1 } })).toEqual({ token });
    const mara = await service.join(
      await first.send({ type: "invite", seat: { type: "crew", ship: 0, crew: 0 } }),
    );
    await end(first);
    expect(dex.between).toBeUndefined();
    await first.leave();
    expect(dex.between.battles).toMatchObject([{ title: "A raid", result: "Victory after 1 round" }]);

    const scenario = await encounter({}, { title: "Another" });
    await fight({ ...scenario, sides: scenario.sides.toReversed() });
    expect(mara.screen).toMatchObject({ title: "Another", station: { name: "Mara, pilot of Wren" } });
    expect((await serviceOn(store).join({ token })).screen.station.name).toBe("Dex, crew of Wren");
  });

  test("with follows, links move by name, and those with no such seat stay", async () => {
    const service = serviceOn(newStore());
    const scenario = ambush();
    const { id } = await service.startBattle({ scenario, seed: 1 });
    const gameMaster = await service.join({ battle: id });
    const seat = async (seat) => service.join(await gameMaster.send({ type: "invite", seat }));
    const [ours, theirs, watcher] = [
      await seat({ type: "ship", ship: 0 }),
      await seat({ type: "ship", ship: 1 }),
      await seat({ type: "spectator" }),
    ];
    const stale = ours.screen.prompts[0].request;

    const [crew, enemy] = scenario.sides;
    const defectors = { ...crew, ships: [...crew.ships, ...enemy.ships] };
    const sides = [{ ...enemy, ships: [{ from: "Jackal", name: "Newcomer" }] }, defectors];
    await service.startBattle({ scenario: { ...scenario, title: "Next", sides }, follows: id });
    expect([ours, theirs, watcher].map(({ screen }) => screen.title)).toEqual([
      "Next",
      scenario.title,
      "Next",
    ]);
    expect(ours.screen.station.name).toBe("Kestrel");
    await expect(ours.send({ type: "delegate", request: stale })).rejects.toThrow("no longer open");
    expect(gameMaster.screen.controls.invitations).toMatchObject([{ seat: { ship: 1 } }]);
    await expect(service.startBattle({ scenario, follows: "none" })).rejects.toThrow("no such battle");
  });
});

test("a revoked link can be restored, and is dead for good once it is replaced", async () => {
  const { service, fight } = await campaignOf();
  const gameMaster = await fight();
  for (const seat of [
    { type: "ship", ship: 0 },
    { type: "ship", ship: 1 },
  ]) {
    const { token } = await gameMaster.send({ type: "invite", seat });
    await gameMaster.send({ type: "revoke", token });
    expect(gameMaster.screen.controls.revoked).toMatchObject([{ token }]);
    await expect(service.join({ token })).rejects.toThrow("withdrawn");
    await gameMaster.send({ type: "restore", token });
    const guest = await service.join({ token });
    await expect(guest.send({ type: "restore", token })).rejects.toThrow("Only the game master");
    await gameMaster.send({ type: "revoke", token });
    expect(guest.farewell).toContain("withdrawn");
    expect((await gameMaster.send({ type: "invite", seat })).token).not.toBe(token);
    await gameMaster.send({ type: "restore", token });
    await expect(service.join({ token })).rejects.toThrow("not valid");
  }
});

test("a campaign's link waits for a late ship, leaves one that changes sides, and survives renames", async () => {
  const { service, fight, invite, encounter, change, spec, wren } = await campaignOf();
  const dex = await service.join({ token: await invite("Dex of Wren") });
  const { crew, ...ship } = await spec();
  await change({
    type: "edit ship",
    ship: wren,
    spec: { ...ship, name: "Lark", crew: [crew[0], { ...crew[1], name: "Dexter" }] },
  });
  const scenario = await encounter();
  scenario.sides[0].ships = [
    { from: "Jackal", name: "Escort" },
    { ...scenario.sides[0].ships[0], arrives: "on cue" },
  ];
  const gameMaster = await fight(scenario);
  expect(dex.between.name).toBe("Dexter");
  await edit(gameMaster, { type: "cue", names: ["Lark"] });
  expect(dex.screen.station.name).toBe("Dexter, crew of Lark");
  await edit(gameMaster, { type: "change side", ship: 2, side: 1 });
  expect([dex.between.type, dex.farewell]).toEqual(["interlude", undefined]);
  await move(gameMaster, "undo");
  expect(dex.between).toBeUndefined();
  await service.deleteBattle(gameMaster.id);
  expect([dex.between.type, dex.farewell]).toEqual(["interlude", undefined]);
});

test("between battles, a link shows each battle's present title, and never one that was deleted", async () => {
  const { service, fight, invite } = await campaignOf();
  const token = await invite("Mara of Wren");
  const mara = await service.join({ token });
  const gameMaster = await fight();
  await end(gameMaster);
  await gameMaster.leave();
  await service.renameBattle(gameMaster.id, "First blood");
  expect(mara.between.battles).toMatchObject([{ title: "First blood" }]);

  await service.deleteBattle(gameMaster.id);
  const elsewhere = serviceOn();
  await elsewhere.restore(await service.backUp());
  await service.bin.purge(gameMaster.id);
  for (const each of [service, elsewhere]) expect((await each.join({ token })).between.battles).toEqual([]);
});

describe("a campaign's code", () => {
  async function opened() {
    const { service, id } = await campaignOf();
    const change = (change) => service.players.change(id, change);
    const { code } = await change({ type: "code", open: true });
    return {
      service,
      change,
      code,
      visit: () => service.join({ token: code }),
      requests: async () => (await service.players.of(id)).requests,
    };
  }
  const ask = (visitor, seat = "Mara of Wren") => visitor.send({ type: "ask", name: "Sam", seat });

  test("gives a link only for the request that the game master read and granted", async () => {
    const { service, change, visit, requests } = await opened();
    const [sam, other] = [await visit(), await visit()];
    await expect(ask(sam, "All of Raider")).rejects.toThrow("no such seat");
    await expect(sam.send({ type: "invite", seat: { type: "spectator" } })).rejects.toThrow("Ask for a seat");
    await ask(sam, "Spectator screen");
    const [read] = await requests();
    await ask(sam);
    await expect(change({ type: "answer", request: read.id, grant: true })).rejects.toThrow("changed");
    await ask(other);
    const [first, second] = await requests();
    await change({ type: "answer", request: first.id, grant: true });
    expect((await service.join({ token: sam.between.request.token })).between.name).toBe("Mara");
    expect(await requests()).toMatchObject([{ isTaken: true }]);
    await change({ type: "answer", request: second.id, grant: false });
    expect(other.between.request).toEqual({ seat: "Mara of Wren", status: "declined" });
    await change({ type: "code", open: false });
    expect(other.farewell).toContain("closed");
    await expect(visit()).rejects.toThrow("not valid");
  });

  test("takes only so many requests at once, and in a minute", async () => {
    const { visit } = await opened();
    const { seatRequests, seatRequestsPerMinute } = CONNECTION_LIMITS;
    const first = await visit();
    await ask(first);
    for (let count = 1; count < seatRequests; count++) await ask(await visit());
    await expect(ask(await visit())).rejects.toThrow("already wait");
    for (let count = seatRequests; count < seatRequestsPerMinute; count++) await ask(first);
    await expect(ask(first)).rejects.toThrow("in a minute");
  });
});

test.each(["expanse", "ffg", "psiwars"])(
  "between battles under %s, campaigns that differ only in secrets send the same bytes",
  async (rules) => {
    async function heard(secret, count) {
      const { service, id, change, encounter, fight, invite } = await campaignOf(rules);
      const { code } = await service.players.change(id, { type: "code", open: true });
      const received = [];
      for (const token of [code, await invite("Mara of Wren"), await invite("Spectator screen")]) {
        const texts = [];
        received.push(texts);
        await new Promise((resolve) => {
          const channel = { send: (text) => resolve(texts.push(text)), close() {} };
          service
            .connect(channel, { isGameMaster: () => false })
            .receive(JSON.stringify({ type: "hello", token }));
        });
      }
      await change({ type: "house rules", house: { notes: secret, settings: {} } });
      for (let made = 0; made < count; made++) {
        await change({
          type: "prepare",
          scenario: await encounter({ name: secret, count }, { title: secret, briefing: secret }),
        });
        await service.campaigns.start({ title: secret, rules });
      }
      const scenario = await encounter({ name: secret, notes: secret, visibility: "contact" });
      scenario.sides[1].ships.push({
        ...scenario.sides[1].ships[0],
        name: `${secret} lurker`,
        count,
        hidden: true,
      });
      const gameMaster = await fight(scenario);
      await edit(gameMaster, { type: "note", text: secret, private: true });
      await end(gameMaster);
      await gameMaster.leave();
      expect(received.join()).not.toContain(secret);
      return received.map((texts) => texts.filter((text) => JSON.parse(text).type !== "update"));
    }
    const one = await heard("Nightjar", 1);
    expect(one.map((texts) => texts.length)).toEqual([1, 2, 2]);
    expect(await heard("Basilisk", 3)).toEqual(one);
  },
);
