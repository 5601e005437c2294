// Traits on a card, and the offers to spend Luck and character points.
import { at } from "../../../base/lists.js";
import { plural } from "../../../base/words.js";
import type { Presenter, TalentView } from "../../../engine/presenter.js";
import { shipOf } from "../../../engine/state.js";
import { UNNAMED } from "../crew.js";
import type { PsiWars } from "../game.js";
import type { LuckQuestion } from "../questions.js";
import { type Talents, traitsIn, unknownIn } from "../talents/held.js";
import { freeBreaksOf } from "../talents/lucky-breaks.js";
import { TO_FAILURE } from "../talents/second-chances.js";
import { rowOf } from "../talents/table.js";

export function talentViews(talents: Talents | undefined): TalentView[] | undefined {
  if (!talents) return undefined;
  const known = traitsIn(talents).map(([trait, level]) => {
    const { help, levels, luck, luckyBreaks } = rowOf(trait);
    const left = luck
      ? plural(talents.luck, "use")
      : luckyBreaks && plural(talents.luckyBreaks, "lucky break");
    return {
      label: levels ? `${trait} ${level}` : trait,
      help,
      applied: true,
      note: left ? `${left} left` : undefined,
    };
  });
  return [...known, ...unknownIn(talents).map((label) => ({ label, applied: false }))];
}

function resultText({ purpose, outcome }: Pick<LuckQuestion, "purpose" | "outcome">): string {
  if (outcome === "poor") return `A poor ${purpose} roll`;
  return outcome.endsWith("hit")
    ? `A ${outcome} by the enemy's ${purpose}`
    : `A ${outcome} on the ${purpose} roll`;
}

export const talentPrompts: Pick<Presenter<PsiWars>["prompts"], "luck" | "buy success" | "lucky break"> = {
  luck: (question) => ({
    title: resultText(question),
    option: (spends) =>
      spends
        ? {
            label: "Use Luck",
            detail: question.outcome.endsWith("hit")
              ? "They keep the worst of three rolls"
              : "Keep the best of three rolls",
            cost: `1 of ${plural(question.left, "use")}`,
          }
        : { label: "Let it stand" },
  }),

  "buy success": ({ ship, crew = UNNAMED, purpose, critical }, state) => ({
    title: resultText({ purpose, outcome: critical ? "critical failure" : "failure" }),
    option: (points) =>
      points === 0
        ? { label: "Let it stand" }
        : {
            label: points === TO_FAILURE ? "Make it a plain failure" : "Buy a success",
            cost: `${points} of ${plural(at(shipOf(state, ship).crew, crew).characterPoints, "character point")}`,
          },
  }),

  "lucky break": ({ ship, crew = UNNAMED }, state) => ({
    title: "The pilot needs a lucky break",
    option: (pays) =>
      pays
        ? {
            label: "Pay for it",
            cost: freeBreaksOf(shipOf(state, ship), crew) > 0 ? "1 free lucky break" : "1 character point",
          }
        : { label: "Refuse", detail: "If nobody pays, it is a plain Evasive Action" },
  }),
};
