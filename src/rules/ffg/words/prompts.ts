import { at } from "../../../base/lists.js";
import { capitalized, dotted, listed, plural } from "../../../base/words.js";
import type { OptionText, Presenter } from "../../../engine/presenter.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { taskRoll } from "../checks.js";
import { characterAt } from "../crew.js";
import type { Ffg } from "../game.js";
import { chanceOf } from "../odds.js";
import type { Payment, SpendName } from "../questions.js";
import { costOfCourse } from "../ranges.js";
import { SECOND_MANEUVER_STRAIN } from "../round/allowance.js";
import { criticalRepairRoll } from "../round/repairs.js";
import { defenseOf, strainThreshold, zoneToward } from "../ship.js";
import { NONE, type Ship } from "../state.js";
import { CLOSE, type Component, ZONE_SETS } from "../tables.js";
import { batteryOf, mountsIn } from "../weapons.js";
import { COMPONENT_HELP, FAULT_HELP } from "./help.js";
import { bandName, faultName, personOption, weaponNote, zoneName } from "./phrases.js";
import { spendingPrompt } from "./spending.js";
import { talentPrompt } from "./talents.js";
import { turnPrompt } from "./turn.js";

function zoneOption(ship: Ship, zone: number, sight: Sight, note?: string | false): OptionText {
  if (zone === NONE) return { label: "As it is" };
  return {
    label: capitalized(zoneName(zone)),
    detail: dotted(sight.knows(ship.id) && `Defense ${defenseOf(ship, zone)}`, note),
  };
}

function arcOption(ship: Ship, other: Ship, zone: number, sight: Sight): OptionText {
  const guns = ship.weapons.filter(({ arcs }) => arcs.includes(zone)).length;
  const notes = dotted(
    sight.knows(ship.id) && `${plural(guns, "weapon")} can bear`,
    zone === zoneToward(ship, other) && "as now",
  );
  return zoneOption(ship, zone, sight, notes);
}

const VICTIMS: Partial<Record<SpendName, string>> = {
  "jam another": "is jammed",
  "critical on another": "takes the critical hit",
};

