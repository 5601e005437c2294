// The Destiny pool. A point that one side spends turns over, and is then the other side's.
import { narrative } from "../../../dice/narrative/mechanic.js";
import type { Roll } from "../../../dice/roll.js";
import type { StandingModifier } from "../../../engine/modifiers/state.js";
import type { PointPool } from "../../../engine/ruleset.js";
import { stanceBetween } from "../../../engine/stances.js";
import type { SideId } from "../../../engine/state.js";
import type { Table } from "../game.js";
import type { Ship, State } from "../state.js";
import { MOST_DESTINY, SKILLS } from "../tables.js";
import { DESTINY_POINT } from "./table.js";

type Color = "light" | "dark";

const POOL_NAMES = { light: "Light side", dark: "Dark side" };
const UPGRADE = "Destiny";
const HINDRANCE = "Destiny against an enemy";

export function destinySwitches(holder: SideId): StandingModifier[] {
  const common = (): Omit<StandingModifier, "name"> => ({
    rolls: [...SKILLS],
    value: 1,
    holder,
    on: false,
    price: { [DESTINY_POINT]: 1 },
    origin: "rules",
  });
  return [
    { ...common(), name: UPGRADE, unit: "upgrade", help: "Upgrades your next check" },
    {
      ...common(),
      name: HINDRANCE,
      unit: "difficulty upgrade",
      incoming: true,
      help: "Upgrades the difficulty of the next check against your side",
    },
  ];
}

/** With no players, the first side stands in for them. Their allies draw on neither half of the pool. */
export function colorOf(state: State, side: SideId): Color | undefined {
  if (state.sides[side]?.players) return "light";
  const heroes = Math.max(
    0,
    state.sides.findIndex(({ players }) => players),
  );
  if (side === heroes) return "light";
  return stanceBetween(state, side, heroes) === "friend" ? undefined : "dark";
}

export function pointsFor(state: State, { side }: Ship): number {
  const { destiny } = state;
  const color = destiny && colorOf(state, side);
  if (!destiny || !color) return 0;
  return color === "light" ? destiny.light : destiny.dark;
}

export function flipDestiny(state: State, ship: Ship, points: number = 1): void {
  const { destiny } = state;
  const color = colorOf(state, ship.side);
  if (!destiny || !color) return;
  const flipped = Math.min(points, destiny[color]);
  destiny[color] -= flipped;
  destiny[color === "light" ? "dark" : "light"] += flipped;
}

/** The side of the roller, or of its target, has had its one point for this check. */
export function hasSpentOn({ modifiers }: Roll, who: "roller" | "target"): boolean {
  return modifiers.some(({ source }) =>
    who === "roller" ? source === UPGRADE || source === "Exhaust Port" : source === HINDRANCE,
  );
}

/** A Force die for each of the players' named characters, and for a ship of theirs that names nobody. */
export function rollDestiny(state: State, table: Table): void {
  const destiny = { light: 0, dark: 0 };
  for (const ship of state.ships) {
    if (colorOf(state, ship.side) !== "light" || ship.minions > 0) continue;
    const characters = ship.crew.filter(({ kind }) => kind === undefined).length;
    const value = Math.min(MOST_DESTINY / 2, ship.crew.length === 0 ? 1 : characters);
    if (value === 0 || destiny.light + destiny.dark >= MOST_DESTINY) continue;
    const modifiers = [{ source: "Characters", value, unit: "force" }];
    const { light, dark } = table.roll(narrative, {
      purpose: "Destiny",
      ship: ship.id,
      modifiers,
      ranksOnly: true,
    });
    destiny.light += light;
    destiny.dark += dark;
  }
  state.destiny = destiny;
  table.log({ type: "destiny", ...destiny });
}

export const pools = {
  of({ destiny }: State): PointPool[] {
    if (!destiny) return [];
    const max = Math.max(2 * MOST_DESTINY, destiny.light, destiny.dark);
    return (["light", "dark"] as const).map((color) => ({
      name: POOL_NAMES[color],
      points: destiny[color],
      max,
    }));
  },
  set({ destiny }: State, name: string, points: number): void {
    if (destiny) destiny[name === POOL_NAMES.light ? "light" : "dark"] = points;
  },
};
