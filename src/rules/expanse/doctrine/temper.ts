/** What sets the three thinking doctrines apart. */
export interface Temper {
  /** How much harm to itself weighs against harm to the enemy. */
  caution: number;
  /** The share of its crew's remaining Health that it will stake on one burn. */
  daring: number;
  /** It runs once it carries this many loss conditions. */
  breakingPoint: number;
  /** What it does to a ship that it has taken out. */
  fate: "disabled" | "destroyed";
}

export const TEMPERS = {
  standard: { caution: 1, daring: 0.35, breakingPoint: Number.POSITIVE_INFINITY, fate: "disabled" },
  aggressive: { caution: 0.6, daring: 0.5, breakingPoint: Number.POSITIVE_INFINITY, fate: "destroyed" },
  cautious: { caution: 1.5, daring: 0.25, breakingPoint: 10, fate: "disabled" },
} as const satisfies Record<string, Temper>;
