import { at, sumOf } from "../../../base/lists.js";
import { capitalized, plural } from "../../../base/words.js";
import { chanceOfSuccess, chanceOfVictory } from "../../../dice/gurps.js";
import type { Presenter } from "../../../engine/presenter.js";
import { isFriend } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { checkRoll } from "../checks.js";
import { UNNAMED } from "../crew.js";
import type { PsiWars } from "../game.js";
import { NOBODY, USUAL_JOB } from "../questions.js";
import { beamRoll } from "../round/aiming.js";
import { maneuverRoll } from "../round/contests.js";
import { toDisable } from "../round/damage.js";
import { dodgeOf } from "../round/defenses.js";
import { shotsHeld } from "../round/point-defense.js";
import { stuntSkill } from "../round/stunts.js";
import { batteryOf, hitPointsLeft } from "../ship.js";
import { MISSILE_CATEGORY } from "../tables.js";
import { batteryName, isBeam, placedName } from "../weapons.js";
import { chanceToPass, chanceToStunt, knowsFlight } from "./chances.js";
import { gunneryPrompt } from "./gunnery.js";
import { ordersPrompt } from "./orders.js";
import { squadronText } from "./phrases.js";
import { talentPrompts } from "./talents.js";

export const prompts: Presenter<PsiWars>["prompts"] = {
  orders: ordersPrompt,
  gunnery: gunneryPrompt,
  ...talentPrompts,

  work({ ship: id, hand }, state) {
    const ship = shipOf(state, id);
    return {
      title: "Work at a task this turn?",
      option(place) {
        if (place === USUAL_JOB) return { label: "Keep to the usual job" };
        const task = at(ship.tasks, Number(place));
        const cost =
          hand === ship.pilot ? "the ship can only hold course or drift" : "in place of the usual job";
        return {
          label: task.name,
          detail: `${task.progress} of ${task.needs} done · ${cost}`,
          chance: chanceOfSuccess(checkRoll(state, ship, hand, task).total),
        };
      },
    };
  },

  power({ ship: id, systems }, state) {
    const ship = shipOf(state, id);
    const { powerPoints } = ship.figures;
    return {
      title: `Share out ${plural(powerPoints, "Power Point")}`,
      detail:
        "If you ask for more than there is, screens come first, then engines, beams and the hyperdrive.",
      heading: ({ row }) => capitalized(placedName(ship, at(ship.systems, at(systems, row)))),
      option: (points, { row }, draft) => ({
        label: points === 0 ? "Off" : plural(Number(points), "point"),
        detail: `${sumOf(draft.with(row, Number(points)), (each) => each)} of ${powerPoints} in all`,
      }),
    };
  },

  "match stunt"({ ship: id, target, stunt, squadron }, state, sight) {
    const ship = shipOf(state, id);
    const isLeader = isFriend(state, ship, shipOf(state, target));
    return {
      title: `${sight.name(target)} flies a stunt at -${stunt}`,
      detail: squadronText(squadron),
      option: (matches) =>
        matches
          ? {
              label: "Match it",
              detail: "Failing means a drift, or wrecked engines",
              chance: chanceToStunt(ship, stuntSkill(state, ship, stunt)),
            }
          : { label: "Let it go", detail: isLeader ? "Break formation" : "It escapes to Neutral" },
    };
  },

  pursue({ ship, target }, state, sight) {
    const quarry = shipOf(state, target);
    const edge =
      maneuverRoll(state, shipOf(state, ship), quarry).total - maneuverRoll(state, quarry, undefined).total;
    return {
      title: `${sight.name(target)} is retreating`,
      option: (pursues) =>
        pursues
          ? {
              label: "Pursue",
              chance: knowsFlight(state, quarry, sight) ? chanceOfVictory(edge, 0) : null,
              chanceOf: "to keep it in the battle",
            }
          : { label: "Let it go" },
    };
  },

  hidden: () => ({
    title: "Nobody can see you",
    option: (next) =>
      next === "slip away"
        ? { label: "Slip away", detail: "Leave the battle" }
        : {
            label: "Lie in wait",
            detail: "Stay hidden, ready to ambush, unless their sensors find you",
          },
  }),

  "point defense"({ ship: id, battery: place, missiles }, state) {
    const ship = shipOf(state, id);
    const battery = batteryOf(ship, place);
    const held = shotsHeld(state, ship, battery);
    const hand = battery.guard?.hand ?? UNNAMED;
    return {
      title: `Point defense against ${plural(missiles, "missile")}`,
      detail: `The ${batteryName(battery)} has ${plural(held, "shot")}, and more missiles are on their way.`,
      option: (shots) => ({
        label: plural(Number(shots), "shot"),
        detail: `Keeps ${held - Number(shots)}`,
        chance: isBeam(battery)
          ? chanceToPass(
              ship,
              hand,
              beamRoll(state, ship, battery, hand, Number(shots), MISSILE_CATEGORY).total,
            )
          : undefined,
        chanceOf: "to hit one or more",
      }),
    };
  },

  "sacrificial dodge": ({ ship, attacker, hits, isMissile }, state, sight) => ({
    title: `${sight.name(ship)} is about to take ${plural(hits, "hit")} from ${sight.name(attacker)}`,
    option(id) {
      if (id === NOBODY) return { label: "Leave it to dodge" };
      const mate = shipOf(state, Number(id));
      return {
        label: `${sight.name(mate.id)} cuts in`,
        detail: `It has ${hitPointsLeft(mate)} HP, and cannot dodge what it takes`,
        chance: sight.ifKnown(
          attacker,
          chanceOfSuccess(dodgeOf(state, mate, shipOf(state, attacker), isMissile), true),
        ),
        chanceOf: "to take the hits",
      };
    },
  }),

  "flesh wound"({ ship: id, through, systems }, state) {
    const ship = shipOf(state, id);
    const wounds = systems
      .map((place) => at(ship.systems, place))
      .map((system) => `${placedName(ship, system)} ${system.condition}`);
    return {
      title: `${ship.name} takes ${through} damage`,
      option(place) {
        const officer = ship.crew[Number(place)];
        if (!officer)
          return { label: "Take it", detail: [`${hitPointsLeft(ship)} HP left`, ...wounds].join(" · ") };
        return {
          label: `Flesh Wound, paid by ${officer.name}`,
          detail: `1 of ${plural(officer.characterPoints, "character point")}: ${Math.min(through, toDisable(ship))} damage and one system disabled`,
        };
      },
    };
  },
};
