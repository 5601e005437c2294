// Two battles that differ in a secret, played side by side for as long as the same things happen in public.
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { playHeat } from "../../src/advice/heat.js";
import { optionsFromPlans } from "../../src/advice/options.js";
import { InputError } from "../../src/base/errors.js";
import { atOnce } from "../../src/base/work.js";
import { below, hashText } from "../../src/dice/hash.js";
import { guessedTrial } from "../../src/engine/look-ahead/guesswork.js";
import { plansFor } from "../../src/engine/plans.js";
import { bandBetween } from "../../src/engine/ranges.js";
import { Sight } from "../../src/engine/sight.js";
import { logLine } from "../../src/view/log.js";
import { viewOf } from "../../src/view/view.js";
import { IN_PLAIN_SIGHT } from "./in-plain-sight.js";
import { roomFor } from "./support.js";

/** The players are side 0. */
const SEATS = [{ type: "side", side: 0 }, { type: "ship", ship: 0 }, { type: "spectator" }];

export class Twin {
  constructor(battle) {
    Object.assign(this, roomFor(battle, SEATS));
  }

  get battle() {
    return this.room.battle;
  }

  /** Real dice that fall by who rolls and why, so that the twins roll alike whatever their ships' ids. */
  facesFor({ key, ship, roll, mechanic }, luck = 0) {
    const { rules, state } = this.battle;
    const [round, purpose, , instance] = key.split("/");
    const dice = rules.mechanics.find(({ name }) => name === mechanic).dice(roll);
    const cause = [round, purpose, state.ships[ship].name, instance, luck];
    return dice.map(({ name, sides }, place) => 1 + below(hashText(`${place} ${name} ${cause}`), sides));
  }

  /** Answers as the game master. A refusal is returned. */
  answer(place, details) {
    const { request } = this.gameMaster.screen.prompts[place];
    return refusalOr(() => this.gameMaster.send({ ...details, request }));
  }

  /** Makes moves that a test does not look at. The seats are shown only where they end, which is much quicker. */
  skip(play) {
    const { audience, battle } = this.room;
    const screens = [...audience.guests.values()].map(({ channels }) => [channels, [...channels]]);
    for (const [channels] of screens) channels.clear();
    play();
    for (const [channels, open] of screens) for (const screen of open) channels.set(...screen);
    atOnce(audience.show(battle));
  }

  /** All that the seats have been sent since the last call, and the server's replies to their trying options. */
  takeBytes(picksToTry = []) {
    const [player] = this.guests;
    const replies = player.screen.prompts.flatMap(({ request }) =>
      picksToTry.map((picks) => refusalOr(() => player.send({ type: "preview", request, picks }))),
    );
    const messages = this.guests.flatMap(({ received }) => received.splice(0));
    return [...messages, ...replies.map((reply) => JSON.stringify(reply))];
  }

  /**
   * What anyone at the players' table would have seen happen, from the engine's own record and not from a view:
   * who did what to whom, where the ships are, and what the players are asked. A figure's size counts only if it is
   * about the players' own ships, so any other figure that reaches a seat shows up as a difference in bytes.
   */
  publicOutcomes(since) {
    const { rules, state, log, requests, offers } = this.battle;
    const sight = new Sight(state, 0);
    const isOurs = (id) => state.ships[id]?.side === 0;
    const nameOf = (id) => (sight.detects(id) ? sight.name(id) : null);
    // A number in a list is a ship.
    const isPlain = (key) => /^\d+$/.test(key) || IN_PLAIN_SIGHT[rules.id].figures.includes(key);
    const seen = state.ships.filter(({ id }) => sight.detects(id));
    const events = log.slice(since).flatMap((entry) => {
      if (!logLine(rules, entry, sight)) return [];
      const { ship, target, ...details } = entry.event;
      const isAboutUs = isOurs(target ?? ship);
      return {
        who: [ship, target].flatMap((id) => (id === undefined ? [] : (nameOf(id) ?? []))),
        what: JSON.stringify(details, (key, value) =>
          typeof value !== "number" || isAboutUs || isPlain(key) ? value : Math.sign(value),
        ),
        ourDice: entry.rolls.filter(({ roll }) => isOurs(roll.ship)).map(({ faces }) => faces),
      };
    });
    return {
      events,
      round: state.round,
      standing: IN_PLAIN_SIGHT[rules.id].standing(state),
      ships: seen.map((ship) => [ship.status, seen.map((other) => bandBetween(ship, other))]),
      offered: offers.filter(({ ship }) => isOurs(ship)).map(({ key, title }) => [key, title]),
      asked: requests
        .filter(({ ship }) => isOurs(ship))
        .map((request) => [request.key, request.type === "roll" && this.facesFor(request)]),
    };
  }
}

