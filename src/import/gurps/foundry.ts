// An actor of Foundry's GURPS system.
import type { CrewSpec } from "../../rules/psiwars/spec.js";
import { nameOf, payloadOf, typeOf } from "../actor.js";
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
  const attribute = (id: string): number | undefined =>
    sheet.at(`attributes.${id}`).either("import", "value").whole();
  const character = {
    name: nameIn(actor.at("name"), "Unnamed character"),
    dx: attribute("DX"),
    iq: attribute("IQ"),
    basicSpeed: sheet.at("basicspeed.value").number(),
    skills: rowsOf(sheet.at("skills")).flatMap(skillIn),
    traits: rowsOf(sheet.at("ads")).map(traitIn),
  };
  return crewMember(character, actor.warnings);
}

function rowsOf(list: Field): Field[] {
  return withinLimit(list.values(), list.path).flatMap((row) => [row, ...rowsOf(row.at("contains"))]);
}

/** "Piloting/TL11 (Aerospace)". A row that holds others and has no level is only their heading. */
function skillIn(row: Field): Skill[] {
  const title = nameOf(row);
  const [, name = title, specialty] = /^([^/(]+)[^(]*(?:\((.*)\))?/.exec(title) ?? [];
  const level = row.called(title).either("import", "level").whole() || undefined;
  const isHeading = level === undefined && row.at("contains").values().length > 0;
  return isHeading ? [] : [{ name: name.trim(), specialty, level }];
}

/** "Serendipity 2" */
function traitIn(row: Field): Trait {
  const name = nameOf(row);
  return { name, levels: Number(/ (\d+)\b/.exec(name)?.[1]) || undefined };
}
