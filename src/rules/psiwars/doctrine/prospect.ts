// A mark as one attacker sees it: what is the same whichever weapon it fires.

import { chanceOfSuccess } from "../../../dice/gurps.js";
import type { System as MissionSystem } from "../../../engine/mission/state.js";
import { leaderOf } from "../formation.js";
import type { Mark } from "../round/aiming.js";
import { maneuverRoll } from "../round/contests.js";
import { canDodge, dodgeOf } from "../round/defenses.js";
import { batteryOf, isPartOf } from "../ship.js";
import type { Ship, State, System } from "../state.js";
import { CORE, isEngine, SLOTS_IN_SECTION } from "../tables.js";
import type { Mission } from "./mission.js";

/** The harm of losing a system that does nothing in battle. */
const ANY_SYSTEM_HARM = 0.08;

/** What a hit on one section could break. */
export interface Stakes {
  /** A shot that is not called strikes one of the section's slots all the same. */
  harmAtRandom: number;
  /** The system whose loss would hurt most, and how much. */
  prize: System | undefined;
  prizeHarm: number;
  /** The mission is to capture the ship. */
  isWantedWhole: boolean;
}

export function chanceToDodge(state: State, ship: Ship, attacker: Ship, isMissile: boolean): number {
  return canDodge(ship) ? chanceOfSuccess(dodgeOf(state, ship, attacker, isMissile), true) : 0;
}

/** `wanted` is what the mission is to cripple. */
function harmOfLosing(target: Ship, system: System, wanted: MissionSystem | undefined): number {
  const { kind, condition, battery } = system;
  if (condition !== "working") return 0;
  if (wanted && isPartOf(system, wanted)) return 1;
  if (battery !== null) return batteryOf(target, battery).guns > 0 ? 0.8 / target.batteries.length : 0;
  if (kind === "control room") return 1;
  if (system.output > 0) return 0.5;
  if (kind === "force screen") return 0.2;
  return isEngine(kind) ? 0.1 : 0;
}

function stakesOf({ target, section }: Mark, { capture, cripple }: Mission): Stakes {
  const wanted = cripple.find(({ ship }) => ship.id === target.id)?.system;
  const { systems } = target;
  let total = 0;
  let prize: System | undefined;
  let prizeHarm = ANY_SYSTEM_HARM;
  for (let place = 0; place < systems.length; place++) {
    const system = systems[place] as System;
    if (system.section !== section || system.slot === CORE) continue;
    const harm = harmOfLosing(target, system, wanted);
    total += harm;
    if (harm <= prizeHarm) continue;
    prize = system;
    prizeHarm = harm;
  }
  return {
    harmAtRandom: ANY_SYSTEM_HARM + total / SLOTS_IN_SECTION,
    prize,
    prizeHarm,
    isWantedWhole: capture.some(({ id }) => id === target.id),
  };
}

/** Each part is worked out when it is first read, so a prospect lasts for one decision and no longer. */
export class Prospect {
  #stakes: Stakes | undefined;
  #beamDodge: number | undefined;
  #missileDodge: number | undefined;
  #resistance: number | undefined;

  constructor(
    readonly state: State,
    readonly ship: Ship,
    readonly mark: Mark,
    private readonly mission: Mission,
  ) {}

  get stakes(): Stakes {
    this.#stakes ??= stakesOf(this.mark, this.mission);
    return this.#stakes;
  }

  get chanceToDodgeBeam(): number {
    this.#beamDodge ??= chanceToDodge(this.state, this.mark.target, this.ship, false);
    return this.#beamDodge;
  }

  get chanceToDodgeMissile(): number {
    this.#missileDodge ??= chanceToDodge(this.state, this.mark.target, this.ship, true);
    return this.#missileDodge;
  }

  /** What the target rolls against to outrun a missile. */
  get resistance(): number {
    const { state, ship, mark } = this;
    this.#resistance ??= maneuverRoll(state, leaderOf(state, mark.target), ship).total;
    return this.#resistance;
  }
}
