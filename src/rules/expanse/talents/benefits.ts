// What the talents of whoever rolls do for one test.
import { overlap, sumOf, times } from "../../../base/lists.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { isStanding, officerAt, officerFor } from "../crew.js";
import type { Ship, Talent } from "../state.js";
import { REPAIR_THRESHOLD } from "../tables.js";
import { isMasterOfficer, talentLabel } from "./names.js";
import { type Benefit, DEGREES, TALENTS } from "./table.js";

type Held = Required<Benefit> & { talent: string; source: string };
/** Some of the benefits that talents give, by the degree at which a talent is held. */
export type Benefits = readonly (readonly Held[])[];

const NO_BENEFIT = {
  on: [],
  bonus: 0,
  reroll: false,
  tieBreak: 0,
  progress: 0,
  stuntPoints: 0,
  threshold: 0,
};

const NONE: readonly Held[] = [];

const ALL: Benefits = times(DEGREES.length + 1, (degree) =>
  [...TALENTS].flatMap(([name, { novice = [], expert = [], master = [] }]) =>
    [novice, expert, master]
      .slice(0, degree)
      .flat()
      .map(
        (benefit): Held =>
          Object.assign({}, NO_BENEFIT, benefit, { talent: name, source: talentLabel({ name, degree }) }),
      ),
  ),
);

function benefitsThat(fit: (benefit: Held) => boolean): Benefits {
  return ALL.map((benefits) => benefits.filter(fit));
}

export function bonusesOn(kinds: readonly string[]): Benefits {
  return benefitsThat(({ bonus, on }) => bonus !== 0 && overlap(on, kinds));
}

export const REROLLS = benefitsThat(({ reroll }) => reroll);
const THRESHOLDS = benefitsThat(({ threshold }) => threshold > 0);
const GIVING = {
  tieBreak: benefitsThat(({ tieBreak }) => tieBreak > 0),
  progress: benefitsThat(({ progress }) => progress > 0),
  stuntPoints: benefitsThat(({ stuntPoints }) => stuntPoints > 0),
};

/** Those of the benefits that whoever rolls has, for these kinds of roll. */
export function benefitsOn(
  ship: Ship,
  crew: number | undefined,
  kinds: readonly string[] = [],
  among: Benefits,
): readonly Held[] {
  const talents = crew === undefined ? ship.talents : officerAt(ship, crew).talents;
  let benefits = NONE;
  for (let place = 0; place < talents.length; place++) {
    const { name, degree } = talents[place] as Talent;
    const candidates = among[degree] ?? NONE;
    for (let each = 0; each < candidates.length; each++) {
      const benefit = candidates[each] as Held;
      if (benefit.talent === name && overlap(benefit.on, kinds))
        benefits = benefits === NONE ? [benefit] : [...benefits, benefit];
    }
  }
  return benefits;
}

export function withTalents(
  roll: RollBuilder,
  ship: Ship,
  crew: number | undefined,
  bonuses: Benefits = ALL,
): RollBuilder {
  const benefits = benefitsOn(ship, crew, roll.kinds, bonuses);
  if (benefits !== NONE) for (const { source, bonus } of benefits) roll.add(source, bonus);
  return roll;
}

export function talentTotal(
  ship: Ship,
  { crew, kinds }: { crew?: number; kinds?: readonly string[] },
  figure: keyof typeof GIVING,
): number {
  return sumOf(benefitsOn(ship, crew, kinds, GIVING[figure]), (benefit) => benefit[figure]);
}

export function repairThreshold(ship: Ship): number {
  const benefits = benefitsOn(ship, officerFor(ship, "engineer"), ["damage control"], THRESHOLDS);
  return benefits[0]?.threshold ?? REPAIR_THRESHOLD;
}

/** The place of a Master Officer who could still set one of this roller's dice. */
export function officerOver(ship: Ship, crew: number | undefined): number | undefined {
  const place = ship.crew.findIndex(
    (officer, each) => each !== crew && isMasterOfficer(officer) && !officer.hasSetDie && isStanding(officer),
  );
  return place < 0 ? undefined : place;
}
