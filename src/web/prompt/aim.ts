// What pointing at a ship does to a prompt.
import type { ShipId } from "../../engine/state.js";
import type { SeatField, SeatPrompt } from "../../host/protocol/scene.js";
import type { Board } from "../../view/board.js";

export function foesOf({ ships, sides }: Board, side: number | null | undefined): ShipId[] {
  const stances = sides[side ?? -1]?.stances ?? [];
  return ships.flatMap((ship) => (ship.status === "fighting" && stances[ship.side] === "foe" ? ship.id : []));
}

/** A prompt lists only its best plans, so where one is about a ship, any foe may have plans too. */
export function targetsOf(prompt: SeatPrompt, board: Board): ShipId[] {
  if (prompt.type === "roll") return [];
  const targets = prompt.plans.flatMap(({ target }) => target ?? []);
  if (targets.length > 0)
    targets.push(...foesOf(board, board.ships.find(({ id }) => id === prompt.ship)?.side));
  for (const { options } of prompt.fields)
    targets.push(...options.flatMap(({ target, bar }) => (bar ? [] : (target ?? []))));
  return [...new Set(targets)];
}

/** Turns on the ship all that was aimed at another. If nothing was, the first field that can be aimed at it is. */
export function aimedPicks(
  fields: readonly SeatField[],
  picks: number[],
  ship: ShipId | undefined,
): number[] {
  if (ship === undefined) return picks;
  const turns = fields.flatMap(({ options, idle }, index) => {
    const now = options[picks[index] ?? 0];
    const pick =
      now?.target === ship
        ? options.indexOf(now)
        : options.findIndex(({ target, bar }) => target === ship && !bar);
    return pick < 0 || idle ? [] : { index, pick, wasAimed: now?.target !== undefined };
  });
  const aimed = turns.filter(({ wasAimed }) => wasAimed);
  return (aimed.length > 0 ? aimed : turns.slice(0, 1)).reduce(
    (all, { index, pick }) => all.with(index, pick),
    picks,
  );
}
