// Stunt points go with the round's plan, so that they are no question of their own.
import { plural } from "../../../base/words.js";
import type { Authority } from "../../../engine/plans.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { StuntQuestion } from "../questions.js";
import { maneuverQuestion, setsCourse } from "../round/maneuvers.js";
import { STUNTS } from "../round/stunts.js";
import type { State } from "../state.js";
import { prompts } from "../words/prompts.js";
import { speaksFor } from "./authority.js";
import { roundPlans } from "./round.js";
import { doctrineOf, type PlanFor, shortlist } from "./shortlist.js";

export function stuntPlans(
  question: StuntQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
  authority?: Authority,
): PlanFor<StuntQuestion>[] {
  const ship = shipOf(state, question.ship);
  const { answer } = doctrineOf(ship).stunt(question, state);
  const { stunt: stunts, points } = question.input;
  const spending = `${plural(points.max, "stunt point")}, spent as advised`;

  if (
    question.test === "maneuver" &&
    speaksFor("pilot", ship, question, authority) &&
    setsCourse(state, ship)
  ) {
    const maneuver = maneuverQuestion(state, ship);
    return roundPlans(maneuver, state, sight, aimAt, authority).map(({ followUps = [], ...plan }) => ({
      ...plan,
      aside: `With ${spending}`,
      answer,
      followUps: [{ kind: "maneuver", crew: maneuver.crew, answer: plan.answer }, ...followUps],
    }));
  }
  if (aimAt !== undefined) return [];

  const { option } = prompts.stunt(question, state, sight);
  const purchases = stunts.options.flatMap((stunt) => {
    if (stunt === "none") return [];
    const purchase = { ...answer, stunt, points: points.max };
    const { label, detail } = option(stunt, { name: "stunt", row: 0 }, purchase);
    const against = STUNTS[stunt].hostile ? ` against ${sight.name(answer.enemy)}` : "";
    return { label: label + against, detail, answer: purchase };
  });
  return shortlist([
    {
      label: "Spend them where they count",
      detail: `${spending} through the round`,
      answer,
      followUps: [{ kind: "stunt", crew: question.crew, repeats: true }],
      lasts: "round",
    },
    ...purchases,
  ]);
}