export const prompts: Presenter<Ffg>["prompts"] = {
  slot: (_, state, sight) => ({
    title: "Who takes this slot?",
    option: (id) => personOption(Number(id), state, sight),
  }),

  turn: turnPrompt,

  payment({ ship: id, place }, state) {
    const ship = shipOf(state, id);
    const { strain, threshold } = characterAt(ship, place);
    const taking = (what: string, taken: number, most: number, past: string): OptionText => {
      const total = taken + SECOND_MANEUVER_STRAIN;
      return {
        label: `Take ${SECOND_MANEUVER_STRAIN} ${what}`,
        detail: dotted(`Making ${total} of ${most}`, total > most && past),
      };
    };
    const options: Record<Payment, OptionText> = {
      action: { label: "Give up the action" },
      strain: taking("strain", strain, threshold, "puts them down"),
      "system strain": taking("system strain", ship.systemStrain, strainThreshold(ship), "disables the ship"),
    };
    return {
      title: "How is the second maneuver paid for?",
      option: (payment) => options[payment as Payment],
    };
  },

  heading: ({ ship, closing }, state, sight) => ({
    title: `Fly ${closing ? "toward" : "away from"} which ally?`,
    option: (id) => ({
      label: sight.name(Number(id)),
      detail: `${capitalized(bandName(bandBetween(shipOf(state, ship), shipOf(state, Number(id)))))} range`,
    }),
  }),

  course({ ship: id, target: targetId, paid }, state, sight) {
    const [ship, target] = [shipOf(state, id), shipOf(state, targetId)];
    const name = sight.name(targetId);
    const from = bandBetween(ship, target);
    const owedFor = (band: number): number => costOfCourse({ state, ship, target, band }) - paid - 1;
    return {
      title: `Fly, from ${bandName(from)} range of ${name}.`,
      heading: (field) =>
        ({ band: "Range", ownZone: `Your arc toward ${name}`, theirZone: `${name}'s arc toward you` })[
          field.name
        ],
      isIdle: (field, { band }) => field.name === "theirZone" && (band !== CLOSE || owedFor(band) > 0),
      option(value, field) {
        if (field.name === "ownZone") return arcOption(ship, target, Number(value), sight);
        if (field.name === "theirZone") return arcOption(target, ship, Number(value), sight);
        const owed = owedFor(Number(value));
        return {
          label: capitalized(bandName(Number(value))),
          detail: owed > 0 ? `After ${plural(owed, "more maneuver")}` : "Now",
        };
      },
    };
  },

  angle: ({ ship }, state, sight) => ({
    title: "Move one point of defense.",
    option(zone, { name }) {
      const { label, detail } = zoneOption(shipOf(state, ship), Number(zone), sight);
      return { label: `${capitalized(name)} ${label.toLowerCase()}`, detail };
    },
  }),

  zone: ({ why, owner }, state, sight) => ({
    title: {
      defend: "Which zone takes the attack?",
      strike: `Which of ${sight.name(owner)}'s zones do you strike?`,
      boost: "Which zone is boosted?",
      slice: `Which of ${sight.name(owner)}'s zones is weakened?`,
    }[why],
    option: (zone) => zoneOption(shipOf(state, owner), Number(zone), sight),
  }),

  arc({ ship: id, weapon }, state) {
    const ship = shipOf(state, id);
    return {
      title: state.settings.byTheBook ? "Which arcs does the barrage cover?" : "Which arcs' guns fire?",
      option(set) {
        const arcs = at(ZONE_SETS, Number(set));
        return {
          label: capitalized(listed(arcs.map(zoneName))),
          detail: `Fires ${plural(mountsIn(ship, batteryOf(ship, weapon, arcs)), "gun")}`,
        };
      },
    };
  },

  repair({ ship: id, place }, state) {
    const ship = shipOf(state, id);
    return {
      title: "Which critical hit is repaired?",
      option(index) {
        const fault = at(ship.faults, Number(index));
        const chance = chanceOf(criticalRepairRoll({ state, ship, place }, fault));
        return {
          label: faultName(ship, fault),
          detail: capitalized(FAULT_HELP[fault.name]),
          chance,
          chanceOf: "to pass",
        };
      },
    };
  },

  work({ ship: id, place }, state) {
    const ship = shipOf(state, id);
    return {
      title: "Which task?",
      option(index) {
        const task = at(ship.tasks, Number(index));
        return {
          label: task.name,
          detail: dotted(capitalized(task.skill), `${task.progress} of ${task.needs} done`),
          chance: chanceOf(taskRoll({ state, ship, place }, task)),
          chanceOf: "to pass",
        };
      },
    };
  },

  screen: ({ ship }, _, sight) => ({
    title: "Who takes the hit?",
    option: (id) => ({
      label: sight.name(Number(id)),
      detail: id === ship ? "As usual" : "It loses one fighter",
    }),
  }),

  component: ({ target }, state, sight) => ({
    title: `Which of ${sight.name(target)}'s components is hit?`,
    isIdle: ({ name }, { component }) => name === "weapon" && component !== "weapon",
    option(value, { name }) {
      if (name === "component")
        return { label: capitalized(String(value)), detail: COMPONENT_HELP[value as Component] };
      const weapon = shipOf(state, target).weapons[Number(value)];
      return weapon
        ? { label: capitalized(weapon.name), detail: weaponNote(weapon) }
        : { label: "Its main weapon" };
    },
  }),

  victim: ({ spend }, _, sight) => ({
    title: `Which other ship ${VICTIMS[spend] ?? "is hit"}?`,
    option: (id) => ({ label: sight.name(Number(id)), target: Number(id) }),
  }),

  talent: talentPrompt,
  advantage: spendingPrompt,
  threat: spendingPrompt,
};
