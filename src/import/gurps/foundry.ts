// An actor of Foundry's GURPS system.
import { LIMITS } from "../../base/limits.js";
import type { CrewSpec } from "../../rules/psiwars/spec.js";
import { itemsOf, nameOf, payloadOf, typeOf } from "../actor.js";
import type { Field } from "../field.js";
import { nameIn, withinLimit } from "../settle.js";
import { crewMember, type Trait } from "./member.js";
import type { Skill } from "./skills.js";

export function isGurpsActor(actor: Field): boolean {
  const sheet = payloadOf(actor);
  return (
    typeOf(actor) !== "" && sheet.at("attributes").has("DX") && (sheet.has("basicspeed") || sheet.has("ads"))
  );
}

export function gurpsMember(actor: Field): CrewSpec {
  const sheet = payloadOf(actor);
  const items = itemsInUse(actor);
  const attribute = (id: string): number | undefined =>
    sheet.at(`attributes.${id}`).either("import", "value").called(id).whole();
  const character = {
    name: nameIn(actor.at("name"), "Unnamed character"),
    dx: attribute("DX"),
    iq: attribute("IQ"),
    basicSpeed: sheet.at("basicspeed.value").called("Basic Speed").number(),
    unspentPoints: sheet.at("totalpoints.unspent").called("character points").whole(),
    skills: [...rowsOf(sheet.at("skills")).flatMap(skillIn), ...items.flatMap(skillItem)],
    traits:
      sheet.at("ads").values().length > 0 ? rowsOf(sheet.at("ads")).map(traitIn) : items.flatMap(traitItem),
  };
  return crewMember(character, actor.warnings);
}

function rowsOf(list: Field): Field[] {
  return withinLimit(list.values(), list.path).flatMap((row) => [row, ...heldBy(row).flatMap(rowsOf)]);
}

/** Folding a container shut on the sheet moves its rows from the one list to the other. */
function heldBy(row: Field): Field[] {
  return [row.at("contains"), row.at("collapsed")];
}

/** "Piloting/TL11 (Aerospace)" */
function partsOf(title: string): Skill {
  const [, name = title, specialty] = /^([^/(]+)[^(]*(?:\((.*)\))?/.exec(title) ?? [];
  return { name: name.trim(), specialty };
}

/** A row that holds others and has no level is only their heading. */
function skillIn(row: Field): Skill[] {
  const title = nameOf(row);
  const level = row.either("import", "level").called(title).whole() || undefined;
  const isHeading = level === undefined && heldBy(row).some((list) => list.values().length > 0);
  return isHeading ? [] : [{ ...partsOf(title), level }];
}

/** "Serendipity 2" */
function traitIn(row: Field): Trait {
  const name = nameOf(row);
  return { name, levels: Number(/ (\d+)\b/.exec(name)?.[1]) || undefined };
}

/** From version 1.0, skills and traits are items. Switching a container off switches off all that it holds. */
function itemsInUse(actor: Field): Field[] {
  const items = itemsOf(actor);
  const off = new Set<string | undefined>();
  const isOff = (item: Field): boolean => {
    const container = payloadOf(item).at("containedBy").text();
    return Boolean(payloadOf(item).at("disabled").flag()) || (container !== undefined && off.has(container));
  };
  for (let depth = 0, known = -1; off.size > known && depth < LIMITS.importNesting; depth++) {
    known = off.size;
    for (const item of items.filter(isOff)) off.add(item.at("_id").text());
  }
  return items.filter((item) => !isOff(item));
}

function skillItem(item: Field): Skill[] {
  const own = payloadOf(item, nameOf(item));
  if (typeOf(item) !== "skill" || !own.has("importedLevel")) return [];
  const { name, specialty } = partsOf(nameOf(item));
  const level = own.at("importedLevel").whole() || undefined;
  return [{ name, specialty: own.at("specialization").text() ?? specialty, level }];
}

function traitItem(item: Field): Trait[] {
  if (typeOf(item) !== "feature") return [];
  const { name, levels } = traitIn(item);
  return [{ name, levels: payloadOf(item, name).either("level", "importedLevel").whole() ?? levels }];
}
