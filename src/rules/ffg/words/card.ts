// A ship at a glance.

import { clamp } from "../../../base/numbers.js";
import { capitalized, dotted, plural, signed } from "../../../base/words.js";
import type { Badge, Card, Track } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { craftLeft, placeOfCharacter, shipOfCharacter } from "../crew.js";
import { doomOf } from "../round/criticals.js";
import {
  armorOf,
  defenseOf,
  handlingOf,
  hullThreshold,
  strainThreshold,
  topSpeedOf,
  zonesOf,
} from "../ship.js";
import { type Effect, type EffectKind, type Expiry, NONE, type Ship, type State } from "../state.js";
import { BEYOND, type Zone } from "../tables.js";
import { readyMounts } from "../weapons.js";
import { bandName, faultName, officerNote, outageName, personName, weaponNote, zoneName } from "./phrases.js";
import { shapeOf } from "./shape.js";
import { talentViews } from "./talents.js";

/** What the browser draws. Figures that the viewer does not know are null. */
export interface Diagram {
  speed: number;
  topSpeed: number | null;
  zones: { zone: Zone; defense: number | null }[];
}

const LARGEST_DRAWN = 9;

/** `subject` says what an effect's subject is, where the label should name it. */
const BADGES: Record<EffectKind, [label: string, tone: Badge["tone"], subject?: "person" | "ship" | "zone"]> =
  {
    assisted: ["Boost", "good", "person"],
    inspired: ["Upgrade", "good", "person"],
    distracted: ["Setback", "bad", "person"],
    rattled: ["Harder check", "bad", "person"],
    opening: ["Opening", "good"],
    hindered: ["Hindered", "bad"],
    harried: ["Harried", "bad"],
    aim: ["Aim", "good", "person"],
    evading: ["Evasive Maneuvers", "good"],
    jinking: ["Own attacks harder", "bad"],
    "on target": ["Stay on Target", "neutral"],
    advantage: ["Advantage", "good", "ship"],
    "course plotted": ["Course plotted", "good"],
    "clear run": ["Ignores terrain", "good"],
    copilot: ["Copilot's help", "good"],
    jammed: ["Jammed", "bad"],
    "shields boosted": ["Shields boosted", "good", "zone"],
    "fire discipline": ["Fire Discipline", "good"],
    "pinpoint fire": ["Pinpoint fire", "good"],
    sliced: ["Shields sliced", "bad", "zone"],
    spoofing: ["Spoofing", "good"],
    blanket: ["Blanket Barrage", "good", "zone"],
    tractored: ["Tractored", "bad", "ship"],
    jumping: ["Jumping", "neutral"],
    disoriented: ["Disoriented", "bad", "person"],
    "off course": ["Off course", "bad"],
    tailspin: ["Spinning", "bad"],
    ambushed: ["Ambushed", "bad"],
    "in squadron": ["In squadron", "neutral", "ship"],
    "attack formation": ["Attack formation", "good"],
    busy: ["Next action used", "bad", "person"],
    burning: ["On fire", "bad"],
    focused: ["Intense Focus", "good", "person"],
    "full throttle": ["Full Throttle", "good"],
    "power up": ["Increase Power", "neutral"],
    "power diverted": ["Power diverted", "neutral"],
    debilitated: ["Debilitated", "bad"],
    stripped: ["Defenses overwhelmed", "bad", "zone"],
    watched: ["Watch Your Back", "good", "zone"],
    "target lock": ["Target Lock", "good", "ship"],
    "lock lost": ["No Target Lock", "bad"],
    outflown: ["Cannot attack", "bad", "ship"],
    duel: ["In a duel", "neutral", "ship"],
    "sent off": ["Corellian Sendoff", "bad"],
    ordered: ["On My Order", "good", "person"],
    readied: ["Fire When Ready", "good", "person"],
    "fire control": ["Fire Control", "good"],
    "master pilot": ["Master Pilot used", "neutral"],
    sniping: ["Sniper Shot", "good", "person"],
  };

function endsText({ moment, round, keeper }: Expiry, state: State, sight: Sight): string | undefined {
  if (moment === "never") return undefined;
  if (moment === "round end") return `end of round ${round}`;
  const who = personName(shipOf(state, shipOfCharacter(keeper)), placeOfCharacter(keeper), sight);
  return `${moment === "turn start" ? "start" : "end"} of ${who}'s turn in round ${round}`;
}

