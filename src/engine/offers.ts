import { at } from "../base/lists.js";
import { firstAnswer, flatAnswer } from "./forms.js";
import type { Offer } from "./journal.js";
import type { Question } from "./question.js";
import type { Ruleset } from "./ruleset.js";
import { stateSeenBy } from "./seen.js";
import { Sight } from "./sight.js";
import { isFriend } from "./stances.js";
import { isPlayers, type ShipId, type State, shipOf } from "./state.js";
import { wordingOf } from "./wording.js";

/**
 * An offer closes when the next person acts. The players' own wait for one of them, since a button that went when the
 * game master answered would give away a hidden ship or a sealed declaration.
 */
export function closesOffer(state: State, answeredFor: ShipId, offer: Offer): boolean {
  const owner = shipOf(state, offer.ship);
  return !isPlayers(state, owner) || isFriend(state, owner, shipOf(state, answeredFor));
}

/** An offer is worded when it is made, since the state will have moved on by the time that it is read. */
export function offerOf(rules: Ruleset, state: State, key: string, question: Question): Offer {
  const { ship, crew, forSide, input } = question;
  const { side } = shipOf(state, ship);
  const declined = flatAnswer(input, firstAnswer(input));
  const { title, detail, fields } = wordingOf(
    rules,
    stateSeenBy(rules, state, side),
    question,
    new Sight(state, side),
    declined,
  );
  const { field, option } = at(fields, 0);
  const values = field.type === "pick" ? field.options.slice(1) : [];
  return {
    key,
    ship,
    crew,
    forSide,
    title,
    detail,
    options: values.map((value) => ({ value, ...option(value) })),
  };
}
