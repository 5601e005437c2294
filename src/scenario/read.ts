import { z } from "zod";
import { FileError, InputError, type Problem } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { at } from "../base/lists.js";
import { fold, guessAt, quoted } from "../base/words.js";
import type { Ruleset, Scenario, ShipSpec } from "../engine/ruleset.js";
import { type Parsed, type Path, parseSource, type Source } from "./document.js";
import { isEmpty, list, valueUnder, word } from "./fields.js";
import { checked } from "./problems.js";
import { scenarioSchema } from "./schema.js";

/** Opens the ship file that `from` names in the file `referrer`. Without one, only bundled ships can be named. */
export type OpenShipFile = (path: string, referrer: string) => Source;

const LONGEST_CHAIN = 8;

export function rulesOf(rulesets: readonly Ruleset[], parsed: Parsed): Ruleset {
  const ids = rulesets.map(({ id }) => id);
  const head = z.preprocess(
    (data) => (isRecord(data) ? { rules: valueUnder(data, "rules") } : data),
    z.object({ rules: word(ids) }, { error: 'needs keys such as "rules" and "sides"' }),
  );
  const { rules } = checked(head, { ...parsed, problems: [] });
  return rulesets[ids.indexOf(rules)] as Ruleset;
}

/** A ship file may lack its name, so it is known by the keys that every bundled ship has and no scenario does. */
export function isShipFile({ format }: Ruleset, parsed: Parsed): boolean {
  const has = (key: string): boolean => valueUnder(parsed.data, key) !== undefined;
  const usual = Object.keys(at(format.ships, 0)).filter(
    (key) => key !== "weapons" && format.ships.every((ship) => key in ship),
  );
  return !has("sides") && ["from", "crew", ...usual].some(has) && !isCrewFile(parsed);
}

/** What `import --out` writes for people who have no ship yet. */
export function isCrewFile({ data }: Parsed): boolean {
  return (
    valueUnder(data, "crew") !== undefined &&
    Object.keys(Object(data)).every((key) => ["rules", "crew"].includes(fold(key)))
  );
}

export function scenarioFrom(rules: Ruleset, parsed: Parsed, open?: OpenShipFile): Scenario {
  const reader = new ShipReader(rules, open, parsed.data);
  return checked(scenarioSchema(rules, reader.schema(parsed.file, 0)), parsed, reader.problems);
}

/** A ship file is one ship's keys, with `rules` beside them if it likes. It may use the house rules of a `scenario`. */
export function shipFrom(rules: Ruleset, parsed: Parsed, open?: OpenShipFile, scenario?: Scenario): ShipSpec {
  const reader = new ShipReader(rules, open, scenario);
  return reader.read(parsed, 0, reader.problems);
}

/** A crew member is checked by being put aboard a bundled ship. */
function shipCarrying(rules: Ruleset, member: unknown, where: Omit<Parsed, "data"> = {}): ShipSpec {
  return shipFrom(rules, { ...where, data: { from: at(rules.format.ships, 0).name, crew: [member] } });
}

export function crewMemberFrom(rules: Ruleset, data: object): { name: string } {
  return at(shipCarrying(rules, data).crew ?? [], 0);
}

/** Only warnings about their talents: any other would be about the ship that they are checked aboard. */
export function crewWarnings(rules: Ruleset, member: object): string[] {
  const warningsOf = (data: object): string[] => rules.format.inspect(shipCarrying(rules, data)).warnings;
  const others = warningsOf({ ...member, talents: undefined, used: undefined });
  return warningsOf(member).filter((warning) => !others.includes(warning));
}

/** Each is checked alone, since they need not serve on one ship. */
export function crewFrom(rules: Ruleset, { data, file, lineOf, ...parsed }: Parsed): { name: string }[] {
  const people = z.object({ crew: list(z.unknown(), LIMITS.crew) });
  const { crew } = checked(people, { data: { crew: valueUnder(data, "crew") }, file, lineOf });
  const problems = [...(parsed.problems ?? [])];
  const members = crew.flatMap((member, place) => {
    const lineInFile = lineOf && ((path: Path) => lineOf(["crew", place, ...path.slice(2)]));
    try {
      return shipCarrying(rules, member, { file, lineOf: lineInFile }).crew ?? [];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new FileError(problems);
  return members;
}

class ShipReader {
  /** Faults in the files that `from` led to. */
  readonly problems: Problem[] = [];
  readonly #bases = new Map<string, ShipSpec | string>();

  constructor(
    private readonly rules: Ruleset,
    private readonly open: OpenShipFile | undefined,
    private readonly scenario: unknown,
  ) {}

  read(parsed: Parsed, depth: number, more?: readonly Problem[]): ShipSpec {
    const stated = valueUnder(parsed.data, "rules");
    if (stated !== undefined && fold(String(stated)) !== this.rules.id) {
      throw new InputError(`${parsed.file ?? "This ship"} is for ${quoted(stated)}, not "${this.rules.id}".`);
    }
    return checked(this.schema(parsed.file, depth), { ...parsed, data: without(parsed.data, "rules") }, more);
  }

  schema(file: string | undefined, depth: number): z.ZodType<ShipSpec> {
    return z.preprocess((typed, context) => {
      const ship = this.rules.format.prepareShip?.(typed, this.scenario) ?? typed;
      const from = valueUnder(ship, "from");
      if (from === undefined) return ship;
      const base = isRecord(from)
        ? `needs a ship file or a bundled ship, not ${quoted(from)}`
        : this.#baseOf(String(from), file ?? "", depth);
      if (typeof base !== "string") return overridden(base, without(ship, "from") as object);
      context.addIssue({ code: "custom", path: ["from"], message: base });
      return ship;
    }, this.rules.format.ship);
  }

  /** The ship that `from` names, or what is wrong with it. */
  #baseOf(from: string, referrer: string, depth: number): ShipSpec | string {
    const key = `${referrer}\n${from}`;
    const base = this.#bases.get(key) ?? this.#load(from, referrer, depth);
    this.#bases.set(key, base);
    return base;
  }

  #load(from: string, referrer: string, depth: number): ShipSpec | string {
    const { ships } = this.rules.format;
    const bundled = ships.find(({ name }) => fold(name) === fold(from));
    if (bundled) return bundled;
    if (!/[./\\]/.test(from)) {
      const guess = guessAt(
        from,
        ships.map(({ name }) => name),
      );
      return `needs a ship file or a bundled ship, not ${quoted(from)}.${guess}`;
    }
    if (!this.open)
      return `can only name a bundled ship here, not the file ${quoted(from)}: write the ship out`;
    if (depth >= LONGEST_CHAIN) return `goes round in a circle, or through more than ${LONGEST_CHAIN} files`;
    try {
      return this.read(parseSource(this.open(from, referrer)), depth + 1);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!(error instanceof FileError)) return `cannot be used: ${error.message}`;
      this.problems.push(...error.problems);
      return `names ${quoted(from)}, which has faults of its own`;
    }
  }
}

function without(data: unknown, key: string): unknown {
  return isRecord(data)
    ? Object.fromEntries(Object.entries(data).filter(([typed]) => fold(typed) !== key))
    : data;
}

/** Its own keys come last, so that they win however they are spelled. An empty one overrides nothing. */
function overridden(base: ShipSpec, own: object): object {
  const given = Object.entries(own).filter(([key, value]) => !isEmpty(value) || !Object.hasOwn(base, key));
  return { ...base, ...Object.fromEntries(given) };
}
