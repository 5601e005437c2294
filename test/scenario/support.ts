import { FileError } from "../../src/base/errors.js";
import { readScenario } from "../../src/rules/battles.js";

export const DUEL = `rules: expanse
title: Duel
range: long
sides:
  - name: Blue
    players: true
    ships:
      - name: Tern
        size: large
        sensors: -1
        hullPlating: 2
        weapons:
          - rail gun
          - { type: torpedo, ammo: 6 }
  - name: Red
    ships:
      - name: Shrike
        count: 2
        size: medium
`;

/** `files` are the ship files that `from` can open. */
export const read = (text, files = undefined) =>
  readScenario(text, {
    name: "duel.yaml",
    openShipFile: files && ((name) => ({ name, text: files[name] })),
  });

/** The lines of the error that reading must end in. */
export function faultsIn(text, files = undefined) {
  try {
    read(text, files);
  } catch (error) {
    if (error instanceof FileError) return error.message.split("\n");
    throw error;
  }
  throw new Error("It was read without a fault.");
}

/** The duel with Red's ships replaced by one line, which is line 17. */
export const against = (ship) => DUEL.replace(/- name: Shrike.*/s, `- ${ship}\n`);
export const redShip = (text, files = undefined) => read(text, files).sides[1].ships.at(-1);
