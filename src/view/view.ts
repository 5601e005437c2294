import { at } from "../base/lists.js";
import { aliasOfKey, aliasOfValue } from "../engine/aliases.js";
import type { Battle } from "../engine/battle.js";
import { fieldsOf } from "../engine/forms.js";
import type { Value } from "../engine/question.js";
import type { Request } from "../engine/recording-table.js";
import { Sight, type Viewer } from "../engine/sight.js";
import type { State } from "../engine/state.js";
import { type Board, boardFor } from "./board.js";
import { type LogLine, logLines } from "./log.js";
import { type OfferView, offerView } from "./offer.js";
import { type Prompt, plansOf, promptFor } from "./prompt.js";

export interface BattleView {
  board: Board;
  /** The open requests that are this viewer's to answer. */
  prompts: Prompt[];
  /** What the viewer may still spend on the latest results, by `takeOffer`. */
  offers: OfferView[];
  log: LogLine[];
}

/** A whole battle in words and odds, with nothing in it that the viewer may not know. */
export function viewOf(battle: Battle, viewer: Viewer = "game master"): BattleView {
  const { rules, state, requests, log } = battle;
  const sight = new Sight(state, viewer);
  return {
    board: boardFor(rules, state, viewer),
    prompts: requests
      .filter(({ ship }) => sight.owns(ship))
      .map((request) => {
        const plans = plansOf(rules, state, request, undefined, battle);
        const prompt = promptFor(rules, state, request, viewer, undefined, plans);
        return viewer === "game master" ? prompt : withAliases(prompt, request, state);
      }),
    offers: battle.offers
      .filter(({ ship }) => sight.owns(ship))
      .map((offer) => ({
        ...offerView(offer, sight),
        key: viewer === "game master" ? offer.key : aliasOfKey(state, offer),
      })),
    log: logLines(rules, log, sight),
  };
}

function withAliases(prompt: Prompt, request: Request, state: State): Prompt {
  const key = aliasOfKey(state, request);
  if (prompt.type === "roll" || request.type === "roll") return { ...prompt, key };
  const fields = fieldsOf(request.question.input);
  const alias = (value: Value, index: number): Value => aliasOfValue(at(fields, index), value);
  return {
    ...prompt,
    key,
    fields: prompt.fields.map((field, index) => ({
      ...field,
      options: field.options.map((option) => ({ ...option, value: alias(option.value, index) })),
    })),
    suggestion: { ...prompt.suggestion, values: prompt.suggestion.values.map(alias) },
  };
}
