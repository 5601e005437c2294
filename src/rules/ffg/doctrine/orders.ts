import { type AnswerTo, allows } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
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
  #foes: Ship[] | undefined;

  constructor(
    private readonly question: TurnQuestion,
    readonly state: State,
    readonly temper: Temper,
  ) {
    this.ship = shipOf(state, question.ship);
    this.turn = question.turn;
    this.place = question.turn.place;
  }

  get foes(): readonly Ship[] {
    this.#foes ??= this.hasFoes ? this.question.input[1].options.map((id) => shipOf(this.state, id)) : [];
    return this.#foes;
  }

  get hasFoes(): boolean {
    return this.firstTarget() !== NONE;
  }

  private firstTarget(): ShipId {
    return this.question.input[1].options[0] ?? NONE;
  }

  can(activity: ActivityName): boolean {
    return allows(this.question.input[0], activity);
  }

  order(activity: ActivityName, reason: string, target?: Ship, weapon?: number): Order {
    return { answer: [activity, target?.id ?? this.firstTarget(), weapon ?? this.handyWeapon()], reason };
  }

  /** A person who picks Fire in place of the suggestion starts from this weapon. */
  private handyWeapon(): number {
    const { length } = this.ship.weapons;
    if (!this.turn.acted) for (let index = 0; index < length; index++) if (canFire(this, index)) return index;
    return length > 0 ? 0 : NONE;
  }

  /** The order, if the activity is open. */
  attempt(activity: ActivityName, reason: string, target?: Ship): Order | undefined {
    return this.can(activity) ? this.order(activity, reason, target) : undefined;
  }
}
