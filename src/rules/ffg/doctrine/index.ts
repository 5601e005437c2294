import { at, bestOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Doctrine, Suggestion } from "../../../engine/ruleset.js";
import { isFoe } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { Ffg } from "../game.js";
import type { ComponentQuestion, HeadingQuestion, VictimQuestion, ZoneQuestion } from "../questions.js";
import { likelyZone } from "../round/zones.js";
import { defenseOf } from "../ship.js";
import { NONE, type State } from "../state.js";
import { CLOSE, type Component } from "../tables.js";
import { weaponAt } from "../weapons.js";
import { chooseAngle, chooseWhoActs, exposedZone, urgencyOf } from "./crew.js";
import { chooseArcs } from "./gunnery.js";
import { canHarm, enduranceOf, Matchup } from "./matchup.js";
import { missionOf } from "./mission.js";
import { chooseCourse, choosePayment } from "./piloting.js";
import { sentry } from "./sentry.js";
import { Situation } from "./situation.js";
import { spendAdvantage, spendThreat } from "./symbols.js";
import { chooseUse } from "./talents.js";
import { TEMPERS, type Temper } from "./temper.js";
import { chooseActivity } from "./turn.js";
import { chooseTask } from "./work.js";

function thinking(temper: Temper): Doctrine<Ffg> {
  return {
    slot: chooseWhoActs,
    turn: (question, state) => chooseActivity(new Situation(question, state, temper)),
    payment: (question, state) => choosePayment(question, state, temper),
    heading: chooseHeading,
    course: (question, state) => chooseCourse(question, state, temper),
    angle: chooseAngle,
    zone: chooseZone,
    arc: chooseArcs,
    repair({ ship, input }, state) {
      const { faults } = shipOf(state, ship);
      return {
        answer: bestOf(input.options, (index) => urgencyOf(at(faults, index))) ?? 0,
        reason: "its most urgent critical hit",
      };
    },
    work: chooseTask,
    screen: ({ input }) => ({
      answer: at(input.options, 0),
      reason: "the squadron is there to cover its leader",
    }),
    component: chooseComponent,
    victim: chooseVictim,
    talent: chooseUse,
    advantage: spendAdvantage,
    threat: spendThreat,
  };
}

function chooseHeading({ ship: id, input: { options } }: HeadingQuestion, state: State): Suggestion<ShipId> {
  const ship = shipOf(state, id);
  const charge = missionOf(state, ship).guard.find((friend) => options.includes(friend.id));
  if (charge) return { answer: charge.id, reason: "the ship being guarded" };
  const answer = bestOf(options, (ally) => -bandBetween(ship, shipOf(state, ally))) ?? NONE;
  return { answer, reason: "the nearest ally" };
}

function chooseZone(
  { why, ship: id, owner: ownerId, input: { options } }: ZoneQuestion,
  state: State,
): Suggestion<number> {
  const [ship, owner] = [shipOf(state, id), shipOf(state, ownerId)];
  if (why === "boost") return { answer: exposedZone(state, ship), reason: "where the hits will land" };
  if (why === "slice") {
    const zone = likelyZone(ship, owner);
    return { answer: options.includes(zone) ? zone : 0, reason: "where its own hits will land" };
  }
  const answer = bestOf(options, (zone) => defenseOf(owner, zone) * (why === "defend" ? 1 : -1)) ?? 0;
  return { answer, reason: why === "defend" ? "the strongest shields" : "the weakest shields" };
}

const HARMLESS: readonly Component[] = ["ejection system", "cargo hold"];

function chooseComponent(
  question: ComponentQuestion,
  state: State,
): Suggestion<AnswerTo<ComponentQuestion["input"]>> {
  const [components, weapons] = [question.input.component.options, question.input.weapon.options];
  const [ship, target] = [shipOf(state, question.ship), shipOf(state, question.target)];
  const spare = question.isDefending && components.find((each) => HARMLESS.includes(each));
  if (spare)
    return { answer: { component: spare, weapon: at(weapons, 0) }, reason: "it can fight on without it" };
  const theirs = new Matchup(target, ship);
  const worst =
    bestOf(weapons, (index) => (index === NONE ? 0 : theirs.expectedDamage(weaponAt(target, index)))) ?? NONE;
  const { system } = missionOf(state, ship).cripple.find((aim) => aim.ship === target) ?? {};
  const wanted = components.find((component) => component === (system === "weapons" ? "weapon" : system));
  if (wanted) return { answer: { component: wanted, weapon: worst }, reason: "its objective" };
  return canHarm(target, ship, CLOSE) || !components.includes("shields")
    ? { answer: { component: "weapon", weapon: worst }, reason: "its most dangerous gun" }
    : { answer: { component: "shields", weapon: worst }, reason: "its guns are no threat" };
}

function chooseVictim({ ship, spend, input: { options } }: VictimQuestion, state: State): Suggestion<ShipId> {
  const foes = options.filter((id) => isFoe(state, shipOf(state, ship), shipOf(state, id)));
  if (spend === "critical on another")
    return {
      answer: bestOf(foes, (id) => enduranceOf(shipOf(state, id))) ?? at(options, 0),
      reason: "the likeliest to outlast the hit",
    };
  return {
    answer: bestOf(foes, (id) => -enduranceOf(shipOf(state, id))) ?? at(options, 0),
    reason: "the nearest to dropping",
  };
}

export const doctrines = {
  standard: thinking(TEMPERS.standard),
  aggressive: thinking(TEMPERS.aggressive),
  cautious: thinking(TEMPERS.cautious),
  sentry,
};
