import { listed, plural } from "../../../base/words.js";
import type { ShipId } from "../../../engine/state.js";
import type { Presenter } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import type { Expanse } from "../game.js";
import { CONDITIONS, isTorpedo, REPAIR_THRESHOLD, WEAPONS, type WeaponType } from "../tables.js";
import { bandName, titled } from "./phrases.js";

const COURSES = {
  hold: "holds its range",
  close: "tries to close",
  "close fast": "tries to close two bands",
  open: "tries to open the range",
  "open fast": "tries to open two bands",
  drift: "drifts",
  flee: "tries to flee",
};

const TERMS = {
  surrender: "rolls over and surrenders",
  "abandon ship": "rolls over, and its crew abandons ship",
  "play dead": "rolls over and plays dead",
  "self-destruct": "destroys itself, with all aboard",
};

const MOST_NAMED = 4;

function names(ids: readonly ShipId[], sight: Sight): string | undefined {
  const seen = ids.filter((id) => sight.detects(id)).map((id) => sight.name(id));
  if (seen.length === 0) return undefined;
  return listed(
    seen.length > MOST_NAMED
      ? [...seen.slice(0, MOST_NAMED - 1), `${seen.length - MOST_NAMED + 1} others`]
      : seen,
  );
}

/** A ship's own name for a weapon is known only to those who know the ship. */
function shot(attacker: ShipId, weapon: string, sight: Sight): string {
  if (weapon === "hazard" || weapon === "explosion") return `the ${weapon}`;
  return `${sight.name(attacker)}'s ${sight.knows(attacker) ? weapon : "attack"}`;
}

function harmText(harm: number, down: boolean): string {
  return harm === 0 ? "is unhurt" : `loses ${harm} Health${down ? " and is down" : ""}`;
}

/** What happens inside a ship is told only to those who know it. */
function inside<E extends { ship: ShipId }>(sentence: (event: E, name: string, sight: Sight) => string) {
  return (event: E, sight: Sight): string | undefined =>
    sight.knows(event.ship) ? sentence(event, sight.name(event.ship), sight) : undefined;
}

