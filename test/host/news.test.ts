import { describe, expect, test } from "vitest";
import { exampleNamed, startBattle } from "../../src/rules/battles.js";
import { roomFor, screenAt } from "./support.js";

const SIDE = { type: "side", side: 0 };
const answer = (client, prompt = client.screen.prompts[0]) =>
  client.send({ type: "delegate", request: prompt.request });
const told = ({ screen }) => screen.news?.text;

describe.each(["ice-field", "veil-duel", "spice-run"])("news in %s", (name) => {
  function table() {
    const battle = startBattle(exampleNamed(name), { seed: 1 });
    const ship = { type: "ship", ship: battle.requests[0].ship };
    const { room, gameMaster, guests } = roomFor(battle, [ship, SIDE, { type: "spectator" }]);
    const [player, teammate, spectator] = guests;
    return { room, gameMaster, player, teammate, spectator, title: player.screen.prompts[0].title };
  }

  test("a player is told that the game master answered, until that is undone", () => {
    const { gameMaster, player, spectator, title } = table();
    answer(gameMaster);
    expect([told(player), told(spectator), told(gameMaster)]).toEqual([
      `The game master answered for you: ${title}`,
      undefined,
      undefined,
    ]);
    gameMaster.move("undo");
    expect(told(player)).toBeUndefined();
  });

  test("or that the autopilot did", () => {
    const { gameMaster, player, title } = table();
    gameMaster.move("autoplay", { extent: "battle" });
    expect(told(player)).toBe(`The autopilot answered for you: ${title}`);
  });

  test("or a teammate, who is told when that is undone and redone", () => {
    const { gameMaster, player, teammate, title } = table();
    answer(teammate);
    expect([told(player), told(teammate)]).toEqual([
      `Answered first by ${teammate.screen.station.name}: ${title}`,
      undefined,
    ]);
    gameMaster.move("undo");
    expect([told(player), told(teammate)]).toEqual([undefined, "The game master took back your last move."]);
    gameMaster.move("redo");
    expect(told(teammate)).toBe("The game master put your move back.");
    gameMaster.move("undo");
    answer(teammate);
    expect(told(teammate)).toBeUndefined();
  });

  test("a phone that was asleep hears it on waking", () => {
    const { room, gameMaster, title } = table();
    room.audience.guests.get("0").channels.clear();
    answer(gameMaster);
    expect(told(screenAt(room, "0"))).toBe(`The game master answered for you: ${title}`);
  });
});

test("when the game master plays an FFG slot, only the player whose turn it took is told", () => {
  const battle = startBattle(exampleNamed("spice-run"), { seed: 1 });
  const seats = [0, 1].map((crew) => ({ type: "crew", ship: 0, crew }));
  const { gameMaster, guests } = roomFor(battle, seats);
  const [{ request, plans, title }] = gameMaster.screen.prompts;
  gameMaster.send({ type: "plan", request, plan: plans.findIndex(({ actor }) => actor?.crew === 1) });
  expect(guests.map(told)).toEqual([undefined, `The game master answered for you: ${title}`]);
});
