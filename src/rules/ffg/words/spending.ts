// The form on which all of a roll's symbols are spent.
import { at } from "../../../base/lists.js";
import { capitalized } from "../../../base/words.js";
import type { PromptText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import type { SpendingAnswer, SpendingQuestion, SpendOption } from "../questions.js";
import { billFor, clashIn } from "../round/bill.js";
import type { State } from "../state.js";
import { pastArmor } from "../weapons.js";
import { SPEND_HELP } from "./help.js";
import { personOption, symbolsName } from "./phrases.js";

function damageNote(
  { roller, target, shot }: SpendingQuestion,
  state: State,
  sight: Sight,
): string | undefined {
  const weapon = shot?.hits && sight.knows(target) ? shipOf(state, roller).weapons[shot.weapon] : undefined;
  if (!shot || !weapon) return undefined;
  const damage = shot.damage + shot.bonus;
  const which = shot.bonus > 0 ? "The first hit" : "Each hit";
  return `${which} deals ${damage}, and ${pastArmor(weapon, damage, shipOf(state, target))} gets past the armor.`;
}

function balanceOf(question: SpendingQuestion, draft: SpendingAnswer): string {
  const good = question.kind === "advantage";
  const { plain, rare } = billFor(question, draft).left;
  if (plain < 0 || rare < 0)
    return `That is ${symbolsName({ plain: Math.max(0, -plain), rare: Math.max(0, -rare) }, good)} too much.`;
  const clash = clashIn(question, draft);
  if (clash) return `${capitalized(clash.reason)}.`;
  return plain + rare === 0 ? "All spent." : `${symbolsName({ plain, rare }, good)} left, to narrate.`;
}

export function spendingPrompt(
  question: SpendingQuestion,
  state: State,
  sight: Sight,
): PromptText<SpendingQuestion["input"]> {
  const { kind, roller, symbols } = question;
  const good = kind === "advantage";
  const optionAt = (row: number): SpendOption => at<SpendOption>(question.spendOptions, row);
  return {
    title: `Spend ${symbolsName(symbols, good)}${good ? "" : ` from ${sight.name(roller)}'s roll`}.`,
    detail: damageNote(question, state, sight),
    tally: (draft) => balanceOf(question, draft),
    heading: ({ name, row }) =>
      name === "ally" ? "On the next check of" : SPEND_HELP[optionAt(row).name][0],
    isIdle: ({ name, row }, draft) => name === "ally" && at(draft, row).count === 0,
    option(value, { name, row }) {
      const count = Number(value);
      if (name === "ally") return personOption(count, state, sight);
      if (count === 0) return { label: "None" };
      const { name: spend, cost, rare } = optionAt(row);
      const [label, detail] = SPEND_HELP[spend];
      const price = rare ? { plain: 0, rare: cost * count } : { plain: cost * count, rare: 0 };
      return { label: count > 1 ? `${label} ×${count}` : label, cost: symbolsName(price, good), detail };
    },
  };
}
