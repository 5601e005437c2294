// The figures behind OggDude's commonest weapon keys, for a vehicle that comes without its catalogue.
import { capitalized, fold } from "../../base/words.js";
import { parseQuality } from "../../rules/ffg/spec.js";
import { type Band, STOCK_WEAPONS, type WeaponType } from "../../rules/ffg/tables.js";
import type { Weapon } from "./weapons.js";

function weapon(name: string, range: Band, damage: number, critical: number, qualities: string): Weapon {
  const ratings = qualities.split(", ").filter(Boolean).map(parseQuality);
  return { name: capitalized(name), range, damage, critical, qualities: ratings };
}

function stock(type: WeaponType): Weapon {
  const { range, damage, critical, qualities } = STOCK_WEAPONS[type];
  return weapon(type, range, damage, critical, qualities.join(", "));
}

const BY_KEY: Record<string, Weapon> = {
  AUTOBLAST: stock("auto-blaster"),
  BLASTCANLT: stock("light blaster cannon"),
  BLASTCANHVY: stock("heavy blaster cannon"),
  LASERLT: stock("light laser cannon"),
  LASERMED: stock("medium laser cannon"),
  LASERHVY: stock("heavy laser cannon"),
  LASERQUAD: stock("quad laser cannon"),
  IONLT: stock("light ion cannon"),
  IONMED: stock("medium ion cannon"),
  IONHVY: stock("heavy ion cannon"),
  CML: stock("concussion missiles"),
  PTL: stock("proton torpedoes"),
  TRACTLT: stock("light tractor beam"),
  TRACTMED: stock("medium tractor beam"),
  TRACTHVY: stock("heavy tractor beam"),
  TURBOLT: stock("light turbolaser"),
  TURBOMED: stock("medium turbolaser"),
  TURBOHVY: stock("heavy turbolaser"),
  IONBATT: weapon("battleship ion cannon", "medium", 9, 4, "Breach 3, Ion, Slow-Firing 2"),
  IONLONG: weapon("long-barrelled ion cannon", "long", 9, 4, "Breach 3, Ion, Slow-Firing 1"),
  LASERLONG: weapon("long-nosed laser cannon", "close", 6, 3, "Accurate 1"),
  LASERPTDEF: weapon("point defense laser cannon", "close", 5, 3, "Accurate 1"),
  FLAKLT: weapon("light flak cannon", "close", 5, 3, "Blast 4, Slow-Firing 1, Vicious 3"),
  FLAKMED: weapon("medium flak cannon", "short", 5, 3, "Blast 4, Slow-Firing 1, Vicious 4"),
  FLAKHVY: weapon("heavy flak cannon", "short", 6, 3, "Blast 5, Slow-Firing 2, Vicious 5"),
  PROTTORPHVY: weapon(
    "heavy proton torpedoes",
    "medium",
    10,
    2,
    "Blast 8, Breach 8, Guided 2, Slow-Firing 1",
  ),
  ACML: weapon(
    "assault concussion missiles",
    "short",
    7,
    3,
    "Blast 4, Breach 5, Guided 2, Inaccurate 1, Limited Ammo 3, Slow-Firing 1",
  ),
};

/** By folded key. */
export const STANDARD_WEAPONS: ReadonlyMap<string, Weapon> = new Map(
  Object.entries(BY_KEY).map(([key, figures]) => [fold(key), figures]),
);

const PERSONAL_KEYS = [
  "CONGRENLAUNCH",
  "HEAVYIONBLAS",
  "LIGHTREPBLASVEH20",
  "LIGHTREPVEHICLE",
  "ROTREPBLASTCAN",
  "SUPPRESSCANNON",
].map(fold);

/** Catalogues list these among ships' guns, and do not always give their scale. */
export function isPersonalKey(key: string | undefined): boolean {
  return key !== undefined && PERSONAL_KEYS.includes(fold(key));
}
