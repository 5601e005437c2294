import { expect, test } from "vitest";
import { editInPlace } from "../../src/engine/edits/apply.js";
import { battle, duel, expert, gun, lineUp } from "./support.js";

const UNARMED = { weapons: [] };
const set = ({ rules, state }, ship, path, value) =>
  editInPlace(rules, state, { type: "set", ship: ship.id, path, value });
const changeSide = ({ rules, state }, ship, side) =>
  editInPlace(rules, state, { type: "change side", ship: ship.id, side });

test("a gun whose damage is changed is of another type, and joins no barrage with the rest", () => {
  const fight = duel({ red: { silhouette: 5, weapons: [gun(), gun()] }, blue: { silhouette: 5 } });
  expect(fight.turn("Red").bar("concentrated barrage")).toBeUndefined();
  set(fight, fight.red, ["weapons", 0, "damage"], 12);
  expect(fight.turn("Red").bar("concentrated barrage")).toMatch(/one type/);
});

test("a ship that was out of the fight at initiative takes turns once it is put back", () => {
  const fight = lineUp({
    Red: { Red: UNARMED },
    Blue: { Blue: UNARMED },
    Grey: { Grey: { status: "surrendered" } },
  });
  fight.play({ dice: { initiative: ["2s", "1s"] } });
  set(fight, fight.ship("Grey"), ["status"], "fighting");
  const { events } = fight.play({ dice: { attack: ["none"] } });
  expect(events.filter(({ type }) => type === "attack")).toHaveLength(1);
});

test("a droid that had no slot gets one when its ship joins the players", () => {
  const crew = [expert("Ann", "pilot"), expert("Droid", "astromech")];
  const fight = lineUp({ Red: { Red: UNARMED }, Blue: { Blue: UNARMED, Turncoat: { ...UNARMED, crew } } });
  fight.play({ dice: { initiative: ["3s", "2s", "1s"] } });
  changeSide(fight, fight.ship("Turncoat"), 0);
  fight.play({});
  expect(fight.ship("Turncoat").crew.map(({ actedIn }) => actedIn)).toEqual([2, 2]);
});

test("a duel ends when its two ships are put on one side", () => {
  const crew = [expert("Ace", "pilot", { talents: ["This One Is Mine"] })];
  const fight = battle({ Red: { Red: { crew } }, Blue: { Blue: {}, Wing: {} } }, { destiny: { light: 2 } });
  fight.turn("Red").does("this one is mine", { at: "Blue" });
  changeSide(fight, fight.blue, 0);
  expect(fight.turn("Red").bar("fire", { at: "Wing" })).toBeUndefined();
});

test("a Guided shot does not come round at a ship that has been hidden", () => {
  const fight = duel({ red: { weapons: [gun({ qualities: ["Guided 2"] })] } });
  fight.shot("Red", "3a", { buy: ["guided"] });
  set(fight, fight.blue, ["hidden"], true);
  expect(fight.endRound().rolls).toEqual([]);
});
