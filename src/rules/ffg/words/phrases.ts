import { at } from "../../../base/lists.js";
import { capitalized, dotted } from "../../../base/words.js";
import type { OptionText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { actorOf, characterAt, headcount, isStanding, takesWounds } from "../crew.js";
import type { Symbols } from "../questions.js";
import type { Fault, Officer, Outage, Ship, State, Weapon } from "../state.js";
import { BANDS, QUALITIES, UNRATED_QUALITIES, ZONES, type Zone } from "../tables.js";
import { firesOnlyDown } from "../weapons.js";

export function bandName(band: number): string {
  return at(BANDS, band);
}

export function zoneName(zone: number): Zone {
  return at(ZONES, zone);
}

export function arcNames(weapon: Weapon): (Zone | "down")[] {
  return firesOnlyDown(weapon) ? ["down"] : weapon.arcs.map(zoneName);
}

export function qualityNames({ qualities }: Weapon): string[] {
  return QUALITIES.filter((quality) => qualities[quality] > 0).map((quality) =>
    UNRATED_QUALITIES.includes(quality) ? quality : `${quality} ${qualities[quality]}`,
  );
}

export function weaponNote(weapon: Weapon): string {
  const { count, damage, critical, range, arcs, personal } = weapon;
  return dotted(
    count > 1 && `×${count}`,
    damage > 0 && `Damage ${damage}${personal ? " (personal)" : ""}`,
    critical > 0 && `Crit ${critical}`,
    capitalized(bandName(range)),
    arcs.length < ZONES.length && arcNames(weapon).join(", "),
    qualityNames(weapon).join(", "),
  );
}

export function officerNote(officer: Officer): string {
  const { kind, strain, threshold } = officer;
  const track = `${takesWounds(officer) ? "Wounds" : "Strain"} ${strain}/${threshold}`;
  return dotted(kind && capitalized(kind), isStanding(officer) ? track : "Down");
}

/** "Vess", "Warden's pilot" or, for a lone craft or a stranger, just the ship. */
export function personName(ship: Ship, place: number, sight: Sight): string {
  const name = sight.crewName(ship.id, place);
  const isOneOfSeveral = sight.knows(ship.id) && place >= ship.crew.length && headcount(ship) > 1;
  return isOneOfSeveral ? `${name}'s ${characterAt(ship, place).role}` : name;
}

export function symbolsName({ plain, rare }: Symbols, good: boolean): string {
  const [common, special] = good ? ["Advantage", "Triumph"] : ["Threat", "Despair"];
  return [plain > 0 && `${plain} ${common}`, rare > 0 && `${rare} ${special}`].filter(Boolean).join(" and ");
}

export function outageName(ship: Ship, { component, part }: Outage): string {
  if (component === "weapon") return ship.weapons[part]?.name ?? component;
  return ZONES[part] ? `${ZONES[part]} ${component}` : component;
}

export function faultName(ship: Ship, { name, outage }: Fault): string {
  return outage ? `${name}: ${outageName(ship, outage)}` : name;
}

export function personOption(id: number, state: State, sight: Sight): OptionText {
  const { ship, place } = actorOf(state, id);
  const officer = sight.knows(ship.id) ? ship.crew[place] : undefined;
  return {
    label: personName(ship, place, sight),
    detail: officer && `${capitalized(officer.role)} of ${ship.name}`,
  };
}
