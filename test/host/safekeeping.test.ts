import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/base/limits.js";
import { MemoryStore } from "../../src/host/memory-store.js";
import { ambush } from "../support/battles.js";
import { campaignOf, edit, end, serviceOn } from "./party.js";
import { describeOnEveryStore } from "./stores.js";

const DAY = 24 * 60 * 60 * 1000;
const titles = (things) => things.map(({ title, name }) => title ?? name).sort();
const everything = async (service) => [
  await service.battles(),
  await service.campaigns.list(),
  await service.library.list(),
];

describeOnEveryStore((newStore) => {
  /** A campaign with a battle under way and a link, a one-off battle with a link, and a library ship. */
  async function furnished() {
    const store = newStore();
    const campaign = await campaignOf("expanse", { service: serviceOn(store) });
    const { service } = campaign;
    await campaign.change({ type: "prepare", scenario: await campaign.encounter() });
    const gameMaster = await campaign.fight();
    const oneOff = await service.startBattle({ scenario: { ...ambush(), title: "One-off" }, seed: 1 });
    const { token } = await (await service.join({ battle: oneOff.id })).send({
      type: "invite",
      seat: { type: "spectator" },
    });
    const [entry] = await service.library.add([{ kind: "ship", rules: "expanse", data: { from: "Jackal" } }]);
    return {
      ...campaign,
      store,
      gameMaster,
      oneOff,
      entry,
      tokens: [await campaign.invite("Mara of Wren"), token],
    };
  }
  const shownTo = (service, tokens) =>
    Promise.all(tokens.map(async (token) => (await service.join({ token })).screen.title));

  test("what is deleted comes back whole, with its links", async () => {
    const { service, id, oneOff, entry, tokens, gameMaster } = await furnished();
    const before = await everything(service);
    const mara = await service.join({ token: tokens[0] });
    await service.deleteCampaign(id);
    await service.deleteBattle(oneOff.id);
    await service.library.remove(entry.id);
    expect(await everything(service)).toEqual([[], [], []]);
    expect([mara.farewell, gameMaster.farewell]).toEqual([
      expect.any(String),
      expect.stringContaining("deleted"),
    ]);
    for (const token of tokens) await expect(service.join({ token })).rejects.toThrow("not valid");
    const deleted = await service.bin.list();
    expect(titles(deleted)).toEqual(["Jackal", "One-off", "The long haul"]);
    for (const item of deleted) await service.bin.restore(item.id);
    expect(await everything(service)).toEqual(before);
    expect(await shownTo(service, tokens)).toEqual(["A raid", "One-off"]);
  });

  test("a party's ship and an encounter come back too", async () => {
    const { service, change, open, wren } = await furnished();
    const before = await open();
    await change({ type: "remove encounter", encounter: before.encounters[0].id });
    expect(await change({ type: "remove ship", ship: wren })).toMatchObject({ party: [], encounters: [] });
    for (const item of await service.bin.list()) await service.bin.restore(item.id);
    expect(await open()).toEqual(before);
  });

  test("after 30 days nothing of it is left in the store", async () => {
    const { service, store, id, oneOff } = await furnished();
    const now = Date.now();
    const clock = vi.spyOn(Date, "now").mockReturnValue(now);
    onTestFinished(() => clock.mockRestore());
    await service.deleteCampaign(id);
    await service.deleteBattle(oneOff.id);
    clock.mockReturnValue(now + 30 * DAY - 1);
    expect(await service.bin.list()).toHaveLength(2);
    clock.mockReturnValue(now + 30 * DAY);
    expect(await service.bin.list()).toEqual([]);
    expect([await store.battles(), await store.documents("link"), await store.documents("bin")]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test("a backup restores everything elsewhere, links and all, and a second time adds nothing", async () => {
    const { service, id, tokens, open } = await furnished();
    const [file, other] = [await service.backUp(), serviceOn(newStore())];
    const all = ["A raid", "Jackal", "One-off", "The long haul"];
    expect((await other.restore(file)).added.sort()).toEqual(all);
    expect(await other.restore(file)).toMatchObject({ added: [], beside: [], failed: [] });
    expect(await everything(other)).toEqual(await everything(service));
    expect(await other.campaigns.open(id)).toEqual(await open());
    expect(await shownTo(other, tokens)).toEqual(["A raid", "One-off"]);
  });

  test("what has changed since a backup stays, with the backup's version beside it, once", async () => {
    const { service, id, tokens, gameMaster, oneOff, entry, open } = await furnished();
    const file = await service.backUp();
    await end(gameMaster);
    await edit(await service.join({ battle: oneOff.id }), { type: "note", text: "Later." });
    await service.library.replace(entry.id, {
      kind: "ship",
      rules: "expanse",
      data: { from: "Jackal", sensors: 5 },
    });
    const present = await open();
    expect((await service.restore(file)).beside).toHaveLength(4);
    const after = await everything(service);
    expect(after.map(titles)).toEqual([
      ["A raid", "A raid", "One-off", "One-off (from backup)"],
      ["The long haul", "The long haul (from backup)"],
      ["Jackal", "Jackal (from backup)"],
    ]);
    expect(await open()).toEqual(present);
    expect(
      (await service.campaigns.open(after[1].find((other) => other.id !== id).id)).battles,
    ).toMatchObject([{ finished: false }]);
    expect(await shownTo(service, tokens)).toEqual(["A raid", "One-off"]);
    await service.restore(file);
    expect(await everything(service)).toEqual(after);
  });

  test("a backup brings back what is in the bin, but not a link that was replaced", async () => {
    const { service, id, tokens, invite } = await furnished();
    const file = await service.backUp();
    await service.players.change(id, { type: "revoke", token: tokens[0] });
    await invite("Mara of Wren");
    await service.deleteCampaign(id);
    expect(await service.restore(file)).toMatchObject({ added: ["The long haul"], beside: [] });
    await expect(service.join({ token: tokens[0] })).rejects.toThrow("not valid");
  });
});

test("a faulty backup is refused whole, and a faulty battle in one is named", async () => {
  const { service, fight } = await campaignOf();
  await fight();
  const text = await (await service.backUp()).text();
  const other = serviceOn();
  const restore = (text) => other.restore(new Blob([text]));
  await expect(restore("rules: ffg")).rejects.toThrow("not a Broadside backup");
  await expect(restore(text.replace('"broadsideBackup":1', '"broadsideBackup":2'))).rejects.toThrow(
    "Upgrade",
  );
  await expect(restore(text.split("\n").slice(0, 2).join("\n"))).rejects.toThrow("not whole");
  await expect(restore(text.replace('"size":"', '"size":"x'))).rejects.toThrow("Line 2");
  await expect(restore(text.replace(/^\{"campaign".*/m, "{}"))).rejects.toThrow("Line 2");
  await expect(other.restore({ size: LIMITS.backupBytes + 1 })).rejects.toThrow("at most");
  expect(await everything(other)).toEqual([[], [], []]);
  expect(await restore(`\ufeff${text.replaceAll("\n", "\r\n").slice(0, -50)}`)).toMatchObject({
    added: ["The long haul"],
    failed: [expect.stringMatching(/^A raid: /)],
  });
});

test("a battle that is erased and restored at once shows the backup's version", async () => {
  const service = serviceOn();
  const { id } = await service.startBattle({ scenario: ambush(), seed: 1 });
  const gameMaster = await service.join({ battle: id });
  const [{ log }, file] = [gameMaster.screen, await service.backUp()];
  await edit(gameMaster, { type: "note", text: "Later." });
  await service.deleteBattle(id);
  await service.bin.purge(id);
  await service.restore(file);
  expect((await service.join({ battle: id })).screen.log).toEqual(log);
});

test("a copy that came from a backup is itself restored beside its later self", async () => {
  const service = serviceOn();
  const ship = (sensors) => ({ kind: "ship", rules: "expanse", data: { from: "Jackal", sensors } });
  const [{ id }] = await service.library.add([ship(1)]);
  const first = await service.backUp();
  await service.library.replace(id, ship(2));
  await service.restore(first);
  const second = await service.backUp();
  const copy = (await service.library.list()).find((entry) => entry.id !== id);
  await service.library.replace(copy.id, ship(3));
  await service.restore(second);
  expect((await service.library.list()).map(({ data }) => data.sensors).sort()).toEqual([1, 2, 3]);
});

test("a battle that ends while a backup is being made is in it with its results", async () => {
  const store = new MemoryStore();
  const { service, id, fight } = await campaignOf("expanse", { service: serviceOn(store) });
  const gameMaster = await fight();
  vi.spyOn(store, "battles").mockImplementationOnce(() => end(gameMaster).then(() => store.battles()));
  const other = serviceOn();
  await other.restore(await service.backUp());
  expect((await other.campaigns.open(id)).battles).toMatchObject([
    { finished: true, result: "Victory after 1 round" },
  ]);
});

test("a long title is shortened for its copy between characters", async () => {
  const service = serviceOn();
  const { id } = await service.startBattle({ scenario: { ...ambush(), title: "🚀".repeat(40) }, seed: 1 });
  await service.copyBattle(id);
  expect(titles(await service.battles())).toContain(`${"🚀".repeat(36)} (copy)`);
});
