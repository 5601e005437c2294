// Turns the engine's views into what one seat is sent.

import { at, placesOf, sumOf } from "../base/lists.js";
import type { Battle } from "../engine/battle.js";
import { isSame } from "../engine/diff.js";
import { isLive, usesOf } from "../engine/modifiers/standing.js";
import type { Address, StandingModifier } from "../engine/modifiers/state.js";
import type { Authority, Plan, ShipOrCrew } from "../engine/plans.js";
import type { Answer } from "../engine/question.js";
import type { Request } from "../engine/recording-table.js";
import { Sight, type Viewer } from "../engine/sight.js";
import { type ShipId, type State, shipOf } from "../engine/state.js";
import { addressFor } from "../view/modifiers.js";
import { type OfferView, offerView } from "../view/offer.js";
import { plansOf, promptFor, whoAnswers } from "../view/prompt.js";
import type { SeatPrompt, Station } from "./protocol/scene.js";
import { Refusal } from "./refusal.js";
import { mayActFor, mayAnswer, type Seat, seatName, shipAtSeat, viewerAt } from "./seat.js";

/** One seat's view of one moment of a battle. */
export class SeatView {
  readonly viewer: Viewer;
  /** The optional modifiers that this seat may switch, each with its true address and the one that the seat is shown. */
  readonly switches: { modifier: StandingModifier; address: Address; shown: Address }[];
  readonly #sight: Sight;
  readonly #moment: readonly [State, readonly Request[]];
  /** Plans are dear, and are wanted again for each preview, for advice and to play one. */
  readonly #plans = new Map<string, Plan[]>();

  constructor(
    private readonly battle: Battle,
    private readonly seat: Seat,
    /** The people and ships, among those that this seat speaks for, that have a screen of their own open. */
    private readonly others: readonly ShipOrCrew[] = [],
  ) {
    this.#moment = [battle.state, battle.requests];
    this.viewer = viewerAt(battle.state, seat);
    this.#sight = new Sight(battle.state, this.viewer);
    const { state } = battle;
    const uses = state.ships
      .flatMap((ship) => (ship.removed ? [] : usesOf(state, ship)))
      .filter(({ modifier }) => modifier.on !== undefined && isLive(modifier, state))
      .filter(({ ship, crew, address }) =>
        mayActFor(state, seat, { ship: ship.id, crew, forSide: address.ship === undefined }),
      );
    // A side's modifier is held by each of its ships.
    const distinct = new Map(uses.map((use) => [JSON.stringify(use.address), use]));
    this.switches = [...distinct.values()].map(({ modifier, address }) => ({
      modifier,
      address,
      shown: addressFor(state, address, this.#sight),
    }));
  }

  isCurrent(battle: Battle, others: readonly ShipOrCrew[]): boolean {
    const [state, requests] = this.#moment;
    return (
      battle === this.battle &&
      battle.state === state &&
      battle.requests === requests &&
      isSame(others, this.others)
    );
  }

  get offers(): OfferView[] {
    const { state, offers } = this.battle;
    return offers
      .filter((offer) => mayActFor(state, this.seat, offer))
      .map((offer) => offerView(offer, this.#sight));
  }

  get requests(): Request[] {
    return this.battle.requests.filter((request) => mayAnswer(this.battle.state, this.seat, request));
  }

  get authority(): Authority {
    return {
      requests: this.requests,
      isOnePerson: this.seat.type === "crew",
      isOneShip: shipAtSeat(this.seat) !== undefined,
      others: this.others,
    };
  }

  get waitingFor(): string[] {
    const { state, requests } = this.battle;
    const others = requests.filter(
      (request) => this.#sight.trusts(request.ship) && !mayAnswer(state, this.seat, request),
    );
    return [...new Set(others.map((request) => whoAnswers(state, request, this.#sight)))];
  }

  get station(): Station {
    const { seat, viewer } = this;
    const { state, rules } = this.battle;
    const ship = shipAtSeat(seat);
    const crew = seat.type === "crew" ? seat.crew : undefined;
    return {
      type: seat.type,
      name: seatName(state, seat) ?? "",
      side: typeof viewer === "number" ? this.#sight.numberOfSide(viewer) : null,
      ship: ship === undefined || shipOf(state, ship).removed ? null : this.#sight.idOf(ship),
      duties: ship === undefined ? [] : rules.presenter.duties(shipOf(state, ship), crew, state),
      isCoached: state.coach,
    };
  }

  /** How many modifiers the ships that a request is put to have been given. */
  modifierCount(request: Request): number {
    const { state } = this.battle;
    const { side } = shipOf(state, request.ship);
    const forSide = request.type === "question" && request.question.forSide;
    const asked = state.ships.filter((ship) => (forSide ? ship.side === side : ship.id === request.ship));
    return sumOf(asked, ({ modifiers }) => modifiers.length);
  }

  /** The true id of a ship on this seat's board. */
  shipNumbered(number: number): ShipId {
    const sight = this.#sight;
    const ship = this.battle.state.ships.find(
      ({ id, removed }) => !removed && sight.detects(id) && sight.idOf(id) === number,
    );
    if (!ship) throw new Refusal("invalid", "There is no such ship on the plot.");
    return ship.id;
  }

  plans(request: Request, aimAt?: ShipId): Plan[] {
    const { rules, state } = this.battle;
    const key = `${aimAt} ${request.key}`;
    const plans = this.#plans.get(key) ?? plansOf(rules, state, request, aimAt, this.authority);
    this.#plans.set(key, plans);
    return plans;
  }

  /** The places of the plans that this seat may play: not another person's, nor an order to others' ships. */
  ownPlans(request: Request, aimAt?: ShipId): number[] {
    const { state } = this.battle;
    return placesOf(this.plans(request, aimAt), ({ actor, squadron = [], followUps = [] }) => {
      const crews = followUps.flatMap(({ ship = actor?.ship ?? request.ship, crew }) =>
        crew === undefined ? [] : { ship, crew },
      );
      return [...(actor ? [actor] : []), ...crews, ...squadron.map((ship) => ({ ship }))].every((owner) =>
        mayActFor(state, this.seat, owner),
      );
    });
  }

  /** The prompt with no request number yet. */
  prompt(request: Request, draft?: Answer, aimAt?: ShipId): SeatPrompt {
    const isGameMaster = this.viewer === "game master";
    const prompt = promptFor(
      this.battle.rules,
      this.battle.state,
      request,
      this.viewer,
      draft,
      this.plans(request, aimAt),
    );
    const common = {
      request: 0,
      subject: 0,
      ship: prompt.ship,
      who: prompt.who,
      title: prompt.title,
      switches: prompt.switches.filter(({ address }) =>
        this.switches.some(({ shown }) => isSame(shown, address)),
      ),
    };
    if (prompt.type === "roll")
      return { ...common, type: "roll", roll: prompt.roll, shorthand: prompt.shorthand };

    const { kind, detail, isRefused, suggestion } = prompt;
    const picks = prompt.fields.map(({ options }, index) =>
      options.findIndex(({ value }) => value === suggestion.values[index]),
    );
    const fields = prompt.fields.map((field) => ({
      ...field,
      options: field.options.map(({ value: _, bar, ...option }) => ({
        ...option,
        bar: bar && { reason: bar.reason, waivable: bar.waivable && isGameMaster },
      })),
    }));
    return {
      ...common,
      type: "question",
      kind,
      detail,
      isRefused,
      plans: isGameMaster
        ? prompt.plans
        : this.ownPlans(request, aimAt).map((place) => at(prompt.plans, place)),
      fields,
      suggestion: { picks, reason: suggestion.reason },
    };
  }
}
