import { InputError } from "../base/errors.js";
import { plural } from "../base/words.js";
import { checkFaces, type Faces, type Mechanic, type Roll } from "../dice/roll.js";
import type { Cast } from "./journal.js";
import type { Ruleset } from "./ruleset.js";

/** Real dice: the number of each face, or text such as "4 2 6", a total or net symbols. */
export type OwnDice = Faces | string;

export function mechanicNamed(rules: Ruleset, name: string): Mechanic {
  const mechanic = rules.mechanics.find((candidate) => candidate.name === name);
  if (!mechanic) throw new Error(`${rules.name} has no dice called "${name}"`);
  return mechanic;
}

export function castByHand(key: string, mechanic: Mechanic, roll: Roll, given: OwnDice): Cast {
  const dice = mechanic.dice(roll);
  const names = dice.map(({ name }) => name);
  const faces = typeof given === "string" ? listedFaces(given) : given;
  const isTotal = faces?.length === 1 && dice.length > 1;

  if (typeof given === "string" && (!faces || isTotal)) {
    if (!mechanic.shorthand(roll)) {
      throw new InputError(
        `This roll needs the face of ${dice.length > 1 ? "each of its " : "its "}${plural(dice.length, "die", "dice")}.`,
      );
    }
    return { key, dice: names, faces: mechanic.facesFor(roll, given), typed: "shorthand" };
  }
  checkFaces(dice, faces ?? []);
  return { key, dice: names, faces: [...(faces ?? [])], typed: "faces" };
}

function listedFaces(text: string): Faces | undefined {
  const parts = text.split(/[\s,;+]+/).filter(Boolean);
  return parts.length > 0 && parts.every((part) => /^\d+$/.test(part)) ? parts.map(Number) : undefined;
}
