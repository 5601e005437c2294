import { listed, listedFew, plural } from "../../../base/words.js";
import type { Presenter } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import type { SizeBonus, Toll } from "../events.js";
import type { Expanse } from "../game.js";
import { BANDS, CONDITIONS, isTorpedo, REPAIR_THRESHOLD } from "../tables.js";
import { bandName, inside, shotName, tallied, titled, weaponName } from "./phrases.js";
import { changeText } from "./talents.js";

const COURSES = {
  hold: "holds its course",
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

const AIMED_AT = {
  collateral: "the crew",
  hull: "the hull's seams",
  maneuverability: "the thrusters",
  sensors: "the sensors",
  weapons: "the fire control",
  "drive offline": "the drive",
  "weapon offline": "a weapon mount",
};

const UNDEFENDED = {
  "too fast": "it is too fast",
  grappled: "the ships are grappled",
  helpless: "it is out of the fight",
};

const MOST_NAMED = 3;

function names(ids: readonly ShipId[], sight: Sight): string | undefined {
  const seen = ids.filter((id) => sight.detects(id)).map((id) => sight.name(id));
  if (seen.length === 0) return undefined;
  return listedFew(seen, MOST_NAMED, "others");
}

function harmText(harm: number, down: boolean): string {
  return `loses ${harm} Health${down ? ", and is down" : ""}`;
}

function soakText(fortune: number | undefined): string {
  return fortune ? ` Fortune stops ${fortune} harm.` : "";
}

function tollText(ship: ShipId, cause: string, toll: Toll | undefined, sight: Sight): string {
  if (!toll || toll.harm === 0 || !sight.knows(ship)) return "";
  return ` ${cause} costs its unnamed crew ${toll.harm} Health${toll.down ? ", and they are down" : ""}.`;
}

function burnText(ship: ShipId, burn: number, sight: Sight): string {
  if (burn === 0) return "";
  return sight.knows(ship) ? ` at high-g +${burn}` : " at high-g";
}

function sizeText({ least, most }: SizeBonus): string {
  return most === 0 ? "" : `, with ${least < most ? "up to " : ""}+${most} for its smaller size`;
}

export const narration: Presenter<Expanse>["narration"] = {
  rerolled: inside(
    ({ ship, crew, talent }, _, sight) => `${sight.crewName(ship, crew)} rolls again, with ${talent}.`,
  ),
  "die set": inside((event, _, sight) => {
    const { ship, crew, cost, total } = event;
    const means = cost > 0 ? `spends ${cost} Fortune` : "steps in as Officer";
    return `${sight.crewName(ship, crew)} ${means} to turn ${changeText(event)}, for a total of ${total}.`;
  }),
  command: inside(
    ({ points }, name) =>
      `${name}'s command earns ${points === 0 ? "no stunt points" : plural(points, "stunt point")}.`,
  ),
  stunt({ ship, stunt, points, target }, sight) {
    const what = `${titled(stunt)}${target === undefined ? "" : ` against ${sight.name(target)}`}`;
    if (sight.knows(ship)) return `${sight.name(ship)} spends ${plural(points, "stunt point")} on ${what}.`;
    return target === undefined ? undefined : `${sight.name(ship)} uses ${what}.`;
  },
  fault: inside(
    ({ system, failed }, name) => `${name}'s faulty system (${system}) ${failed ? "fails" : "holds up"}.`,
  ),

  course({ ship, course, burn, target, sizeBonus, unnamed }, sight) {
    const against = target === undefined ? "" : ` against ${sight.name(target)}`;
    const size = sight.knows(ship) ? sizeText(sizeBonus) : "";
    return `${sight.name(ship)} ${COURSES[course]}${against}${burnText(ship, burn, sight)}${size}.${tollText(ship, "The burn", unnamed, sight)}`;
  },
  strain: inside(({ ship, crew, passed, harm, down, fortune }, _, sight) => {
    const name = sight.crewName(ship, crew);
    if (harm === 0) return `${name} rides out the burn unhurt.${soakText(fortune)}`;
    return `${name} ${passed ? "rides out the burn but" : "buckles under the burn and"} ${harmText(harm, down)}.${soakText(fortune)}`;
  }),
  "range changed"({ ship, others, band, closing }, sight) {
    const them = names(others, sight);
    const range = `${bandName(band)} range`;
    return (
      them &&
      `${sight.name(ship)} ${closing ? `comes within ${range} of` : `pulls away to ${range} from`} ${them}.`
    );
  },
  "range kept"({ ship, others }, sight) {
    const them = names(others, sight);
    return them && `${sight.name(ship)} matches ${them}, and the range stays as it is.`;
  },
  towed({ ship, target, ranges = [] }, sight) {
    const places = BANDS.flatMap((_, band) => {
      const them = names(
        ranges.flatMap((range) => (range.band === band ? range.other : [])),
        sight,
      );
      return them ? `to ${bandName(band)} range of ${them}` : [];
    });
    return `${[`${sight.name(ship)} is towed along with ${sight.name(target)}`, ...places].join(", ")}.`;
  },
  fled: ({ ship }, sight) => `${sight.name(ship)} escapes from the battle.`,
  ambush: ({ ship, others }, sight) =>
    `${sight.name(ship)} springs an ambush, and takes ${names(others, sight) ?? "its enemy"} by surprise.`,
  "searched for": ({ ship, target, found }, sight) =>
    `${sight.name(target)}'s search ${found ? "finds" : "misses"} ${sight.name(ship)}.`,
  detected: ({ ship, target }, sight) => `${sight.name(ship)} has ${sight.name(target)} on its sensors.`,
  hazard: ({ ship, avoided }, sight) =>
    `${sight.name(ship)} ${avoided ? "steers clear of" : "flies into"} the hazard.`,
  "chase test": ({ ship, gained }, sight) =>
    `${sight.name(ship)} gains ${gained === 0 ? "nothing" : gained} in the chase.`,
  gap: ({ ship, target, gap, band }, sight) =>
    `${sight.name(ship)} leads ${sight.name(target)} by ${gap}, at ${bandName(band)} range.`,
  caught: ({ ship, target }, sight) =>
    `${sight.name(ship)} catches ${sight.name(target)} at Close range, and the chase is over.`,
  grappled: ({ ship, target }, sight) => `${sight.name(ship)}'s grappler locks on to ${sight.name(target)}.`,
  released: ({ ship, target }, sight) => `${sight.name(ship)} lets go of ${sight.name(target)}.`,

  "electronic warfare lost": () => "Nobody wins electronic warfare.",
  "electronic warfare won": ({ ship }, sight) => `${sight.name(ship)} wins electronic warfare.`,
  "bonus split": inside(({ attack, defense }, name) => {
    const shares = [attack > 0 && `+${attack} into attack`, defense > 0 && `+${defense} into defense`];
    return `${name} puts ${listed(shares.filter((share) => share !== false)) || "nothing into either"}.`;
  }),

  fired(event, sight) {
    const { ship, target, kind, aim, band, arrives } = event;
    const shot = `${isTorpedo(kind) ? "launches" : "fires"} its ${weaponName(ship, event, sight)}`;
    const aimed = aim === "damage" || !sight.knows(ship) ? "" : `, aiming for ${AIMED_AT[aim]}`;
    const from = arrives ? ` from ${bandName(band)} range` : "";
    const flight = arrives ? ` It arrives in round ${arrives}.` : "";
    return `${sight.name(ship)} ${shot} at ${sight.name(target)}${from}${aimed}.${flight}`;
  },
  "plasma charged": inside((_, name) => `${name} rolls the plasma's damage now, and keeps it secret.`),
  "plasma mishap"({ ship, weapon, contained }, sight) {
    if (!sight.knows(ship)) return `${sight.name(ship)}'s plasma cannon misfires.`;
    const end = contained ? "burns out, and its charge is safely vented" : "explodes";
    return `Snake Eyes: the shot is lost, and ${sight.name(ship)}'s ${weapon} ${end}.`;
  },

  "evasive burn": ({ ship, burn, unnamed }, sight) =>
    `${sight.name(ship)} jinks${burnText(ship, burn, sight)}.${tollText(ship, "The burn", unnamed, sight)}`,
  "point defense": (event, sight) =>
    `${sight.name(event.ship)}'s point defense ${event.stopped ? "shoots down" : "misses"} ${shotName(event.target, event, sight)}.`,
  evasion: (event, sight) =>
    `${sight.name(event.ship)} ${event.evaded ? "evades" : "fails to evade"} ${shotName(event.target, event, sight)}.`,
  undefended(event, sight) {
    const why = UNDEFENDED[event.why];
    return `${sight.name(event.ship)} cannot evade ${shotName(event.target, event, sight)}: ${why}.`;
  },
  "too late": (event, sight) =>
    `${sight.name(event.target)} is out of the fight before ${shotName(event.ship, event, sight)} can harm it.`,

  "rolled over": ({ ship, terms }, sight) => `${sight.name(ship)} ${TERMS[terms]}.`,
  hit(event, sight) {
    const { ship, target, through } = event;
    const hit = `${shotName(ship, event, sight)} hits ${sight.name(target)}`;
    if (!sight.knows(target)) return `${hit}.`;
    return through === 0
      ? `${hit}, but the hull stops it.`
      : `${hit}, and ${through} damage gets past the hull.`;
  },
  "losses absorb": inside(({ ship, losses, remaining }, name, sight) => {
    if (losses === 0) return `${name} can take no more losses.`;
    const taken = losses === 1 ? "one loss" : "two losses";
    if (remaining > 0 && !sight.seesDice(ship, undefined)) return `${taken} cannot save ${name}.`;
    if (remaining > 0) return `${taken} cannot save ${name}: ${remaining} damage remains.`;
    return `${name} can absorb that with ${taken}.`;
  }),
  conditions: inside(({ ship, conditions, unnamed }, name, sight) => {
    const stacks = CONDITIONS.flatMap((condition) => conditions.filter((taken) => taken === condition));
    return stacks.length === 0
      ? `${name} has nothing more to lose there.`
      : `${name} marks its losses: ${tallied(stacks.map(titled))}.${tollText(ship, "The blast", unnamed, sight)}`;
  }),
  "serious loss": inside(({ weapon }, name) => `${name}'s ${weapon ?? "drive"} goes offline.`),
  collateral: inside(
    ({ ship, crew, harm, down, fortune }, _, sight) =>
      `${sight.crewName(ship, crew)} is caught in the blast ${harm === 0 ? "but is unhurt" : `and ${harmText(harm, down)}`}.${soakText(fortune)}`,
  ),
  "nobody standing": ({ ship }, sight) => `${sight.name(ship)} is disabled: nobody aboard is left standing.`,
  "taken out": ({ ship, fate }, sight) =>
    `${sight.name(ship)} is taken out: ${fate === "destroyed" ? "destroyed" : "crippled and helpless"}.`,

  "damage control": inside(({ passed, progress, threshold = REPAIR_THRESHOLD, repaired }, name) => {
    if (repaired.length > 0) return `${name}'s damage control repairs ${listed(repaired.map(titled))}.`;
    return passed
      ? `${name}'s damage control reaches ${progress} of ${threshold}.`
      : `${name}'s damage control gets nowhere.`;
  }),
  "spares readied": inside(({ passed, progress }, name) =>
    passed
      ? `${name}'s engineer readies spares, and has ${plural(progress, "point")} in hand for the next repair.`
      : `${name}'s engineer gets no more spares ready.`,
  ),
  "jury-rig": inside(({ weapon, until }, name) =>
    until
      ? `${name}'s ${weapon ?? "drive"} is rigged to work through round ${until}.`
      : `${name}'s ${weapon ?? "drive"} stays offline.`,
  ),
};
