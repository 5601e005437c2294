// Who may give each command, and what it does to a battle.

import { at } from "../base/lists.js";
import type { Battle } from "../engine/battle.js";
import { answerFrom, fieldsOf } from "../engine/forms.js";
import { type Answer, candidatesOf } from "../engine/question.js";
import type { Request } from "../engine/recording-table.js";
import { previewOfCheck } from "../view/check.js";
import { sheetOf } from "./controls.js";
import type { Begun } from "./news.js";
import type { Answering, MoveCommand, Query, Spending } from "./protocol/commands.js";
import type { Result } from "./protocol/messages.js";
import { Refusal } from "./refusal.js";
import { type Owner, seatName } from "./seat.js";
import type { SeatFeed } from "./seat-feed.js";

export function requireGameMaster({ seat }: SeatFeed): void {
  if (seat.type !== "game master") throw new Refusal("forbidden", "Only the game master can do that.");
}

export function answerQuery(battle: Battle, feed: SeatFeed, query: Query): Result {
  if (query.type === "sheet") {
    requireGameMaster(feed);
    return { sheet: sheetOf(battle, query.ship) };
  }
  if (query.type === "odds") {
    requireGameMaster(feed);
    return { roll: previewOfCheck(battle.rules, battle.state, query.check) };
  }
  if (query.type === "amendable") {
    requireGameMaster(feed);
    battle.requireAmendable(query.key);
    return {};
  }
  const request = requestNumbered(battle, feed, query.request);
  const view = feed.viewOf(battle);
  const prompt =
    query.type === "aim"
      ? view.prompt(request, undefined, view.shipNumbered(query.aimAt))
      : view.prompt(request, answerPicked(request, query.picks));
  return { prompt: { ...prompt, request: query.request, subject: feed.subjectOf(request.key) } };
}

/** `revision` is the one that the game master must have been looking at. */
export function makeMove(
  battle: Battle,
  revision: number,
  feed: SeatFeed,
  command: Answering | Spending | MoveCommand,
): Begun {
  const { type } = command;
  const begun = { by: feed.seat, type };
  if (command.type === "switch" || command.type === "spend") {
    spend(battle, feed, command);
    return begun;
  }
  if ("request" in command) return { ...begun, ...answer(battle, feed, command) };
  requireGameMaster(feed);
  if (command.revision !== revision)
    throw new Refusal("stale", "The battle has moved on since then. Look, and try again.");
  const answers = type === "autoplay" ? battle.requests.map(({ key }) => key) : [];
  const author = type === "undo" || type === "redo" ? battle.authors[type] : undefined;
  overrule(battle, command);
  return { ...begun, answers, author };
}

export function requestNumbered(battle: Battle, feed: SeatFeed, number: number): Request {
  const key = feed.requests.thingNumbered(number);
  const request = battle.requests.find((open) => open.key === key);
  if (!request) throw new Refusal("stale", "That question is no longer open.");
  return request;
}

function answerPicked(request: Request, picks: readonly number[]): Answer {
  if (request.type !== "question")
    throw new Refusal("invalid", "The battle is waiting for dice, not for a choice.");
  const { input } = request.question;
  const fields = fieldsOf(input);
  const values = fields.flatMap((field, index) => candidatesOf(field)[picks[index] ?? -1]?.value ?? []);
  if (values.length !== fields.length || picks.length !== fields.length) {
    throw new Refusal("invalid", "Pick one of the listed options in each field.");
  }
  return answerFrom(input, values);
}

/** Gives what others should hear of. A player who takes a side's slot answers in nobody's place. */
function answer(battle: Battle, feed: SeatFeed, command: Answering): Pick<Begun, "answers" | "playedFor"> {
  if (command.type === "answer" && command.waive) requireGameMaster(feed);
  const request = requestNumbered(battle, feed, command.request);
  const author = seatName(battle.state, feed.seat);
  let playedFor: Owner[] = [];
  if (command.type === "answer")
    battle.answer(request.key, answerPicked(request, command.picks), { waive: command.waive, author });
  else if (command.type === "plan") {
    const view = feed.viewOf(battle);
    const aimAt = command.aimAt === undefined ? undefined : view.shipNumbered(command.aimAt);
    const place = view.ownPlans(request, aimAt)[command.plan];
    if (place === undefined) throw new Refusal("invalid", "Pick one of the listed plans.");
    const { actor, squadron = [] } = at(view.plans(request, aimAt), place);
    playedFor = [...(actor ? [actor] : []), ...squadron.map((ship) => ({ ship }))];
    battle.playPlan(request.key, place, { aimAt, author, authority: view.authority });
  } else if (command.type === "dice") battle.enterDice(request.key, command.dice, { author });
  else battle.delegate(request.key, { author });
  const answers = [request.key];
  if (request.type === "roll" || !request.question.forSide) return { answers };
  if (feed.seat.type === "crew") return {};
  return request.question.concerns ? { answers, playedFor } : { answers };
}

/** A seat has numbers only for what is its own to spend. */
function spend(battle: Battle, feed: SeatFeed, command: Spending): void {
  if (command.type === "switch") {
    const address = feed.switches.thingNumbered(command.request);
    if (!address) throw new Refusal("stale", "That switch has changed since then.");
    battle.edit({ type: "switch", address, on: command.on });
    return;
  }
  const key = feed.offers.thingNumbered(command.request);
  if (key === undefined) throw new Refusal("stale", "That is no longer on offer.");
  battle.takeOffer(key, command.option, { author: seatName(battle.state, feed.seat) });
}

function overrule(battle: Battle, command: MoveCommand): void {
  switch (command.type) {
    case "autoplay":
      battle.autoplay(command.extent);
      break;
    case "play on":
      battle.playOn();
      break;
    case "undo":
      battle.undo();
      break;
    case "redo":
      battle.redo();
      break;
    case "amend":
      battle.amendRoll(command.key, command.ruling);
      break;
    case "edit":
      battle.edit(command.edit, command.when);
  }
}