function refusalOr(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}

/** Play-outs are dear, so an ordinary run compares them at only some moments. */
const COACH_EVERY = process.env.SECRETS_SCALE ? 1 : 12;

/** One play-out of each of the players' plans. Its count of choices and rolls shows any difference on the way. */
export function playOutsIn({ battle }) {
  const { rules, state, requests } = battle;
  const asked = requests.find(({ type, ship }) => type === "question" && state.ships[ship].side === 0);
  const plans = asked ? plansFor(rules, state, asked.question).slice(0, 3) : [];
  if (plans.length === 0) return null;
  const courses = optionsFromPlans(battle, asked, plans).map(({ course }) => course);
  const trial = atOnce(guessedTrial(battle, asked, courses, { seed: 0, lasting: 4 }));
  return trial && playHeat({ rules: rules.id, trial, courses, first: 0, count: 1 });
}

/** Screens and parsed messages come first, for a readable difference. */
export function expectSameBytes(twins, picksToTry?) {
  const libraryView = ({ battle: { rules, state, requests, offers } }) =>
    JSON.stringify(viewOf({ rules, state, requests, offers, log: [] }, 0));
  const coach = twins[0].battle.steps.length % COACH_EVERY === COACH_EVERY - 1 ? playOutsIn : () => null;
  const [one, other] = twins.map((twin) => [
    ...twin.takeBytes(picksToTry),
    libraryView(twin),
    JSON.stringify({ coach: coach(twin) }),
  ]);
  if (isDeepStrictEqual(one, other)) return;
  expect(twins[1].guests[0].screen).toEqual(twins[0].guests[0].screen);
  expect(other.map((text) => JSON.parse(text))).toEqual(one.map((text) => JSON.parse(text)));
  expect(other).toEqual(one);
}

/** Odds worked out from stand-in figures would leak nothing, but they would mislead. */
export function expectTrueOddsOrNone({ battle, gameMaster, guests: [player] }) {
  const chancesIn = ({ roll, fields }) =>
    (fields?.flatMap(({ options }) => options) ?? [roll]).map(({ chance }) => chance);
  const ours = gameMaster.screen.prompts.filter(({ ship }) => battle.state.ships[ship].side === 0);
  const [truths, shown] = [ours, player.screen.prompts].map((prompts) => prompts.flatMap(chancesIn));
  expect(shown).toEqual(
    truths.map((truth, place) => (typeof shown[place] === "number" ? truth : shown[place])),
  );
}

/** Makes a move in both. If the same happened in public, the seats must have been sent the same, and it returns true. */
export function moveBoth(twins, move, { since, alsoPublic = (_) => null, picksToTry = () => [] } = {}) {
  const [one, other] = twins.map((twin, index) => {
    const start = since ?? twin.battle.finishedLog.length;
    move(twin, index);
    return [twin.publicOutcomes(start), alsoPublic(twin)];
  });
  if (!isDeepStrictEqual(one, other)) return false;
  expectSameBytes(twins, picksToTry());
  return true;
}
