/** What sets the three thinking doctrines apart. */
export interface Temper {
  /** How much harm to itself weighs against harm to the enemy. */
  caution: number;
  /** It runs once it has lost this many times its hit points. */
  breakingPoint: number;
  /** With no weapon that can hurt the enemy, it rams before it runs. */
  rams: boolean;
}

export const TEMPERS = {
  standard: { caution: 1, breakingPoint: Number.POSITIVE_INFINITY, rams: false },
  aggressive: { caution: 0.5, breakingPoint: Number.POSITIVE_INFINITY, rams: true },
  cautious: { caution: 2, breakingPoint: 1, rams: false },
} as const satisfies Record<string, Temper>;
