// Works a ship's talents and attachments in as it is built, and takes them out again for the next battle.
import { asStored } from "../../../base/json.js";
import { at, sumOf } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import type { StandingModifier } from "../../../engine/modifiers/state.js";
import { takesWounds } from "../crew.js";
import { MOST, type Spec } from "../spec.js";
import type { Ship, Talent } from "../state.js";
import { FASTEST, MOST_DEFENSE } from "../tables.js";
import { ranksOf, useUp, whyIdle } from "./held.js";
import { labelOf, readTalents } from "./names.js";
import { ATTACHMENTS, FIGURES, type Figures, TALENTS, type TalentName, type TalentRule } from "./table.js";

type Figure = keyof Figures;

const BOUNDS: Record<Figure, [least: number, most: number]> = {
  speed: [0, FASTEST],
  handling: [-MOST.handling, MOST.handling],
  armor: [0, MOST.armor],
  hull: [1, MOST.threshold],
  strain: [1, MOST.threshold],
  fore: [0, MOST_DEFENSE],
};

function figuresOf({ topSpeed, handling, armor, hull, strain, defense }: Ship): Required<Figures> {
  return { speed: topSpeed, handling, armor, hull, strain, fore: at(defense, 0) };
}

function changed(ship: Ship, by: (figure: Figure) => number): Required<Figures> {
  const figures = figuresOf(ship);
  for (const figure of FIGURES) figures[figure] = clamp(figures[figure] + by(figure), ...BOUNDS[figure]);
  return figures;
}

function refit(ship: Ship, changes: readonly Figures[]): void {
  const before = figuresOf(ship);
  const after = changed(ship, (figure) => sumOf(changes, (change) => change[figure] ?? 0));
  const { speed, fore, ...rest } = after;
  Object.assign(ship, rest, { topSpeed: speed });
  ship.defense[0] = fore;
  ship.shields[0] = fore;
  ship.refit = Object.fromEntries(FIGURES.map((figure) => [figure, after[figure] - before[figure]]));
}

/** The ship's figures before its attachments and talents. */
export function bareFigures(ship: Ship): Required<Figures> {
  return changed(ship, (figure) => 0 - (ship.refit?.[figure] ?? 0));
}

/** What Grit adds to a strain threshold. It does nothing for someone who takes strain as wounds. */
export function gritOf(ship: Ship, place: number): number {
  return takesWounds(at(ship.crew, place)) ? 0 : ranksOf({ ship, place }, "Grit");
}

function modifierOf(
  { name, ranks, holder }: Talent,
  { dice, price, uses, help }: TalentRule,
): StandingModifier {
  return asStored({
    name,
    rolls: [...(dice?.rolls ?? [])],
    value: (dice?.value ?? 0) * ranks,
    unit: dice?.unit,
    help: uses || price ? help : undefined,
    holder,
    incoming: dice?.incoming,
    on: price && false,
    uses: uses ? { left: uses, most: uses } : undefined,
    price,
    origin: "rules",
  });
}

export function outfit(ship: Ship, spec: Spec): void {
  if (!spec.talents && !spec.attachments && !spec.used && spec.crew.length === 0) return;
  const talents = [
    ...readTalents(spec.talents ?? [], TALENTS),
    ...spec.crew.flatMap((member, holder) =>
      readTalents(member.talents ?? [], TALENTS).map(({ name, ranks }) => ({ name, ranks, holder })),
    ),
  ];
  const attachments = readTalents(spec.attachments ?? [], ATTACHMENTS);
  if (talents.length > 0) ship.talents = talents;
  if (attachments.length > 0) ship.attachments = attachments;

  const changes: Figures[] = [];
  const apply = (talent: Talent, rule: TalentRule | undefined): void => {
    if (rule?.dice || rule?.uses) ship.modifiers = [...ship.modifiers, modifierOf(talent, rule)];
    if (rule?.figures) changes.push(rule.figures(talent.ranks));
  };
  for (const talent of talents) if (!whyIdle(ship, talent)) apply(talent, TALENTS.get(talent.name));
  for (const attachment of attachments) apply(attachment, ATTACHMENTS.get(attachment.name));
  for (const [place, { used = [] }] of [...spec.crew, spec].entries())
    for (const { name } of readTalents(used, TALENTS)) useUp({ ship, place }, name as TalentName);
  if (changes.length > 0) refit(ship, changes);
  for (const [place, officer] of ship.crew.entries()) officer.threshold += gritOf(ship, place);
}

/** One holder's list, as a scenario writes it. */
export function talentLabels(talents: readonly Talent[] = [], holder?: number): string[] | undefined {
  const labels = talents.filter((talent) => talent.holder === holder).map(labelOf);
  return labels.length > 0 ? labels : undefined;
}
