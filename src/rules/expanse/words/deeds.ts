// Each event as a screen draws it. None tells more than its sentence in narration.ts.
import { capitalized, listed } from "../../../base/words.js";
import type { Deed, Presenter } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import type { Expanse } from "../game.js";
import { isTorpedo } from "../tables.js";
import { bandName, inside, titled, weaponName } from "./phrases.js";

const ROLLED_OVER = {
  surrender: "surrendered",
  "abandon ship": "disabled",
  "play dead": "disabled",
  "self-destruct": "destroyed",
} as const;

/** A move has a target only if it concerns one ship alone. */
function onlyOf(others: readonly ShipId[], sight: Sight): ShipId | undefined {
  const seen = others.filter((id) => sight.detects(id));
  return seen.length === 1 ? seen[0] : undefined;
}

export const deeds: Presenter<Expanse>["deeds"] = {
  stunt: ({ ship, stunt, target }) => ({
    action: target === undefined ? "support" : "hinder",
    actor: ship,
    target: target ?? ship,
    label: titled(stunt),
  }),
  fault: inside(({ ship, system, failed }) =>
    failed ? { action: "damage", target: ship, label: `Faulty ${system}` } : undefined,
  ),

  course: ({ ship, course, target }) => ({ action: "move", actor: ship, target, label: capitalized(course) }),
  "range changed": ({ ship, others, band }, sight) => ({
    action: "move",
    actor: ship,
    target: onlyOf(others, sight),
    succeeded: true,
    label: `${bandName(band)} range`,
  }),
  "range kept": ({ ship, others }, sight) => ({
    action: "move",
    actor: ship,
    target: onlyOf(others, sight),
    label: "Range kept",
  }),
  towed: ({ ship, target }) => ({ action: "move", actor: ship, target, label: "Towed" }),
  fled: ({ ship }) => ({ action: "out", target: ship, fate: "fled", label: "Fled" }),
  ambush: ({ ship, others }, sight) => ({
    action: "hinder",
    actor: ship,
    target: onlyOf(others, sight),
    succeeded: true,
    label: "Ambush",
  }),
  hazard: ({ ship, avoided }) => ({ action: "move", actor: ship, succeeded: avoided, label: "Hazard" }),
  "chase test": ({ ship, gained }) => ({
    action: "move",
    actor: ship,
    succeeded: gained > 0,
    label: "Chase",
  }),
  caught: ({ ship, target }) => ({ action: "move", actor: ship, target, succeeded: true, label: "Caught" }),
  grappled: ({ ship, target }) => ({
    action: "hinder",
    actor: ship,
    target,
    succeeded: true,
    label: "Grappled",
  }),
  "electronic warfare won": ({ ship }) => ({
    action: "support",
    actor: ship,
    target: ship,
    succeeded: true,
    label: "Electronic warfare",
  }),

  // Whether a shot lands is not known until its target has defended.
  fired: (event, sight) => ({
    action: isTorpedo(event.kind) ? "launch" : "attack",
    actor: event.ship,
    target: event.target,
    label: weaponName(event.ship, event, sight),
  }),
  "plasma mishap": ({ ship }) => ({ action: "damage", target: ship, label: "Plasma misfire" }),
  "evasive burn": ({ ship }) => ({ action: "move", actor: ship, label: "Evasive burn" }),
  "point defense": ({ ship, target, stopped }) => ({
    action: "defend",
    actor: ship,
    target,
    succeeded: stopped,
    label: "Point defense",
  }),
  evasion: ({ ship, target, evaded }) => ({
    action: "defend",
    actor: ship,
    target,
    succeeded: evaded,
    label: "Evasion",
  }),
  undefended: ({ ship, target }) => ({
    action: "defend",
    actor: ship,
    target,
    succeeded: false,
    label: "No defense",
  }),

  hit(event, sight) {
    const { ship, target, through } = event;
    const hit: Deed = { action: "damage", actor: ship, target, label: weaponName(ship, event, sight) };
    return sight.knows(target) ? { ...hit, succeeded: through > 0, amount: through } : hit;
  },
  conditions: inside(({ ship, conditions }) =>
    conditions.length > 0
      ? { action: "damage", target: ship, label: listed([...new Set(conditions)].map(titled)) }
      : undefined,
  ),
  "serious loss": inside(({ ship, loss }) => ({ action: "damage", target: ship, label: titled(loss) })),
  "rolled over": ({ ship, terms }) => ({
    action: "out",
    target: ship,
    fate: ROLLED_OVER[terms],
    label: capitalized(terms),
  }),
  "nobody standing": ({ ship }) => ({ action: "out", target: ship, fate: "disabled", label: "Disabled" }),
  "taken out": ({ ship, fate }) => ({ action: "out", target: ship, fate, label: capitalized(fate) }),

  "damage control": inside(({ ship, passed, repaired }) => ({
    action: "repair",
    actor: ship,
    target: ship,
    succeeded: passed,
    amount: repaired.length,
    label: listed(repaired.map(titled)) || "Damage control",
  })),
  "spares readied": inside(({ ship, passed }) => ({
    action: "support",
    actor: ship,
    target: ship,
    succeeded: passed,
    label: "Ready spares",
  })),
  "jury-rig": inside(({ ship, weapon, until }) => ({
    action: "repair",
    actor: ship,
    target: ship,
    succeeded: until !== null,
    label: weapon ?? "drive",
  })),
};
