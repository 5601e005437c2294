import { type AnswerTo, allows } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { Actor } from "../game.js";
import type { ActivityName, TurnQuestion } from "../questions.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { canFire } from "../weapons.js";
import type { Temper } from "./temper.js";

export type Order = Suggestion<AnswerTo<TurnQuestion["input"]>>;

/** A character's turn, as the autopilot looks at it. */
export class Situation implements Actor {
  readonly ship: Ship;
  readonly place: number;
  readonly turn: Turn;
  readonly foes: Ship[] = [];

  constructor(
    private readonly question: TurnQuestion,
    readonly state: State,
    readonly temper: Temper,
  ) {
    this.ship = shipOf(state, question.ship);
    this.turn = question.turn;
    this.place = question.turn.place;
    for (const id of question.input[1].options) if (id !== NONE) this.foes.push(shipOf(state, id));
  }

  can(activity: ActivityName): boolean {
    return allows(this.question.input[0], activity);
  }

  order(activity: ActivityName, reason: string, target?: Ship, weapon?: number): Order {
    return { answer: [activity, (target ?? this.foes[0])?.id ?? NONE, weapon ?? this.handyWeapon()], reason };
  }

  /** A person who picks Fire in place of the suggestion starts from this weapon. */
  private handyWeapon(): number {
    const { length } = this.ship.weapons;
    for (let index = 0; index < length; index++) if (canFire(this, index)) return index;
    return length > 0 ? 0 : NONE;
  }

  /** The order, if the activity is open. */
  attempt(activity: ActivityName, reason: string, target?: Ship): Order | undefined {
    return this.can(activity) ? this.order(activity, reason, target) : undefined;
  }
}
