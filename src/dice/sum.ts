import { InputError } from "../base/errors.js";
import { times } from "../base/lists.js";
import { clamp } from "../base/numbers.js";
import { quoted } from "../base/words.js";
import { type Die, die, type Faces, type Mechanic, type Roll, termsText, totalOf } from "./roll.js";

/** Numbered dice, added up: damage, armor, a roll on a table. */
export interface SumRoll extends Roll {
  count: number;
  /** 6 unless given. */
  sides?: number;
  /** Multiplies the dice before the modifiers are added. */
  multiplier?: number;
  /** The rule looks at single dice, so a total is not enough. */
  needsFaces?: boolean;
}

export interface Sum {
  total: number;
  faces: Faces;
}

const HANDFULS: (readonly Die[])[][] = [];

export function numberedDice(count: number, sides: number = 6): readonly Die[] {
  HANDFULS[sides] ??= [];
  const handfuls = HANDFULS[sides];
  handfuls[count] ??= Array.from<Die>({ length: count }).fill(die(`d${sides}`, sides));
  return handfuls[count];
}

export function pipsOf(faces: Faces): number {
  let pips = 0;
  for (let place = 0; place < faces.length; place++) pips += faces[place] as number;
  return pips;
}

/** Some faces with the typed total. Only for rules that look at nothing but the total. */
export function facesTotalling(typed: string, count: number, sides: number = 6): Faces {
  const total = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  if (!(total >= count && total <= count * sides)) {
    throw new InputError(
      `${count}d${sides} cannot total ${quoted(typed)}: the dice alone make ${count} to ${count * sides}.`,
    );
  }
  return times(count, (index) => clamp(total - count - index * (sides - 1), 0, sides - 1) + 1);
}

function sumTotal({ multiplier = 1, modifiers }: SumRoll, faces: Faces): number {
  return pipsOf(faces) * multiplier + totalOf(modifiers);
}

export const sum: Mechanic<SumRoll, Sum> = {
  name: "sum",
  dice: ({ count, sides }) => numberedDice(count, sides),
  read: (roll, faces) => ({ total: sumTotal(roll, faces), faces }),
  chance: () => undefined,
  explain(roll, faces) {
    const { count, sides = 6, multiplier = 1, modifiers } = roll;
    const formula = `${count}d${sides}${multiplier === 1 ? "" : ` × ${multiplier}`}${termsText(modifiers)}`;
    return faces ? `${formula} = ${sumTotal(roll, faces)}` : formula;
  },
  shorthand: ({ count, needsFaces }) => (count > 1 && !needsFaces ? "the total" : undefined),
  facesFor: ({ count, sides }, typed) => facesTotalling(typed, count, sides),
};