function badgeOf(ship: Ship, { kind, value, subject, ends }: Effect, state: State, sight: Sight): Badge {
  const [label, tone, about] = BADGES[kind];
  const names = {
    person: () => ship.crew[subject]?.name,
    ship: () => sight.name(subject),
    zone: () => zoneName(subject),
  };
  const name = about && subject !== NONE ? names[about]() : undefined;
  const count = value > 1 && about !== "ship" && sight.knows(ship.id) ? ` ${value}` : "";
  return { label: `${label}${count}${name ? `: ${name}` : ""}`, tone, ends: endsText(ends, state, sight) };
}

/** Passing effects stop with the encounter. Critical hits stay. */
function badgesOn(ship: Ship, state: State, sight: Sight): Badge[] {
  const faults = ship.faults.map((fault): Badge => {
    const doom = doomOf(ship, fault);
    return {
      label: `${faultName(ship, fault)}${doom === undefined ? "" : ` (due round ${doom})`}`,
      tone: "bad",
    };
  });
  if (ship.limping) faults.push({ label: "Limping", tone: "bad" });
  if (state.outcome || ship.status === "destroyed") return faults;
  return [
    ...faults,
    ...ship.knockedOut.map(
      (outage): Badge => ({
        label: `${capitalized(outageName(ship, outage))} out`,
        tone: "bad",
        ends: `end of round ${outage.until}`,
      }),
    ),
    ...ship.effects.map((effect) => badgeOf(ship, effect, state, sight)),
  ];
}

function tracksOf(
  ship: Ship,
  { hullTrauma, systemStrain }: Pick<Ship, "hullTrauma" | "systemStrain">,
  when: string = "",
): Track[] {
  const hull = { label: `Hull trauma${when}`, value: hullTrauma, max: hullThreshold(ship) };
  return ship.minions > 0
    ? [hull]
    : [hull, { label: `System strain${when}`, value: systemStrain, max: strainThreshold(ship) }];
}

/** A ship whose sensors were left unstated sees any distance, which is not worth a note. */
function sensorsNote({ sensorRange }: Ship): string | false {
  if (sensorRange === NONE) return "No sensors";
  return sensorRange !== BEYOND && `Sensors ${bandName(sensorRange)}`;
}

export function card(ship: Ship, state: State, sight: Sight): Card {
  const known = sight.knows(ship.id);
  // A disguise keeps only the viewer's own scan.
  const [scan] = known ? [] : ship.scans;
  const reading = scan?.damage;
  const diagram: Diagram = {
    speed: ship.speed,
    topSpeed: sight.ifKnown(ship.id, topSpeedOf(ship)),
    zones: zonesOf(ship).map((zone) => ({
      zone: zoneName(zone),
      defense: sight.ifKnown(ship.id, defenseOf(ship, zone)),
    })),
  };
  return {
    summary: dotted(
      ship.minions > 0 && plural(craftLeft(ship), "craft", "craft"),
      `Silhouette ${ship.silhouette}`,
      `Speed ${ship.speed}${known ? `/${topSpeedOf(ship)}` : ""}`,
      known && `Handling ${signed(handlingOf(ship))}`,
      known && `Armor ${armorOf(ship)}`,
      known && `Defense ${diagram.zones.map(({ defense }) => defense).join("/")}`,
      known && ship.hyperdrive > 0 && `Hyperdrive class ${ship.hyperdrive}`,
      known && sensorsNote(ship),
      scan && `Hull ${ship.hull} · Strain ${ship.strain}`,
    ),
    bulk: clamp((ship.silhouette - 2) / (LARGEST_DRAWN - 2), 0, 1),
    shape: shapeOf(ship, known),
    craft: ship.minions > 0 ? craftLeft(ship) : undefined,
    tracks: known
      ? tracksOf(ship, ship)
      : reading && ship.minions === 0
        ? tracksOf(ship, reading, ` (round ${reading.round})`)
        : [],
    effects: badgesOn(ship, state, sight),
    weapons: (known || scan ? ship.weapons : []).map((weapon, index) => ({
      label: capitalized(weapon.name),
      note: dotted(
        weaponNote(weapon),
        known && weapon.qualities["Limited Ammo"] > 0 && `${weapon.ammo} left`,
      ),
      ready: readyMounts(ship, index) > 0,
    })),
    crew: ship.crew.map((officer, place) => ({
      name: officer.name,
      role: officer.role,
      note: officerNote(officer),
      talents: talentViews(ship, place),
    })),
    talents: talentViews(ship),
    diagram,
  };
}
