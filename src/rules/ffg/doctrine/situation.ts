import type { Orders } from "../../../engine/mission/orders.js";
import { allows } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { Actor } from "../game.js";
import type { ActivityName, TurnAnswer, TurnQuestion } from "../questions.js";
import { needsPayment } from "../round/allowance.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { canFire } from "../weapons.js";
import { missionOf } from "./mission.js";
import type { Temper } from "./temper.js";

export type Order = Suggestion<TurnAnswer>;

/** A character's turn, as the autopilot looks at it. */
export class Situation implements Actor {
  readonly ship: Ship;
  readonly place: number;
  readonly turn: Turn;
  /** The question may offer neutral ships too, which the autopilot leaves alone. */
  readonly foes: readonly Ship[];
  readonly mission: Orders<Ship>;

  constructor(
    private readonly question: TurnQuestion,
    readonly state: State,
    readonly temper: Temper,
  ) {
    this.ship = shipOf(state, question.ship);
    this.turn = question.turn;
    this.place = question.turn.place;
    this.foes = opponentsOf(state, this.ship);
    this.mission = missionOf(state, this.ship);
  }

  private firstTarget(): ShipId {
    return this.foes[0]?.id ?? this.question.input.target.options[0] ?? NONE;
  }

  can(activity: ActivityName): boolean {
    return allows(this.question.input.activity, activity);
  }

  /** A maneuver made now would cost neither strain nor the action. */
  hasFreeManeuver(): boolean {
    return !needsPayment(this, this.turn, "maneuver");
  }

  order(activity: ActivityName, reason: string, target?: Ship, weapon?: number): Order {
    return {
      answer: { activity, target: target?.id ?? this.firstTarget(), weapon: weapon ?? this.handyWeapon() },
      reason,
    };
  }

  /** A person who picks Fire in place of the suggestion starts from this weapon. */
  private handyWeapon(): number {
    const { length } = this.ship.weapons;
    if (!this.turn.acted) for (let index = 0; index < length; index++) if (canFire(this, index)) return index;
    return length > 0 ? 0 : NONE;
  }

  orderIfOpen(activity: ActivityName, reason: string, target?: Ship): Order | undefined {
    return this.can(activity) ? this.order(activity, reason, target) : undefined;
  }
}
