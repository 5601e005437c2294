// Every roll is put together here, so that its odds, the autopilot's guess, the roll itself and the log all agree.
import { sumOf } from "../base/lists.js";
import type { Modifier, Roll } from "../dice/roll.js";
import {
  hasModifiers,
  isSpentByUse,
  type Roller,
  type Spending,
  type Use,
  usesOn,
} from "./modifiers/standing.js";
import type { State } from "./state.js";

interface Term extends Modifier {
  earlier: Term | undefined;
}

/**
 * Named terms and their sum. After the first, one that is worth nothing is left out. The autopilot builds many rolls
 * for their totals alone, so the terms are chained, and made into a list only when that is asked for.
 */
export class Terms<Unit extends string = string> {
  total = 0;
  /** Even a term worth nothing counts, since that too is a secret. */
  isPartlyTheirs = false;
  private last: Term | undefined = undefined;
  private count = 0;

  get modifiers(): readonly Modifier[] {
    const modifiers = new Array<Modifier>(this.count);
    for (let term = this.last, place = this.count; term; term = term.earlier)
      modifiers[--place] = { source: term.source, value: term.value, unit: term.unit, theirs: term.theirs };
    return modifiers;
  }

  /** `unit` is what the value counts, where it is not a plain bonus: "boost", "upgrade". */
  add(source: string, value: number, unit?: Unit): this {
    return this.list(source, value, unit, undefined);
  }

  subtract(source: string, penalty: number, unit?: Unit): this {
    // Not `-penalty`, which can be a negative zero.
    return this.add(source, 0 - penalty, unit);
  }

  /** A term that comes from the other ship, and so is as secret as that ship is. */
  addTheirs(source: string, value: number, unit?: Unit): this {
    this.isPartlyTheirs = true;
    return this.list(source, value, unit, true);
  }

  private list(source: string, value: number, unit: string | undefined, theirs: true | undefined): this {
    if (value === 0 && this.last) return this;
    this.total += value;
    this.last = { source, value, unit, theirs, earlier: this.last };
    this.count++;
    return this;
  }
}

/** Standing modifiers are in its total from the start, and are listed after the rule's own terms. */
export class RollBuilder<Kind extends string = string, Unit extends string = string> extends Terms<Unit> {
  private target: Terms | undefined = undefined;

  constructor(
    readonly kinds: readonly Kind[],
    readonly roller: Roller,
    private readonly uses: readonly Use[],
  ) {
    super();
    if (uses.length === 0) return;
    this.total = sumOf(uses, ({ modifier }) => modifier.value);
    this.isPartlyTheirs = uses.some(({ modifier }) => modifier.incoming);
  }

  override get modifiers(): readonly Modifier[] {
    if (this.uses.length === 0) return super.modifiers;
    return [
      ...super.modifiers,
      ...this.uses.map(({ modifier: { name, value, unit, incoming } }) => ({
        source: name,
        value,
        unit,
        theirs: incoming,
      })),
    ];
  }

  /** Whether a standing modifier of this name is on the roll. */
  has(name: string): boolean {
    return this.uses.some(({ modifier }) => modifier.name === name);
  }

  /** The terms of its target number, in a game that has them. */
  needs(target: Terms): this {
    this.target = target;
    return this;
  }

  get targetNumber(): number {
    return this.target?.total ?? 0;
  }

  /** `purpose` is part of the roll's key, and so decides its seeded dice. `more` is what its mechanic needs. */
  toRoll<More extends object>(purpose: string, more?: More): Roll & More {
    const { kinds, uses, modifiers } = this;
    const { ship, crew, against } = this.roller;
    const versus = this.isPartlyTheirs || this.target?.isPartlyTheirs ? against?.id : undefined;
    const spends =
      uses.length === 0
        ? undefined
        : uses
            .filter(({ modifier }) => isSpentByUse(modifier))
            .map((use) => ({ address: use.address, ship: use.ship.id, crew: use.crew }));
    const roll: Roll = {
      purpose,
      ship: ship.id,
      crew,
      versus,
      kinds,
      spends,
      modifiers,
      target: this.target?.modifiers,
      label: undefined,
      automatic: undefined,
    };
    for (const key in more) (roll as More)[key] = more[key];
    return roll as Roll & More;
  }
}

/** The kinds of roll that a rule set has, by the names that a user's modifiers go by. */
export interface Rolls<Kind extends string = string, Unit extends string = string> {
  kinds: readonly Kind[];
  /** What a modifier may count, in a game where it is not a plain number. */
  units?: readonly string[];
  /** What a user's modifier may be paid for with. */
  prices: readonly string[];
  spending: Spending;
  /** A roll may be of several kinds, such as initiative and Cool, or of none, such as a roll on a table. */
  begin(state: State, kinds: readonly Kind[], roller: Roller): RollBuilder<Kind, Unit>;
}

const FREE: Spending = { canPay: () => true, pay() {}, isWorthIt: () => true };
const NO_USES: readonly Use[] = [];

export function declareRolls<
  const Kind extends string,
  Unit extends string = string,
  St extends State = State,
>(
  kinds: readonly Kind[],
  {
    units,
    prices = [],
    spending: own,
  }: { units?: readonly Unit[]; prices?: readonly string[]; spending?: Spending<St> } = {},
): Rolls<Kind, Unit> {
  const spending: Spending = own ?? FREE;
  const begin: Rolls<Kind, Unit>["begin"] = (state, rollKinds, roller) =>
    new RollBuilder(
      rollKinds,
      roller,
      hasModifiers(state, roller) ? usesOn(state, rollKinds, roller, spending) : NO_USES,
    );
  return { kinds, units, prices, spending, begin };
}
