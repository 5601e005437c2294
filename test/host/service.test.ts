// What the Service promises, on every Store.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { asStored } from "../../src/base/json.js";
import { SAVE_FORMAT } from "../../src/engine/migrations.js";
import { SaveTooNew } from "../../src/engine/save.js";
import { NotFound, Outdated, Refusal } from "../../src/host/refusal.js";
import { Service } from "../../src/host/service.js";
import { openBattle, startBattle } from "../../src/rules/battles.js";
import { rulesNamed } from "../../src/rules/index.js";
import { ambush, STANDOFF } from "../support/battles.js";
import { describeOnEveryStore } from "./stores.js";

const answer = (seat) => seat.send({ type: "delegate", request: seat.screen.prompts[0].request });
const move = (seat, type, details = {}) =>
  seat.send({ type, revision: seat.screen.controls.revision, ...details });
const saveOf = async (service, id) => JSON.parse(await (await service.exportBattle(id)).text());

/** Makes every look at the clock find 50 ms gone, so that any run is a long one, however quick the machine. */
function slowDown() {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 50));
  onTestFinished(() => clock.mockRestore());
}

describeOnEveryStore((newStore) => {
  async function table(request = {}) {
    const store = newStore();
    const service = new Service({ store });
    onTestFinished(() => service.close());
    const { id } = await service.startBattle({ scenario: ambush(), seed: 1, ...request });
    const watchers = new Set();
    const gameMaster = await service.join({ battle: id }, () => {
      for (const watcher of watchers) watcher();
    });
    const until = (holds) => new Promise((resolve) => watchers.add(() => holds() && resolve()));
    const seat = async (seat) => service.join(await gameMaster.send({ type: "invite", seat }));
    return { store, service, id, gameMaster, until, seat };
  }

  test("a battle, its links and its redo are there for the next Service", async () => {
    const { store, id, gameMaster } = await table();
    const { token } = await gameMaster.send({ type: "invite", seat: { type: "side", side: 0 } });
    for (let count = 0; count < 3; count++) await answer(gameMaster);
    await move(gameMaster, "undo");
    const next = new Service({ store });
    const again = await next.join({ battle: id });
    expect(again.screen.log).toEqual(gameMaster.screen.log);
    expect(again.screen.controls.redo).toBe(gameMaster.screen.controls.redo);
    const guest = await next.join({ token });
    await again.send({ type: "revoke", token });
    expect(guest.farewell).toContain("withdrawn");
    await expect(next.join({ token })).rejects.toThrow("not valid");
  });

  test("battles are copied, renamed, listed and deleted", async () => {
    const { service, id, gameMaster } = await table({ scenario: STANDOFF });
    const copy = await service.copyBattle(id);
    await service.renameBattle(id, "Stalemate");
    expect(gameMaster.screen.title).toBe("Stalemate");
    expect((await service.battles()).map(({ title }) => title).sort()).toEqual([
      "Stalemate",
      "Standoff (copy)",
    ]);
    await service.deleteBattle(id);
    expect(gameMaster.farewell).toContain("deleted");
    expect(await service.battles()).toMatchObject([copy]);
    await expect(service.exportBattle(id)).rejects.toThrow(NotFound);
  });

  test("of two changes to one version of a library ship, the second is refused", async () => {
    const { library } = new Service({ store: newStore() });
    const ship = (name) => ({ kind: "ship", rules: "expanse", data: { from: "Jackal", name } });
    const [{ id, changed }] = await library.add([ship("First")]);
    const changes = ["Second", "Third"].map((name) =>
      library.replace(id, { ...ship(name), basedOn: changed }),
    );
    await expect(changes[1]).rejects.toThrow(Outdated);
    expect(await library.list()).toMatchObject([{ name: "Second" }]);
    await library.remove(id);
    expect(await library.list()).toEqual([]);
  });

  test("the journal names the seat that answered, and an answer sent twice at once counts once", async () => {
    const { service, id, seat } = await table();
    const player = await seat({ type: "ship", ship: 0 });
    const replies = await Promise.allSettled([answer(player), answer(player)]);
    expect(replies).toMatchObject([{ status: "fulfilled" }, { reason: { code: "stale" } }]);
    expect((await saveOf(service, id)).journal.map(({ author }) => author)).toEqual([undefined, "Kestrel"]);
  });

  test("nobody sees an answer before it is stored, nor at all if it cannot be", async () => {
    const { store, service, id, gameMaster } = await table();
    const before = gameMaster.screen;
    let refuse = (_) => {};
    vi.spyOn(store, "changeBattle").mockReturnValueOnce(
      new Promise((_, reject) => {
        refuse = reject;
      }),
    );
    const answering = answer(gameMaster);
    await vi.waitFor(() => expect(store.changeBattle).toHaveBeenCalled());
    const joining = service.join({ battle: id });
    refuse(new Refusal("not saved", "Full."));
    await expect(answering).rejects.toThrow("Full.");
    expect([gameMaster.screen, (await joining).screen]).toEqual([before, before]);
    await answer(gameMaster);
    expect((await saveOf(service, id)).done).toBe(2);
  });

  test("a read that fails once does not mark the battle as damaged", async () => {
    const { store, id } = await table();
    const service = new Service({ store });
    vi.spyOn(store, "moves").mockRejectedValueOnce(new Error("The drive is asleep"));
    await expect(service.join({ battle: id })).rejects.toThrow("The drive is asleep");
    expect((await service.battles())[0].damaged).toBeUndefined();
  });

  test("a fault in the rules part-way through an undo leaves the battle as it is stored", async () => {
    const { service, id, gameMaster } = await table();
    await answer(gameMaster);
    const step = vi.spyOn(rulesNamed("expanse"), "step").mockImplementationOnce(() => {
      throw new Error("A broken rule");
    });
    onTestFinished(() => step.mockRestore());
    await expect(move(gameMaster, "undo")).rejects.toThrow("A broken rule");
    await answer(gameMaster);
    expect((await saveOf(service, id)).done).toBe(3);
  });

  test("a run played in slices is the battle that is played at once", async () => {
    const { service, id, gameMaster } = await table();
    slowDown();
    await move(gameMaster, "autoplay", { extent: "battle" });
    await move(gameMaster, "undo");
    await move(gameMaster, "redo");
    const battle = startBattle(ambush(), { seed: 1 });
    battle.autoplay("battle");
    expect(await saveOf(service, id)).toEqual(asStored(battle.save()));
  });

  test("a long run lets others play and join, stops at a prompt, and is one move to undo", async () => {
    const { service, id, gameMaster, until, seat } = await table({ scenario: STANDOFF });
    const other = await service.join({ battle: (await service.startBattle({ scenario: ambush() })).id });
    const guest = await seat({ type: "spectator" });
    const { board } = gameMaster.screen;
    slowDown();
    const run = move(gameMaster, "autoplay", { extent: "battle" });
    await until(() => gameMaster.running?.round > 2);
    expect([gameMaster.running.fighting, guest.running.fighting]).toEqual([2, undefined]);
    await answer(other);
    await expect(guest.send({ type: "stop" })).rejects.toThrow("Only the game master");
    const reloaded = await service.join({ battle: id });
    expect(reloaded.screen.board).toEqual(board);
    await reloaded.send({ type: "stop" });
    await run;
    expect(gameMaster.running).toBeNull();
    expect(gameMaster.screen.board.round).toBeGreaterThan(2);
    expect(gameMaster.screen.prompts).not.toEqual([]);
    await move(gameMaster, "undo");
    expect(gameMaster.screen).toMatchObject({ board, controls: { undo: null } });
  });

  test("a start with no people need not be waited for, and closing keeps what it has played", async () => {
    slowDown();
    const { service, id, gameMaster, until } = await table({
      scenario: STANDOFF,
      flownByPeople: [],
      wait: false,
    });
    await until(() => gameMaster.running?.round > gameMaster.screen.board.round + 1);
    await service.close();
    const { state } = await saveOf(service, id);
    expect(state.round).toBeGreaterThan(2);
    expect(state.round).toBeLessThan(100);
    expect(gameMaster.screen.controls.halted).toBe(true);
  });

  test("a forecast starts from a battle's position", async () => {
    const { service, id } = await table();
    const forecast = await service.prepareForecast({ battle: id, battles: 5 });
    expect(await forecast()).toMatchObject({ battles: 5, firstRound: 1 });
  });

  test("moves of several megabytes come back as they went in, and can be replaced", async () => {
    const store = newStore();
    const moves = ["{}", JSON.stringify("é🚀".repeat(500_000)), "[1]", "[2]"];
    await store.addBattle("id", { listing: undefined, head: "{}", scenario: "{}" }, moves);
    expect((await store.moves("id")).map((text, place) => text === moves[place])).toEqual([
      true,
      true,
      true,
      true,
    ]);
    await store.changeBattle("id", { journal: { keep: 1, moves: ["[3]"] } });
    expect(await store.moves("id")).toEqual(["{}", "[3]"]);
  });

  async function holding({ journal, scenario, ...head }) {
    const store = newStore();
    const record = { listing: undefined, head: JSON.stringify(head), scenario: JSON.stringify(scenario) };
    await store.addBattle(
      "id",
      record,
      journal.map((move) => JSON.stringify(move)),
    );
    return { store, service: new Service({ store }) };
  }

  test("a bloated battle of format 1 exports whole, and is then stored small", async () => {
    const text = readFileSync("test/fixtures/format-1/expanse.json", "utf8");
    const save = JSON.parse(text);
    const idle = { op: "replace", path: ["sides"], value: save.state.sides };
    save.journal.find(({ steps }) => steps.length > 0).steps[0].forward.push(...new Array(10_000).fill(idle));
    const { store, service } = await holding(save);
    expect(await saveOf(service, "id")).toEqual(asStored(openBattle(text).save()));
    expect((await store.moves("id")).join().length).toBeLessThan(2 * text.length);
  });

  test("a battle from a newer version is refused as that, and is not touched", async () => {
    const save = asStored({ ...startBattle(ambush(), { seed: 1 }).save(), broadside: SAVE_FORMAT + 1 });
    const { service } = await holding(save);
    await expect(service.join({ battle: "id" })).rejects.toThrow(SaveTooNew);
    expect(await saveOf(service, "id")).toEqual(save);
  });
});
