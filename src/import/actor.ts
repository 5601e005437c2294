// The envelope that Foundry puts round every actor and item.
import { fold } from "../base/words.js";
import type { Field } from "./field.js";
import { entriesIn } from "./settle.js";

/** It is under `system` from Foundry 10 on, and under `data` before. */
export function payloadOf(document: Field, called: string = ""): Field {
  return document.either("system", "data").called(called);
}

export function typeOf(document: Field): string {
  return fold(document.at("type").text() ?? "");
}

export function itemsOf(actor: Field): Field[] {
  const items = entriesIn(actor, "items");
  if (items.some((item) => !item.isRecord)) {
    actor.warnings.add(
      "items",
      "the file has only their ids, so they were left out. Use Export Data in Foundry",
    );
  }
  return items.filter((item) => item.isRecord);
}

export function nameOf(document: Field): string {
  return document.at("name").text() ?? "unnamed";
}
