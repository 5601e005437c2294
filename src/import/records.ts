// The records of a JSON file or pack, each sent to the reader that recognises it.
import { listedFew, plural, quoted } from "../base/words.js";
import { nameOf, payloadOf } from "./actor.js";
import { ageShip, isAgeShip } from "./expanse/age.js";
import { expanseShip, isExpanseShip } from "./expanse/official.js";
import { ageMember, expanseMember, isAgeCharacter, isExpanseCharacter } from "./expanse/people.js";
import { adversaryVehicle, isAdversaryVehicle } from "./ffg/adversary-vehicles.js";
import { ffgVehicle, isFfgVehicle } from "./ffg/foundry.js";
import { adversaryMember, isAdversary } from "./ffg/people/adversaries.js";
import { foundryMember, isFfgPerson } from "./ffg/people/foundry.js";
import {
  hyperdriveMember,
  hyperdriveVehicle,
  hyperdriveVehicles,
  isHyperdriveCharacter,
  isHyperdriveVehicle,
} from "./ffg/people/hyperdrive.js";
import { Field } from "./field.js";
import { gurpsMember, isGurpsActor } from "./gurps/foundry.js";
import { gcsMember, isGcsSheet } from "./gurps/gcs.js";
import { type Records, withinRecordLimit } from "./json.js";
import { attempt, type ImportResult, keep, type Product } from "./result.js";

interface Reader extends Product {
  recognises(record: Field): boolean;
  read(record: Field): { name: string };
}

const READERS: readonly Reader[] = [
  { rules: "ffg", makes: "ship", recognises: isFfgVehicle, read: ffgVehicle },
  { rules: "expanse", makes: "ship", recognises: isAgeShip, read: ageShip },
  { rules: "expanse", makes: "ship", recognises: isExpanseShip, read: expanseShip },
  { rules: "psiwars", makes: "member", recognises: isGcsSheet, read: gcsMember },
  { rules: "psiwars", makes: "member", recognises: isGurpsActor, read: gurpsMember },
  { rules: "ffg", makes: "member", recognises: isFfgPerson, read: foundryMember },
  { rules: "ffg", makes: "ship", recognises: isAdversaryVehicle, read: adversaryVehicle },
  { rules: "ffg", makes: "member", recognises: isAdversary, read: adversaryMember },
  { rules: "ffg", makes: "member", recognises: isHyperdriveCharacter, read: hyperdriveMember },
  { rules: "ffg", makes: "ship", recognises: isHyperdriveVehicle, read: hyperdriveVehicle },
  { rules: "expanse", makes: "member", recognises: isAgeCharacter, read: ageMember },
  { rules: "expanse", makes: "member", recognises: isExpanseCharacter, read: expanseMember },
];

const MOST_NAMED = 5;

export function importRecords(file: string, { records, damagedLines }: Records, result: ImportResult): void {
  const skip = (reason: string): void => void result.skipped.push({ file, reason });
  const actors = withinRecordLimit(records.flatMap(actorsIn));
  const strangers: Field[] = [];
  for (const actor of actors) {
    const read = (): void => {
      const reader = READERS.find(({ recognises }) => recognises(actor));
      if (!reader) return void strangers.push(actor);
      const spec = reader.read(actor);
      const key = actor.either("_id", "id").text();
      keep(result, reader, spec, { file, key, ...actor.warnings.told(spec.name) });
    };
    attempt(result, file, read, () => (actor.has("name") ? nameOf(actor) : undefined));
  }

  const [stranger] = strangers;
  if (stranger) skip(actors.length === 1 ? whatItIs(stranger) : leftOut(strangers));
  if (damagedLines.length > 0) {
    skip(
      `Left out what is not valid JSON: ${listedFew(
        damagedLines.map((line) => `line ${line}`),
        MOST_NAMED,
      )}.`,
    );
  } else if (actors.length === 0) skip("It holds no ships or characters.");
}

/** An adventure is one record that holds all its actors. Each gets warnings of its own. */
function actorsIn(record: unknown): Field[] {
  const actors = new Field(record).all("actors");
  return actors.length > 0
    ? actors.map(({ value }) => new Field(value))
    : [new Field(record), ...hyperdriveVehicles(new Field(record))];
}

function whatItIs(record: Field): string {
  if (record.at("Actor").has("types")) return "It is a Foundry system's blank template, which holds no ship.";
  if (record.has("version") && ["rows", "skills", "traits"].some((key) => record.has(key))) {
    return "It is a GCS library or template, not a character sheet.";
  }
  if (!record.has("type") || !payloadOf(record).isRecord)
    return "It is JSON, but not a Foundry actor or a GCS sheet.";
  const type = quoted(record.at("type").text());
  return `${quoted(nameOf(record))} is a Foundry ${type}, not a ship or a character of StarWarsFFG, the Expanse or GURPS.`;
}

function leftOut(records: readonly Field[]): string {
  const names = listedFew(
    records.map((record) => quoted(nameOf(record))),
    MOST_NAMED,
  );
  return `Left out ${plural(records.length, "record")} of a kind that Broadside does not read: ${names}.`;
}
