// Character sheets in XML, and the vehicles that OggDude's characters own.
import { InputError } from "../base/errors.js";
import { fold, quoted } from "../base/words.js";
import { type Spec, shipSpec } from "../rules/ffg/spec.js";
import { knownAttachment } from "./ffg/attachments.js";
import { oggdudeAdversary, oggdudeCharacter } from "./ffg/people/oggdude.js";
import { Field } from "./field.js";
import { gcaMember } from "./gurps/gca.js";
import { attempt, type ImportedShip, type ImportResult } from "./result.js";
import { entriesIn, nameIn, settled, shortened } from "./settle.js";
import { parseXml, rootOf } from "./xml.js";

interface Reader {
  rules: string;
  /** Where the sheets are. */
  path: string;
  read(sheet: Field): { name: string };
}

/** By the file's outer element. */
const READERS = new Map<string | undefined, Reader>([
  ["character", { rules: "ffg", path: "Character", read: oggdudeCharacter }],
  ["adversary", { rules: "ffg", path: "Adversary", read: oggdudeAdversary }],
  ["gca5", { rules: "psiwars", path: "gca5.character", read: gcaMember }],
]);

export function isSheet(text: string): boolean {
  const root = rootOf(text);
  return READERS.has(root) || root === "charvehicle";
}

/** An owned vehicle has no figures of its own, so the stock vehicles must be in the result already. */
export function importSheets(file: string, text: string, result: ImportResult): void {
  const document = new Field(parseXml(text));
  const reader = READERS.get(rootOf(text));
  const sheets = reader ? entriesIn(document, reader.path) : [];
  const vehicles = ["CharVehicle", "Character.Vehicles.CharVehicle"].flatMap((path) =>
    entriesIn(document, path),
  );
  if (sheets.length + vehicles.length === 0) throw new InputError("It holds no character or vehicle.");
  for (const { value } of vehicles) attempt(result, file, () => importOwned(file, new Field(value), result));
  if (!reader) return;
  for (const sheet of sheets.map(({ value }) => new Field(value))) {
    attempt(result, file, () => {
      const member = reader.read(sheet);
      const key = sheet.at("Key").text();
      result.crew.push({ file, rules: reader.rules, key, member, ...sheet.warnings.told(member.name) });
    });
  }
}

function importOwned(file: string, vehicle: Field, result: ImportResult): void {
  const model = vehicle.at("ItemKey").text();
  const stock =
    model && result.ships.find(({ rules, key = "" }) => rules === "ffg" && fold(key) === fold(model));
  if (stock) {
    const ship = ownedVehicle(vehicle, stock);
    const { warnings } = vehicle.warnings.told(ship.name);
    const inherited = stock.warnings.map((warning) => ship.name + warning.slice(stock.ship.name.length));
    const key = vehicle.at("Key").text();
    result.ships.push({ ...stock, file, key, ship, warnings: [...warnings, ...inherited] });
    return;
  }
  const name = `The vehicle ${quoted(vehicle.at("Name").text() ?? model ?? "unnamed")}`;
  const reason = model
    ? `${name} has only the key ${quoted(model)} for its figures. Import it together with its data set.`
    : `${name} is of no stock model, so it has no figures.`;
  result.skipped.push({ file, reason });
}

function ownedVehicle(vehicle: Field, { ship }: ImportedShip): Spec {
  const { warnings } = vehicle;
  const keys = entriesIn(vehicle, "PurchasedAttachments.CharItemAttachment").map(
    (attachment) => attachment.either("AttachKey", "Key").text() ?? "unnamed",
  );
  warnings.addAll(
    "attachments",
    keys.filter((key) => !knownAttachment({ name: key, key })).map(quoted),
    (list) => `these rules do not know ${list}, so nothing comes of it`,
  );
  warnings.add(
    "refits",
    `it is a stock ${ship.name} with its attachments. Their mods and any change of weapons were left out`,
  );
  const attachments = [
    ...((ship as Spec).attachments ?? []),
    ...keys.map((key) => knownAttachment({ name: key, key }) ?? shortened(key)),
  ];
  const name = vehicle.at("Name").isGiven ? nameIn(vehicle.at("Name"), ship.name) : ship.name;
  return settled(
    shipSpec,
    { ...ship, name, attachments: attachments.length > 0 ? attachments : undefined },
    warnings,
  );
}
