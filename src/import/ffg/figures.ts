// What OggDude's and Foundry's vehicles have in common.
import { findWord, fold, quoted } from "../../base/words.js";
import type { Spec } from "../../rules/ffg/spec.js";
import { BANDS, CAPITAL, SMALL_ZONES, ZONES, type Zone } from "../../rules/ffg/tables.js";
import type { Field } from "../field.js";

/** Where a format keeps each figure. */
export type Places = Record<"silhouette" | "speed" | "handling" | "armor" | "hull" | "strain" | Zone, string>;

type Figures = Pick<Spec, "silhouette" | "speed" | "handling" | "defense" | "armor" | "hull" | "strain">;

export function figuresOf(vehicle: Field, places: Places): Figures {
  const silhouette = vehicle.at(places.silhouette).required();
  const absent: string[] = [];
  const figure = (place: string): number => {
    const value = vehicle.at(place).whole();
    if (value === undefined) absent.push(place);
    return value ?? 0;
  };
  const zones = ZONES.filter(
    (zone) => silhouette >= CAPITAL || SMALL_ZONES.includes(zone) || vehicle.at(places[zone]).whole(),
  );
  const figures = {
    silhouette,
    speed: figure(places.speed),
    handling: figure(places.handling),
    defense: Object.fromEntries(zones.map((zone) => [zone, figure(places[zone])])),
    armor: figure(places.armor),
    hull: thresholdIn(vehicle.at(places.hull)),
    strain: thresholdIn(vehicle.at(places.strain)),
  };
  if (absent.length > 0) vehicle.warnings.add(absent.join(", "), "not given, and read as 0");
  return figures;
}

function thresholdIn(field: Field): number {
  const threshold = field.whole();
  if (!threshold) field.warn("is not given, so the threshold is 1, the least there can be");
  return threshold || 1;
}

/** "srClose", "Close", "No Sensors" */
export function sensorRangeIn(field: Field): Spec["sensorRange"] {
  const typed = field.text();
  if (typed === undefined) {
    field.warn("is not given, so it can scan at any distance");
    return undefined;
  }
  const word = fold(typed).replace(/^sr/, "");
  const range = word === "nosensors" ? "none" : findWord(word, ["none", ...BANDS] as const);
  if (!range) field.warn(`${quoted(typed)} is not a range, so it can scan at any distance`);
  return range;
}