export const narration: Presenter<Expanse>["narration"] = {
  command: inside(
    ({ points }, name) =>
      `${name}'s command earns ${points === 0 ? "no stunt points" : plural(points, "stunt point")}.`,
  ),
  stunt: inside(
    ({ stunt, points, target }, name, sight) =>
      `${name} spends ${plural(points, "stunt point")} on ${titled(stunt)}${target === undefined ? "" : ` against ${sight.name(target)}`}.`,
  ),
  fault: inside(
    ({ system, failed }, name) => `${name}'s faulty system (${system}) ${failed ? "fails" : "holds up"}.`,
  ),

  course({ ship, course, burn, target }, sight) {
    const against = target === undefined ? "" : ` against ${sight.name(target)}`;
    const highG = burn === 0 ? "" : ` at high-g${sight.knows(ship) ? ` +${burn}` : ""}`;
    return `${sight.name(ship)} ${COURSES[course]}${against}${highG}.`;
  },
  strain: inside(
    ({ ship, crew, passed, harm, down }, _, sight) =>
      `${sight.crewName(ship, crew)} ${passed ? "bears" : "is crushed by"} the burn and ${harmText(harm, down)}.`,
  ),
  "range changed"({ ship, others, band }, sight) {
    const them = names(others, sight);
    return them && `${sight.name(ship)} is now at ${bandName(band)} range from ${them}.`;
  },
  "range kept"({ ship, others }, sight) {
    const them = names(others, sight);
    return them && `The range between ${sight.name(ship)} and ${them} stays as it is.`;
  },
  fled: ({ ship }, sight) => `${sight.name(ship)} escapes from the battle.`,
  grappled: ({ ship, target }, sight) => `${sight.name(ship)}'s grappler locks on to ${sight.name(target)}.`,
  released: ({ ship, target }, sight) => `${sight.name(ship)} lets go of ${sight.name(target)}.`,

  "electronic warfare lost": () => "Nobody wins electronic warfare.",
  "electronic warfare won": ({ ship }, sight) => `${sight.name(ship)} wins electronic warfare.`,
  "bonus split": inside(({ attack, defense }, name) => {
    const shares = [attack > 0 && `+${attack} into attack`, defense > 0 && `+${defense} into defense`];
    return `${name} puts ${listed(shares.filter((share) => share !== false)) || "nothing into either"}.`;
  }),

  fired({ ship, target, weapon, kind, aim, band, arrives }, sight) {
    const what = sight.knows(ship) ? weapon : WEAPONS[kind as WeaponType].name;
    const aimed = aim === "damage" || !sight.knows(ship) ? "" : `, aiming for ${titled(aim)}`;
    const flight = arrives ? ` from ${bandName(band)} range. It arrives in round ${arrives}` : "";
    return `${sight.name(ship)} ${isTorpedo(kind) ? "launches" : "fires"} its ${what} at ${sight.name(target)}${aimed}${flight}.`;
  },
  "plasma charged": inside((_, name) => `${name}'s plasma cannon discharges.`),
  "plasma mishap": inside(
    ({ weapon, contained }, name) =>
      `Snake Eyes: ${name}'s ${weapon} ${contained ? "burns out, safely vented" : "explodes"}.`,
  ),

  "evasive burn": ({ ship, burn }, sight) =>
    `${sight.name(ship)} jinks at high-g${sight.knows(ship) ? ` +${burn}` : ""}.`,
  "point defense": ({ ship, target, weapon, stopped }, sight) =>
    `${sight.name(ship)}'s point defense ${stopped ? "shoots down" : "misses"} ${shot(target, weapon, sight)}.`,
  evasion: ({ ship, target, weapon, evaded }, sight) =>
    `${sight.name(ship)} ${evaded ? "evades" : "fails to evade"} ${shot(target, weapon, sight)}.`,
  undefended: ({ ship, target, weapon, why }, sight) =>
    `${sight.name(ship)} cannot evade ${shot(target, weapon, sight)}: ${why === "grappled" ? "the ships are grappled" : "it is too fast"}.`,

  "rolled over": ({ ship, terms }, sight) => `${sight.name(ship)} ${TERMS[terms]}.`,
  hit({ ship, target, weapon, through }, sight) {
    const hit = `${shot(ship, weapon, sight)} hits ${sight.name(target)}`;
    if (!sight.knows(target)) return `${hit}.`;
    return through === 0 ? `${hit}, and the hull stops it.` : `${hit}, and ${through} gets through.`;
  },
  "losses absorb": inside(({ losses, remaining }, name) => {
    if (losses === 0) return `${name} can take no more losses.`;
    const taken = losses === 1 ? "One loss" : "Two losses";
    if (remaining > 0) return `${taken} cannot save ${name}: ${remaining} damage remains.`;
    return `${taken} can absorb it for ${name}.`;
  }),
  conditions: inside(({ conditions }, name) => {
    const stacks = CONDITIONS.flatMap((condition) => {
      const { length } = conditions.filter((taken) => taken === condition);
      return length === 0 ? [] : `${titled(condition)}${length > 1 ? ` ×${length}` : ""}`;
    });
    return stacks.length === 0
      ? `${name} has nothing more to lose there.`
      : `${name} takes ${listed(stacks)}.`;
  }),
  "serious loss": inside(({ weapon }, name) => `${name}'s ${weapon ?? "drive"} goes offline.`),
  collateral: inside(
    ({ ship, crew, harm, down }, _, sight) =>
      `${sight.crewName(ship, crew)} is caught in the blast and ${harmText(harm, down)}.`,
  ),
  "taken out": ({ ship, fate }, sight) =>
    `${sight.name(ship)} is taken out: ${fate === "destroyed" ? "destroyed" : "crippled and helpless"}.`,

  "damage control": inside(({ passed, progress, repaired }, name) => {
    if (repaired.length > 0) return `${name}'s damage control repairs ${listed(repaired.map(titled))}.`;
    return passed
      ? `${name}'s damage control reaches ${progress} of ${REPAIR_THRESHOLD}.`
      : `${name}'s damage control gets nowhere.`;
  }),
  "jury-rig": inside(({ weapon, until }, name) =>
    until
      ? `${name}'s ${weapon ?? "drive"} is rigged to work through round ${until}.`
      : `${name}'s ${weapon ?? "drive"} stays offline.`,
  ),
};
