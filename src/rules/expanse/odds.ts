// Exact odds of the game's tests and hits.
import { InputError } from "../../base/errors.js";
import { sumOf } from "../../base/lists.js";
import { plainSigns, quoted } from "../../base/words.js";
import { chanceOfAtLeast } from "../../dice/distribution.js";
import type { Fraction } from "../../dice/fraction.js";
import type { Odds } from "../../engine/ruleset.js";
import type { Hull } from "./tables.js";

const FACES = [1, 2, 3, 4, 5, 6];
const SNAKE_EYES = -1000;

/** Each equally likely way for a test to fall, with the critical die always rolled though not always counted. */
function throws(criticals: boolean): { pips: number; drama: number; ways: number }[] {
  const grouped = new Map<number, { pips: number; drama: number; ways: number }>();
  for (let index = 0; index < 6 ** 4; index++) {
    const [a = 0, b = 0, drama = 0, extra = 0] = [1, 6, 36, 216].map(
      (place) => FACES[Math.floor(index / place) % 6],
    );
    const double = a === b || a === drama ? a : b === drama ? b : 0;
    const plain = a + b + drama;
    const pips = !criticals || double === 0 ? plain : double === 1 ? SNAKE_EYES : plain + extra;
    const group = grouped.get(pips * 10 + drama) ?? { pips, drama, ways: 0 };
    group.ways++;
    grouped.set(pips * 10 + drama, group);
  }
  return [...grouped.values()];
}

const PLAIN = throws(false);
const WITH_CRITICALS = throws(true);
const THROWS = 6 ** 4;

/** The chance that the dice alone make `needed`. */
export function oddsOfTest(needed: number, criticals: boolean): Fraction {
  const least = Math.max(needed, 0);
  const ways = sumOf(criticals ? WITH_CRITICALS : PLAIN, ({ pips, ways }) => (pips >= least ? ways : 0));
  return { ways: BigInt(ways), outOf: BigInt(THROWS) };
}

/** The chance of winning an opposed test outright, with `edge` more in modifiers and `abilityEdge` more in ability. */
export function chanceOfWinning(edge: number, abilityEdge: number, criticals: boolean): number {
  const all = criticals ? WITH_CRITICALS : PLAIN;
  const ways = sumOf(all, (mine) =>
    mine.pips === SNAKE_EYES
      ? 0
      : mine.ways *
        sumOf(all, (theirs) =>
          (mine.pips + edge - theirs.pips || mine.drama - theirs.drama || abilityEdge) > 0 ? theirs.ways : 0,
        ),
  );
  return ways / THROWS ** 2;
}

export interface HitOdds {
  /** Some damage gets past the Hull. */
  through: number;
  /** Damage remains even after every loss. */
  takenOut: number;
}

const HITS = new Map<number, HitOdds>();

/** One hit of `dice`d6 + `bonus` on a Hull with `hullBonus` added. */
export function oddsOfHit(
  dice: number,
  bonus: number,
  hull: Hull,
  hullBonus: number,
  targeted: boolean = false,
  losses: number = 2,
): HitOdds {
  const flat = hull.flat + hullBonus;
  const armor = (flat * 7 + hull.count) * 7 + hull.sides;
  const key = (((bonus * 32 + dice) * 4 + (targeted ? 3 : losses)) << 14) + armor;
  let odds = HITS.get(key);
  if (odds) return odds;

  odds = { through: 0, takenOut: 0 };
  for (let pips = hull.count; pips <= hull.count * hull.sides; pips++) {
    const chance =
      chanceOfAtLeast(pips, hull.count, hull.sides) - chanceOfAtLeast(pips + 1, hull.count, hull.sides);
    const stopped = Math.floor(Math.max(0, pips + flat) / (targeted ? 2 : 1));
    odds.through += chance * chanceOfAtLeast(stopped - bonus + 1, dice);
    // Taking away a loss die is as likely to leave a given amount as adding it and taking away 7.
    if (!targeted) odds.takenOut += chance * chanceOfAtLeast(stopped - bonus + 7 * losses + 1, dice + losses);
  }
  HITS.set(key, odds);
  return odds;
}

export function oddsOfRoll(typed: string): Odds {
  const text = plainSigns(typed).toLowerCase().replace(/\s/g, "");
  const [, bonus = "0", target] = /^(?:3d6)?([+-]?\d{1,3})?vs?\.?(?:tn)?([+-]?\d{1,3})$/.exec(text) ?? [];
  if (!target)
    throw new InputError(`${quoted(typed)} is not an Expanse test. Write a bonus and a TN, like "+2 vs 12".`);
  const needed = Number(target) - Number(bonus);
  return { success: oddsOfTest(needed, false), successWithCriticals: oddsOfTest(needed, true) };
}
