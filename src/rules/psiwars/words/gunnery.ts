// The prompt for a turn's fire.

import { at, countOf } from "../../../base/lists.js";
import { capitalized, percent, plural, signed } from "../../../base/words.js";
import type { OptionText, PromptText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { facingOf } from "../course.js";
import { type Hand, UNNAMED } from "../crew.js";
import {
  type Assignment,
  type FireOrder,
  type GunneryQuestion,
  NOBODY,
  type Station,
  type StationForm,
} from "../questions.js";
import { rangeBetween } from "../ranges.js";
import { aimWith, barToShot, beamAttackRoll, beamRoll, lockRoll, markOn } from "../round/aiming.js";
import { beamBlow } from "../round/beams.js";
import { missileBlow } from "../round/missiles.js";
import { assignmentAt, isAttack } from "../round/stations.js";
import { batteryOf, hasGap, isFighter, systemAt } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { AIMS, MISSILE_CATEGORY } from "../tables.js";
import { rerollFactor } from "../talents/piloting.js";
import {
  asFired,
  attacksOf,
  batteryName,
  beamOf,
  isBeam,
  placedName,
  shotsPerAttack,
  stockOf,
  systemName,
} from "../weapons.js";
import { chanceToLand, chanceToPass, chanceToPenetrate, knowsCover } from "./chances.js";
import { damageText, missilesText, SECTION_NAMES, squadronText } from "./phrases.js";

interface StationDraft {
  state: State;
  ship: Ship;
  sight: Sight;
  hand: Hand;
  order: FireOrder;
  /** None if the order is to hold fire. */
  assignment: Assignment | undefined;
}

/** The order's odds, after whatever else is to be said of the option. */
function withOdds(
  { state, ship, sight, hand, order, assignment }: StationDraft,
  label: string,
  ...notes: string[]
): OptionText {
  const plain = { label, detail: notes.join(" · ") || undefined };
  if (!assignment || !isAttack(assignment) || order.target === NOBODY) return plain;
  const battery = asFired(ship, assignment.battery, assignment.linked);
  const target = shipOf(state, order.target);
  const { use } = assignment;
  const bar = barToShot(state, ship, battery, target);
  if (bar) return { label, detail: [...notes, bar.reason].join(" · ") };
  const what = !isBeam(battery)
    ? "to lock on"
    : attacksOf(state, ship, battery) > 1
      ? `${hand === UNNAMED ? "a turret" : "your own turret"}, past its dodge`
      : "to hit, past its dodge";
  if (!sight.knows(target.id) || !knowsCover(state, target, sight))
    return { ...plain, chance: null, chanceOf: what };

  const mark = markOn(state, ship, target, aimWith(battery, order.aim));
  const shots = shotsPerAttack(state, battery);
  const skill = isBeam(battery)
    ? beamAttackRoll(state, ship, battery, hand, shots, mark).total
    : lockRoll(state, ship, hand, shots, mark).total;
  const chance = isBeam(battery)
    ? chanceToLand(state, ship, target, skill, beamOf(battery).recoil, shots, false) *
      rerollFactor(ship, hand, skill)
    : chanceToPass(ship, hand, skill);
  const blow = isBeam(battery)
    ? beamBlow(ship, battery, mark, attacksOf(state, ship, battery) > 1 ? UNNAMED : hand)
    : use !== "fire" && use !== "guard" && missileBlow(state, use);
  const penetrates =
    blow && battery.weapon !== "tractor"
      ? [`a hit gets through ${percent(chanceToPenetrate(state, ship, blow, mark))}`]
      : [];
  return {
    label,
    detail: [...notes, `skill ${skill}`, ...penetrates].join(" · "),
    chance,
    chanceOf: what,
  };
}

/** As short a name as tells a battery from the ship's others. */
function gunName(ship: Ship, place: number): string {
  const battery = batteryOf(ship, place);
  const isShared = (nameOf: (each: Battery) => string): boolean =>
    ship.batteries.some((other) => other !== battery && nameOf(other) === nameOf(battery));
  const kindOf = (each: Battery): string => (isBeam(each) ? beamOf(each).name : "missile battery");
  if (!isShared(kindOf)) return kindOf(battery);
  return isShared(batteryName) ? placedName(ship, at(ship.systems, battery.system)) : batteryName(battery);
}

/** Nothing, on a ship with one missile battery. */
function fromLauncher(ship: Ship, place: number): string {
  return countOf(ship.batteries, (battery) => !isBeam(battery)) > 1
    ? ` from the ${gunName(ship, place)}`
    : "";
}

/** "fire the major X-ray laser", "launch a light torpedo" */
export function attackPhrase(ship: Ship, { battery: place, use, linked }: Assignment): string {
  const battery = batteryOf(ship, place);
  if (use !== "fire" && use !== "guard")
    return `launch ${battery.guns > 1 ? missilesText(battery.guns, use) : `a ${use}`}${fromLauncher(ship, place)}`;
  return linked
    ? `fire ${linked.length + 1} linked ${batteryName(battery)} batteries`
    : `fire the ${gunName(ship, place)}`;
}

export function fireOrderText(
  state: State,
  ship: Ship,
  sight: Sight,
  station: Station,
  order: FireOrder,
): OptionText {
  return useText({
    state,
    ship,
    sight,
    hand: station.hand,
    order,
    assignment: assignmentAt(station, order.weapon),
  });
}

function useText(draft: StationDraft): OptionText {
  const { state, ship, hand, assignment } = draft;
  if (!assignment) return { label: "Hold fire" };
  const battery = asFired(ship, assignment.battery, assignment.linked);
  const { use } = assignment;
  if (use !== "fire" && use !== "guard") {
    const { dice, divisor } = missileBlow(state, use);
    const stock = isFighter(ship) ? `${stockOf(battery, use)} left` : `salvo of ${battery.guns}`;
    return withOdds(
      draft,
      `${capitalized(use)}${fromLauncher(ship, assignment.battery)}`,
      damageText(dice, divisor),
      stock,
    );
  }
  if (!isBeam(battery)) return { label: "Fire" };
  const [attacks, shots] = [attacksOf(state, ship, battery), shotsPerAttack(state, battery)];
  if (use === "guard") {
    // Motivation ends with the turn, before any missile comes.
    const waiting = { ...ship, motivation: null };
    return {
      label: `Point defense with the ${gunName(ship, assignment.battery)}`,
      detail: `${plural(attacks * shots, "shot")} held until your next turn`,
      chance: chanceToPass(
        ship,
        hand,
        beamRoll(state, waiting, battery, hand, shots, MISSILE_CATEGORY).total,
      ),
      chanceOf: "to hit a missile",
    };
  }
  const { dice, divisor } = beamBlow(ship, battery, { range: "engaged" });
  const fire = attacks > 1 ? `${attacks} turrets` : plural(shots, "shot");
  return withOdds(
    draft,
    capitalized(attackPhrase(ship, assignment)),
    battery.weapon === "tractor" ? "holds a ship no larger" : damageText(dice, divisor),
    fire,
  );
}

function targetText(draft: StationDraft): OptionText {
  const { state, ship, sight, order } = draft;
  if (order.target === NOBODY) return { label: "Nobody" };
  const target = shipOf(state, order.target);
  return withOdds(
    draft,
    sight.name(target.id),
    `${capitalized(rangeBetween(ship, target))}, its ${SECTION_NAMES[facingOf(state, target, ship)]}`,
  );
}

function aimOption(draft: StationDraft): OptionText {
  const { state, ship, sight, order } = draft;
  const { slot, isGap, penalty } = AIMS[order.aim];
  if (order.aim === "hull") return withOdds(draft, "Anywhere");
  if (slot === 0)
    return withOdds(
      draft,
      "A weak point",
      signed(penalty),
      state.settings.weakPointsIgnoreArmor ? "ignores armor" : "halves armor",
    );
  const target = order.target === NOBODY ? undefined : shipOf(state, order.target);
  const system =
    target && sight.knows(target.id) ? systemAt(target, facingOf(state, target, ship), slot) : undefined;
  const named =
    target && system
      ? `: ${systemName(target, system)}${system.condition === "working" ? "" : `, ${system.condition}`}`
      : "";
  if (!isGap) return withOdds(draft, `Slot ${slot}${named}`, signed(penalty));
  const label = `Armor gap, slot ${slot}${named}`;
  if (system && !hasGap(system))
    return withOdds(draft, label, "there is none, so it is an ordinary called shot");
  return withOdds(draft, label, signed(penalty), "ignores armor; half the damage wrecks the system");
}

function spreadText({ order }: StationDraft): OptionText {
  return order.spread
    ? { label: "Spread", detail: "Over every enemy of its size at that range" }
    : { label: "All on the target" };
}

const OPTION_TEXTS = { weapon: useText, target: targetText, aim: aimOption, spread: spreadText };

/** Whether a station's field counts, given what its weapon is told to do. */
function counts(
  { state, ship, assignment }: StationDraft,
  field: keyof StationForm,
  squadron: number,
): boolean {
  if (!assignment || !isAttack(assignment)) return field === "weapon";
  const battery = batteryOf(ship, assignment.battery);
  if (field === "aim") return battery.weapon !== "tractor";
  return field !== "spread" || squadron > 1 || attacksOf(state, ship, battery) > 1;
}

export function gunneryPrompt(
  { ship: id, stations, squadron }: GunneryQuestion,
  state: State,
  sight: Sight,
): PromptText<GunneryQuestion["input"]> {
  const ship = shipOf(state, id);
  const draftAt = (row: number, order: FireOrder): StationDraft => {
    const station = at(stations, row);
    return { state, ship, sight, hand: station.hand, order, assignment: assignmentAt(station, order.weapon) };
  };
  return {
    title: "Gunnery",
    detail: squadronText(squadron),
    heading({ name, row }) {
      const [only, other] = at(stations, row).batteries.map((place) => batteryOf(ship, place));
      if (!only || other) return capitalized(name);
      return `${capitalized(batteryName(only))} (${only.section})${name === "weapon" ? "" : `: ${name}`}`;
    },
    isMinor: ({ name }) => name === "aim" || name === "spread",
    isIdle: ({ name, row }, form) =>
      name !== "stations" && !counts(draftAt(row, at(form.stations, row)), name, squadron),
    option: (value, { name, row }, form) =>
      OPTION_TEXTS[name as keyof StationForm](draftAt(row, { ...at(form.stations, row), [name]: value })),
  };
}
