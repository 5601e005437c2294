import { at, bestOf } from "../../../base/lists.js";
import { allows } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Doctrine } from "../../../engine/ruleset.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { Expanse } from "../game.js";
import { DECLINED, NOBODY, USUAL_JOB } from "../questions.js";
import { fireOrders, plainCourse } from "./answers.js";
import { fillConditions } from "./losses.js";

const reason = "a sentry's standing orders";

export const sentry: Doctrine<Expanse> = {
  maneuver: ({ input }) => ({
    answer: plainCourse(allows(input.course, "hold") ? "hold" : "drift"),
    reason,
  }),
  split: ({ input }) => ({ answer: input.max, reason }),
  attack(question, state) {
    const ship = shipOf(state, question.ship);
    const answer = fireOrders(question, state, (_, targets) => ({
      target:
        bestOf(
          targets.filter((id) => isFighting(shipOf(state, id))),
          (id) => -bandBetween(ship, shipOf(state, id)),
        ) ?? NOBODY,
      aim: "damage",
    }));
    return { answer, reason };
  },
  "evasive burn": () => ({ answer: 0, reason }),
  defense: () => ({ answer: "point defense", reason }),
  terms: () => ({ answer: "fight on", reason }),
  "next hit": ({ input }) => ({ answer: at(input.options, 0), reason }),
  losses(question, state) {
    const { chosen } = fillConditions(
      shipOf(state, question.ship),
      question.input.conditions.length,
      () => 0,
    );
    return { answer: { choice: at(question.input.choice.options, 0), conditions: chosen }, reason };
  },
  fortune: () => ({ answer: DECLINED, reason }),
  soak: () => ({ answer: 0, reason }),
  fate: () => ({ answer: "disabled", reason }),
  hands: ({ hands }) => ({ answer: { jobs: hands.map(() => USUAL_JOB) }, reason }),
  repair: () => ({ answer: "nothing", reason }),
  "next repair": ({ input }) => ({ answer: at(input.options, 0), reason }),
  stunt: ({ input }) => ({ answer: { stunt: "none", points: 1, enemy: at(input.enemy.options, 0) }, reason }),
};
