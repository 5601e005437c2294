// Stat blocks as books and wikis lay them out, in plain text or Markdown.
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { Warnings } from "../field.js";
import { attempt, type ImportResult, keep, type Product } from "../result.js";
import { enemyFrom, isEnemy } from "./enemy.js";
import { expanseShipFrom, isExpanseShip } from "./expanse-ship.js";
import { severalBlocks } from "./figures.js";
import { plainText, trimmed } from "./text.js";
import { isVehicle, vehicleFrom } from "./vehicle.js";

interface Reader extends Product {
  recognises(text: string): boolean;
  read(text: string, warnings: Warnings): { name: string };
}

const READERS: readonly Reader[] = [
  { rules: "ffg", makes: "ship", recognises: isVehicle, read: vehicleFrom },
  { rules: "ffg", makes: "member", recognises: isEnemy, read: enemyFrom },
  { rules: "expanse", makes: "ship", recognises: isExpanseShip, read: expanseShipFrom },
];

const DEEPEST_HEADING = 4;
/** Our own files, spreadsheets and a module's code have the same words in them, but are not to be read loosely. */
const NOT_PROSE = /\.(ya?ml|[ct]sv|m?js|css|hbs)$/i;

/** False if the text holds no stat block. One that cannot be read is listed as skipped. */
export function importStatBlocks(file: string, source: string, result: ImportResult): boolean {
  if (NOT_PROSE.test(file)) return false;
  const text = plainText(source.slice(0, LIMITS.statBlockCharacters));
  if (readersOf(text).length === 0) return false;
  if (/"\w{1,40}" ?: ?[[{]/.test(source)) {
    throw new InputError("It looks like JSON with other text before it. Take away all but the JSON.");
  }
  if (source.length > LIMITS.statBlockCharacters) {
    throw new InputError(`It is over the limit of ${LIMITS.statBlockCharacters} characters for stat blocks.`);
  }

  const blocks = blocksIn(text);
  for (const block of blocks) {
    const headingOf = (): string | undefined =>
      blocks.length > 1 ? trimmed(block.split("\n", 1).join()) : undefined;
    attempt(result, file, () => importBlock(file, block, result), headingOf);
  }
  return true;
}

function readersOf(text: string): Reader[] {
  return READERS.filter(({ recognises }) => recognises(text));
}

/** Divides the text at the highest level of heading that has a stat block under more than one. */
function blocksIn(text: string, level: number = 1): string[] {
  if (level > DEEPEST_HEADING) return [text];
  const parts = text.split(new RegExp(`\\n(?=#{${level}} )`));
  const blocks = parts.filter((part) => part.startsWith("#") && readersOf(part).length > 0);
  if (blocks.length < 2) return blocksIn(text, level + 1);
  const [opening = ""] = parts;
  const all = opening.startsWith("#") || readersOf(opening).length === 0 ? blocks : [opening, ...blocks];
  return all.flatMap((block) => blocksIn(block, level + 1));
}

function importBlock(file: string, block: string, result: ImportResult): void {
  const [reader, other] = readersOf(block);
  if (!reader || other) throw severalBlocks("It has the figures of more than one kind of stat block");
  const warnings = new Warnings();
  const spec = reader.read(block, warnings);
  keep(result, reader, spec, { file, ...warnings.told(spec.name) });
}
