import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { checkedText } from "../base/text.js";
import { listed, signed } from "../base/words.js";
import type { Mechanic, Modifier, Roll } from "../dice/roll.js";
import type { Unfinished } from "./journal.js";
import { castByHand, type OwnDice } from "./own-dice.js";

/** What a game master can do to a roll, before or after it is made. */
export type RollRuling =
  | { type: "adjust"; source: string; value: number; unit?: string }
  | { type: "reroll" }
  | { type: "dice"; dice: OwnDice };

export interface KeyedRoll {
  key: string;
  mechanic: Mechanic;
  roll: Roll;
}
const LARGEST_ADJUSTMENT = { plain: 1000, dice: 10 };

/** The answers with the ruling worked in, and the words for it. */
export function amended(answers: Unfinished, target: KeyedRoll, ruling: RollRuling): [Unfinished, string] {
  const { key, mechanic, roll } = target;
  const others = <T extends { key: string }>(items: T[]): T[] => items.filter((item) => item.key !== key);
  const { modifiers = [], rerolls = 0 } = answers.amendments.find((amendment) => amendment.key === key) ?? {};

  switch (ruling.type) {
    case "adjust": {
      const modifier = checkedModifier(target, ruling);
      const amendments = [
        ...others(answers.amendments),
        { key, modifiers: [...modifiers, modifier], rerolls },
      ];
      const change = [signed(modifier.value), modifier.unit].filter(Boolean).join(" ");
      return [{ ...answers, amendments }, `gets ${change} for ${modifier.source}`];
    }
    case "reroll": {
      const amendments = [...others(answers.amendments), { key, modifiers, rerolls: rerolls + 1 }];
      return [{ ...answers, amendments, casts: others(answers.casts) }, "is rolled again"];
    }
    case "dice": {
      const casts = [...others(answers.casts), castByHand(key, mechanic, roll, ruling.dice)];
      return [{ ...answers, casts }, "is made with real dice"];
    }
  }
}

function checkedModifier({ mechanic, roll }: KeyedRoll, { source, value, unit }: Modifier): Modifier {
  const { units } = mechanic;
  if (units ? !units.includes(unit ?? "") : unit !== undefined) {
    throw new InputError(`This roll is adjusted by ${units ? listed(units, "or") : "a plain number"}.`);
  }
  const largest = units ? LARGEST_ADJUSTMENT.dice : LARGEST_ADJUSTMENT.plain;
  if (!Number.isInteger(value) || Math.abs(value) > largest) {
    throw new InputError(`An adjustment is a whole number from -${largest} to +${largest}.`);
  }
  const modifier = {
    source: checkedText(source, "An adjustment's name", LIMITS.name),
    value,
    ...(unit && { unit }),
  };
  if (mechanic.dice({ ...roll, modifiers: [...roll.modifiers, modifier] }).length > LIMITS.dice) {
    throw new InputError(`A roll has at most ${LIMITS.dice} dice.`);
  }
  return modifier;
}
